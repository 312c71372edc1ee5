"""Composes a card's picture: a setting, figures placed in it, and rock grain through both."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from paleo_desktop.model.cards import Art
from paleo_desktop.ui.art.rock import paint_grain
from paleo_desktop.ui.art.svg import paint_svg


def paint_picture(painter: QPainter, rect: QRectF, art: Art, seed: str = "") -> None:
    painter.fillRect(rect, QColor("#dfc08c"))
    for entry in art.figures[:1]:
        paint_svg(painter, "figures", entry.partition(" ")[0], rect.adjusted(4, 4, -4, -4))
    shape = QPainterPath()
    shape.addRect(rect)
    paint_grain(painter, shape, 0.5, len(seed))
