"""Defines what a teammate says, and picks true reasons for its move from the table and the requests."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from paleo_desktop.coach.teammates.requests import Request, RequestKind, held
from paleo_desktop.model.cards import Action, When
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.refusals import Refusal
from paleo_desktop.model.spots import FOUND, TEAM, Zone, lane_of
from paleo_desktop.model.view import Ask
from paleo_desktop.words.teammates import intentions, wishes

_GIVING_UP_A_TOKEN = (Verb.PAY, Verb.SPEND, Verb.PREVENT, Verb.WARD, Verb.HEAL)
_REVEALED = (Zone.LANE, Zone.FOUND)
_ON_A_CARD = (Verb.ACT, Verb.IGNORE, Verb.HELP, Verb.WARD)


class Remark(NamedTuple):
    """What one teammate says. Its reasons come weightiest first, since a small table drops the last."""

    group: int
    says: str
    reasons: tuple[str, ...] = ()
    move: Move | None = None  # The teammate speaks of this move.
    asks: bool = False  # It wants a person's help.
    offers: bool = False  # It means to help a person.

    @property
    def text(self) -> str:
        return " ".join((self.says, *self.reasons))


def _gives(action: Action, token: str) -> bool:
    return any(token in amount.kinds for amount in action.gain.tokens)


def _must_pay(action: Action, token: str) -> bool:
    return any(amount.kinds == (token,) for amount in action.pay.tokens)


def _own_rows(referee: Referee, group: int) -> list[tuple[Move, Refusal | None, Action]]:
    """Return each action of the card that the group faces, with whatever forbids it."""
    view = referee.view
    if group == TEAM or view.decision.ask not in (Ask.OPTIONS, Ask.SECRET, Ask.FAILED):
        return []
    spot = FOUND if view.found and view.decision.leader == group else lane_of(group)
    seen = view.found if spot == FOUND else view.groups[group].lane
    actions = seen.face.actions if seen and seen.face else ()
    return [
        (move, refusal, actions[move.target.row])
        for move, refusal in referee.offers
        if move.verb is Verb.ACT
        and move.target.whole_card == spot
        and actions[move.target.row].when is When.REVEAL
    ]


def _why_not_for(referee: Referee, move: Move, token: str) -> str:
    """Say why the teammate passes over the actions of its card that give this token, if there are any."""
    rows = [
        (row, refusal, action)
        for row, refusal, action in _own_rows(referee, move.group)
        if (action.gain.victory if token == "victory" else _gives(action, token))
    ]
    if not rows:
        return ""
    row, refusal, action = min(rows, key=lambda each: (each[1] is not None, each[0] in referee.warnings))
    if refusal:
        return wishes.out_of_reach(token, refusal, len(referee.view.groups[move.group].party) > 1)
    if warning := referee.warnings.get(row):
        return wishes.too_dangerous(token, warning)
    if (damage := referee.preview(row).damage) > referee.preview(move).damage:
        return wishes.too_painful(token, damage)
    if move.verb is Verb.IGNORE:
        return wishes.too_costly(token, action, referee.preview(row).card)
    return wishes.matters_less(token)


def _on_gathering(referee: Referee, moves: Sequence[Move], action: Action | None, token: str) -> str:
    move = moves[0]
    taken = any(each.verb is Verb.TAKE and each.source.token == token for each in moves)
    if taken or (action and _gives(action, token)):
        return wishes.gathers(token)
    return _why_not_for(referee, move, token) if move.verb in _ON_A_CARD else ""


def _on_keeping(referee: Referee, moves: Sequence[Move], action: Action | None, token: str) -> str:
    move = moves[0]
    if any(each.verb in _GIVING_UP_A_TOKEN and each.source.token == token for each in moves):
        others = [each for each in referee.legal if each.source.token != token]
        return wishes.spends_anyway(token) if others else wishes.cannot_keep(token)
    if action and _must_pay(action, token) and move.verb is not Verb.HELP:
        return wishes.spends_anyway(token)
    if move.verb is Verb.PAY and any(each.source.token == token for each in referee.legal):
        return wishes.keeps(token)
    passed_over = (each for _row, refusal, each in _own_rows(referee, move.group) if not refusal)
    if move.verb in _ON_A_CARD and any(_must_pay(each, token) for each in passed_over):
        return wishes.keeps(token)
    return ""


def _on_a_goal(referee: Referee, move: Move, action: Action | None, request: Request) -> str:
    view, card = referee.view, request.card
    assert card is not None
    if action and action.gain.victory and action in card.actions:
        return wishes.as_asked()
    own = view.found if view.found else view.groups[move.group].lane
    if move.verb in _ON_A_CARD and own and own.face and own.face.id == card.id:
        return _why_not_for(referee, move, "victory")
    costs = (cost for each in card.actions if each.gain.victory for cost in (*each.owed, *each.needs.holding))
    lacking = (cost.kinds for cost in costs if sum(held(view, kind) for kind in cost.kinds) < cost.count)
    if action and any(_gives(action, kind) for kinds in lacking for kind in kinds):
        return wishes.brings_nearer(card)
    return ""


def on_requests(
    referee: Referee, moves: Sequence[Move], action: Action | None, requests: Sequence[Request]
) -> Iterator[str]:
    """Yield a sentence for each standing request that these moves serve or go against.

    `action` is the one that they take or help with.
    """
    for request in requests:
        if request.kind is RequestKind.GATHER:
            yield _on_gathering(referee, moves, action, request.token)
        elif request.kind is RequestKind.KEEP:
            yield _on_keeping(referee, moves, action, request.token)
        elif request.kind is RequestKind.GO_FOR:
            yield _on_a_goal(referee, moves[0], action, request)


def _nothing_to_gather(referee: Referee, move: Move, requests: Sequence[Request]) -> Iterator[str]:
    actions = [action for _row, _refusal, action in _own_rows(referee, move.group)]
    if move.verb in (Verb.ACT, Verb.IGNORE) and actions and not any(action.gain.craft for action in actions):
        for request in requests:
            if request.kind is RequestKind.GATHER and not any(
                _gives(each, request.token) for each in actions
            ):
                yield wishes.none_on_the_card(request.token)


def _own_reason(referee: Referee, move: Move) -> str:
    view, preview = referee.view, referee.preview(move)
    open_rows = [action for _row, refusal, action in _own_rows(referee, move.group) if not refusal]
    if move.verb is Verb.ACT and preview.action and not preview.action.negative:
        is_danger = preview.card is not None and preview.card.danger and move.target.zone in _REVEALED
        return (
            intentions.purpose(view, preview.action, not preview.makes_nothing)
            or intentions.past_the_danger() * is_danger
        )
    if move.verb is Verb.ACT and move.target.zone in _REVEALED:
        only = all(action.negative for action in open_rows) and len(open_rows) == 1
        return intentions.only_setbacks() if only else intentions.least_harm()
    if move.verb is Verb.IGNORE:
        return intentions.nothing_worthwhile() if open_rows else intentions.nothing_in_reach()
    if move.verb is Verb.SLEEP:
        return intentions.why_sleep(preview)
    return intentions.health_left(preview) if move.verb is Verb.HURT else ""


def reasons_for(referee: Referee, moves: Sequence[Move], requests: Sequence[Request]) -> tuple[str, ...]:
    """Return why a teammate makes these moves, which are one move or the pieces of an amount."""
    move = moves[0]
    action = referee.preview(move).action if move.verb in (Verb.ACT, Verb.CRAFT) else None
    asked, own = list(filter(None, on_requests(referee, moves, action, requests))), _own_reason(referee, move)
    # An answer to a request says better than this why a card is ignored.
    own = "" if asked and move.verb is Verb.IGNORE else own
    return tuple(dict.fromkeys(filter(None, (own, *asked, *_nothing_to_gather(referee, move, requests)))))
