"""Where the boards, the prompt and each group's seat lie, in table units: pixels at 1280×660."""

import math
from typing import NamedTuple

from attrs import frozen
from PySide6.QtCore import QRectF, QSizeF

from paleo_desktop.ui.art.card_face import ASPECT

SMALLEST = QSizeF(1280, 660)
EDGE = 8
GAP = 6
_BOARDS = 140
_PROMPT = 38
_LANE = 160
_SIDE = 92
_SQUAT = 0.92  # a low card is widened where there is room, which saves lines for its picture


class Seat(NamedTuple):
    """A group's lane: its panel of humans and tools, and the stage where its card lies."""

    panel: QRectF
    stage: QRectF
    card: QRectF
    side: QRectF  # beside or under the card, for what is being decided


@frozen
class Geometry:
    whole: QRectF
    base_camp: QRectF
    workbench: QRectF
    wilderness: QRectF
    graveyard: QRectF
    night: QRectF
    prompt: QRectF
    seats: tuple[Seat, ...]
    stage: QRectF  # all the seats' stages together
    log: QRectF | None


def scale_for(window: QSizeF) -> float:
    return max(min(window.width() / SMALLEST.width(), window.height() / SMALLEST.height()), 0.05)


def in_a_row(rect: QRectF, widths: list[float], gap: float = GAP) -> list[QRectF]:
    """Each gets its width, and an equal share of what is left over."""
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
    """As large as they fit, up to `largest` times `cell`; then widened to `widest` if there is room."""

    def room(columns: int) -> tuple[float, float]:
        rows = math.ceil(count / columns)
        return (rect.width() + gap) / columns - gap, (rect.height() + gap) / rows - gap

    def scale(columns: int) -> float:
        width, height = room(columns)
        return min(width / cell.width(), height / cell.height(), largest)

    if not count:
        return []
    # Of equal fits, cells that widen want few columns, and the others want few rows.
    columns = max(range(1, count + 1), key=lambda n: (round(scale(n), 3), -n if widest else n))
    height = cell.height() * scale(columns)
    width = max(cell.width() * scale(columns), min(widest, room(columns)[0]))
    return [
        QRectF(
            rect.x() + i % columns * (width + gap), rect.y() + i // columns * (height + gap), width, height
        )
        for i in range(count)
    ]


def _card_in(room: QRectF, aspect: float = ASPECT) -> QRectF:
    height = min(room.height(), room.width() / 0.66)
    card = QRectF(0, 0, min(room.width(), height * aspect), height)
    card.moveCenter(room.center())
    return card


def _stacked_seat(column: QRectF) -> Seat:
    """Three or four groups: the stage above the panel."""
    lane = _LANE + min(24.0, (column.height() - 454) * 0.25)
    panel = QRectF(column.x(), column.bottom() - lane, column.width(), lane)
    stage = column.adjusted(0, 0, 0, -lane - GAP)
    card = _card_in(stage.adjusted(2, 1, -_SIDE - 4, -1), _SQUAT)
    card.moveLeft(min(stage.center().x() - card.width() / 2, stage.right() - _SIDE - 4 - card.width()))
    side = QRectF(card.right() + 5, card.y(), min(150, stage.right() - card.right() - 5), card.height())
    return Seat(panel, stage, card, side)


def _facing_seat(column: QRectF, mirrored: bool) -> Seat:
    """Two groups: the cards lie side by side, between the panels."""
    width = 202 + (column.width() - 496) * 0.4
    panel = QRectF(column.right() - width if mirrored else column.x(), column.y(), width, column.height())
    stage = column.adjusted(0, 0, -width - GAP, 0) if mirrored else column.adjusted(width + GAP, 0, 0, 0)
    card = _card_in(stage.adjusted(6, 1, -6, -82))
    card.moveTop(stage.y() + 1)
    return Seat(panel, stage, card, QRectF(card.x(), card.bottom() + GAP, card.width(), 76))


def _lone_seat(column: QRectF) -> Seat:
    panel = QRectF(column.x(), column.y(), 316, column.height())
    stage = column.adjusted(panel.width() + GAP, 0, 0, 0)
    card = _card_in(stage.adjusted(10, 1, -170, -1))
    card.moveLeft(min(stage.center().x() - card.width() / 2, stage.right() - 170 - card.width()))
    return Seat(panel, stage, card, QRectF(card.right() + 12, card.y(), 150, card.height()))


def geometry(size: QSizeF, groups: int, busy_wilderness: bool) -> Geometry:
    whole = QRectF(0, 0, size.width(), size.height())
    inner = whole.adjusted(EDGE, EDGE, -EDGE, -EDGE)
    widths = [214.0, 270, 320, 80, 356] if busy_wilderness else [244.0, 296, 196, 88, 416]
    boards = in_a_row(QRectF(inner.x(), inner.y(), inner.width(), _BOARDS), widths)
    prompt = QRectF(inner.x(), inner.y() + _BOARDS + GAP, inner.width(), _PROMPT)
    below = QRectF(inner)
    below.setTop(prompt.bottom() + GAP)
    log = None
    if groups <= 2:
        width = (260 if groups == 2 else 300) + (size.width() - SMALLEST.width()) * 0.4
        log = QRectF(below.right() - width, below.y(), width, below.height())
        below.setRight(log.x() - GAP)
    columns = in_a_row(below, [0.0] * groups)
    if groups == 1:
        seats = [_lone_seat(columns[0])]
    elif groups == 2:
        seats = [_facing_seat(column, bool(index)) for index, column in enumerate(columns)]
    else:
        seats = [_stacked_seat(column) for column in columns]
    base_camp, workbench, wilderness, graveyard, night = boards
    stage = seats[0].stage.united(seats[-1].stage)
    return Geometry(
        whole, base_camp, workbench, wilderness, graveyard, night, prompt, tuple(seats), stage, log
    )
