"""Provides the cached painting and the transparent scroll areas that lists of cards share."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from paleo_desktop.ui.art.cache import PixmapCache
from paleo_desktop.ui.art.looks import Look, look
from paleo_desktop.ui.art.palette import DIM
from paleo_desktop.ui.art.rendering import margin_at
from paleo_desktop.ui.widgets.scroll_bar import ScrollBar

_PICTURES = PixmapCache()


def paint_look(painter: QPainter, rect: QRectF, picture: Look, cache: PixmapCache = _PICTURES) -> None:
    """Paint `picture` from the cache into `rect`, which is in the widget's own pixels."""
    ratio = painter.device().devicePixelRatioF()
    pixmap, margin = cache.pixmap(picture, rect.size(), ratio), margin_at(ratio)
    corner = QPointF(round(rect.x() * ratio), round(rect.y() * ratio)) / ratio - QPointF(margin, margin)
    painter.drawPixmap(QRectF(corner, pixmap.size().toSizeF() / ratio), pixmap, QRectF(pixmap.rect()))


def magnified(picture: Look, scale: float) -> Look:
    """Return a look whose text grows with a large window. It never shrinks, so text keeps its 12 px."""
    return look(_paint_magnified, picture, scale) if scale > 1 else picture


def _paint_magnified(painter: QPainter, rect: QRectF, picture: Look, scale: float) -> None:
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    picture.paint(painter, QRectF(QPointF(), rect.size() / scale))
    painter.restore()


def make_transparent(area: QAbstractScrollArea) -> ScrollBar:
    """Let the backdrop show through `area`, give it the game's scroll bar, and return that bar."""
    bar = ScrollBar(DIM)
    area.setVerticalScrollBar(bar)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    area.setStyleSheet("QAbstractScrollArea { background: transparent; }")
    area.viewport().setAutoFillBackground(False)
    return bar
