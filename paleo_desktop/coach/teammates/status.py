"""Tells how the standing requests are getting on."""

from collections.abc import Iterator, Sequence

from paleo_desktop.coach.teammates.remarks import Remark
from paleo_desktop.coach.teammates.requests import Request, RequestKind, held
from paleo_desktop.model.view import View
from paleo_desktop.words.teammates import asking, intentions


def standing_line(view: View, request: Request) -> str:
    match request.kind:
        case RequestKind.HELP:
            return asking.to_help(view, request.group, request.helped)
        case RequestKind.SLEEP:
            return asking.to_sleep(view, request.group)
        case RequestKind.GATHER:
            return asking.to_gather(request.token, held(view, request.token), request.target)
        case RequestKind.KEEP:
            return asking.to_keep(request.token)
    assert request.card is not None
    return asking.to_go_for(request.card)


def before_choosing(
    view: View, standing: Sequence[Request], fulfilled: Sequence[Request]
) -> Iterator[Remark]:
    """Yield what one teammate says for all while the people choose their backs."""
    choosing = view.decision.party
    if teammates := [group for group in choosing if group in view.deal.computer]:
        says = intentions.chooses_last(
            view, [group for group in choosing if group not in teammates], len(teammates)
        )
        done = (
            asking.won(each.card) if each.card else asking.gathered(each.token, each.target)
            for each in fulfilled
        )
        yield Remark(teammates[0], says, (*done, *(standing_line(view, each) for each in standing)))
