"""Lists the moments of a game, each of which opens the replay."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QFrame, QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from paleo_desktop.ui.art.controls import centred
from paleo_desktop.ui.art.icons import paint_badge, paint_icon
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD
from paleo_desktop.ui.art.text import paint_text, text_height
from paleo_desktop.ui.screens.review.chart import moment_icon
from paleo_desktop.ui.widgets.controls import BODY, DARK_STONE, TOP
from paleo_desktop.ui.widgets.panels import chipped, paint_slab
from paleo_desktop.ui.widgets.screen import scale_of, text_size
from paleo_desktop.ui.widgets.scroll_bar import ScrollBar
from paleo_desktop.words.i18n import _
from paleo_desktop.words.review import moment_cause, moment_title
from paleo_desktop.words.review_moments import Moment, Review

_BEFORE, _AFTER, _PAD = 56, 32, 6
_TITLE = 1.25  # times the size of the text
_Index = QModelIndex | QPersistentModelIndex


class _Row(NamedTuple):
    moment: Moment
    title: str
    cause: str


class MomentList(QListWidget):
    """Lists a game's moments. The current row follows the pointer as well as the keys."""

    opened = Signal(int)

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.rows = [_Row(each, moment_title(each), moment_cause(review, each)) for each in review.moments]
        self.setAccessibleName(_("Moments"))
        self.setAccessibleDescription(_("Choose a moment to see it in the replay."))
        self.addItems([f"{row.title}. {row.cause}" for row in self.rows])
        self.setItemDelegate(_Painter(self))
        self._bar = ScrollBar(DIM)
        self.setVerticalScrollBar(self._bar)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMouseTracking(True)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setCurrentRow(0)
        self.clicked.connect(lambda index: self.opened.emit(index.row()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._bar.set_scale(scale_of(self))
        super().resizeEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (index := self.indexAt(event.position().toPoint())).isValid():
            self.setAutoScroll(False)  # Otherwise the list would scroll away from the pointer.
            self.setCurrentIndex(index)
            self.setAutoScroll(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.opened.emit(self.currentRow())


class _Painter(QStyledItemDelegate):
    def __init__(self, moments: MomentList) -> None:
        super().__init__(moments)
        self._list = moments

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        scale, width = scale_of(self._list), self._list.viewport().width()
        room = max(width - (_BEFORE + _AFTER) * scale, 40)
        words = text_height(self._list.rows[index.row()].cause, room, text_size(self._list, BODY))
        return QSize(width, round(words + _TITLE * text_size(self._list, BODY) + 2 * _PAD * scale) + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        row, scale, whole = self._list.rows[index.row()], scale_of(self._list), QRectF(option.rect)
        current = index.row() == self._list.currentRow()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(whole.topLeft())
        painter.scale(scale, scale)
        box = QRectF(0, 0, whole.width() / scale, whole.height() / scale)
        if current:
            shape = chipped(box.adjusted(1.5, 1.5, -1.5, -2.5), 7, index.row())
            paint_slab(painter, shape, QColor(DARK_STONE[0]).darker(125), QColor(DARK_STONE[1]), 0)
            if self._list.hasFocus():
                painter.strokePath(shape, QPen(QColor(BONE), 2))
        middle = box.center().y()
        paint_icon(painter, moment_icon(row.moment), centred(34, 34, QPointF(28, middle)))
        if row.moment.count > 1:
            paint_badge(painter, QPointF(42, middle + 11), str(row.moment.count))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(GOLD if current else "#8f7650"))
        tip = QPointF(box.right() - 11, middle)
        painter.drawPolygon(QPolygonF([tip, tip + QPointF(-13, -8), tip + QPointF(-13, 8)]))
        painter.restore()
        words = whole.adjusted(_BEFORE * scale, _PAD * scale, -_AFTER * scale, 0)
        size = text_size(self._list, BODY)
        paint_text(painter, words, row.title, size, GOLD, bold=True, align=TOP)
        paint_text(
            painter, words.adjusted(0, _TITLE * size, 0, 0), row.cause, size, BONE, align=TOP, wrap=True
        )
