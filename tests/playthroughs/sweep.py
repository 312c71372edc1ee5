"""Yields all that players could read in the recorded games and on the bundled cards."""

from collections import Counter
from itertools import chain

from attrs import evolve

from paleo_desktop import Game, load_box
from paleo_desktop.coach.teaching.hint import hint
from paleo_desktop.coach.teammates.answers import answer_to
from paleo_desktop.coach.teammates.planner import team_plan
from paleo_desktop.coach.teammates.requests import Request, RequestKind
from paleo_desktop.coach.teammates.status import standing_line
from paleo_desktop.model.amounts import ABILITIES, RESOURCES
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.queries.known_cards import KnownCards, scenario_cards
from paleo_desktop.model.queries.victory_ways import victory_ways
from paleo_desktop.model.queries.whole_amounts import PIECE_VERBS, whole_of
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.refusals import Refusal, RefusalCode
from paleo_desktop.model.rng import Rng
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.session.session import Session
from paleo_desktop.session.story import story_of
from paleo_desktop.words import briefing, card_text, glossary, journal, review, whole_amounts
from paleo_desktop.words.ending.story import passages
from paleo_desktop.words.hints import intention
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.nouns import card_title
from paleo_desktop.words.rule_links import ICON_RULES
from paleo_desktop.words.table import finale, labels, odds, refusals, screen_reader, upkeep, warning_question
from paleo_desktop.words.table.captions import caption
from paleo_desktop.words.table.cost_warnings import row_note
from paleo_desktop.words.table.moments import kind_of, moments_of
from paleo_desktop.words.table.prompt import prompt
from paleo_desktop.words.teammates import answers, asking, wishes
from tests.playthroughs.recorder import path_of, recorded_moves

_REFUSALS_OF_TOKENS = (
    RefusalCode.NO_TOKEN_LEFT,
    RefusalCode.PAY_THE_MOST,
    RefusalCode.TOKENS,
    RefusalCode.NO_SHORTFALL,
    RefusalCode.PAY_FIRST,
    RefusalCode.HOLDING,
    RefusalCode.NOT_STORED,
    RefusalCode.NOT_WANTED,
)


def on_the_cards():
    """Yield the rule text of every card and tool, the briefings, and the glossary."""
    box = load_box()
    for card_set in box.sets:
        told = briefing.briefing_of(card_set)
        yield from (told.story, told.nights, told.advice, briefing.goal_sentences([told]))
        yield from briefing.why_humans_wait([card_set])
        for card in card_set.cards:
            yield from card_text.card_notes(card)
            yield from glossary.explain_back(card.back, card.hint)
            for action in card.actions:
                yield card_text.action_sentence(action, card)
                yield from (card_text.action_label(each, card) for each in (action, evolve(action, label="")))
    for tool in box.kit.tools.values():
        yield from (card_text.tool_sentence(tool), card_text.tool_gist(tool), *glossary.explain(tool.name))
    yield from chain(*map(glossary.explain, ICON_RULES), *map(glossary.explain_zone, Zone))


def with_every_token():
    """Yield the sentences that take any token, which a few games would fill with only the commonest."""
    box = load_box()
    view = Referee(Game.new(box, box.levels[0].modules, 3, 1)).view
    for index, token in enumerate((*RESOURCES, *box.kit.tools)):
        count = index % 3 + 1
        for why in _REFUSALS_OF_TOKENS:
            yield from _refused(view, Refusal(why, count, count - 1, (token,)))
        yield from (answers.will_gather(token, count), asking.to_gather(token, 0, count))
        yield from (asking.gathered(token, count), asking.to_keep(token), wishes.too_painful(token, count))
        yield from (say(token) for say in (answers.none_to_gather, answers.will_keep, answers.none_to_keep))
        yield from (say(token) for say in (wishes.gathers, wishes.keeps, wishes.none_on_the_card))
        yield from (say(token) for say in (wishes.matters_less, wishes.spends_anyway, wishes.cannot_keep))
        for why in (RefusalCode.ABILITY, RefusalCode.TOKENS, RefusalCode.CARDS, RefusalCode.HUMANS):
            kind = ABILITIES[index % 3] if why is RefusalCode.ABILITY else token
            yield wishes.out_of_reach(token, Refusal(why, count, count - 1, (kind,)), is_helped=index % 2)


def _refused(view, refusal, group=0, helpers=((1,), (2,))):
    yield refusals.refusal_sentence(view, refusal)
    yield from (refusals.missing_line(view, refusal, group, each) for each in ((), helpers))
    yield refusals.help_sentence(view, helpers)


def in_the_games(one_in):
    """Yield the words of a recorded game of each level. The table is read at one in so many like moves."""
    played = Counter()
    for level in range(1, 8):
        yield from _in_a_game(level, level % 4 + 1, one_in, played)


def _in_a_game(level, groups, one_in, played):
    box, seed = load_box(), 100 * level + groups
    modules = box.levels[level - 1].modules
    game, chance = Game.new(box, modules, groups, seed), Rng(seed)
    for words in recorded_moves(path_of(level, groups).read_text("utf-8")):
        referee = Referee(game)
        move = next(each for each in referee.legal if str(each) == words)
        if not played[kind := (move.verb, move.target.zone)] % one_in:
            known = KnownCards(referee.view, scenario_cards(box, modules), lambda _card: True)
            yield from (*_on_the_table(referee), *_in_the_journal(known))
            yield from (*_of_the_moves(game, referee, chance), *_advice(game, referee, chance))
        played[kind] += 1
        events = game.play(move)
        for moment in moments_of(referee.view, events) if any(map(kind_of, events)) else ():
            yield from (moment.title, moment.line, moment.tally)
    yield from _afterwards(Session(game))


def _on_the_table(referee):
    view = referee.view
    yield from (prompt(view, referee.legal, mode) for mode in InputMode)
    yield from (labels.tray_title(view), screen_reader.standing(view), upkeep.meal_line(view))
    yield from (upkeep.outlook_line(view, brief=True), *upkeep.outlook_sentences(view))
    yield from (*upkeep.bill_sentences(view), finale.finale_tag(view), *finale.finale_demands(view))
    for card in view.upkeep.cards:
        yield from chain(*(upkeep.option_sentences(view, card, option) for option in card.options))
    for index, group in enumerate(view.groups):
        yield from (screen_reader.group_summary(view, index), screen_reader.lane(view, index, group))
        yield screen_reader.next_backs(view, index, 3)
        yield from (screen_reader.staying(view, Spot(Zone.HUMANS, index), each) for each in group.humans)
    for mission in view.missions:
        yield screen_reader.staying(view, Spot(Zone.MISSIONS), mission)
        yield card_title(view, mission.card.id)
    if view.waiting_humans:
        yield screen_reader.waiting_humans(view)


def _of_the_moves(game, referee, chance):
    """One offer of each sort keeps the sweep quick."""
    view, offers = referee.view, chance.shuffled(referee.offers)
    sorts = {refusal.why if refusal else move.verb: (move, refusal) for move, refusal in offers}
    for move, refusal in sorts.values():
        if refusal:
            yield from _refused(view, refusal, move.group, referee.whose_help_would_do(move))
            continue
        preview = referee.preview(move)
        yield from (*caption(view, move, preview), intention(view, move, preview), row_note(preview))
        if warning := referee.warnings.get(move):
            yield warning_question.question(referee, move, warning)
        if move.verb is Verb.ACT:
            yield from odds.odds_lines(view, referee.odds_of_action(move))
            yield odds.call_note(referee.odds_after_calls(move))
        if move.verb is Verb.SLEEP and preview.cards > preview.red:
            yield labels.sleep_question(view, move.group, preview)
        if move.verb in PIECE_VERBS and (whole := whole_of(game.state, (move,))):
            yield from (whole_amounts.whole_intention(view, whole), *whole_amounts.whole_details(view, whole))


def _in_the_journal(known):
    for card in known.view.groups[0].deck[:1]:
        yield from journal.back_lines(known, card.back, card.hint)
    for way in victory_ways(known).ways:
        yield from (journal.way_title(way), journal.place_phrase(way.card, way.place))
        yield from (*journal.way_notes(known, way), *journal.harm_phrases(way))
        yield from (journal.need_phrase(known, need) for need in way.needs)


def _advice(game, referee, chance):
    """Yield the hint, and what teammates would say if the computer ran every group but the first."""
    yield hint(game, deep=False).why
    if (last := len(referee.view.groups) - 1) not in referee.view.decision.party or not last:
        return
    state = game.state.copy()
    state.deal = evolve(state.deal, computer=tuple(range(1, last + 1)))
    shared = Game(state)
    kind, token = chance.shuffled((RequestKind.GATHER, RequestKind.KEEP))[0], chance.shuffled(RESOURCES)[0]
    standing = Request(kind, token=token, target=5)
    yield from (remark.text for remark in team_plan(shared, last, [standing]).remarks)
    for request in (standing, Request(RequestKind.HELP, last, 0), Request(RequestKind.SLEEP, last)):
        yield from (answer_to(Referee(shared), request).text, standing_line(referee.view, request))


def _afterwards(session):
    view, looked_back = session.referee.view, session.review()
    yield from (entry.line.text for entry in session.log)
    yield from (prompt(view, []), *labels.ending(view))
    for passage in passages(story_of(session)):
        yield from (passage.heading, *(sentence.text for sentence in passage.sentences))
    yield from (review.headline(looked_back), review.score(looked_back), *review.observations(looked_back))
    for moment in looked_back.moments:
        yield from (review.moment_title(moment), review.moment_tag(moment))
        yield review.moment_cause(looked_back, moment)
