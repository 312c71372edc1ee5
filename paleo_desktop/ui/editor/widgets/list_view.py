"""Shows a list of cards or sets, each with a small picture."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from paleo_desktop.ui.art.controls import rounded
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.looks import Look
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, INK, PARCHMENT, WARNING_ON_DARK, WARNING_ON_LIGHT
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.editor.keys import command_of
from paleo_desktop.ui.editor.widgets.paint import NORMAL_TEXT, SMALL_TEXT, font_pixels, screen_scale
from paleo_desktop.ui.widgets.controls import RIGHT
from paleo_desktop.ui.widgets.painting import make_transparent, paint_look


class ListItem(NamedTuple):
    """An item is the content of one row of a `ListView`."""

    title: str
    picture: Look | None = None
    suffix: str = ""  # This is shown at the right.
    detail: str = ""  # This is shown as a second line.
    at_fault: bool = False
    faded: bool = False


class ListView(QListWidget):
    """The list paints its own rows. If it is `movable`, a row can be dragged to reorder it."""

    chosen = Signal(int)  # Enter or a double click chooses a row.
    dragged = Signal(int, int)
    deleted = Signal(int)

    def __init__(self, name: str, height: float, picture_width: float, *, movable: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._bar = make_transparent(self)
        self.row_height, self.picture_width, self._movable = height, picture_width, movable
        self.entries: list[ListItem] = []
        self.setItemDelegate(_RowDelegate(self))
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.doubleClicked.connect(lambda index: self.chosen.emit(index.row()))

    def present(self, items: Sequence[ListItem], current: int) -> None:
        before, self.entries = self.entries, list(items)
        self.blockSignals(True)
        while self.count() > len(items):
            self.takeItem(self.count() - 1)
        for row, item in enumerate(items):
            text = ", ".join(filter(None, (item.title, item.detail, item.suffix)))
            if row >= len(before):
                self.addItem(text)
            elif item != before[row]:
                self.item(row).setText(text)
        if current != self.currentRow():
            self.setCurrentRow(current)
        self.blockSignals(False)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._bar.set_scale(screen_scale(self))
        self._bar.setSingleStep(round(self.row_height / 2))
        super().resizeEvent(event)
        self.doItemsLayout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (command_of(event) and self._movable) or event.key() == Qt.Key.Key_Escape:
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(self.currentRow())
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and not event.isAutoRepeat():
            self.deleted.emit(self.currentRow())
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._movable and event.buttons() & Qt.MouseButton.LeftButton:
            row = self.indexAt(event.position().toPoint()).row()
            if row >= 0 and row != self.currentRow():
                self.dragged.emit(self.currentRow(), row)


class _RowDelegate(QStyledItemDelegate):
    def __init__(self, view: ListView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(10, round(self._view.row_height * screen_scale(self._view)))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        view, scale = self._view, screen_scale(self._view)
        item, chosen = view.entries[index.row()], index.row() == view.currentRow()
        rect = QRectF(view.visualRect(index)).adjusted(1.5, 1.5, -2, -1.5)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen:
            painter.fillPath(rounded(rect, 6), QColor(PARCHMENT))
            if view.hasFocus():
                painter.strokePath(rounded(rect, 6), QPen(QColor(GOLD), 3))
        padding = rect.height() * 0.09
        picture = QRectF(
            rect.x() + 4, rect.y() + padding, view.picture_width * scale, rect.height() - 2 * padding
        )
        if item.picture:
            painter.setOpacity(0.45 if item.faded else 1)
            paint_look(painter, picture, item.picture)
            painter.setOpacity(1)
        words = QRectF(rect).adjusted(picture.width() + 11 * scale, 0, -6 * scale, 0)
        if item.at_fault:
            side = 19 * scale
            paint_icon(
                painter, "danger", QRectF(words.right() - side, rect.center().y() - side / 2, side, side)
            )
            words.setRight(words.right() - side - 4)
        strong, soft = (INK, "#4a3826") if chosen else (DIM if item.faded else BONE, DIM)
        small = font_pixels(view, SMALL_TEXT + bool(item.detail))
        words.setRight(
            words.right() - paint_text(painter, words, item.suffix, small, soft, bold=True, align=RIGHT) - 4
        )
        if item.detail:
            middle = rect.center().y()
            lower = QRectF(words.x(), middle + scale, words.width(), 20 * scale)
            warning = WARNING_ON_LIGHT if chosen else WARNING_ON_DARK
            paint_text(painter, lower, item.detail, small, warning if item.at_fault else soft)
            words = QRectF(words.x(), middle - 22 * scale, words.width(), 23 * scale)
        size = font_pixels(view, NORMAL_TEXT + 3 * (view.row_height > 60))
        paint_text(
            painter, words, item.title, size, strong, bold=True, serif=bool(item.detail), smallest=small
        )
        painter.restore()
