"""Paints the banner that crosses the stage when night falls, day breaks or the game ends."""

from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from paleo_desktop.ui.art.illustration.strokes import tint
from paleo_desktop.ui.art.looks import uncached
from paleo_desktop.ui.art.svg import paint_svg
from paleo_desktop.ui.art.text import paint_text, text_width

_SIZE, _EMBLEM, _GAP = 46, 72, 16


class _Style(NamedTuple):
    band: str
    ink: str
    folder: str
    emblem: str


class Mood(Enum):
    NIGHT = _Style("#10143c", "#dce4ff", "figures", "moon")
    DAWN = _Style("#6c2c10", "#ffe9a8", "figures", "sun")
    DANGER = _Style("#4a0c08", "#ffd8c0", "icons", "finale")
    WON = _Style("#5c3408", "#ffe078", "icons", "victory")
    LOST = _Style("#0c0c12", "#d0d0dc", "figures", "embers")


def _fading_out(rect: QRectF, colour: str) -> QLinearGradient:
    band = QLinearGradient(rect.topLeft(), rect.topRight())
    clear, solid = tint(colour, 0), tint(colour, 0.96)
    band.setStops([(0.0, clear), (0.12, solid), (0.88, solid), (1.0, clear)])
    return band


@uncached
def paint_banner(painter: QPainter, rect: QRectF, text: str, mood: Mood) -> None:
    band, ink, folder, emblem = mood.value
    painter.fillRect(rect.adjusted(0, 8, 0, -8), _fading_out(rect, band))
    for level in (rect.top() + 8, rect.bottom() - 9.5):
        painter.fillRect(QRectF(rect.x(), level, rect.width(), 1.5), _fading_out(rect, ink))
    width = min(text_width(text, _SIZE, bold=True, serif=True) + 2, rect.width() * 0.84 - _EMBLEM - _GAP)
    left = rect.center().x() - (width + _EMBLEM + _GAP) / 2
    paint_svg(
        painter, folder, emblem, QRectF(left, rect.center().y() - _EMBLEM / 2, _EMBLEM, _EMBLEM), pigment=ink
    )
    words = QRectF(left + _EMBLEM + _GAP, rect.y(), width, rect.height())
    paint_text(painter, words, text, _SIZE, ink, bold=True, serif=True, smallest=18)
