"""Schedules the animations for the events of a move."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import chain, groupby, repeat
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from paleo_desktop.model.events import (
    ActionBegun,
    CardMoved,
    Cause,
    Deed,
    DiceRolled,
    Event,
    FinaleBegan,
    FinaleEnded,
    GroupDid,
    StateChanged,
    Time,
    TimePassed,
    TokensMoved,
)
from paleo_desktop.model.queries.whole_amounts import summed
from paleo_desktop.model.spots import FACE_DOWN, FACE_UP, PROMPT, TEAM, Spot, Zone
from paleo_desktop.ui.art.banner import Mood, paint_banner
from paleo_desktop.ui.art.boards import paint_painting
from paleo_desktop.ui.art.cards.small import paint_card_back, paint_heap, paint_thumbnail
from paleo_desktop.ui.art.controls import centred
from paleo_desktop.ui.art.glows import Glow, paint_inner_glow
from paleo_desktop.ui.art.looks import Look, look
from paleo_desktop.ui.art.moments.painting import PIECE_APPEARS
from paleo_desktop.ui.table.animation.moment_player import Showing
from paleo_desktop.ui.table.animation.popups import (
    paint_omen,
    paint_popup,
    paint_wound,
    popup_for,
    popup_rect,
)
from paleo_desktop.ui.table.boards.daylight import WEATHER
from paleo_desktop.ui.table.boards.group_panel import paint_pawn
from paleo_desktop.ui.table.boards.tray import paint_dice
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import Node, card_key
from paleo_desktop.words.i18n import _
from paleo_desktop.words.table.finale import won_by_painting
from paleo_desktop.words.table.moments import Kind, Moment, kind_of, moments_of

TRAVEL = 340.0  # ms
_MAX_DURATION = 3600.0
_POPUP_MS, _WOUND_MS = 850.0, 480.0
_LAST_WORDS = 1900.0
_DEALT = 12  # This many cards stand for the whole shuffle.
_MAX_TOKENS = 6
_MOMENT_MS, _FURTHER_MOMENT_MS = 2500.0, 1900.0
_TICK = 1.0  # A moment takes this long on the timeline, so that squeezing a long move does not shorten it.


class Flight(NamedTuple):
    """A flight is a temporary sprite that exists only while it moves."""

    look: Look
    start: QRectF
    end: QRectF
    time: float
    length: float = TRAVEL
    spin: float = 0
    fades: bool = False  # It fades in and out.


class Journey(NamedTuple):
    """A journey is the path of a card that has a node before or after the move."""

    start: QRectF
    end: QRectF
    time: float


def anchor(layout: Layout, spot: Spot) -> QRectF | None:
    """Return the rectangle of the topmost node that stands for `spot`, or for its card or zone."""
    for wanted in (spot, spot.whole_card, spot._replace(slot=-1, row=-1)):
        anchors = [node for node in layout.nodes.values() if wanted in node.anchors]
        if anchors:
            return max(anchors, key=lambda node: node.layer).rect
    return None


def _token_at(rect: QRectF) -> QRectF:
    return centred(36, 36, rect.center())


def _card_at(rect: QRectF) -> QRectF:
    height = min(rect.height(), rect.width() * 1.4)
    return centred(height / 1.4, height, rect.center())


def _same_way(one: TokensMoved, other: TokensMoved) -> bool:
    return (one.kind, one.source, one.target) == (other.kind, other.source, other.target)


def _with_pieces_summed(events: Iterable[Event]) -> Iterator[tuple[Event, list[Event]]]:
    """Yield each event to show, with those that it stands for. The pieces of an amount fly as one."""
    for cause, run in groupby(events, lambda event: isinstance(event, TokensMoved) and event.cause):
        if cause in (Cause.PAID, Cause.GAINED, Cause.HEALED):
            pieces = [event for event in run if isinstance(event, TokensMoved)]
            for whole in summed(pieces):
                yield whole, [piece for piece in pieces if _same_way(piece, whole)]
        else:
            yield from ((event, [event]) for event in run)


class Timeline:
    """A timeline turns a move's events into flights and journeys, with their start times in ms."""

    def __init__(self, before: Layout, after: Layout, events: Iterable[Event]) -> None:
        self._before, self._after = before, after
        self.flights: list[Flight] = []
        self.journeys: dict[Hashable, Journey] = {}
        self._changes: dict[Spot | None, float] = {}
        self.turned_at: float | None = None  # The turn, the day or the night ends at this time.
        self.dealt_at = (
            0.0  # The stage is clear at this time, after the banner of dusk or the shuffle at dawn.
        )
        self.acted_at = 0.0  # The card of the action stays in its place until this time.
        self.end = self._now = 0.0
        self.moments: list[tuple[float, Moment]] = []
        shown = list(_with_pieces_summed(events))
        slept = sum(isinstance(event, CardMoved) and event.cause is Cause.SLEPT for event, _pieces in shown)
        self._gaps = {Cause.SLEPT: min(25, 350 / max(slept, 1)), Cause.CHOSEN: 0, Cause.REVEALED: 70}
        self._due = moments_of(before.context.view, [whole for whole, _pieces in shown])
        self._actor_rect = self._seat(before.context.view.decision.leader)
        self.cues: list[tuple[float, Event]] = []  # Each event is shown at this time.
        for whole, pieces in shown:
            self._shown_at = self._now
            self._add(whole)
            self.cues += [(self._shown_at, piece) for piece in pieces]
        self.end = max(self.end, self._now)
        # The next question waits until what led to it has been seen.
        self._changes[PROMPT] = max(self.turned_at or self.end - 120, self.after_moments)
        self.pace = min(1.0, _MAX_DURATION / max(self.end, 1))

    @property
    def after_moments(self) -> float:
        """The time until which the log, the prompt and the notes wait, lest they give a moment away."""
        return self.moments[-1][0] + _TICK if self.moments else 0

    def on_the_clock(self, time: float) -> float:
        """Return the ms from the start to `time`, with the motion squeezed and each moment at full length."""
        lengths = chain([_MOMENT_MS], repeat(_FURTHER_MOMENT_MS))
        return time * self.pace + sum(
            length * min(max((time - start) / _TICK, 0), 1)
            for (start, _moment), length in zip(self.moments, lengths, strict=False)
        )

    def moments_on_the_clock(self) -> list[Showing]:
        return [
            Showing(moment, self.on_the_clock(time), self.on_the_clock(time + _TICK))
            for time, moment in self.moments
        ]

    def changes_at(self, node: Node) -> float | None:
        """Return when the last card or token leaves or reaches `node`, or None if none does."""
        times = [self._changes[place] for place in (*node.anchors, node.follows) if place in self._changes]
        return max(times) if times else None

    def _seat(self, group: int) -> QRectF:
        geometry = self._before.geometry
        return geometry.stage if group == TEAM else geometry.seats[group].card

    def _rect_of(self, spot: Spot, arriving: bool) -> QRectF:
        """Return the rectangle of `spot`, or of the acting card for a spot off the table (the supply)."""
        layouts = (self._after, self._before) if arriving else (self._before, self._after)
        exact = (node.rect for layout in layouts for node in layout.nodes.values() if spot in node.anchors)
        found = None if spot.slot < 0 and not spot.token else next(exact, None)
        return found or anchor(layouts[0], spot) or anchor(layouts[1], spot) or self._actor_rect

    def _record_change(self, source: Spot, target: Spot) -> None:
        for spot, time in ((source, self._now), (target, self._now + TRAVEL)):
            for place in (spot, Spot(spot.zone, spot.group)):
                self._changes[place] = time
        self.end = max(self.end, self._now + TRAVEL)

    def _add(self, event: Event) -> None:
        if kind_of(event):
            self._add_moment(self._due.pop(0))
        elif words := popup_for(self._after.context.view, event):
            self._add_popup(event, *words)
        match event:
            case ActionBegun():
                self._add_action(event)
            case GroupDid():
                self._add_deed(event)
            case CardMoved():
                self._add_card(event)
            case TokensMoved():
                self._add_tokens(event)
            case DiceRolled():
                self._add_roll(event)
            case StateChanged():
                self._add_turning(event.spot)
            case FinaleBegan():
                self._add_banner(_("The finale"), Mood.DANGER)
                self._now += 600
            case FinaleEnded():
                self._add_banner(_("It comes again at dawn"), Mood.DANGER)
                self._now += 600
            case TimePassed():
                self._add_time(event)

    def _add_moment(self, moment: Moment) -> None:
        """Stop everything for a moment, once all that came before is over."""
        self._now = self._shown_at = max(self._now, self.end)
        self.moments.append((self._now, moment))
        if moment.kind is Kind.PIECE:
            self._shown_at += _TICK * PIECE_APPEARS
        self._now = self.end = self._now + _TICK

    def _add_fading(self, appearance: Look, start: QRectF, end: QRectF, length: float) -> None:
        """Add a flight that fades in and out."""
        self.flights.append(Flight(appearance, start, end, self._now, length, fades=True))
        self.end = max(self.end, self._now + length)

    def _add_popup(self, event: Event, icon: str, text: str) -> None:
        match event:
            case GroupDid():
                cards = (node for node in self._before.nodes.values() if node.parts)
                named = (
                    node.rect for node in cards if node.body.enlarge and node.body.enlarge.card == event.card
                )
                near = next(named, self._seat(event.group))
            case TokensMoved(cause=Cause.STARVED):
                near = self._before.geometry.stage.translated(0, 56)  # The skulls hang above it.
            case StateChanged():
                near = self._after.geometry.stage
            case CardMoved() | TokensMoved():
                near = self._rect_of(event.source, False)
                # The popup goes above the source, so that the change to it stays visible.
                near = near.translated(0, -near.height() / 2 - 20)
            case _:
                near = self._actor_rect
        place = popup_rect(text, near.center(), self._after.geometry.whole)
        # Later events do not wait for the popup to fade.
        appearance = look(paint_popup, icon, text)
        self.flights.append(
            Flight(appearance, place, place.translated(0, -16), self._now, _POPUP_MS, fades=True)
        )
        self._now += 420 if isinstance(event, CardMoved) else 160

    def _send_marker(self, group: int, target: QRectF) -> None:
        end = _token_at(target)
        marker = self._before.nodes.get(("marker", group))
        self._add_fading(
            look(paint_pawn, group), marker.rect if marker else end.translated(0, 50), end, TRAVEL + 80
        )

    def _add_action(self, event: ActionBegun) -> None:
        rows = (part.rect for _node, part in self._before.hits if part.row and event.spot in part.targets)
        row = next(rows, None)
        self._actor_rect = row or anchor(self._before, event.spot) or self._seat(event.leader)
        self._add_fading(
            look(paint_inner_glow, Glow.HOT, 6), self._actor_rect, self._actor_rect, TRAVEL + 160
        )
        self._send_marker(event.leader, self._actor_rect)
        self._now += 220
        self.acted_at = self.acted_at or self._now + TRAVEL - 100

    def _add_roll(self, event: DiceRolled) -> None:
        """Throw the dice onto the card's picture, where they hide none of the rows that they change."""
        stage, actor = self._before.geometry.stage, self._actor_rect
        across = actor.center().x() if stage.contains(actor.center()) else stage.center().x()
        cards = (
            node.rect for node in self._before.nodes.values() if node.parts and node.rect.contains(actor)
        )
        top = max(stage.y(), next(cards, stage).y())
        dice, faces = (
            centred(80 * len(event.faces), 78, QPointF(across, top + 72)),
            look(paint_dice, event.faces),
        )
        self.flights += [
            Flight(faces, dice.translated(-min(110, dice.x()), 130), dice, self._now, 520, spin=-540),
            Flight(faces, dice, dice, self._now + 520, 480),
        ]
        self._now += 1000

    def _add_deed(self, event: GroupDid) -> None:
        if event.deed is Deed.HELPED:
            self._send_marker(event.group, self._seat(event.other))
        elif event.deed in (Deed.FELL_ASLEEP, Deed.SLEPT_EARLY):
            self._changes[Spot(Zone.LANE, event.group)] = self._now

    def _add_card(self, event: CardMoved) -> None:
        card, key = event.card, card_key(event.card.handle)
        start, end = self._rect_of(event.source, False), self._rect_of(event.target, True)
        if key in self._before.nodes or key in self._after.nodes:
            earlier = self.journeys.get(key)
            self.journeys[key] = Journey(
                earlier.start if earlier else _card_at(start), _card_at(end), self._now
            )
        else:
            appearance = (
                look(paint_thumbnail, card.face) if card.face else look(paint_card_back, card.back, card.hint)
            )
            self.flights.append(Flight(appearance, _card_at(start), _card_at(end), self._now))
        if event.source != event.target:
            self._record_change(event.source, event.target)
        self.end = max(self.end, self._now + TRAVEL)
        self._now += self._gaps.get(event.cause, 130)

    def _add_tokens(self, event: TokensMoved) -> None:
        start, end = (
            _token_at(self._rect_of(event.source, False)),
            _token_at(self._rect_of(event.target, True)),
        )
        if start == end or event.cause is Cause.HEALED:
            end = start.translated(0, -70 if start.y() > 70 else 70)
        if event.target.zone is Zone.VICTORY:
            self._add_pieces()
            return
        if event.target.zone is Zone.SKULLS and event.cause is not Cause.DIED:
            start = self._add_omen(event.count)
        elif event.cause is Cause.FED:  # The people eat at their fire.
            stage = self._after.geometry.stage
            end = _token_at(stage.adjusted(0, stage.height() * 0.6, 0, 0))
        for _token in range(min(event.count, _MAX_TOKENS)):
            self.flights.append(Flight(look(paint_heap, event.kind, 1), start, end, self._now))
            self._record_change(event.source, event.target)
            self._now += 70
        if Zone.SKULLS in (event.source.zone, event.target.zone):
            self._changes[WEATHER] = self._now
        if event.cause is Cause.HURT:
            hurt = self._rect_of(event.target, False)
            wound = look(paint_wound, event.count)
            self.flights.append(Flight(wound, hurt, hurt, self._now + TRAVEL - 110, _WOUND_MS, fades=True))
            self.end = max(self.end, self._now + TRAVEL - 110 + _WOUND_MS)
        self._now += 200 if event.target.zone in (Zone.SKULLS, Zone.HUMANS) else 70

    def _add_omen(self, count: int) -> QRectF:
        """Hold skulls that no death explains over the stage, and return where they set out from."""
        # They hang over the card that brings them, which stays until they have gone.
        middle = self._after.geometry.stage.center() - QPointF(0, 30)
        if self.acted_at and self._after.geometry.stage.contains(self._actor_rect):
            middle.setX(self._actor_rect.center().x())
            self.acted_at = self._now + 560
        for index in range(count):
            place = centred(112, 112, middle + QPointF((index - (count - 1) / 2) * 104, 0))
            self._add_fading(look(paint_omen), centred(70, 70, place.center()), place, 620)
        self._now += 480
        return centred(64, 64, middle)

    def _add_pieces(self) -> None:
        """Return the painting to the wall, after the moment in which it grew."""
        wall, pieces = self._rect_of(Spot(Zone.VICTORY), True), self.moments[-1][1].after
        shown = centred(390, 250, self._after.geometry.whole.center() - QPointF(0, 70))
        self.flights.append(Flight(look(paint_painting, pieces, hewn=True), shown, wall, self._now))
        self._record_change(Spot(Zone.SUPPLY), Spot(Zone.VICTORY))
        self._now += TRAVEL

    def _add_turning(self, spot: Spot) -> None:
        """Light up a two-state card where it lies, and show its new side at that moment."""
        place = self._rect_of(spot, True)
        self._changes[spot] = self._now
        self._add_fading(look(paint_inner_glow, Glow.HOT, 6), place, place, _POPUP_MS)
        self._now += 260

    def _turn(self) -> None:
        """Change the scene once all that came before is over."""
        self._now = self._shown_at = self.turned_at = max(self._now, self.end - 120)

    def _add_banner(self, words: str, mood: Mood, length: float = 1000) -> None:
        self._turn()
        self._changes[WEATHER] = self._now
        stage = self._after.geometry.stage
        # It hangs in the sky, clear of the tribe at its fire.
        middle = QPointF(stage.center().x(), stage.y() + max(stage.height() * 0.3, 70))
        banner = centred(min(stage.width(), 760), 110, middle)
        self._add_fading(look(paint_banner, words, mood), banner, banner, length)

    def _add_time(self, event: TimePassed) -> None:
        match event.time:
            case Time.TURN_ENDED:
                self._turn()
            case Time.NIGHT_FELL:
                self._add_banner(_("Night falls"), Mood.NIGHT)
            case Time.DAWN:
                self._add_banner(_("Day {day}").format(day=event.day), Mood.DAWN)
            case Time.WON:
                by_painting = won_by_painting(self._after.context.view)
                words = _("The painting is whole") if by_painting else _("The tribe has won")
                self._add_banner(words, Mood.WON, _LAST_WORDS)
            case Time.LOST:
                self._add_banner(_("The fire goes out"), Mood.LOST, _LAST_WORDS)
        if event.time is Time.NIGHT_FELL:
            self.dealt_at = self._now = self.end - 40  # The meal is laid where the banner hung.
        if event.time is Time.DAWN:
            self._now = self.end - 120
            self._add_deal()

    def _add_deal(self) -> None:
        """Gather, riffle and deal the Wilderness, with the same back standing for every card."""
        back, heap = (
            look(paint_card_back, "discard", ""),
            centred(70, 98, self._after.geometry.stage.center()),
        )
        groups, began = len(self._after.geometry.seats), self._now
        for index in range(_DEALT):
            pile, deck = (FACE_DOWN, FACE_UP)[index % 2], Spot(Zone.DECK, index % groups)
            half = heap.translated(46 if index % 2 else -46, -index * 0.6)
            gathered, riffled, dealt = began + index * 14, began + 520 + index * 22, began + 960 + index * 35
            self.flights += [
                Flight(back, _card_at(self._rect_of(pile, False)), half, gathered),
                Flight(back, half, half, gathered + TRAVEL, riffled - gathered - TRAVEL),
                Flight(back, half, heap, riffled, 160, 14 if index % 2 else -14),
                Flight(back, heap, heap, riffled + 160, dealt - riffled - 160),
                Flight(back, heap, _card_at(self._rect_of(deck, True)), dealt),
            ]
            self._changes[pile], self._changes[deck] = began, dealt + TRAVEL
        self._now = self.dealt_at = self.end = dealt + TRAVEL
