"""Answers a request at once, from the referee's refusals and warnings alone."""

from typing import NamedTuple

from paleo_desktop.coach.teammates.requests import Request, RequestKind, held
from paleo_desktop.model.config import NIGHT_PHASES, Phase
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.marks import MoveWarning
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import FOUND, lane_of
from paleo_desktop.model.view import Ask
from paleo_desktop.words.teammates import answers as words


class Answer(NamedTuple):
    """A teammate's answer. If it agrees but has no `move` yet, the request stands until it can be met."""

    text: str
    agrees: bool = False
    move: Move | None = None


def avoidable_harm(referee: Referee, move: Move) -> MoveWarning | None:
    """Return the move's warning, unless every other move is as bad."""
    return referee.warnings[move] if referee.safer_move(move) else None


def _to_help(referee: Referee, request: Request) -> Answer:
    view, group, helped = referee.view, request.group, request.helped
    if view.phase in NIGHT_PHASES:
        return Answer(words.not_at_night())
    if view.groups[group].asleep or view.groups[helped].asleep:
        return Answer(words.asleep(view, group, group if view.groups[group].asleep else helped))
    if view.phase is Phase.CHOOSE and not view.found:
        return Answer(words.will_help_after_the_reveal(view, helped), agrees=True)
    if view.groups[group].helping == helped:
        return Answer(words.helping_already(view, helped))
    target = FOUND if view.found and view.decision.leader == helped else lane_of(helped)
    move = Move(Verb.HELP, group, lane_of(group), target)
    now = view.decision
    if now.ask not in (Ask.OPTIONS, Ask.END_TURN) and move not in referee.legal:
        if helped in now.party and now.ask is not Ask.SECRET:
            return Answer(words.action_has_begun())
        if group in now.party:
            return Answer(words.is_busy())
        if all(view.groups[each].lane and each not in now.party for each in (group, helped)):
            return Answer(words.will_help_after_the_action(), agrees=True)
    if move not in referee.legal:
        return Answer(words.cannot_help(view, group, helped, referee.why_not(move.source, target)))
    if warning := avoidable_harm(referee, move):
        return Answer(words.will_not_help(view, warning))
    return Answer(words.helps(view, helped), True, move)


def _to_sleep(referee: Referee, request: Request) -> Answer:
    view, group = referee.view, request.group
    if view.phase in NIGHT_PHASES:
        return Answer(words.not_at_night())
    if view.groups[group].asleep:
        return Answer(words.asleep_already())
    move = next((move for move in referee.legal if (move.verb, move.group) == (Verb.SLEEP, group)), None)
    if move is None or view.decision.ask is not Ask.CHOOSE:
        return Answer(words.will_sleep_after_the_turn(), agrees=True)
    if warning := avoidable_harm(referee, move):
        return Answer(words.will_not_sleep(view, warning))
    # The search for warnings ends with the turn, and the last group to sleep brings on the night.
    is_last = all(each.asleep for index, each in enumerate(view.groups) if index != group)
    if is_last and view.groups[group].deck and (view.upkeep.without_pins or view.upkeep.outlook).loses:
        return Answer(words.night_would_be_lost())
    return Answer(words.sleeps(), True, move)


def answer_to(referee: Referee, request: Request) -> Answer:
    """Return what the teammates say to a request, and the move that meets it if that can be made now."""
    view, token = referee.view, request.token
    match request.kind:
        case RequestKind.HELP:
            return _to_help(referee, request)
        case RequestKind.SLEEP:
            return _to_sleep(referee, request)
        case RequestKind.GATHER if request.target <= held(view, token):
            return Answer(words.none_to_gather(token))
        case RequestKind.GATHER:
            return Answer(words.will_gather(token, request.target), agrees=True)
        case RequestKind.KEEP if not held(view, token):
            return Answer(words.none_to_keep(token))
        case RequestKind.KEEP:
            return Answer(words.will_keep(token), agrees=True)
    assert request.card is not None
    return Answer(words.will_go_for(request.card), agrees=True)
