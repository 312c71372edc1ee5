"""Paints the tag that names the key to press, since focus brackets alone are lost on a pale row."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.ui.art.controls import CENTRE, centred, inset, rounded
from paleo_desktop.ui.art.palette import SHADE
from paleo_desktop.ui.art.text import paint_text, text_width

_HEIGHT, _TEXT = 20, 13
_WHITE = "#ffffff"
_WIDE = 150  # Anything wider is a row or a board, whose top right corner is the emptiest.


def tag_place(focus: QRectF, key: str, whole: QRectF) -> QRectF:
    width = text_width(key, _TEXT, bold=True) + 16
    if focus.width() > _WIDE:
        middle = QPointF(focus.right() - 18 - width / 2, focus.top() + 6)
    else:
        middle = QPointF(focus.center().x(), focus.bottom() + 8)
    place = centred(width, _HEIGHT, middle)
    place.moveLeft(max(min(place.x(), whole.right() - width), whole.x()))
    place.moveTop(max(min(place.y(), whole.bottom() - _HEIGHT), whole.y()))
    return place


def paint_tag(painter: QPainter, rect: QRectF, key: str) -> None:
    shape = rounded(inset(rect, 1), 5)
    painter.fillPath(shape, QColor(SHADE))
    painter.strokePath(shape, QPen(QColor(_WHITE), 1.6))
    paint_text(painter, rect, key, _TEXT, _WHITE, bold=True, align=CENTRE)
