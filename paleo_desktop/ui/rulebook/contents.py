"""Shows the rulebook's table of contents."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QFrame, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from paleo_desktop.ui.art.palette import BONE, INK
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.rulebook.icons import paint_book_icon
from paleo_desktop.ui.widgets.controls import BODY, LIT_STONE
from paleo_desktop.ui.widgets.panels import chipped, paint_dots, paint_slab
from paleo_desktop.ui.widgets.screen import SMALLEST_TEXT, scale_of
from paleo_desktop.words.i18n import _
from paleo_desktop.words.letters import without_soft_hyphens
from paleo_desktop.words.rulebook.book import Book

_DIVIDER = 14


class Contents(QListWidget):
    """The list shows every page without scrolling. No page is highlighted during a search."""

    chosen = Signal(str)
    entered_page = Signal()

    def __init__(self, book: Book) -> None:
        super().__init__()
        self.book = book
        self.selected = ""
        self.text_scale = 1.0
        self.setAccessibleName(_("Contents"))
        self.addItems([without_soft_hyphens(page.title) for page in book.pages])
        self.setItemDelegate(_RowDelegate(self))
        self.setCurrentRow(0)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.currentRowChanged.connect(self._choose)
        self.itemClicked.connect(self._choose)

    def _choose(self) -> None:
        if (key := self.book.pages[self.currentRow()].key) != self.selected:
            self.chosen.emit(key)

    def select(self, key: str) -> None:
        self.selected = key
        if key:
            self.setCurrentRow(self.book.pages.index(self.book.page(key)))
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Right, Qt.Key.Key_Space):
            self._choose()
            self.entered_page.emit()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Home, Qt.Key.Key_End):
            super().keyPressEvent(event)
        else:
            event.ignore()


class _RowDelegate(QStyledItemDelegate):
    def __init__(self, contents: Contents) -> None:
        super().__init__(contents)
        self._contents = contents

    def _divider(self, index: QModelIndex | QPersistentModelIndex) -> int:
        """Return the extra height above a row, which only the first appendix has."""
        first = index.row() == len(self._contents.book.chapters)
        return round(_DIVIDER * scale_of(self._contents)) if first else 0

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        contents = self._contents
        room = contents.height() - round(_DIVIDER * scale_of(contents))
        edges = [room * row // contents.count() for row in (index.row(), index.row() + 1)]
        return QSize(contents.width(), edges[1] - edges[0] + self._divider(index))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        contents, scale = self._contents, scale_of(self._contents)
        page, whole = contents.book.pages[index.row()], QRectF(option.rect)
        line = whole.adjusted(0, self._divider(index), 0, 0)
        selected = page.key == contents.selected
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(line.topLeft())
        painter.scale(scale, scale)
        box = QRectF(0, 0, line.width() / scale, line.height() / scale)
        if self._divider(index):
            paint_dots(painter, 10, box.right() - 10, -_DIVIDER / 2)
        shape = chipped(box.adjusted(4, 2.5, -4, -3.5), 5, index.row())
        if selected:
            paint_slab(painter, shape, QColor(LIT_STONE[0]), QColor(LIT_STONE[1]), 0)
        elif option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillPath(shape, QColor(255, 232, 190, 30))
        if contents.hasFocus() and index.row() == contents.currentRow():
            painter.strokePath(chipped(box.adjusted(1, 1, -1, -1), 6, index.row()), QPen(QColor(BONE), 2))
        paint_book_icon(painter, QRectF(11, box.center().y() - 11, 22, 22), page.icon)
        painter.restore()
        size = max(SMALLEST_TEXT, min(BODY * contents.text_scale * scale, line.height() * 0.74))
        words = line.adjusted(41 * scale, 0, -6 * scale, 0)
        paint_text(
            painter, words, page.title, size, INK if selected else BONE, bold=selected, smallest=SMALLEST_TEXT
        )
