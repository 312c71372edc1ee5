"""Makes the services and every page but the start screen, and joins them up."""

from pathlib import Path

from PySide6.QtCore import QObject

from paleo_desktop.files.box.loader import load_box
from paleo_desktop.model.cards import Box
from paleo_desktop.session.current_game import CurrentGame
from paleo_desktop.ui.app.context import AppContext
from paleo_desktop.ui.app.file_actions import FileActions
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.app.pages.daily_pages import DailyPages
from paleo_desktop.ui.app.pages.editor_pages import EditorPages
from paleo_desktop.ui.app.pages.game_pages import GamePages
from paleo_desktop.ui.app.pages.help_pages import HelpPages
from paleo_desktop.ui.app.pages.history_pages import HistoryPages
from paleo_desktop.ui.app.pages.journal_pages import JournalPages
from paleo_desktop.ui.app.pages.lesson_pages import LessonPages
from paleo_desktop.ui.app.pages.new_game_pages import NewGamePages
from paleo_desktop.ui.app.repainting import repaint_pictures, repaint_words
from paleo_desktop.ui.app.report_problem import report_problem
from paleo_desktop.ui.app.shell import Shell
from paleo_desktop.ui.app.user_box import UserBox
from paleo_desktop.ui.art.illustration.custom_picture import shown_pictures
from paleo_desktop.ui.screens.start import StartScreen
from paleo_desktop.ui.sound.game_sound import GameSound
from paleo_desktop.ui.table.widget import TableWidget


class AllPages(QObject):
    """Holds the open game, the sound and the pages, which register their routes as they are made."""

    def __init__(self, shell: Shell, box: Box | None) -> None:
        """Use the bundled box, unless another is given."""
        super().__init__(shell.frame)

        def bundled_box() -> Box:
            return box or load_box()

        current_game = CurrentGame(shell.home)
        self.app = app = AppContext(
            **shell._asdict(),
            current_game=current_game,
            files=FileActions(shell.frame, shell.navigator, current_game, shell.home),
            box=bundled_box,
            user_box=UserBox(shell.home, bundled_box),
            sound=GameSound(shell.frame, shell.settings),
        )
        app.settings_store.changed.connect(app.sound.follow_settings)
        app.settings_store.language_changed.connect(lambda: repaint_words(app.frame))
        self.editor = EditorPages(app)
        self.journal = JournalPages(app)
        self.game = GamePages(app, self.journal)
        self.lessons = LessonPages(app)
        HistoryPages(app)
        NewGamePages(app, self.editor)
        DailyPages(app)
        HelpPages(app, self.journal)
        shown_pictures().replaced.connect(self._repaint_pictures)
        app.files.file_chosen.connect(self.open)
        app.files.saves_changed.connect(self._refresh_start_screen)

    @property
    def table_on_show(self) -> TableWidget | None:
        """The table on show, which may lie inside a page, as when a card is tried."""
        showing = self.app.frame.showing
        if showing is None or isinstance(showing, TableWidget):
            return showing
        return next((table for table in showing.findChildren(TableWidget) if table.isVisible()), None)

    @property
    def is_in_a_lesson(self) -> bool:
        """Whether a short lesson is open. Its table is the only one that is ever pushed."""
        return any(isinstance(page, TableWidget) for page in self.app.navigator.pushed)

    def open(self, path: Path) -> None:
        if not self.editor.take_file(path):
            self.app.files.open(path)

    def report_problem(self, log: Path | None = None) -> None:
        report_problem(self.app, log)

    def close(self) -> None:
        self.game.decisions.close()
        self.game.close_table()
        self.journal.close()
        self.app.sound.close()
        self.app.current_game.close()

    def _repaint_pictures(self) -> None:
        repaint_pictures(self.app.frame)

    def _refresh_start_screen(self) -> None:
        if isinstance(self.app.frame.page, StartScreen):
            self.app.navigator.go_to(Route.START)
