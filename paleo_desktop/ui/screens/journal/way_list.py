"""Lists ways to a victory token, each with its back, its row of icons and how near the tribe is."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from paleo_desktop.model.queries.known_cards import KnownCards
from paleo_desktop.model.queries.victory_ways import VictoryWays, Way
from paleo_desktop.ui.art.cards.backs import paint_back
from paleo_desktop.ui.art.cards.icon_row import paint_action
from paleo_desktop.ui.art.controls import rounded
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, GOOD_ON_DARK, PARCHMENT, SHADE, WARNING_ON_DARK
from paleo_desktop.ui.art.text import paint_text, text_height, text_width
from paleo_desktop.ui.platform.keyboard_layout import shortcut_of
from paleo_desktop.ui.widgets.controls import BODY, CENTRE, DARK_STONE, RIGHT, TOP, paint_tick
from paleo_desktop.ui.widgets.painting import magnified, make_transparent, paint_look
from paleo_desktop.ui.widgets.panels import chipped, paint_slab
from paleo_desktop.ui.widgets.screen import SMALLEST_TEXT, scale_of, text_size
from paleo_desktop.ui.widgets.spoken_list import SpokenList
from paleo_desktop.words.card_text import action_sentence
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.journal import harm_phrases, need_phrase, place_phrase, way_notes, way_title
from paleo_desktop.words.sentences import capital

_LEFT, _PAD, _HEADING_HEIGHT = 72, 9, 44
_MET, _SHORT, _HARM = GOOD_ON_DARK, BONE, WARNING_ON_DARK
_Index = QModelIndex | QPersistentModelIndex


class WayRow(NamedTuple):
    """A row holds one way and its words. Each need or harm is a phrase, with its colour."""

    way: Way
    place: str
    needs: tuple[tuple[str, str], ...]
    notes: str

    @property
    def spoken(self) -> str:
        needs = (f"{phrase}." for phrase, colour in self.needs if colour != _HARM)
        sentence = action_sentence(self.way.action)
        return " ".join((f"{way_title(self.way)}.", f"{self.place}.", sentence, *needs, self.notes)).strip()


class _RowLayout(NamedTuple):
    title: QRectF
    icons: QRectF
    needs: list[QRectF]
    notes: QRectF


class WayList(SpokenList):
    """Lists the ways to a victory token, then the finale, then leads to secrets that have not been met."""

    def __init__(self, known: KnownCards, found: VictoryWays) -> None:
        super().__init__()
        self.setAccessibleName(pgettext("ways to a victory token", "Ways"))
        self.rows: list[WayRow | str] = [*_rows(known, found.ways)]
        if found.finale:
            self.rows += [_("The finale, after the fifth token"), *_rows(known, found.finale)]
        if found.leads:
            self.rows += [_("Leads to secrets that you have not met"), *_rows(known, found.leads)]
        for row in self.rows:
            item = QListWidgetItem(row if isinstance(row, str) else row.spoken, self)
            if isinstance(row, str):
                item.setFlags(Qt.ItemFlag.NoItemFlags)
        self._bar = make_transparent(self)
        self.setItemDelegate(_WayDelegate(self))
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setCurrentRow(0 if found.ways else 1)

    @property
    def way(self) -> Way | None:
        row = self.rows[self.currentRow()] if self.currentRow() >= 0 else None
        return row.way if isinstance(row, WayRow) else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if Qt.Key.Key_A <= shortcut_of(event).key() <= Qt.Key.Key_Z:
            event.ignore()  # The screen has a use for letters, and the list has none.
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._bar.set_scale(scale_of(self))
        super().resizeEvent(event)
        self.doItemsLayout()
        self._bar.setSingleStep(round(30 * scale_of(self)))


def _rows(known: KnownCards, ways: Sequence[Way]) -> list[WayRow]:
    return [
        WayRow(
            way,
            place_phrase(way.card, way.place),
            (
                *((capital(need_phrase(known, need)), _SHORT if need.short else _MET) for need in way.needs),
                *((capital(phrase), _HARM) for phrase in harm_phrases(way)),
            ),
            "\n".join(way_notes(known, way)),
        )
        for way in ways
    ]


class _WayDelegate(QStyledItemDelegate):
    def __init__(self, ways: WayList) -> None:
        super().__init__(ways)
        self._list = ways

    def _lay_out(self, row: WayRow) -> _RowLayout:
        """Return the parts of a row in pixels, relative to its top left corner."""
        scale, size = scale_of(self._list), text_size(self._list, BODY)
        left, gap = _LEFT * scale, 5 * scale
        width = max(self._list.viewport().width() - left - _PAD * scale, 40)
        title = QRectF(left, _PAD * scale - 2, width, size * 1.55)
        icons = QRectF(left, title.bottom() + gap / 2, width, max(32 * scale, 30))
        needs, corner = [], QPointF(left, icons.bottom() + gap)
        for phrase, colour in row.needs:
            wide = min(text_width(phrase, size) + size * (2.1 if colour == _MET else 1.1), width)
            if corner.x() + wide > left + width + 0.5:
                corner = QPointF(left, corner.y() + size * 1.5 + gap)
            needs.append(QRectF(corner.x(), corner.y(), wide, size * 1.5))
            corner += QPointF(wide + gap, 0)
        top = (needs[-1] if needs else icons).bottom() + gap * bool(row.notes)
        notes = QRectF(left, top, width, text_height(row.notes, width, size) + 1 if row.notes else 0)
        return _RowLayout(title, icons, needs, notes)

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        row, scale = self._list.rows[index.row()], scale_of(self._list)
        height = _HEADING_HEIGHT * scale if isinstance(row, str) else self._lay_out(row).notes.bottom()
        return QSize(
            self._list.viewport().width(), round(height + (_PAD + 4) * scale * isinstance(row, WayRow))
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        row, scale = self._list.rows[index.row()], scale_of(self._list)
        whole = QRectF(0, 0, option.rect.width(), option.rect.height())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(option.rect.topLeft())
        if isinstance(row, str):
            words = whole.adjusted(_PAD * scale, 0, 0, 0)
            paint_text(painter, words, row, text_size(self._list, 22), GOLD, bold=True, serif=True)
        else:
            shape = chipped(whole.adjusted(1.5, 1.5, -1.5, -3.5), 7 * scale, index.row())
            if index.row() == self._list.currentRow():
                paint_slab(painter, shape, QColor(DARK_STONE[0]).darker(135), QColor(DARK_STONE[1]), 0)
                if self._list.hasFocus():
                    painter.strokePath(shape, QPen(QColor(BONE), 2))
            else:
                painter.fillPath(shape, QColor(255, 232, 190, 12))
            self._paint_way(painter, row, scale)
        painter.restore()

    def _paint_way(self, painter: QPainter, row: WayRow, scale: float) -> None:
        parts, size, card = self._lay_out(row), text_size(self._list, BODY), row.way.card
        back = QRectF(_PAD * scale + 2, _PAD * scale + 2, 50 * scale, 70 * scale)
        paint_look(painter, back, look(paint_back, card.back, card.hint))
        title = parts.title
        paint_text(painter, title, way_title(row.way), size + 2, GOLD, bold=True, smallest=SMALLEST_TEXT)
        icons = QRectF(parts.icons)
        icons.setWidth(icons.width() * 0.56)
        painter.fillPath(rounded(icons, 6 * scale), QColor(PARCHMENT))
        row_of_icons = magnified(look(paint_action, row.way.action, 23), scale)
        paint_look(painter, icons.adjusted(7 * scale, 0, -5 * scale, 0), row_of_icons)
        place = parts.icons.adjusted(icons.width() + 8, 0, -6 * scale, 0)
        paint_text(painter, place, row.place, size, BONE, align=RIGHT, wrap=True, smallest=SMALLEST_TEXT)
        for (phrase, colour), rect in zip(row.needs, parts.needs, strict=True):
            met = colour == _MET
            painter.fillPath(rounded(rect, 6 * scale), QColor("#5c1a12" if colour == _HARM else SHADE))
            if met:
                paint_tick(
                    painter, QPointF(rect.x() + size * 0.8, rect.center().y()), GOOD_ON_DARK, size / 18
                )
            words = rect.adjusted(size * met, 0, 0, 0)
            paint_text(painter, words, phrase, size, colour, align=CENTRE, smallest=SMALLEST_TEXT)
        paint_text(painter, parts.notes, row.notes, size, DIM, align=TOP, wrap=True)
