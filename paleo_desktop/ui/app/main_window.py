"""The one window. It holds the parts that lead between its pages, and makes each when it is first needed."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QShowEvent

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.settings import WINDOW, Placement, Settings
from paleo_desktop.ui.app.current_game import CurrentGame
from paleo_desktop.ui.app.frame import Frame
from paleo_desktop.ui.app.menus import Menus
from paleo_desktop.ui.app.routes.editor_pages import OwnCards
from paleo_desktop.ui.app.routes.help_pages import Asides
from paleo_desktop.ui.app.routes.start_pages import Lobby
from paleo_desktop.ui.app.settings_store import SettingsStore
from paleo_desktop.ui.platform.placement import placement_of, put_in_place
from paleo_desktop.words.i18n import _

if TYPE_CHECKING:  # the start screen has no need of these, and they are slow to import
    from paleo_desktop.model.cards import Box, Level
    from paleo_desktop.model.game import Game
    from paleo_desktop.session.session import Session
    from paleo_desktop.ui.app.file_actions import FileActions
    from paleo_desktop.ui.app.routes.game_pages import Playing
    from paleo_desktop.ui.app.routes.lesson_pages import School
    from paleo_desktop.ui.table.widget import TableWidget


class MainWindow(Frame):
    def __init__(self, box: Box | None = None, home: UserDirs | None = None) -> None:
        """With no box, the bundled one is read when it is first needed."""
        super().__init__()
        self._box, self.home = box, home or UserDirs.of_user()
        self.table: TableWidget | None = None  # of the open game
        self.lesson_table: TableWidget | None = None
        self.settings = Settings(self.home)
        self.preferring = SettingsStore(self, self.settings)
        self.keeper = CurrentGame(self)
        self.lobby, self.asides = Lobby(self), Asides(self)
        self.own_cards = OwnCards(self)
        self.menus = Menus(self)
        self._opened_at: Placement | None = None
        self.file_dropped.connect(self.open)
        put_in_place(self, self.settings[WINDOW])
        if box:
            self.lobby.show_start()
        else:
            self.lobby.show_start_at_once()
        if self.settings.notice:
            self.ask(_("The settings could not be read"), self.settings.notice)

    @property
    def box(self) -> Box:
        from paleo_desktop.files.box.loader import load_box

        return self._box or load_box()

    @cached_property
    def levels(self) -> tuple[Level, ...]:
        from paleo_desktop.files.box.levels import bundled_levels

        return self._box.levels if self._box else bundled_levels()

    @cached_property
    def filing(self) -> FileActions:
        from paleo_desktop.ui.app.file_actions import FileActions

        filing = FileActions(self, self.keeper, self.home)
        filing.taken.connect(lambda: self.playing.change_game())
        filing.shelf_changed.connect(self.lobby.relist)
        return filing

    @cached_property
    def playing(self) -> Playing:
        from paleo_desktop.ui.app.routes.game_pages import Playing

        return Playing(self)

    @cached_property
    def school(self) -> School:
        from paleo_desktop.ui.app.routes.lesson_pages import School

        return School(self)

    @property
    def session(self) -> Session | None:
        return self.keeper.session

    @property
    def tables(self) -> list[TableWidget]:
        return [table for table in (self.table, self.lesson_table) if table]

    def play(self, game: Game) -> None:
        """Put a new game on the table. The one that was there stays among the saved games."""
        self.filing.begin(game, self.playing.show_game)

    def open(self, path: Path) -> None:
        if not self.own_cards.takes(path):
            self.filing.open(path, self.playing.show_game)

    def choose_file(self) -> None:
        self.filing.choose_what_to_open(self.open)

    def clear_the_table(self) -> None:
        """After an error, nothing is trusted but the game as it was last saved."""
        if self.table:
            self.playing.drop_table()
        self.keeper.go_back_to_last_kept()
        self.lobby.show_start()

    def _close_anyway(self) -> None:
        self.keeper.let_go()
        self.close()

    def showEvent(self, event: QShowEvent) -> None:
        self._opened_at = self._opened_at or placement_of(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.own_cards.lets_go():
            event.ignore()
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
            return
        if not self.keeper.is_safe():
            event.ignore()
            # A window closed from the task bar may be minimised, where nobody would see the question.
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
            self.filing.leave_game(self._close_anyway)
            return
        if self._opened_at and placement_of(self) != self._opened_at:
            with suppress(FileError):  # not worth holding anyone up for
                self.settings.change(WINDOW, placement_of(self))
        if self.table:
            self.playing.drop_table()
        self.keeper.let_go()
