"""This module finds and words a move's moments: a death, a secret, a newcomer or a piece of the painting."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from paleo_desktop.model.cards import Card
from paleo_desktop.model.config import GOAL
from paleo_desktop.model.events import CardMoved, Cause, Event, TokensMoved
from paleo_desktop.model.spots import Zone
from paleo_desktop.model.view import FinaleStage, View
from paleo_desktop.words.i18n import N_, _, ngettext
from paleo_desktop.words.input_mode import Instruction
from paleo_desktop.words.nouns import group_name, join_commas
from paleo_desktop.words.printed import flavour_of, title_of
from paleo_desktop.words.table.screen_reader import vitals
from paleo_desktop.words.table.valley import sky_sentence

SKIP = Instruction(N_("Click to skip"), N_("Enter skips"), N_("Tap to skip"))


class Kind(Enum):
    DEATH = auto()
    SECRET = auto()
    NEWCOMER = auto()
    PIECE = auto()


class Moment(NamedTuple):
    """A moment is an event that stops the table for a scene."""

    kind: Kind
    title: str
    line: str
    tally: str
    card: Card | None = None
    company: tuple[Card, ...] = ()  # These humans look on, the nearest first.
    before: int = 0  # The tribe had this many skulls, or pieces of the painting.
    after: int = 0  # It now has this many.


_KINDS = {Cause.DIED: Kind.DEATH, Cause.FOUND: Kind.SECRET, Cause.JOINED: Kind.NEWCOMER}


def kind_of(event: Event) -> Kind | None:
    if isinstance(event, CardMoved) and event.card.face:
        return _KINDS.get(event.cause)
    return Kind.PIECE if isinstance(event, TokensMoved) and event.target.zone is Zone.VICTORY else None


def _skulls_taken(event: Event) -> int:
    if not isinstance(event, TokensMoved):
        return 0
    return event.count * ((event.target.zone is Zone.SKULLS) - (event.source.zone is Zone.SKULLS))


def _skull_tally(skulls: int) -> str:
    return _("Skulls: {count} of {goal}").format(count=skulls, goal=GOAL)


def _piece(view: View, company: tuple[Card, ...], before: int, count: int) -> Moment:
    left = GOAL - count
    if left:
        line = ngettext("One piece is still to be won.", "{count} pieces are still to be won.", left)
    elif view.finale is FinaleStage.NONE:
        line = _("Those who come after will know that we were here.")
    else:
        line = _("Now the tribe must face the finale.")
    title = _("The painting grows") if left else _("The last piece")
    tally = _("Painting: {count} of {goal}").format(count=count, goal=GOAL)
    return Moment(Kind.PIECE, title, line.format(count=left), tally, None, company, before, count)


def _title(view: View, event: CardMoved) -> str:
    waited = event.source.zone is Zone.WAITING_HUMANS
    if event.cause is Cause.DIED:
        title = _("{card} dies, still waiting") if waited else _("{card} dies")
    elif event.cause is Cause.FOUND:
        title = _("A secret: {card}")
    else:
        title = _("{card} is rescued") if waited else _("{card} joins {group}")
    assert event.card.face
    group = group_name(view, event.target.group) if event.cause is Cause.JOINED else ""
    return title.format(card=title_of(event.card.face), group=group)


def moments_of(before: View, events: Sequence[Event]) -> list[Moment]:
    """Return the moments of a move, each with the tribe and the score as they stood just then."""
    living = {
        human.handle: (index, human.card)
        for index, group in enumerate(before.groups)
        for human in group.humans
    }
    skulls, pieces, moments = before.skulls, before.victory, []

    def company(group: int) -> tuple[Card, ...]:
        return tuple(card for _index, card in sorted(living.values(), key=lambda each: each[0] != group))

    for index, event in enumerate(events):
        skulls += _skulls_taken(event)
        kind = kind_of(event)
        if kind and isinstance(event, TokensMoved):
            leader = event.origin.leader if event.origin else 0
            moments.append(_piece(before, company(leader), pieces, pieces + event.count))
            pieces += event.count
        elif kind and isinstance(event, CardMoved) and (card := event.card.face):
            living.pop(event.card.handle, None)
            group = event.source.group if kind is Kind.DEATH else event.target.group
            # The skull of a death is the very next event.
            now = skulls + sum(map(_skulls_taken, events[index + 1 : index + 2])) * (kind is Kind.DEATH)
            tally = _skull_tally(now) if kind is Kind.DEATH else join_commas(vitals(card))
            moments.append(
                Moment(
                    kind, _title(before, event), flavour_of(card), tally, card, company(group), skulls, now
                )
            )
            if kind is Kind.NEWCOMER:
                living[event.card.handle] = group, card
    return moments


def spoken_asides(before: View, events: Sequence[Event]) -> list[str]:
    """Return what the moments and the sky tell that the log does not."""
    asides = [
        words
        for moment in moments_of(before, events)
        for words in (moment.line, "" if moment.kind is Kind.DEATH else moment.tally)
        if words
    ]
    if taken := sum(map(_skulls_taken, events)):
        asides += [_skull_tally(before.skulls + taken), sky_sentence(before.skulls + taken)]
    return asides
