"""The one window. It makes the start screen and the menus, and has the other pages loaded after them."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QShowEvent

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.settings import LANGUAGE, WINDOW, Placement, Settings
from paleo_desktop.model.cards import Box
from paleo_desktop.ui.app.language import apply_language
from paleo_desktop.ui.app.menus import Menus
from paleo_desktop.ui.app.navigator import Navigator, Route
from paleo_desktop.ui.app.page_loader import PageLoader
from paleo_desktop.ui.app.settings_store import SettingsStore
from paleo_desktop.ui.app.shell import Shell
from paleo_desktop.ui.app.start_page import StartPage
from paleo_desktop.ui.platform.placement import placement_of, put_in_place
from paleo_desktop.ui.widgets.frame import Frame
from paleo_desktop.words.i18n import _

if TYPE_CHECKING:
    from paleo_desktop.session.current_game import CurrentGame
    from paleo_desktop.session.session import Session
    from paleo_desktop.ui.app.all_pages import AllPages
    from paleo_desktop.ui.table.widget import TableWidget


class MainWindow(Frame):
    """The program's window, which opens on the start screen."""

    def __init__(self, box: Box | None = None, home: UserDirs | None = None, language: str = "") -> None:
        """Use the bundled box, the user's own folders and the stored language, unless others are given."""
        home = home or UserDirs.of_user()
        settings = Settings(home)
        if code := language or settings[LANGUAGE]:
            apply_language(code)
        super().__init__()
        self.home, self.settings = home, settings
        self.navigator = Navigator(self)
        shell = Shell(self, self.navigator, home, settings, SettingsStore(self, settings))
        self._loader = PageLoader(shell, box)
        self.navigator.route_needed.connect(self._loader.load)
        StartPage(shell, self._loader, box)
        self.menus = Menus(shell, self._loader)
        self._opened_at: Placement | None = None
        self.file_dropped.connect(self.open)
        self.several_dropped.connect(self._open_several)
        put_in_place(self, self.settings[WINDOW])
        self.navigator.go_to(Route.START)
        if self.settings.notice:
            self.ask(_("The settings could not be read"), self.settings.notice)

    @property
    def pages(self) -> "AllPages":
        """The other pages and their services, which are loaded now if they have not been yet."""
        return self._loader.load()

    @property
    def current_game(self) -> "CurrentGame":
        return self.pages.app.current_game

    @property
    def session(self) -> "Session | None":
        return self.current_game.session if self._loader.loaded else None

    @property
    def table(self) -> "TableWidget | None":
        """The table of the open game, once it has been shown."""
        return self.pages.game.table if self._loader.loaded else None

    @property
    def lesson_table(self) -> "TableWidget | None":
        return self.pages.lessons.table if self._loader.loaded else None

    def play(self, session: "Session") -> None:
        """Put a new game on the table. The one that was there stays among the saved games."""
        self.pages.app.files.begin(session)

    def open(self, path: Path) -> None:
        """Open a save or a position, or hand a card set or a picture to the editor."""
        self.pages.open(path)

    def _open_several(self, paths: list[Path]) -> None:
        if not self.pages.editor.take_photos(paths):
            self.open(paths[0])

    def recover_from_error(self) -> None:
        """Go back to the start screen, trusting nothing but the game as it was last saved."""
        if self._loader.loaded:
            self.pages.game.close_table()
            self.current_game.revert_to_last_save()
        self.navigator.go_to(Route.START)

    def _close_anyway(self) -> None:
        self.current_game.close()
        self.close()

    def _refuse_to_close(self, event: QCloseEvent) -> None:
        event.ignore()
        # A window closed from the task bar may be minimised, where nobody would see the question.
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.menus.take_key(event):
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._opened_at = self._opened_at or placement_of(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        pages = self._loader.loaded
        if pages and not pages.editor.may_close():
            self._refuse_to_close(event)
            return
        if pages and not self.current_game.is_saved():
            self._refuse_to_close(event)
            pages.app.files.leave_game(self._close_anyway)
            return
        if self._opened_at and placement_of(self) != self._opened_at:
            with suppress(FileError):  # The window's place is not worth keeping anyone from quitting.
                self.settings.change(WINDOW, placement_of(self))
        self._loader.stop()
        if pages:
            pages.close()
