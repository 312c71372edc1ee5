"""Everything that the model can say has words, and what users typed comes out as they typed it."""

import random
from collections import defaultdict
from itertools import islice

import pytest
from attrs import evolve

from paleo_desktop import Game
from paleo_desktop.model.events import Cause
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.refusals import Refusal, RefusalCode
from paleo_desktop.model.spots import Zone
from paleo_desktop.model.view import Ask
from paleo_desktop.words import glossary
from paleo_desktop.words.log import log_lines
from paleo_desktop.words.nouns import counted, group_name
from paleo_desktop.words.table.captions import caption
from paleo_desktop.words.table.cost_warnings import cost_warning
from paleo_desktop.words.table.labels import tray_title
from paleo_desktop.words.table.prompt import ROOM, prompt
from paleo_desktop.words.table.refusals import missing_line, refusal_sentence
from paleo_desktop.words.table.upkeep import bill_line, bill_sentences
from tests.support import table as examples
from tests.support.pseudo_language import pseudo, pseudo_language
from tests.support.trial_box import MODULES, trial_box
from tests.words.tables import group, moves, table

ODD = "<b>{x}%s</b>"
ICONS = (
    "strength awareness skill any_ability food wood stone any_resource any_tool cards damage heart death "
    "skull return_skull victory heal prevent ignore_danger human dream idea craft secret die danger help "
    "ignore sleep free night remove discard join group mission waiting holding graveyard stored card river"
)
# Alone, these say nothing: they are routine, or part of another event's sentence.
SILENT = {Cause.CHOSEN, Cause.SLEPT}
# The test of a whole night tells these.
RARE = {Cause.STARVED, Cause.SUFFERED}
TOPICS = [*Ask, *Verb, *(cause for cause in Cause if cause not in SILENT | RARE)]
EAGERNESS = {Verb.SLEEP: 0.02, Verb.IGNORE: 0.05, Verb.HELP: 0.5, Verb.FINISH: 0.2}


def clean(text):
    return bool(text) and text == text.strip() and "  " not in text and not set(text) & set("{}_<")


def all_that_is_said(game, seed):
    """Each line of a random game, under the Ask, Verb or Cause that it speaks of."""
    chance = random.Random(seed)
    while True:
        referee = Referee(game)
        view = referee.view
        yield view.decision.ask, prompt(view, referee.legal)
        yield from (
            ("other", line) for line in (tray_title(view), bill_line(view), *bill_sentences(view)) if line
        )
        if game.outcome:
            return
        # One offer of each sort keeps the sweep quick.
        offers = chance.sample(list(referee.offers), len(referee.offers))
        sorts = {move.verb if refusal is None else None: (move, refusal) for move, refusal in offers}
        for move, refusal in sorts.values():
            forecast = referee.preview(move)
            title, detail = caption(view, move, forecast)
            if refusal:
                yield "other", refusal_sentence(view, refusal)
                yield "missing", missing_line(view, refusal, move.group, referee.whose_help_would_do(move))
            else:
                yield from ((move.verb, title), (move.verb, detail))
                if warning := cost_warning(forecast):
                    yield "warning", warning
        move = chance.choices(referee.legal, [EAGERNESS.get(each.verb, 1) for each in referee.legal])[0]
        events = game.play(move)
        yield from (("other", line.text) for line in log_lines(view, events))
        for event in events:
            if hasattr(event, "cause"):
                yield from ((event.cause, line.text) for line in log_lines(view, [event]))


def module_rules():
    """Every choice on this table leads through the hidden cards and the finale."""
    signs = examples.danger(
        "signs", "negative = true, gain = { turn_up = 1, victory = 1 }, suffer.shuffle_in = 1"
    )
    beast = examples.card(
        "beast", 'when = "finale", gain.win = true', 'when = "finale", negative = true, suffer.skull = 1'
    )
    hidden = [examples.BLANK, examples.RED]
    return examples.table(examples.group(signs), missions=[beast], waiting_face_down=hidden, victory=4).game


def games():
    """Two rare decisions set out by hand, then as many deals as it takes."""
    spending = table(group("ox", card="bull", tools={"torch": 1, "rope": 1}))
    joining = table(group("ox", card="waif"), group("elk", card="grass"))
    joining.play(moves(joining, Verb.HELP)[1])
    for game in (spending, joining):
        game.play(moves(game, Verb.ACT)[0])
        yield game
    yield module_rules()
    for seed in range(40):
        yield Game.new(trial_box(), MODULES, seed % 4 + 1, seed)


def unheard(said):
    return [topic for topic in TOPICS if (type(topic), topic) not in said]


@pytest.fixture(scope="module")
def said():
    lines = defaultdict(set)
    for seed, game in enumerate(games()):
        for topic, line in islice(all_that_is_said(game, seed), 3000):
            # Members of different string enums may be equal, so the type is part of the key.
            lines[type(topic), topic].add(line)
        if not unheard(lines):
            break
    return lines


def test_random_games_are_told_cleanly(said):
    assert [line for lines in said.values() for line in lines if not clean(line)] == []


def test_every_ask_verb_and_cause_has_words(said):
    assert unheard(said) == []


def test_lines_fit_their_places(said):
    def longest(*keys):
        return max((line for key in keys for line in said.get(key, ())), key=len)

    assert len(longest(*((Ask, ask) for ask in Ask))) <= ROOM + 10
    assert len(longest((str, "missing"))) <= 64
    assert len(longest((str, "warning"))) <= 36


@pytest.mark.parametrize("why", RefusalCode)
def test_every_refusal_has_words(why):
    view = Referee(table(group("ox", card="bull"), group("elk", card="grass"))).view
    refusal = Refusal(why, 7, 6, ("hand_axe",), 1)
    sentence = refusal_sentence(view, refusal)
    assert clean(sentence) and sentence.endswith(".") and refusal.rule not in sentence
    assert clean(missing_line(view, refusal, 0, [])) and clean(missing_line(view, refusal, 0, [(1,)]))
    for field, figure in (("{has}", "6"), ("{group}", "Heron")):
        assert field not in why.value[1] or figure in sentence


def test_every_icon_zone_and_back_is_explained():
    icons = [glossary.explain(name) for name in ICONS.split()]
    unknown = glossary.explain("bone_flute")
    assert unknown[0] == "Bone flute" and unknown[1] not in {text for _, text in icons}
    backs = [glossary.explain_back("red"), glossary.explain_back("ice_cave", "cave_bear")]
    for title, text in [*icons, unknown, *backs, *(glossary.explain_zone(zone) for zone in Zone)]:
        assert clean(title) and clean(text) and text.endswith(".")


def test_what_users_typed_comes_out_as_typed():
    def odd(card):
        return evolve(card, title=ODD, actions=tuple(evolve(action, label=ODD) for action in card.actions))

    box = trial_box()
    box = evolve(box, sets=tuple(evolve(each, cards=tuple(map(odd, each.cards))) for each in box.sets))
    game = Game.new(box, MODULES, 2, 1, names=(ODD, ODD))
    lines = {line for _, line in islice(all_that_is_said(game, 1), 2000)}
    assert f"{ODD} revealed {ODD}." in lines
    assert [line for line in lines if not clean(line.replace(ODD, "Name"))] == []


def test_a_group_without_a_name_gets_one():
    view = Referee(table(group("ox", card="bull"), group("elk", card="grass"))).view
    view = evolve(view, deal=evolve(view.deal, names=("ada",)))
    assert [group_name(view, index) for index in (0, 1, -1)] == ["ada", "Heron", "the tribe"]


def test_tables_of_words_are_translated_when_used():
    with pseudo_language():
        assert glossary.explain("wood")[0] == pseudo("Wood")
        assert counted("pelt", 2) == pseudo("2 pelts")
