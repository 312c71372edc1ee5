"""Works out what the teammates say and do next, at any decision that is theirs."""

from collections.abc import Sequence

from paleo_desktop.coach.teammates.adviser import Adviser
from paleo_desktop.coach.teammates.answers import answer_to
from paleo_desktop.coach.teammates.backs import choose_a_back
from paleo_desktop.coach.teammates.joint_plan import JointPlan, TeamPlan
from paleo_desktop.coach.teammates.remarks import Remark, reasons_for
from paleo_desktop.coach.teammates.requests import Request, RequestKind
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move
from paleo_desktop.model.queries.whole_amounts import PIECE_VERBS, pieces_after, whole_of
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import TEAM
from paleo_desktop.model.view import NO_PINS, Ask, Pins
from paleo_desktop.words.teammates import intentions, wishes


def with_later_pieces(game: Game, adviser: Adviser, group: int | None, first: Move) -> tuple[Move, ...]:
    """Return the move and, if it begins an amount, the pieces that the expert would play after it."""
    moves, ahead = [first], game.copy()
    while first.verb in PIECE_VERBS and (next_pieces := pieces_after(ahead.state, moves[-1])):
        ahead.play(moves[-1])
        if (move := adviser.hint(ahead, group, deep=False).move) not in next_pieces:
            break
        moves.append(move)
    return tuple(moves)


def _one_move(
    game: Game, referee: Referee, adviser: Adviser, group: int, requests: Sequence[Request]
) -> TeamPlan:
    view, mover = referee.view, None if group == TEAM else group
    moves = with_later_pieces(game, adviser, mover, adviser.hint(game, mover).move)
    whole = whole_of(game.state, moves) if moves[0].verb in PIECE_VERBS else None
    if whole and whole.pieces > 1:
        says = intentions.intends_whole(view, whole)
    else:
        says = intentions.intends(view, moves[0], referee.preview(moves[0]))
    awake = (each for each in view.deal.computer if not view.groups[each].asleep)
    candidates = (view.decision.leader, moves[0].group, *awake, *view.deal.computer)
    speaker = next(each for each in candidates if each in view.deal.computer)
    return TeamPlan((Remark(speaker, says, reasons_for(referee, moves, requests), moves[0]),), moves)


def _choosing(
    game: Game, referee: Referee, adviser: Adviser, group: int, requests: Sequence[Request]
) -> Remark:
    to_sleep = Request(RequestKind.SLEEP, group)
    answer = answer_to(referee, to_sleep) if to_sleep in requests else None
    if answer and answer.move:
        says = intentions.intends(referee.view, answer.move, referee.preview(answer.move))
        return Remark(group, says, (wishes.as_asked(),), answer.move)
    remark = choose_a_back(game, referee, adviser, group, requests)
    return remark._replace(says=answer.text, reasons=(remark.says,)) if answer else remark


def team_plan(
    game: Game,
    group: int,
    requests: Sequence[Request] = (),
    pins: Pins = NO_PINS,
    help_is_declined: bool = False,
) -> TeamPlan:
    """Return the teammates' plan when `group` is to move, which is TEAM if the decision is no one group's."""
    referee, adviser = Referee(game, pins), Adviser(requests, pins)
    now = referee.view.decision
    if now.ask in (Ask.OPTIONS, Ask.SECRET):
        plan = JointPlan(game, adviser, requests, pins).make(help_is_declined)
        # The teammates may stand still only while a person has a move to make.
        deciding = (now.leader,) if now.ask is Ask.SECRET else now.party
        if plan.moves or not set(deciding) <= set(referee.view.deal.computer):
            return plan
    elif now.ask is Ask.CHOOSE and group != TEAM:
        remark = _choosing(game, referee, adviser, group, requests)
        return TeamPlan((remark,), (remark.move,) if remark.move else ())
    return _one_move(game, referee, adviser, group, requests)
