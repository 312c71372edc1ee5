"""When each event of a move is seen, and what flies for it."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from paleo_desktop.model.events import (
    ActionBegun,
    CardMoved,
    Cause,
    DiceRolled,
    Event,
    Time,
    TimePassed,
    TokensMoved,
)
from paleo_desktop.model.spots import TEAM, Spot, Zone
from paleo_desktop.ui.art.cache import Look, look
from paleo_desktop.ui.art.furniture import centred, paint_banner
from paleo_desktop.ui.art.small_cards import paint_card_back, paint_heap, paint_thumbnail
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.things import Thing, card_key
from paleo_desktop.ui.table.tray import paint_dice
from paleo_desktop.words.language import _

TRAVEL = 340.0  # ms
_LONGEST = 2200.0
_MOST_TOKENS = 6


class Flight(NamedTuple):
    """Something that is on the table only while it moves."""

    look: Look
    start: QRectF
    end: QRectF
    time: float
    length: float = TRAVEL
    spin: float = 0
    lingers: bool = False  # it fades in and out where it is


class Journey(NamedTuple):
    """Of a card that is on the table before or after the move."""

    start: QRectF
    end: QRectF
    time: float


def anchor(layout: Layout, spot: Spot) -> QRectF | None:
    for wanted in (spot, spot.whole_card, spot._replace(slot=-1, row=-1)):
        homes = [thing for thing in layout.things.values() if wanted in thing.homes]
        if homes:
            return max(homes, key=lambda thing: thing.layer).rect
    return None


def _token_at(rect: QRectF) -> QRectF:
    return centred(36, 36, rect.center())


def _card_at(rect: QRectF) -> QRectF:
    height = min(rect.height(), rect.width() * 1.4)
    return centred(height / 1.4, height, rect.center())


class Choreography:
    def __init__(self, before: Layout, after: Layout, events: Iterable[Event]) -> None:
        self._before, self._after = before, after
        self.flights: list[Flight] = []
        self.journeys: dict[Hashable, Journey] = {}
        self._changes: dict[Spot, float] = {}
        self.turned_at: float | None = None  # when the turn, the day or the night ended
        self.end = self._now = 0.0
        self._doer = self._seat(before.sight.view.decision.leader)
        for event in events:
            self._add(event)
        self.end = max(self.end, self._now)
        self.pace = min(1.0, _LONGEST / max(self.end, 1))

    def changes_at(self, thing: Thing) -> float | None:
        """When the last thing has left or reached it."""
        times = [self._changes[home] for home in thing.homes if home in self._changes]
        return max(times) if times else None

    def _seat(self, group: int) -> QRectF:
        at = self._before.at
        return at.stage if group == TEAM else at.seats[group].card

    def _where(self, spot: Spot, arriving: bool) -> QRectF:
        """The supply is off the table, so what comes from it or returns to it is seen at the acting card."""
        layouts = (self._after, self._before) if arriving else (self._before, self._after)
        exact = (thing.rect for layout in layouts for thing in layout.things.values() if spot in thing.homes)
        found = None if spot.slot < 0 and not spot.token else next(exact, None)
        return found or anchor(layouts[0], spot) or anchor(layouts[1], spot) or self._doer

    def _touch(self, source: Spot, target: Spot) -> None:
        for spot, time in ((source, self._now), (target, self._now + TRAVEL)):
            for home in (spot, Spot(spot.zone, spot.group)):
                self._changes[home] = time
        self.end = max(self.end, self._now + TRAVEL)

    def _add(self, event: Event) -> None:
        match event:
            case ActionBegun():
                self._doer = anchor(self._before, event.spot) or self._seat(event.leader)
            case CardMoved():
                self._add_card(event)
            case TokensMoved():
                self._add_tokens(event)
            case DiceRolled():
                dice = centred(60 * len(event.faces), 58, self._doer.center())
                thrown = dice.translated(-70, 60)
                self.flights.append(
                    Flight(look(paint_dice, event.faces), thrown, dice, self._now, 520, spin=-540)
                )
                self.flights.append(Flight(look(paint_dice, event.faces), dice, dice, self._now + 520, 330))
                self._now += 850
            case TimePassed():
                self._add_time(event)

    def _add_card(self, event: CardMoved) -> None:
        card, key = event.card, card_key(event.card.handle)
        start, end = self._where(event.source, False), self._where(event.target, True)
        if key in self._before.things or key in self._after.things:
            earlier = self.journeys.get(key)
            self.journeys[key] = Journey(
                earlier.start if earlier else _card_at(start), _card_at(end), self._now
            )
        else:
            what = (
                look(paint_thumbnail, card.face) if card.face else look(paint_card_back, card.back, card.hint)
            )
            self.flights.append(Flight(what, _card_at(start), _card_at(end), self._now))
        if event.source != event.target:
            self._touch(event.source, event.target)
        self.end = max(self.end, self._now + TRAVEL)
        self._now += {Cause.SLEPT: 25, Cause.CHOSEN: 0, Cause.REVEALED: 70}.get(event.cause, 130)

    def _add_tokens(self, event: TokensMoved) -> None:
        start, end = _token_at(self._where(event.source, False)), _token_at(self._where(event.target, True))
        if start == end:
            end = end.translated(0, -60)
        for _token in range(min(event.count, _MOST_TOKENS)):
            self.flights.append(Flight(look(paint_heap, event.kind, 1), start, end, self._now))
            self._touch(event.source, event.target)
            self._now += 70
        self._now += 200 if event.target.zone in (Zone.VICTORY, Zone.SKULLS, Zone.HUMANS) else 70

    def _add_time(self, event: TimePassed) -> None:
        self._now = self.turned_at = max(self._now, self.end - 120)
        words = {Time.NIGHT_FELL: _("Night falls"), Time.DAWN: _("Day {day}").format(day=event.day)}
        if event.time in words:
            stage = self._after.at.stage
            banner = centred(min(stage.width(), 700), 84, stage.center() + QPointF(0, 10))
            self.flights.append(
                Flight(look(paint_banner, words[event.time]), banner, banner, self._now, 900, 0, True)
            )
            self.end = self._now + 900
