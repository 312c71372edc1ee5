"""Chooses a teammate's back, or its sleep, with an eye on the backs that the people have chosen."""

from collections.abc import Sequence

from paleo_desktop.coach.expert.reasons import ReasonKind, ScoredMove
from paleo_desktop.coach.teaching.contrast import share_of
from paleo_desktop.coach.teammates.adviser import Adviser
from paleo_desktop.coach.teammates.remarks import Remark, reasons_for
from paleo_desktop.coach.teammates.requests import Request, RequestKind, people
from paleo_desktop.model.cards import RED
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import Zone
from paleo_desktop.model.view import NO_PINS
from paleo_desktop.words.teammates import intentions, wishes

_WORTH_SAYING = 0.15  # A reason is given if it adds this share to what the back promises.


def _to_stay_awake(game: Game, referee: Referee, adviser: Adviser, group: int) -> Move | None:
    """Return the best back that is not red, for a teammate who has promised its help."""
    deck = referee.view.groups[group].deck
    moves = (each.move for each in adviser.weigh(game, group) if each.move.verb is Verb.EXPLORE)
    return next(
        (move for move in moves if move.source.zone is not Zone.DECK or deck[move.source.slot].back != RED),
        None,
    )


def _promise(scored: ScoredMove) -> float:
    return share_of(scored.reasons, ReasonKind.BACK)


def _reasons_for_a_back(game: Game, referee: Referee, adviser: Adviser, move: Move) -> list[str]:
    view, reasons = referee.view, []
    ranked = adviser.weigh(game, move.group)
    if ranked[0].move != move:  # The hint has looked deeper, so the scores do not explain it.
        return []
    own = _promise(ranked[0])
    if adviser.has_wishes:
        unasked = Adviser((), NO_PINS).weigh(game, move.group)
        plain = _promise(next(each for each in unasked if each.move == move))
        # A wish may also change a choice by putting another card off, which is no reason for this one.
        if unasked[0].move != move and own - plain > abs(plain) * _WORTH_SAYING:
            reasons.append(wishes.may_serve())
    for reason in ranked[0].reasons:
        if reason.kind is ReasonKind.TOGETHER and reason.share > abs(own) * _WORTH_SAYING:
            partner = reason.groups[0]
            if partner in people(view) and (back := view.groups[partner].lane):
                reasons.append(intentions.beside_a_back(view, partner, back))
    return reasons


def choose_a_back(
    game: Game, referee: Referee, adviser: Adviser, group: int, requests: Sequence[Request]
) -> Remark:
    """Return the teammate's choice with its reasons. It may be a free action that should come first."""
    move = adviser.hint(game, group).move
    has_promised = any((each.kind, each.group) == (RequestKind.HELP, group) for each in requests)
    if move.verb is Verb.SLEEP and has_promised and (back := _to_stay_awake(game, referee, adviser, group)):
        says = intentions.intends(referee.view, back, referee.preview(back))
        return Remark(group, says, (wishes.stays_to_help(),), back)
    says = intentions.intends(referee.view, move, referee.preview(move))
    if move.verb is Verb.EXPLORE:
        return Remark(group, says, tuple(_reasons_for_a_back(game, referee, adviser, move)), move)
    return Remark(group, says, reasons_for(referee, [move], requests), move)
