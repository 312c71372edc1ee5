"""When a group that the computer runs may move, and when it leaves the decision to the people."""

from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import TEAM, Zone
from paleo_desktop.model.view import Ask, View

_GROUP_BY_GROUP = (Ask.CHOOSE, Ask.OPTIONS, Ask.NIGHT)


def people(view: View) -> list[int]:
    """Return the groups that people run."""
    return [group for group in range(len(view.groups)) if group not in view.deal.computer]


def whose_move(referee: Referee) -> int | None:
    """Return the computer's group that is to move, TEAM if the whole decision is its own, or None."""
    view, now = referee.view, referee.view.decision
    computer = view.deal.computer
    if not computer or view.outcome:
        return None
    if not people(view):
        return TEAM
    if now.ask in _GROUP_BY_GROUP and now.party:
        movers = {move.group for move in referee.legal}
        return next((group for group in now.party if group in computer and group in movers), None)
    if now.ask in (Ask.CHOOSE, Ask.END_TURN):
        return TEAM if all(view.groups[group].asleep for group in people(view)) else None
    if now.ask is Ask.SECRET:
        return now.leader if now.leader in computer else None
    return TEAM if now.leader != TEAM and set(now.party) <= set(computer) else None


def waits(referee: Referee, move: Move) -> bool:
    """Return whether the computer holds this move back, since a person may wish to help or be helped."""
    ours = people(referee.view)
    if move.verb is Verb.HELP and move.target.group in ours:
        return False
    return any(
        other.group in ours and Zone.LANE in (other.source.zone, other.target.zone)
        for other in referee.legal
        if other.verb is not Verb.EXPLORE
    )
