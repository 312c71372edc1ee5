"""The one window. It makes the services, the pages and the menus, and joins them up."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QShowEvent

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.levels import bundled_levels
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.settings import LANGUAGE, WINDOW, Placement, Settings
from paleo_desktop.model.cards import Box
from paleo_desktop.session.current_game import CurrentGame
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.context import AppContext
from paleo_desktop.ui.app.file_actions import FileActions
from paleo_desktop.ui.app.language import apply_language
from paleo_desktop.ui.app.menus import Menus
from paleo_desktop.ui.app.navigator import Navigator, Route
from paleo_desktop.ui.app.pages.daily_pages import DailyPages
from paleo_desktop.ui.app.pages.editor_pages import EditorPages
from paleo_desktop.ui.app.pages.game_pages import GamePages
from paleo_desktop.ui.app.pages.help_pages import HelpPages
from paleo_desktop.ui.app.pages.journal_pages import JournalPages
from paleo_desktop.ui.app.pages.lesson_pages import LessonPages
from paleo_desktop.ui.app.pages.new_game_pages import NewGamePages
from paleo_desktop.ui.app.pages.start_pages import StartPages
from paleo_desktop.ui.app.repainting import repaint_pictures, repaint_words
from paleo_desktop.ui.app.report_problem import report_problem
from paleo_desktop.ui.app.settings_store import SettingsStore
from paleo_desktop.ui.app.user_box import UserBox
from paleo_desktop.ui.art.illustration.custom_picture import shown_pictures
from paleo_desktop.ui.platform.placement import placement_of, put_in_place
from paleo_desktop.ui.sound.game_sound import GameSound
from paleo_desktop.ui.table.widget import TableWidget
from paleo_desktop.ui.widgets.frame import Frame
from paleo_desktop.words.i18n import _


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
        self.current_game = CurrentGame(self.home)
        self.files = FileActions(self, self.navigator, self.current_game, self.home)
        self.sound = GameSound(self, self.settings)

        def bundled_box() -> Box:
            return box or load_box()

        app = AppContext(
            frame=self,
            navigator=self.navigator,
            home=self.home,
            settings=self.settings,
            settings_store=SettingsStore(self, self.settings),
            current_game=self.current_game,
            files=self.files,
            box=bundled_box,
            user_box=UserBox(self.home, bundled_box),
            sound=self.sound,
        )
        app.settings_store.changed.connect(self.sound.follow_settings)
        app.settings_store.language_changed.connect(lambda: repaint_words(self))
        self.editor_pages = EditorPages(app)
        self.journal_pages = JournalPages(app)
        self._game_pages = GamePages(app, self.journal_pages)
        self._lesson_pages = LessonPages(app)
        StartPages(app, levels=lambda: box.levels if box else bundled_levels())
        NewGamePages(app, self.editor_pages)
        DailyPages(app)
        HelpPages(app, self.journal_pages)
        self.menus = Menus(app, self.editor_pages)
        self._app = app
        self._opened_at: Placement | None = None
        self.file_dropped.connect(self.open)
        self.several_dropped.connect(self._open_several)
        shown_pictures().replaced.connect(self._repaint_pictures)
        self.files.file_chosen.connect(self.open)
        put_in_place(self, self.settings[WINDOW])
        self.navigator.go_to(Route.START)
        if self.settings.notice:
            self.ask(_("The settings could not be read"), self.settings.notice)

    @property
    def session(self) -> Session | None:
        return self.current_game.session

    @property
    def table(self) -> TableWidget | None:
        """The table of the open game, once it has been shown."""
        return self._game_pages.table

    @property
    def lesson_table(self) -> TableWidget | None:
        return self._lesson_pages.table

    def play(self, session: Session) -> None:
        """Put a new game on the table. The one that was there stays among the saved games."""
        self.files.begin(session)

    def open(self, path: Path) -> None:
        """Open a save or a position, or hand a card set or a picture to the editor."""
        if not self.editor_pages.take_file(path):
            self.files.open(path)

    def _open_several(self, paths: list[Path]) -> None:
        if not self.editor_pages.take_photos(paths):
            self.open(paths[0])

    def _repaint_pictures(self) -> None:
        repaint_pictures(self)

    def report_error(self, log: Path | None) -> None:
        report_problem(self._app, log)

    def recover_from_error(self) -> None:
        """Go back to the start screen, trusting nothing but the game as it was last saved."""
        self._game_pages.close_table()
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
        if not self.editor_pages.may_close():
            self._refuse_to_close(event)
            return
        if not self.current_game.is_saved():
            self._refuse_to_close(event)
            self.files.leave_game(self._close_anyway)
            return
        if self._opened_at and placement_of(self) != self._opened_at:
            with suppress(FileError):  # The window's place is not worth keeping anyone from quitting.
                self.settings.change(WINDOW, placement_of(self))
        self._game_pages.decisions.close()
        self._game_pages.close_table()
        self.journal_pages.close()
        self.sound.close()
        self.current_game.close()
