"""Places the boards, the prompt and each group's seat, in table units (pixels at 1280×660)."""

import math
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from attrs import evolve, frozen
from PySide6.QtCore import QRectF, QSizeF

from paleo_desktop.ui.art.cards.face import ASPECT
from paleo_desktop.ui.art.looks import Bounds, bounds_of

SMALLEST = QSizeF(1280, 660)
EDGE = 8
GAP = 6
_BOARDS = 140
_PROMPT = 38
_LANE = 160
_SIDE = 92
_SIDE_HIDING_SCALE = 1.3  # From this text scale up, two groups' cards take the room of the side column.
_NARROWEST_SEAT = 311
_MOST_ROOM = 1.25  # A large window holds up to this many times the smallest table, each way.
_SQUAT = 0.92  # A low card is widened where there is room, which leaves more height for its picture.


class Seat(NamedTuple):
    """A seat is one group's share of the table: its panel, and the stage where its card lies."""

    panel: QRectF
    stage: QRectF
    card: QRectF
    side: QRectF  # The tray goes here, beside or under the card.

    @property
    def has_side_beside(self) -> bool:
        return self.side.x() > self.card.right()


@frozen
class Geometry:
    """A geometry holds the rectangle of each part of the table, for one window size."""

    whole: QRectF
    base_camp: QRectF
    workbench: QRectF
    wilderness: QRectF
    graveyard: QRectF
    night: QRectF
    prompt: QRectF
    seats: tuple[Seat, ...]
    stage: QRectF  # This spans the stages of all the seats.
    side: QRectF | None  # This column holds tonight's outlook, the staying cards and the log.
    log: QRectF | None = None  # It gets what the cards leave of the side column.

    @property
    def stage_bounds(self) -> Bounds:
        """Return the stage's rectangle as plain numbers, because a look's arguments must be hashable."""
        return bounds_of(self.stage)

    @property
    def covered(self) -> tuple[Bounds, ...]:
        """Return the bounds of the boards and the panels, through which nothing shows."""
        boards = self.base_camp, self.workbench, self.wilderness, self.graveyard, self.night
        return tuple(map(bounds_of, (*boards, *(seat.panel for seat in self.seats))))


def scale_for(window: QSizeF, text_scale: float = 1) -> float:
    """Return how far to enlarge the table. Half of a larger window goes to size, and half to more room.

    For a player who has asked for larger text, all of it goes to size.
    """
    fit = max(min(window.width() / SMALLEST.width(), window.height() / SMALLEST.height()), 0.05)
    return fit / min(max(math.sqrt(fit), 1), _MOST_ROOM) if text_scale == 1 else fit


def in_a_row(rect: QRectF, widths: list[float], gap: float = GAP) -> list[QRectF]:
    """Split `rect` into a row. Each place gets its width plus an equal share of what is left over."""
    spare = (rect.width() - sum(widths) - gap * (len(widths) - 1)) / max(len(widths), 1)
    places, left = [], rect.x()
    for width in widths:
        places.append(QRectF(left, rect.y(), width + spare, rect.height()))
        left += width + spare + gap
    return places


def in_a_column(rect: QRectF, count: int, tallest: float, gap: float = 4) -> list[QRectF]:
    height = min(tallest, (rect.height() - gap * (count - 1)) / max(count, 1))
    return [
        QRectF(rect.x(), rect.y() + index * (height + gap), rect.width(), height) for index in range(count)
    ]


def in_a_grid(
    rect: QRectF, count: int, cell: QSizeF, gap: float, largest: float = 1, widest: float = 0
) -> list[QRectF]:
    """Return `count` cells as large as fit, up to `largest` times `cell`, and widened up to `widest`."""
    if not count:
        return []
    room, size = (rect.width(), rect.height()), (cell.width(), cell.height())
    columns, width, height = _grid(room, count, size, gap, largest, widest)
    return [
        QRectF(
            rect.x() + i % columns * (width + gap), rect.y() + i // columns * (height + gap), width, height
        )
        for i in range(count)
    ]


@lru_cache(maxsize=256)
def _grid(
    whole: tuple[float, float],
    count: int,
    cell: tuple[float, float],
    gap: float,
    largest: float,
    widest: float,
) -> tuple[int, float, float]:
    """Return the best number of columns, and the width and height of a cell."""

    def room(columns: int) -> tuple[float, float]:
        rows = math.ceil(count / columns)
        return (whole[0] + gap) / columns - gap, (whole[1] + gap) / rows - gap

    def scale(columns: int) -> float:
        width, height = room(columns)
        return min(width / cell[0], height / cell[1], largest)

    # Of equal fits, cells that widen want few columns, and the others want few rows.
    columns = max(range(1, count + 1), key=lambda n: (round(scale(n), 3), -n if widest else n))
    return columns, max(cell[0] * scale(columns), min(widest, room(columns)[0])), cell[1] * scale(columns)


def _card_in(room: QRectF, aspect: float = ASPECT) -> QRectF:
    height = min(room.height(), room.width() / 0.66)
    card = QRectF(0, 0, min(room.width(), height * aspect), height)
    card.moveCenter(room.center())
    return card


def _seat_with_side(panel: QRectF, stage: QRectF, card: QRectF) -> Seat:
    width = min(max(stage.right() - card.right() - 7, _SIDE), 150)
    return Seat(panel, stage, card, QRectF(card.right() + 5, card.y(), width, card.height()))


def _stacked_seat(column: QRectF, lane: float, text_scale: float) -> Seat:
    """Return a seat for three or four groups, with the stage above the panel. Large text widens the card."""
    panel = QRectF(column.x(), column.bottom() - lane, column.width(), lane)
    stage = column.adjusted(0, 0, 0, -lane - GAP)
    margin = (_SIDE + 6 if text_scale == 1 else _SIDE / 2 + 8) / 2
    return _seat_with_side(panel, stage, _card_in(stage.adjusted(margin, 1, -margin, -1), _SQUAT))


def _facing_seat(column: QRectF, mirrored: bool, roomy: bool) -> Seat:
    """Return a seat for two groups, whose cards lie between the panels. It is `roomy` with no side column."""
    width = 202 + (column.width() - (629 if roomy else 496)) * 0.4
    panel = QRectF(column.right() - width if mirrored else column.x(), column.y(), width, column.height())
    stage = column.adjusted(0, 0, -width - GAP, 0) if mirrored else column.adjusted(width + GAP, 0, 0, 0)
    if roomy:
        return _seat_with_side(panel, stage, _card_in(stage.adjusted(_SIDE / 2 + 3, 1, -_SIDE / 2 - 3, -1)))
    card = _card_in(stage.adjusted(6, 1, -6, -82))
    return Seat(panel, stage, card, QRectF(card.x(), card.bottom() + GAP, card.width(), 76))


def _lone_seat(column: QRectF) -> Seat:
    panel = QRectF(column.x(), column.y(), 316, column.height())
    stage = column.adjusted(panel.width() + GAP, 0, 0, 0)
    return _seat_with_side(panel, stage, _card_in(stage.adjusted(124, 1, -124, -1)))


def with_trays(geometry: Geometry, trays: Container[int]) -> Geometry:
    """Return the geometry with the cards slid aside to make room for the trays of the seats in `trays`."""
    seats = geometry.seats
    widths = [
        seat.card.width()
        + (seat.side.right() - seat.card.right()) * (index in trays and seat.has_side_beside)
        for index, seat in enumerate(seats)
    ]
    lefts, edge = [], geometry.stage.left()
    for seat, width in zip(seats, widths, strict=True):
        lefts.append(max(min(seat.card.x(), seat.stage.right() - width), seat.stage.x(), edge))
        edge = lefts[-1] + width + GAP
    edge = geometry.stage.right()
    for index in reversed(range(len(seats))):
        lefts[index] = max(min(lefts[index], edge - widths[index]), geometry.stage.left())
        edge = lefts[index] - GAP
    shifts = (left - seat.card.x() for left, seat in zip(lefts, seats, strict=True))
    moved = (
        seat._replace(card=seat.card.translated(shift, 0), side=seat.side.translated(shift, 0))
        for seat, shift in zip(seats, shifts, strict=True)
    )
    return evolve(geometry, seats=tuple(moved))


def _side_width(room: float, groups: int, text_scale: float) -> float:
    """Return the width of the side column, or 0 if the groups' cards need all the room."""
    extra = room + 2 * EDGE - SMALLEST.width()
    if groups <= 2:
        hidden = groups == 2 and text_scale >= _SIDE_HIDING_SCALE
        return 0 if hidden else (260 if groups == 2 else 300) + min(extra * 0.25, 110)
    width = min(room - groups * (_NARROWEST_SEAT + GAP), 260 + extra * 0.2, 360)
    return width if width >= 250 and text_scale == 1 else 0


def geometry(size: QSizeF, groups: int, busy_wilderness: bool, text_scale: float = 1) -> Geometry:
    """Return where everything lies. Layouts share the result, so copy a rectangle before changing it."""
    return _geometry(size.width(), size.height(), groups, busy_wilderness, text_scale)


def always_covered(size: QSizeF, groups: int, text_scale: float) -> tuple[Bounds, ...]:
    """Return the areas that boards and panels hide, however the Wilderness widens in the course of a game."""
    return _always_covered(size.width(), size.height(), groups, text_scale)


@lru_cache(maxsize=4)
def _always_covered(across: float, down: float, groups: int, text_scale: float) -> tuple[Bounds, ...]:
    quiet, busy = (_geometry(across, down, groups, busy, text_scale).covered for busy in (False, True))
    both = (QRectF(*one) & QRectF(*other) for one, other in zip(quiet, busy, strict=True))
    return tuple(bounds_of(rect) for rect in both if not rect.isEmpty())


@lru_cache(maxsize=8)
def _geometry(across: float, down: float, groups: int, busy_wilderness: bool, text_scale: float) -> Geometry:
    whole = QRectF(0, 0, across, down)
    inner = whole.adjusted(EDGE, EDGE, -EDGE, -EDGE)
    # The boards and the panels share in a taller window, unless the cards need it all for larger text.
    spare = max(down - SMALLEST.height(), 0) * 0.25 * (text_scale == 1)
    widths = [212.0, 264, 316, 92, 356] if busy_wilderness else [248.0, 290, 196, 100, 406]
    boards = in_a_row(QRectF(inner.x(), inner.y(), inner.width(), _BOARDS + min(spare, 36)), widths)
    prompt = QRectF(inner.x(), boards[0].bottom() + GAP, inner.width(), _PROMPT)
    below = QRectF(inner)
    below.setTop(prompt.bottom() + GAP)
    side = None
    if width := _side_width(inner.width(), groups, text_scale):
        side = QRectF(below.right() - width, below.y(), width, below.height())
        below.setRight(side.x() - GAP)
    columns = in_a_row(below, [0.0] * groups)
    if groups == 1:
        seats = [_lone_seat(columns[0])]
    elif groups == 2:
        seats = [_facing_seat(column, bool(index), side is None) for index, column in enumerate(columns)]
    else:
        seats = [_stacked_seat(column, _LANE + min(spare, 44), text_scale) for column in columns]
    base_camp, workbench, wilderness, graveyard, night = boards
    stage = seats[0].stage.united(seats[-1].stage)
    return Geometry(
        whole, base_camp, workbench, wilderness, graveyard, night, prompt, tuple(seats), stage, side
    )
