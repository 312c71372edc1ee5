"""Paints the tag that names the key to press, since focus brackets alone are lost on a pale row."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.ui.art.controls import CENTRE, centred, inset, rounded
from paleo_desktop.ui.art.palette import SHADE
from paleo_desktop.ui.art.text import paint_text, text_width

_HEIGHT, _TEXT = 20, 13
_WHITE = "#ffffff"
_WIDE = 150  # Anything wider is a row or a board, whose top right corner is the emptiest.
_TALL = 135  # No row is as tall as this.


def tag_place(focus: QRectF, key: str, whole: QRectF, others: Sequence[QRectF] = ()) -> QRectF:
    """Return the tag's place, which is under a small focus unless one of the `others` lies there."""
    width = text_width(key, _TEXT, bold=True) + 16
    if focus.width() > _WIDE:
        # On a button or a row it only touches the edge, or it would hide a long caption.
        inward = 6 if focus.height() > _TALL else -5
        middles = [QPointF(focus.right() - 18 - width / 2, focus.top() + inward)]
    else:
        across, down = focus.width() / 2 + width / 2 - 2, focus.height() / 2 + (5 if others else 8)
        sides = ((0, down), (across, 0), (-across, 0), (0, -down))
        middles = [focus.center() + QPointF(*side) for side in sides]
    places = [centred(width, _HEIGHT, middle) for middle in middles]
    for place in places:
        place.moveLeft(max(min(place.x(), whole.right() - width), whole.x()))
        place.moveTop(max(min(place.y(), whole.bottom() - _HEIGHT), whole.y()))
    return min(places, key=lambda place: sum(map(place.intersects, others)))


def paint_tag(painter: QPainter, rect: QRectF, key: str) -> None:
    shape = rounded(inset(rect, 1), 5)
    painter.fillPath(shape, QColor(SHADE))
    painter.strokePath(shape, QPen(QColor(_WHITE), 1.6))
    paint_text(painter, rect, key, _TEXT, _WHITE, bold=True, align=CENTRE)
