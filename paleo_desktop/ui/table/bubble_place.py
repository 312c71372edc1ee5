"""Where the bubble goes: by its subject, and clear of what the player is choosing among."""

import math
from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF

from paleo_desktop.ui.art.furniture import inset
from paleo_desktop.ui.table.geometry import Geometry
from paleo_desktop.ui.table.things import Layer, Thing

_TOUCHING = 24  # choices that lie as close as this are one row
# For each square unit covered, and for each unit of distance.
_SUBJECT, _NOTE, _CHOICE, _PROMPT, _DISTANCE = 400, 20, 8, 1, 25


def gap(one: QRectF, other: QRectF) -> float:
    across = max(other.left() - one.right(), one.left() - other.right(), 0)
    return math.hypot(across, max(other.top() - one.bottom(), one.top() - other.bottom(), 0))


def _row_around(near: QRectF, choices: Sequence[QRectF]) -> QRectF:
    row = near
    for rect in sorted(choices, key=lambda rect: gap(near, rect)):
        if gap(row, rect) <= _TOUCHING:
            row = row.united(rect)
    return row


def _around(clear: QRectF, near: QRectF, size: QSizeF) -> Iterator[QRectF]:
    """Right, left, below and above `clear`, and in line with `near`."""
    centred = near.center().x() - size.width() / 2
    for x, y in (
        (clear.right() + 12, near.y()),
        (clear.x() - 12 - size.width(), near.y()),
        (centred, clear.bottom() + 10),
        (centred, clear.y() - 10 - size.height()),
    ):
        yield QRectF(QPointF(x, y), size)


def bubble_place(
    at: Geometry, table: Iterable[Thing], near: QRectF, size: QSizeF, choices: Sequence[QRectF]
) -> QRectF:
    whole, prompt = inset(at.whole, 4), at.prompt
    places = list(_around(near, near, size))
    if near.bottom() < prompt.bottom():
        places.insert(0, places.pop(2))
    places += _around(_row_around(near, choices), near, size)
    for place in places:
        place.moveTop(max(min(place.y(), whole.bottom() - size.height()), whole.y()))
        place.moveLeft(max(min(place.x(), whole.right() - size.width()), whole.x()))
    obstacles = [(near, _SUBJECT), *((rect, _CHOICE) for rect in choices)]
    obstacles += [(thing.rect, _NOTE) for thing in table if thing.layer == Layer.NOTE]
    obstacles += [(prompt, _PROMPT)] * bool(choices)

    def cost(place: QRectF) -> float:
        covered = ((place & rect, price) for rect, price in obstacles)
        away = max(gap(place, near) - _TOUCHING, 0)
        return _DISTANCE * away + sum(part.width() * part.height() * price for part, price in covered)

    return min(places, key=cost)
