"""The lessons and the guided game. A short lesson has a table of its own, which the keeper never sees."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from paleo_desktop.coach.teaching.lesson_check import begin
from paleo_desktop.files.lessons import GUIDED, Lesson, bundled_lessons
from paleo_desktop.files.settings import GROUP_NAMES, LESSONS_DONE
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.routes.table_setup import clear_away, lay_table
from paleo_desktop.ui.screens.guided import GuidedScreen
from paleo_desktop.ui.screens.learn import LearnScreen
from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.words.i18n import _

if TYPE_CHECKING:
    from paleo_desktop.files.saves.library import ListedGame
    from paleo_desktop.ui.app.main_window import MainWindow


class School(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._lessons = window, bundled_lessons()
        window.showing_changed.connect(self._clear_up)

    def show_lessons(self) -> None:
        self._learn.show_progress(self._window.settings[LESSONS_DONE])
        self._window.visit(self._learn)

    def show_guided(self) -> None:
        self._guided.offer_to_resume(self._unfinished_guided() is not None)
        self._guided.seats.recall(self._window.settings[GROUP_NAMES])
        self._window.visit(self._guided)

    @cached_property
    def _learn(self) -> LearnScreen:
        screen = LearnScreen(list(self._lessons.values()))
        screen.chosen.connect(self._begin)
        screen.rules_requested.connect(self._window.asides.show_rule)
        screen.escaped.connect(self._window.go_back)
        return screen

    @cached_property
    def _guided(self) -> GuidedScreen:
        screen = GuidedScreen(self._lessons[GUIDED])
        screen.begun.connect(lambda names: self._window.play(begin(self._lessons[GUIDED], names)))
        screen.begun.connect(lambda _names: self._window.preferring.remember_names(screen.seats.own_names))
        screen.resume_requested.connect(self._resume_guided)
        screen.escaped.connect(self._window.go_back)
        return screen

    def _unfinished_guided(self) -> ListedGame | None:
        games = self._window.filing.unfinished()
        return next((entry for entry in games if entry.summary and entry.summary.guided), None)

    def _resume_guided(self) -> None:
        if entry := self._unfinished_guided():
            self._window.open(entry.path)
        else:
            self.show_guided()  # another window has finished or deleted it

    def _begin(self, lesson: Lesson) -> None:
        if lesson.id == GUIDED:
            self.show_guided()
            return
        window = self._window
        window.visit(self._learn)  # which clears away the lesson before
        table = lay_table(window, Session(begin(lesson)))
        table.menu_requested.connect(partial(self._show_menu, lesson))
        table.game_over.connect(partial(self._show_menu, lesson))
        table.lesson_left.connect(partial(self._go_on, lesson))
        table.branched.connect(lambda _game: self._begin(lesson))
        window.lesson_table = table
        window.visit(table)

    def _go_on(self, lesson: Lesson) -> None:
        """To the next that has not been passed, coming round to any that were skipped."""
        short = [each for each in self._lessons.values() if each.id != GUIDED]
        at, done = short.index(lesson), self._window.settings[LESSONS_DONE]
        if following := next((each for each in short[at + 1 :] + short[:at] if each.id not in done), None):
            self._begin(following)
        else:
            self.show_lessons()

    def _show_menu(self, lesson: Lesson) -> None:
        lines = [_(lesson.text), _("If you leave, this lesson begins afresh next time.")]
        if self._window.keeper.is_running:
            lines.append(_("Your own game is waiting, just as you left it."))
        self._window.ask(
            _(lesson.title),
            "\n".join(lines),
            Answer(_("Back to the lesson")),
            Answer(_("Start again"), partial(self._begin, lesson)),
            Answer(_("All lessons"), self.show_lessons),
        )

    def _clear_up(self) -> None:
        window = self._window
        if (table := window.lesson_table) and not window.is_visiting(table):
            window.lesson_table = None
            clear_away(window, table)
            window.showing_changed.emit()
