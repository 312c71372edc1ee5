"""Shows the journal's cards as a grid of small faces and blanks, under a heading for each back."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from paleo_desktop.model.cards import Card
from paleo_desktop.ui.art.cache import PixmapCache
from paleo_desktop.ui.art.cards.backs import paint_back
from paleo_desktop.ui.art.cards.face import paint_band, paint_paper
from paleo_desktop.ui.art.cards.small import paint_thumbnail
from paleo_desktop.ui.art.controls import centred, inset, rounded
from paleo_desktop.ui.art.icons import paint_badge, paint_token
from paleo_desktop.ui.art.looks import Look, look
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.platform.screen_reader import is_listening
from paleo_desktop.ui.screens.journal.entries import Entry, Section
from paleo_desktop.ui.widgets.controls import BODY, CENTRE, RIGHT
from paleo_desktop.ui.widgets.painting import magnified, make_transparent, paint_look
from paleo_desktop.ui.widgets.screen import scale_of, text_size
from paleo_desktop.ui.widgets.spoken_list import SpokenList
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.nouns import back_name
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.table.screen_reader import sentences

_COLUMNS, _TILE_HEIGHT, _HEADING_HEIGHT = 5, 126, 40
_Index = QModelIndex | QPersistentModelIndex


class CardGrid(SpokenList):
    """Lists entries in sections. Pictures are slow to paint, so they are filled in one at a time."""

    entry_changed = Signal(object)  # the current Entry, or None
    opened = Signal()  # The player has pressed Enter on an entry.
    typed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Cards"))
        self.setAccessibleDescription(_("The arrow keys go from card to card. Type to search."))
        self.rows: list[Entry | Section] = []
        self.searching = False
        self._bar = make_transparent(self)
        self._pictures = PixmapCache()
        self._painted: set[Card] = set()
        self._next_picture = QTimer(self, singleShot=True, interval=0)
        self._next_picture.timeout.connect(self._allow_next_picture)
        self.setItemDelegate(_TileDelegate(self))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.currentRowChanged.connect(self._tell_of_entry)

    @property
    def entry(self) -> Entry | None:
        row = self.rows[self.currentRow()] if self.currentRow() >= 0 else None
        return row if isinstance(row, Entry) else None

    def show_sections(self, sections: Sequence[Section], *, searching: bool = False) -> None:
        """List these sections, and stay on the current card if it is among them."""
        before, scrolled = self.entry, self._bar.value()
        self.searching = searching
        self.blockSignals(True)
        self.clear()
        self.rows = []
        for section in sections:
            self.rows += [section, *section.entries]
        for row in self.rows:
            self.addItem(_item_for(row, searching))
        entries = [(at, row) for at, row in enumerate(self.rows) if isinstance(row, Entry)]
        same = next((at for at, row in entries if before and before.card and row.card == before.card), None)
        self.setCurrentRow(same or next((at for at, row in entries if row.card), 1 if entries else -1))
        self.doItemsLayout()
        self._bar.setValue(scrolled if same else 0)
        self.scrollTo(self.currentIndex())
        self.blockSignals(False)
        self.entry_changed.emit(self.entry)

    def paint_entry(self, painter: QPainter, rect: QRectF, entry: Entry) -> None:
        picture: Look = look(_paint_blank, entry.back, entry.hint, entry.number)
        if entry.card:
            picture = look(_paint_tile, entry.card, entry.card in self._painted)
            if entry.card not in self._painted:
                self._next_picture.start()
        paint_look(painter, rect, magnified(picture, scale_of(self)), self._pictures)

    def _allow_next_picture(self) -> None:
        for at, row in enumerate(self.rows):
            if isinstance(row, Entry) and row.card and row.card not in self._painted:
                tile = self.visualItemRect(self.item(at))
                if tile.intersects(self.viewport().rect()):
                    self._painted.add(row.card)
                    self.viewport().repaint(tile)
                    self._next_picture.start()
                    return

    def _tell_of_entry(self, row: int) -> None:
        if row == 1:
            self.scrollToTop()  # The first heading is no stop for the keys, and would stay out of sight.
        self.entry_changed.emit(self.entry)

    def _forget_pictures(self) -> None:
        self._next_picture.stop()
        self._painted.clear()
        self._pictures.clear()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.opened.emit()
        elif event.key() == Qt.Key.Key_Backspace or (event.text().isprintable() and event.text()):
            self.typed.emit(event.text() if event.text().isprintable() else "")
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._step(1 if event.key() == Qt.Key.Key_Right else -1)
        elif event.key() == Qt.Key.Key_Home and self.rows:
            self.setCurrentRow(1)
        else:
            super().keyPressEvent(event)

    def _step(self, step: int) -> None:
        """Go to the next or the previous card. Qt's own keys would stop at the end of a line."""
        ahead = range(self.currentRow() + step, len(self.rows) if step > 0 else 0, step)
        if row := next((at for at in ahead if isinstance(self.rows[at], Entry)), None):
            self.setCurrentRow(row)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._bar.set_scale(scale_of(self))
        self._forget_pictures()
        super().resizeEvent(event)
        self.doItemsLayout()
        self._bar.setSingleStep(round(_TILE_HEIGHT * scale_of(self) / 3))

    def hideEvent(self, event: QHideEvent) -> None:
        self._forget_pictures()


def _tally(section: Section, searching: bool) -> str:
    if searching:
        found = len(section.entries)
        # Translators: this counts cards, as does "{met} of {count} met".
        return ngettext("{count} found", "{count} found", found).format(count=found)
    met = sum(entry.card is not None for entry in section.entries)
    return ngettext("{met} of {count} met", "{met} of {count} met", met).format(
        met=met, count=len(section.entries)
    )


def _item_for(row: Entry | Section, searching: bool) -> QListWidgetItem:
    if isinstance(row, Section):
        item = QListWidgetItem(
            _("{back}: {tally}").format(back=back_name(row.back), tally=_tally(row, searching))
        )
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        return item
    item = QListWidgetItem(_("{card}, {back}").format(card=row.title, back=back_name(row.back, row.hint)))
    if row.card and is_listening():
        rules = sentences(*(part for paragraph in row.paragraphs for part in paragraph))
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, rules)
    return item


def _paint_tile(painter: QPainter, rect: QRectF, card: Card, pictured: bool) -> None:
    if pictured:
        paint_thumbnail(painter, rect, card)
    else:
        band = QRectF(rect.x(), rect.y(), rect.width(), 32)
        paint_paper(painter, rect, 7)
        paint_band(painter, band, 7, card)
        paint_text(painter, band, title_of(card), 13, BONE, bold=True, align=CENTRE, wrap=True, smallest=12)
    side = rect.width() * 0.27
    if card.hint:
        back = QRectF(rect.x() + 3, rect.bottom() - side * 1.4 - 3, side, side * 1.4)
        paint_back(painter, back, card.back, card.hint)
    if any(action.gain.victory for action in card.printed.actions):
        paint_token(painter, "victory", QRectF(rect.right() - side - 2, rect.y() + 34, side, side))


def _paint_blank(painter: QPainter, rect: QRectF, back: str, hint: str, number: int) -> None:
    painter.strokePath(rounded(inset(rect, 1), 7), QPen(QColor("#7d6648"), 1.4, Qt.PenStyle.DashLine))
    small = centred(rect.height() * 0.5, rect.height() * 0.7, rect.center())
    paint_back(painter, small, back, hint)
    painter.fillPath(rounded(small, small.width() * 0.08), QColor(36, 25, 18, 140))
    paint_badge(painter, small.bottomRight() - QPointF(3, 3), str(number) if number else "?")


class _TileDelegate(QStyledItemDelegate):
    def __init__(self, grid: CardGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        scale, width = scale_of(self._grid), self._grid.viewport().width() - 2
        if isinstance(self._grid.rows[index.row()], Section):
            return QSize(width, round(_HEADING_HEIGHT * scale))
        return QSize(width // _COLUMNS, round(_TILE_HEIGHT * scale))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        grid, rect = self._grid, QRectF(option.rect)
        row, scale = grid.rows[index.row()], scale_of(grid)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(row, Section):
            line = rect.adjusted(5 * scale, 5 * scale, -5 * scale, -3 * scale)
            back = QRectF(line.x(), line.y(), line.height() / 1.4, line.height())
            paint_look(painter, back, look(paint_back, row.back))
            words = line.adjusted(back.width() + 9 * scale, 0, 0, 0)
            used = paint_text(
                painter, words, _tally(row, grid.searching), text_size(grid, BODY), DIM, align=RIGHT
            )
            words.setWidth(words.width() - used)
            paint_text(painter, words, back_name(row.back), text_size(grid, 22), GOLD, bold=True, serif=True)
        else:
            painter.setClipRect(rect)  # A tile is repainted alone, so its shadow must not reach the next.
            grid.paint_entry(painter, inset(rect, 5 * scale), row)
            if index.row() == grid.currentRow():
                ring = QPen(QColor(GOLD if grid.hasFocus() else DIM), (3.5 if grid.hasFocus() else 2) * scale)
                painter.strokePath(rounded(inset(rect, 2.5 * scale), 9 * scale), ring)
        painter.restore()
