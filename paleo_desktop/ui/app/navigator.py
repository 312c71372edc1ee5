"""Leads between the pages of the window. Pages and menus name a `Route`, and never one another."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from paleo_desktop.ui.widgets.controls import copy_entries
from paleo_desktop.ui.widgets.frame import Frame

ShowPage = Callable[[], object]


class Route(Enum):
    """A place in the program that a menu or another page can lead to."""

    START = auto()
    NEW_GAME = auto()  # optionally with the modules to choose
    GAME = auto()  # the open game's table, or its ending
    BRIEFING = auto()  # of the open game, which has just been dealt
    REVIEW = auto()  # of the open game, with the `ShowPage` that Back calls
    DAILY_DEAL = auto()
    MAP = auto()
    HISTORY = auto()
    JOURNAL = auto()
    LESSONS = auto()
    GUIDED_GAME = auto()
    MY_CARDS = auto()
    RULEBOOK = auto()  # optionally with the number of a rule
    SETTINGS = auto()
    KEYS = auto()
    ABOUT = auto()


class Navigator(QObject):
    """Knows which function shows each route, and which page Back returns to.

    There is one base page, such as the start screen or the table. Others, such as the rulebook, are pushed
    on top of it.
    """

    about_to_push = Signal()
    route_needed = Signal()  # A route was asked for before the pages that register it were loaded.

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self.pushed: list[QWidget] = []  # the last is on show
        self.base: QWidget | None = None  # It lies beneath them, and may have been deleted if temporary.
        self._frame = frame
        self._routes: dict[Route, Callable[..., object]] = {}
        self._show_base: ShowPage = lambda: None

    def register(self, route: Route, show: Callable[..., object]) -> None:
        self._routes[route] = show

    def go_to(self, route: Route, *arguments: object) -> None:
        if route not in self._routes:
            self.route_needed.emit()
        self._routes[route](*arguments)

    def link(self, route: Route) -> Callable[..., None]:
        """Return a function that goes to the route, for a signal or a menu item to call."""
        return partial(self.go_to, route)

    def set_base(self, page: QWidget, show_again: ShowPage, *, temporary: bool = False) -> None:
        """Show a base page. A temporary one is deleted when it is left, and `show_again` makes another."""
        self.base, self._show_base, self.pushed = page, show_again, []
        self._frame.show_page(page, temporary=temporary)

    def push(self, page: QWidget) -> None:
        """Show a page on top of the others, until `go_back`."""
        self.about_to_push.emit()
        if page in self.pushed:
            del self.pushed[self.pushed.index(page) :]
        self.pushed.append(page)
        self._frame.show_page(page)

    def renew(self, old: QWidget | None, make: Callable[[], QWidget]) -> None:
        """Delete a page whose words are out of date. If it is open, `make` gives the one to take its place.

        The base page needs no such care, since it is shown afresh whenever the player goes back to it.
        """
        if old is None:
            return
        if old in self.pushed:
            self.pushed[self.pushed.index(old)] = new = make()
            self._frame.add_page(new)
            copy_entries(old, new)
            if self._frame.page is old:
                self._frame.show_page(new)
        self._frame.delete_page(old)

    def go_back(self) -> None:
        del self.pushed[-1:]
        if self.pushed:
            self._frame.show_page(self.pushed[-1])
        else:
            self._show_base()
