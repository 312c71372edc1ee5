"""Paints the glows that highlight what can be played."""

from enum import StrEnum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen

from paleo_desktop.ui.art.controls import inset, rounded
from paleo_desktop.ui.art.fills import Fill, as_fills, stroke
from paleo_desktop.ui.art.looks import Look, hollow, look, uncached
from paleo_desktop.ui.art.palette import GOLD

_HOT_WASH = QColor(255, 205, 90, 50)


class Glow(StrEnum):
    """A glow is a kind of highlight. The kinds differ in line style as well as in brightness."""

    LIFT = auto()  # A solid line marks what can be dragged or taken.
    PLACE = auto()  # A dashed line marks a drop target.
    HOT = auto()  # A thick line and a wash mark what is hovered or selected.


def _glow_line(glow: Glow, colour: str, width: float) -> QPen:
    line = QPen(QColor(colour), {Glow.HOT: 4.0, Glow.PLACE: 3.0}.get(glow, width))
    if glow is Glow.PLACE:
        line.setDashPattern([2.8, 2.2])
        line.setCapStyle(Qt.PenCapStyle.FlatCap)
    return line


def _outline(rect: QRectF, radius: float, reach: float = 0) -> QPainterPath:
    return rounded(inset(rect, -1.6 - reach), radius + 1.6 + reach)


@hollow
def paint_glow(painter: QPainter, rect: QRectF, glow: Glow, radius: float) -> None:
    """Paint a highlight around `rect`, with a halo. Its gold shows on rock, in greyscale too."""
    hot, shape = glow is Glow.HOT, _outline(rect, radius)
    for reach in range(7, 1, -1):
        ring = _outline(rect, radius, reach)
        ring.addPath(shape)
        painter.fillPath(ring, QColor(255, 196, 60, 32 if hot else 22))
    line = _glow_line(glow, "#ffe9a8" if hot else GOLD, 3)
    painter.strokePath(shape, QPen(QColor(50, 28, 4, 220), line.widthF() + 2))
    painter.strokePath(shape, line)


@uncached
def paint_hot_glow(painter: QPainter, rect: QRectF, radius: float) -> None:
    """Paint the one glow that has a wash, and so is not hollow."""
    painter.fillPath(_outline(rect, radius), _HOT_WASH)
    paint_glow(painter, rect, Glow.HOT, radius)


@as_fills
def paint_inner_glow(rect: QRectF, /, glow: Glow, radius: float) -> list[Fill]:
    """Paint a finer highlight, on a part of a card. Its amber shows on parchment, in greyscale too."""
    shape = rounded(inset(rect, 0.5), radius)
    line = stroke(shape, _glow_line(glow, "#b9730a", 2))
    return [Fill(shape, QBrush(_HOT_WASH)), line] if glow is Glow.HOT else [line]


class Highlight(NamedTuple):
    """A highlight is a glow around a rectangle, in table units."""

    rect: QRectF
    glow: Glow
    radius: float
    within: bool  # The highlight is on a part of a card.
    beneath: bool

    @property
    def look(self) -> Look:
        if self.glow is Glow.HOT and not self.within:
            return look(paint_hot_glow, self.radius)
        return look(paint_inner_glow if self.within else paint_glow, self.glow, self.radius)
