"""Shows a grid of tiles over a screen. Typing filters them, and the arrows and Enter pick one."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.names import fold
from paleo_desktop.ui.art.backdrops.cave import SOOT
from paleo_desktop.ui.art.controls import rounded
from paleo_desktop.ui.art.illustration.strokes import tint
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.editor.choices import PickerOption
from paleo_desktop.ui.editor.widgets.paint import SMALL_TEXT, font_pixels
from paleo_desktop.ui.widgets.controls import CENTRE, Field, Label, Sign
from paleo_desktop.ui.widgets.painting import make_transparent, paint_look
from paleo_desktop.ui.widgets.panels import paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.ui.widgets.theme import STONE
from paleo_desktop.words.i18n import _
from paleo_desktop.words.shorthand import plain

_TILE_HEIGHT, _WIDTH, _MAX_ROWS = 112, 800, 4
_Key = Qt.Key


class Picker(Screen):
    """A picker asks for one of `choices`, or with `takes_any` for any other word too."""

    closed = Signal()  # This comes before `picked`, so that the pick can open another screen.
    picked = Signal(str)

    def __init__(
        self,
        title: str,
        choices: Sequence[PickerOption],
        current: str = "",
        *,
        takes_any: bool = False,
        across: float = 640,
    ) -> None:
        super().__init__(title)
        self._all, self._takes_any = choices, takes_any
        self.shown: list[PickerOption] = []
        rows = ceil(len(choices) / 5)
        self.columns = 8 if rows > _MAX_ROWS else max(ceil(len(choices) / rows), 4)
        rows = ceil(len(choices) / self.columns)
        height = min(rows, _MAX_ROWS + 0.3) * _TILE_HEIGHT + 2
        self._panel = QRectF(across - _WIDTH / 2 - 24, 0, _WIDTH + 48, height + 130)
        self._panel.moveTop(326 - self._panel.height() / 2)
        left, top = self._panel.left() + 24, self._panel.top()
        self._search = Field(
            _("Search"), _("Search, or name a new one") if takes_any else _("Search"), limits.NAME_LENGTH
        )
        self.grid, self._meaning = QListWidget(), Label(colour=DIM)
        self._bar = make_transparent(self.grid)
        self.grid.setAccessibleName(title)
        self.grid.setViewMode(QListWidget.ViewMode.IconMode)
        self.grid.setMovement(QListWidget.Movement.Static)
        self.grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.grid.setMouseTracking(True)
        self.grid.setItemDelegate(_TileDelegate(self))
        self.place(Label(title, 26, GOLD, heading=True), left, top + 16, _WIDTH - 330, 42)
        self.place(self._search, left + _WIDTH - 320, top + 18, 266, 38)
        self.place(Sign(_("Close"), self.escaped.emit, "close"), left + _WIDTH - 46, top + 14, 50, 50)
        self.place(self.grid, left, top + 68, _WIDTH + 14, height)
        self.place(self._meaning, left, top + height + 72, _WIDTH, 46)
        self.first_focus = self._search
        self._search.installEventFilter(self)
        self._search.textEdited.connect(self._filter)
        self.grid.currentRowChanged.connect(self._explain)
        self.grid.entered.connect(self._hover)
        self.grid.clicked.connect(lambda index: self._pick(index.row()))
        self._filter("")
        self.grid.setCurrentRow(next((at for at, each in enumerate(choices) if each.value == current), 0))

    def _filter(self, typed: str) -> None:
        word, sought = fold(typed), plain(typed) or typed.strip()
        found = [each for each in self._all if sought in plain(each.label) or word == each.value]
        self.shown = sorted(found, key=lambda each: not plain(each.label).startswith(sought))
        if self._takes_any and word and all(sought != plain(each.label) for each in found):
            self.shown.append(PickerOption(word, _("New: {name}").format(name=typed.strip())))
        self.grid.clear()
        self.grid.addItems([each.label for each in self.shown])
        self.grid.setCurrentRow(0)
        self._explain(self.grid.currentRow())

    def _hover(self, index: QModelIndex) -> None:
        self.grid.setAutoScroll(False)  # Scrolling would move the tiles from under the pointer.
        self.grid.setCurrentRow(index.row())
        self.grid.setAutoScroll(True)

    def _explain(self, row: int) -> None:
        choice = self.shown[row] if 0 <= row < len(self.shown) else None
        self._meaning.setText(choice.text if choice else _("Nothing is called that."))
        self._search.setAccessibleDescription(choice.label if choice else "")

    def _pick(self, row: int) -> None:
        if 0 <= row < len(self.shown):
            self.closed.emit()
            self.picked.emit(self.shown[row].value)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        steps = {_Key.Key_Left: -1, _Key.Key_Right: 1, _Key.Key_Backtab: -1, _Key.Key_Tab: 1}
        steps |= {_Key.Key_Up: -self.columns, _Key.Key_Down: self.columns}
        if step := steps.get(event.keyCombination().key()):
            self.grid.setCurrentRow(min(max(self.grid.currentRow() + step, 0), len(self.shown) - 1))
        elif event.key() in (_Key.Key_Return, _Key.Key_Enter) and not event.isAutoRepeat():
            self._pick(self.grid.currentRow())
        else:
            return False
        return True

    def tile_size(self) -> QSize:
        return QSize(int((_WIDTH - 6) * self.scale / self.columns), round(_TILE_HEIGHT * self.scale))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._bar.set_scale(self.scale)
        self.grid.setGridSize(self.tile_size())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.grid.geometry().adjusted(-24, -60, 24, 50).contains(event.position().toPoint()):
            self.escaped.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second half of the double click that opened the picker."""

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        painter.fillRect(whole, tint(SOOT, 0.5))
        paint_panel(painter, self._panel, "#3a291c", "#241811")


class _TileDelegate(QStyledItemDelegate):
    def __init__(self, picker: Picker) -> None:
        super().__init__(picker)
        self._picker = picker

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._picker.tile_size()

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        picker, scale = self._picker, self._picker.scale
        choice, chosen = picker.shown[index.row()], index.row() == picker.grid.currentRow()
        rect = QRectF(picker.grid.visualRect(index)).adjusted(3, 3, -3, -3)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(rounded(rect, 7), QColor(STONE).lighter(125 if chosen else 88))
        if chosen:
            painter.strokePath(rounded(rect, 7), QPen(QColor(GOLD), 3))
        words = rect.adjusted(3, 0, -3, -2)
        if choice.picture:
            paint_look(painter, rect.adjusted(6 * scale, 6 * scale, -6 * scale, -28 * scale), choice.picture)
            words.setTop(rect.bottom() - 27 * scale)
        size = font_pixels(picker.grid, SMALL_TEXT + 1)
        wrap = choice.picture is None
        paint_text(painter, words, choice.label, size, BONE, bold=True, align=CENTRE, wrap=wrap, smallest=12)
        painter.restore()
