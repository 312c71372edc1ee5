"""Defines the rulebook's screen, with its search field, contents and open page."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPen, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractSlider

from paleo_desktop.model.cards import Box
from paleo_desktop.ui.art.backdrops.cave import paint_roof, paint_wall
from paleo_desktop.ui.art.palette import GOLD
from paleo_desktop.ui.art.text import font
from paleo_desktop.ui.platform.keyboard_layout import shortcut_of
from paleo_desktop.ui.rulebook.contents import Contents
from paleo_desktop.ui.rulebook.page_view import PageView
from paleo_desktop.ui.rulebook.pages import Block, page_blocks, result_blocks
from paleo_desktop.ui.rulebook.rich_text import RichText
from paleo_desktop.ui.widgets.controls import CENTRE, Button, Field, Label
from paleo_desktop.ui.widgets.panels import chipped, paint_panel, paint_slab
from paleo_desktop.ui.widgets.screen import Screen, text_size
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.letters import without_soft_hyphens
from paleo_desktop.words.rulebook.book import rulebook
from paleo_desktop.words.rulebook.search import SearchIndex

SMALLEST_SCALE, LARGEST_SCALE = 1.0, 1.5
_LONGEST_QUERY = 80
_REFLOW_MS = 80
_Key, _Slide = Qt.Key, QAbstractSlider.SliderAction


class _Location(NamedTuple):
    """A location is a place on a page, or in the search results if `page` is empty."""

    page: str
    query: str = ""
    marked: str = ""
    progress: float = 0.0


class _SearchField(Field):
    text_scale = SMALLEST_SCALE

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setFont(font(text_size(self, min(19 * self.text_scale, 24)), bold=True))


class RulebookScreen(Screen):
    """This screen shows the rulebook. It lays out only the open page, and only once it is visible."""

    def __init__(self, box: Box) -> None:
        super().__init__(_("Rulebook"))
        self._book = rulebook(box.kit)
        self._text_scale = SMALLEST_SCALE
        self._location = _Location(self._book.pages[0].key)
        self._history: list[_Location] = []
        self._stale = True
        self._back = Button(pgettext("button that leaves the rulebook", "Back"), self.escaped.emit)
        self._title = Label(_("Rulebook"), 28, heading=True, align=CENTRE)
        self._search = _SearchField(_("Search the rules"), _("Search the rules"), _LONGEST_QUERY)
        self._contents, self._page_view = Contents(self._book), PageView()
        self._return = Button("", self._go_back)
        self._reflow_timer = QTimer(self, singleShot=True, interval=_REFLOW_MS)
        self._reflow_timer.timeout.connect(self._reflow_page)
        self._search.textEdited.connect(self._run_search)
        self._search.returnPressed.connect(self._open_best)
        self._contents.chosen.connect(self._open_page)
        self._contents.entered_page.connect(self._page_view.setFocus)
        self._page_view.followed.connect(self._follow)
        self._page_view.left.connect(self._contents.setFocus)
        self._page_view.installEventFilter(self)
        self._place_widgets()
        self.first_focus = self._search

    def open_at(self, rule: str = "") -> None:
        """Scroll to a rule, such as "A1", and mark it. With none, the book stays open where it was."""
        self._history.clear()
        number = rule.strip().upper()
        self.first_focus = self._page_view if number else self._search
        if page := self._book.page_with(number):
            self._go(_Location(page.key, marked=number))
        elif number:
            self._go(_Location("", rule[:_LONGEST_QUERY]))
        self._place_widgets()
        self._search.selectAll()
        if self.isVisible():
            self.first_focus.setFocus()

    def opened_like(self, other: "RulebookScreen") -> "RulebookScreen":
        """Turn to the place that another copy of the book is open at, and return this one."""
        self._go(other._current_location())  # noqa: SLF001
        return self

    def set_text_scale(self, scale: float) -> None:
        """Set the text scale, clamped to between 1 and 1.5."""
        self._text_scale = min(max(scale, SMALLEST_SCALE), LARGEST_SCALE)
        self._contents.text_scale = self._search.text_scale = self._text_scale
        self._place_widgets()
        self.redraw()
        self._reflow_page()

    @cached_property
    def _index(self) -> SearchIndex:
        return SearchIndex(self._book)

    @property
    def _column(self) -> float:
        return 244 + 130 * (self._text_scale - 1)

    @property
    def _paper(self) -> QRectF:
        return QRectF(self._column + 26, 12, 1242 - self._column, 632)

    def _place_widgets(self) -> None:
        column, page = self._column, self._paper.adjusted(14, 12, -8, -10)
        self.place(self._back, 9, 12, 104, 52)
        self.place(self._title, 113, 12, column - 99, 48)
        self.place(self._search, 14, 68, column, 40)
        self.place(self._contents, 19, 124, column - 10, 512)
        self.place(
            self._page_view, page.x(), page.y(), page.width(), page.height() - (44 if self._history else 0)
        )
        self.place(self._return, page.x(), page.bottom() - 42, 340, 48)
        self._return.setVisible(bool(self._history))
        if self._history:
            before = self._history[-1].page
            label = _("Return to: {page}").format(page=self._book.page(before).title) if before else ""
            self._return.setText(without_soft_hyphens(label) or _("Return to the search"))

    def _go(self, location: _Location) -> None:
        self._location = location
        if self._search.text() != location.query:
            self._search.setText(location.query)
        self._contents.select(location.page)
        self._place_widgets()
        self._set_page()

    def _set_page(self) -> None:
        location = self._location
        self._stale = not self.isVisible()
        if self._stale:
            return
        found = self._index.find(location.query) if location.query.strip() else None

        def blocks(html: RichText) -> Iterator[Block]:
            if found and not location.page:
                return result_blocks(html, self._book, location.query.strip(), found)
            return page_blocks(html, self._book, self._book.page(location.page))

        self._page_view.marked = location.marked
        self._page_view.set_page(self.scale, self._text_scale, found.words if found else frozenset(), blocks)
        self._page_view.setAccessibleName(
            without_soft_hyphens(self._book.page(location.page).title)
            if location.page
            else _("Search results")
        )
        if location.progress or not location.marked:
            self._page_view.set_progress(location.progress)
        else:
            self._page_view.scroll_to(location.marked)

    def _current_location(self) -> _Location:
        return self._location if self._stale else self._location._replace(progress=self._page_view.progress)

    def _reflow_page(self) -> None:
        """Lay out the page at a new size, keeping the marked rule or the same part of it in view."""
        self._location = (
            self._location._replace(progress=0.0) if self._location.marked else self._current_location()
        )
        self._set_page()

    def _open_page(self, page: str) -> None:
        self._history.clear()
        self._go(_Location(page))

    def _run_search(self, query: str) -> None:
        self._history.clear()
        last_open = self._book.pages[self._contents.currentRow()].key
        self._go(_Location("" if query.strip() else last_open, query))

    def _open_best(self) -> None:
        if self._location.query.strip() and (hits := self._index.find(self._location.query).hits):
            self._follow(f"entry:{hits[0].entry.key}")
        self._page_view.setFocus()

    def _follow(self, link: str) -> None:
        kind, _colon, target = link.partition(":")
        if kind == "page":
            self._open_page(target)
        elif kind == "find":
            self._run_search(target)
        elif page := self._book.page_with(target):
            self._history.append(self._current_location())
            self._go(_Location(page.key, self._location.query, target))

    def _go_back(self) -> None:
        if self._history:
            self._page_view.setFocus()
            self._go(self._history.pop())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._reflow_timer.stop()
        self._go(self._current_location())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible() and not self._stale:
            self._location = self._current_location()
            self._reflow_timer.start()
        super().resizeEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.update()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Handle the keys that the search field, the contents and the page have ignored."""
        key, typed = event.key(), event.text()
        if key in (_Key.Key_PageUp, _Key.Key_PageDown):
            step = _Slide.SliderPageStepSub if key == _Key.Key_PageUp else _Slide.SliderPageStepAdd
            self._page_view.verticalScrollBar().triggerAction(step)
        elif key == _Key.Key_Down and self._search.hasFocus():
            (self._contents if self._location.page else self._page_view).setFocus()
        elif key == _Key.Key_Backspace or event.matches(QKeySequence.StandardKey.Back):
            self._go_back()
        elif event.matches(QKeySequence.StandardKey.Find) or typed == "/":
            self._search.setFocus()
            self._search.selectAll()
        elif (
            typed.isalnum()
            and not shortcut_of(event).keyboardModifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            self._search.setFocus()
            self._run_search(typed)
        else:
            super().keyPressEvent(event)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_roof(painter, whole, 14)
        paint_panel(painter, QRectF(14, 116, self._column, 528))
        paint_slab(painter, chipped(self._paper, 13, 5), QColor("#f5ead0"), QColor("#ead9b4"), 4)
        # This wash softens the grain under the text.
        painter.fillPath(chipped(self._paper, 13, 5), QColor(242, 230, 202, 140))

    def paint_changing(self, painter: QPainter) -> None:
        if self._page_view.hasFocus():
            painter.strokePath(chipped(self._paper.adjusted(-4, -4, 4, 7), 15, 5), QPen(QColor(GOLD), 2.5))
