"""A look is a painting call as a value, so that it can be compared, and painted once for each size."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Concatenate, NamedTuple, ParamSpec

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap

P = ParamSpec("P")

MARGIN = 10  # around a look, for its shadow, glow and badges
_BUDGET = 96 << 20  # bytes


class Look(NamedTuple):
    painter: Callable[..., object]
    args: tuple[Hashable, ...]
    options: tuple[tuple[str, Hashable], ...]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self.painter(painter, rect, *self.args, **dict(self.options))


def look(
    paint: Callable[Concatenate[QPainter, QRectF, P], object], *args: P.args, **options: P.kwargs
) -> Look:
    return Look(paint, args, tuple(options.items()))


def margin_at(ratio: float) -> float:
    """A whole number of device pixels, so that what is inside it stays sharp."""
    return math.ceil(MARGIN * ratio) / ratio


class PixmapCache:
    """Keyed on the exact pixel ratio, fractions included; the least recently used go first."""

    def __init__(self) -> None:
        self._pixmaps: OrderedDict[tuple[Look, float, float, float], QPixmap] = OrderedDict()
        self._bytes = 0

    def pixmap(self, what: Look, size: QSizeF, ratio: float) -> QPixmap:
        key = (what, round(size.width(), 2), round(size.height(), 2), ratio)
        if key in self._pixmaps:
            self._pixmaps.move_to_end(key)
            return self._pixmaps[key]
        pixmap = self._pixmaps[key] = _painted(what, size, ratio)
        self._bytes += _weight(pixmap)
        while self._bytes > _BUDGET and len(self._pixmaps) > 1:
            self._bytes -= _weight(self._pixmaps.popitem(last=False)[1])
        return pixmap


def _weight(pixmap: QPixmap) -> int:
    return pixmap.width() * pixmap.height() * 4


def _painted(what: Look, size: QSizeF, ratio: float) -> QPixmap:
    margin = margin_at(ratio)
    pixmap = QPixmap(*(math.ceil((side + 2 * margin) * ratio) for side in (size.width(), size.height())))
    pixmap.fill(Qt.GlobalColor.transparent)
    painter = QPainter(pixmap)
    try:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        # Scaled by hand: Qt ignores a pixel ratio under 1, which a small window has.
        painter.scale(ratio, ratio)
        painter.translate(margin, margin)
        what.paint(painter, QRectF(0, 0, size.width(), size.height()))
    finally:
        painter.end()
    return pixmap
