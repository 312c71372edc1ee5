"""Turns the pages of a list that is longer than its panel."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QWheelEvent

from paleo_desktop.ui.art.palette import DIM
from paleo_desktop.ui.widgets.controls import RIGHT, Arrow, Label
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.ui.widgets.wheel import PageTurns
from paleo_desktop.words.i18n import _


class Pager:
    """Places a count and two arrows that end at `right`, and hides them while the list fits."""

    def __init__(
        self, screen: Screen, right: float, top: float, per_page: int, turned: Callable[[], object]
    ) -> None:
        self._per_page, self._turned = per_page, turned
        self._count = self._page = 0
        self._wheel = PageTurns()
        self._label = Label(colour=DIM, align=RIGHT)
        self._back = Arrow(_("Previous page"), partial(self.turn, -1), back=True)
        self._on = Arrow(_("Next page"), partial(self.turn, 1), back=False)
        screen.place(self._label, right - 264, top, 156, 42)
        screen.place(self._back, right - 100, top, 50, 46)
        screen.place(self._on, right - 50, top, 50, 46)

    @property
    def shown(self) -> range:
        first = self._page * self._per_page
        return range(first, min(first + self._per_page, self._count))

    @property
    def _pages(self) -> int:
        return max(1, -(-self._count // self._per_page))

    def set_count(self, count: int, showing: int | None = None) -> None:
        """Set the number of items, and stay on this page unless the item at `showing` is asked for."""
        self._count = count
        self._go_to(self._page if showing is None else showing // self._per_page)

    def hide(self) -> None:
        """Hide the count and the arrows until the next `set_count`."""
        for part in (self._label, self._back, self._on):
            part.hide()

    def turn(self, step: int) -> None:
        self._go_to((self._page + step) % self._pages)

    def scroll(self, event: QWheelEvent) -> None:
        """Turn pages for the wheel, which stops at the ends where the arrows would wrap round."""
        if step := self._wheel.step(event):
            self._go_to(self._page + step)

    def _go_to(self, page: int) -> None:
        self._page = min(max(page, 0), self._pages - 1)
        place = _("{first}–{last} of {count}") if len(self.shown) > 1 else _("{last} of {count}")
        self._label.setText(place.format(first=self.shown.start + 1, last=self.shown.stop, count=self._count))
        for part in (self._label, self._back, self._on):
            part.setVisible(self._pages > 1)
        self._turned()
