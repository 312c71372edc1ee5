"""What hints and teammates rely on: every move weighed, for reasons that the players can see."""

import random

import pytest

from paleo_desktop import Game
from paleo_desktop.coach.expert.player import Effort, Expert
from paleo_desktop.coach.expert.reasons import Reason, ReasonKind, ScoredMove
from paleo_desktop.model.amounts import ABILITIES, RESOURCES
from paleo_desktop.model.moves import Verb
from tests.coach.expert.test_player import CRUMB, FED, HUNT, MARKET, SLIDE
from tests.coach.test_players import with_hidden_cards_swapped
from tests.support.table import FRAIL, KEEN, PLAIN, STRONG, card, danger, group, sleeper, table
from tests.support.trial_box import MODULES, trial_box


def reason(weighed: ScoredMove, kind: ReasonKind) -> Reason:
    return next(each for each in weighed.reasons if each.kind is kind)


def names_on_show(game: Game) -> set[str]:
    found, values = set(), [game.view()]
    while values:
        if isinstance(value := values.pop(), dict):
            values += value.values()
        elif isinstance(value, list):
            values += value
        else:
            found.add(value)
    return found | {"", *ABILITIES, *RESOURCES, *game.state.kit.tools}


@pytest.mark.parametrize("groups", [1, 2, 3])
def test_every_move_is_weighed_alike_by_a_newcomer_and_with_the_hidden_cards_swapped(groups: int) -> None:
    game, shuffler = Game.new(trial_box(), MODULES, groups, seed=groups), random.Random(0)
    expert = Expert(3, Effort.TABLE)
    for _ in range(80):
        ranked = expert.weigh(game)
        if game.outcome:
            assert ranked == []
            break
        assert ranked == Expert(3, Effort.TABLE).weigh(with_hidden_cards_swapped(game, shuffler))
        assert sorted(str(each.move) for each in ranked) == sorted(map(str, game.legal_moves()))
        scores = [round(each.score, 6) for each in ranked]
        assert scores == sorted(scores, reverse=True)
        assert scores == pytest.approx([sum(one.share for one in each.reasons) for each in ranked], abs=1e-5)
        assert {one.name for each in ranked for one in each.reasons} <= names_on_show(game)
        game.play(shuffler.choice(ranked[:2]).move)


def test_food_that_is_short_tonight_is_a_reason_with_its_figures() -> None:
    best = Expert().weigh(table(group(MARKET, humans=[PLAIN] * 2), sleeper(), storage={"food": 1}).game)[0]
    first = best.reasons[0]
    assert (first.kind, first.name, first.count, first.have, first.need) == (
        ReasonKind.FOR_THE_NIGHT,
        "food",
        2,
        1,
        3,
    )


def test_help_tells_whom_it_helps_and_what_they_have_together() -> None:
    game = table(group(HUNT, humans=[STRONG]), group(CRUMB, humans=[STRONG]), storage=FED).game
    best = Expert().weigh(game)[0]
    together = reason(best, ReasonKind.ABILITIES)
    assert (best.move.verb, best.reasons[0].kind) == (Verb.HELP, ReasonKind.VICTORY)
    assert (reason(best, ReasonKind.HELPS).groups, reason(best, ReasonKind.HELPS).name) == ((0,), "hunt")
    assert (together.name, together.have, together.need, together.groups) == ("strength", 2, 2, (0, 1))


def test_a_roll_tells_its_odds() -> None:
    deer = card("deer", "needs.strength = 1, needs.dice = 1, gain.food = 4")
    best = Expert().weigh(table(group(deer, humans=[STRONG] * 2), sleeper()).game)[0]
    assert reason(best, ReasonKind.ODDS).chance == pytest.approx(1 / 6)


def test_a_call_for_help_counts_only_the_faces_that_would_be_used() -> None:
    ice = danger("ice", "needs.awareness = 3", "negative = true, suffer.damage = 1")
    beacon = card("beacon", "pay.torch = 2, gain.victory = 1, then = 'remove'")
    at = table(
        group(ice, humans=[KEEN, PLAIN], deck=[CRUMB] * 3, tools={"torch": 2}), face_up=[beacon], storage=FED
    )
    call = next(each for each in Expert().weigh(at.game) if each.move.verb is Verb.CALL)
    assert reason(call, ReasonKind.ODDS).chance == pytest.approx(1 / 6)


def test_a_back_tells_the_chance_of_a_danger() -> None:
    adder = danger("adder", "negative = true, suffer.damage = 1", back="forest")
    best = Expert().weigh(table(group(deck=[CRUMB]), sleeper(), face_down=[CRUMB, CRUMB, adder]).game)[0]
    back = reason(best, ReasonKind.BACK)
    assert (back.name, back.count, back.chance) == ("forest", 4, 0.25)


def test_one_groups_moves_keep_their_scores_and_say_whose_help_is_wanted() -> None:
    game = table(group(HUNT, humans=[STRONG]), group(CRUMB, humans=[STRONG]), storage=FED).game
    own = Expert().weigh(game, 0)
    assert own == [each for each in Expert().weigh(game) if each.move.group == 0]
    ignoring = next(each for each in own if each.move.verb is Verb.IGNORE)
    assert reason(ignoring, ReasonKind.WANTS_HELP).groups == (1,)


def test_placing_damage_is_left_to_the_group_that_acts() -> None:
    game = table(group(CRUMB), group(SLIDE, humans=[FRAIL, PLAIN])).play("action 1 of slide").game
    assert Expert().weigh(game, 0) == []
    assert "on plain" in str(Expert().weigh(game, 1)[0].move)


def test_more_effort_sees_a_prize_behind_more_dangers() -> None:
    prize = card("prize", "gain.food = 2", back="river")
    fright = danger("fright", "negative = true, suffer.damage = 1")
    game = table(group(deck=[fright] * 3 + [prize] * 6), sleeper()).game
    shallow, deep = (Expert(0, effort).weigh(game)[0] for effort in Effort)
    assert deep.move.verb is Verb.EXPLORE and deep.score != shallow.score
