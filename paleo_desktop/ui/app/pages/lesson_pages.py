"""The pages of the lessons, the puzzles and the guided game."""

from functools import cached_property, partial

from PySide6.QtCore import QObject

from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.lessons import GUIDED, Lesson, bundled_lessons
from paleo_desktop.files.puzzles import Puzzle, bundled_puzzles
from paleo_desktop.files.saves.listing import ListedGame
from paleo_desktop.files.settings import GROUP_NAMES, LESSONS_DONE
from paleo_desktop.session.new_game import lesson_session
from paleo_desktop.ui.app.context import AppContext
from paleo_desktop.ui.app.navigator import Route, ShowPage
from paleo_desktop.ui.app.pages.tables import delete_table, make_table
from paleo_desktop.ui.screens.guided import GuidedScreen
from paleo_desktop.ui.screens.learn import LearnScreen
from paleo_desktop.ui.screens.puzzles.screen import PuzzlesScreen
from paleo_desktop.ui.table.widget import TableWidget
from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.words.i18n import _
from paleo_desktop.words.puzzles import task_sentences


class LessonPages(QObject):
    """Shows the routes `LESSONS` and `GUIDED_GAME`, and the puzzles that the first leads to.

    A short lesson or a puzzle has a table of its own and is never saved, so the open game waits untouched.
    """

    def __init__(self, app: AppContext) -> None:
        super().__init__(app.frame)
        self.table: TableWidget | None = None
        self._app = app
        app.navigator.register(Route.LESSONS, self._show_lessons)
        app.navigator.register(Route.GUIDED_GAME, self._show_guided)
        app.frame.showing_changed.connect(self._delete_table_if_left)
        app.settings_store.language_changed.connect(self._renew)

    def _renew(self) -> None:
        renew, made = self._app.navigator.renew, vars(self)
        renew(made.pop("_learn", None), self._fill_lessons)
        renew(made.pop("_puzzles", None), self._fill_puzzles)
        renew(made.pop("_guided", None), self._fill_guided)

    def _show_lessons(self) -> None:
        self._app.navigator.push(self._fill_lessons())

    def _show_puzzles(self) -> None:
        self._app.navigator.push(self._fill_puzzles())

    def _show_guided(self) -> None:
        self._app.navigator.push(self._fill_guided())

    def _fill_lessons(self) -> LearnScreen:
        self._learn.show_progress(self._app.settings[LESSONS_DONE])
        return self._learn

    def _fill_puzzles(self) -> PuzzlesScreen:
        self._puzzles.show_progress(self._app.settings[LESSONS_DONE])
        return self._puzzles

    def _fill_guided(self) -> GuidedScreen:
        self._guided.offer_to_resume(self._unfinished_guided() is not None)
        self._guided.seats.recall(self._app.settings[GROUP_NAMES])
        return self._guided

    @cached_property
    def _learn(self) -> LearnScreen:
        screen = LearnScreen(list(bundled_lessons().values()))
        screen.chosen.connect(self._begin)
        screen.puzzles_requested.connect(self._show_puzzles)
        screen.rules_requested.connect(self._app.navigator.link(Route.RULEBOOK))
        screen.escaped.connect(self._app.navigator.go_back)
        return screen

    @cached_property
    def _puzzles(self) -> PuzzlesScreen:
        art = {card.id: card.art for each in load_box().sets for card in each.cards}
        screen = PuzzlesScreen(list(bundled_puzzles().values()), art)
        screen.chosen.connect(self._begin_puzzle)
        screen.escaped.connect(self._app.navigator.go_back)
        return screen

    @cached_property
    def _guided(self) -> GuidedScreen:
        app, lesson = self._app, bundled_lessons()[GUIDED]
        screen = GuidedScreen(lesson)
        screen.begun.connect(lambda names: app.files.begin(lesson_session(lesson, names)))
        screen.begun.connect(lambda _names: app.settings_store.remember_names(screen.seats.own_names))
        screen.resume_requested.connect(self._resume_guided)
        screen.escaped.connect(app.navigator.go_back)
        return screen

    def _unfinished_guided(self) -> ListedGame | None:
        games = self._app.current_game.unfinished_games()
        return next((entry for entry in games if entry.summary and entry.summary.guided), None)

    def _resume_guided(self) -> None:
        if entry := self._unfinished_guided():
            self._app.files.open(entry.path)
        else:
            self._show_guided()  # Another window has finished or deleted it.

    def _begin(self, lesson: Lesson) -> None:
        if lesson.id == GUIDED:
            self._show_guided()
            return
        self._app.navigator.push(self._learn)  # This deletes the table of the lesson before.
        self._open_table(
            lesson, *(partial(each, lesson) for each in (self._show_menu, self._begin_next, self._begin))
        )

    def _begin_puzzle(self, puzzle: Puzzle) -> None:
        self._puzzles.turn_to(puzzle)
        self._app.navigator.push(self._puzzles)  # This deletes the table of the puzzle before.
        ways_on = (self._show_puzzle_menu, self._begin_next_puzzle, self._begin_puzzle)
        self._open_table(puzzle.lesson, *(partial(each, puzzle) for each in ways_on))

    def _open_table(self, lesson: Lesson, menu: ShowPage, onward: ShowPage, again: ShowPage) -> None:
        table = make_table(self._app, lesson_session(lesson))
        table.menu_requested.connect(menu)
        table.game_over.connect(menu)
        table.lesson_left.connect(onward)
        table.branched.connect(lambda _session: again())
        self.table = table
        self._app.navigator.push(table)

    def _begin_next(self, lesson: Lesson) -> None:
        """Begin the next lesson that has not been passed, coming round to any that were skipped."""
        short = [each for each in bundled_lessons().values() if each.id != GUIDED]
        at, done = short.index(lesson), self._app.settings[LESSONS_DONE]
        if following := next((each for each in short[at + 1 :] + short[:at] if each.id not in done), None):
            self._begin(following)
        else:
            self._show_lessons()

    def _begin_next_puzzle(self, puzzle: Puzzle) -> None:
        """Begin the next puzzle that is not solved, or show them all after the last."""
        puzzles, done = list(bundled_puzzles().values()), self._app.settings[LESSONS_DONE]
        later = puzzles[puzzles.index(puzzle) + 1 :]
        if following := next((each for each in later if each.lesson.id not in done), None):
            self._begin_puzzle(following)
        else:
            self._show_puzzles()

    def _ask(self, lesson: Lesson, lines: list[str], *answers: Answer) -> None:
        if self._app.current_game.is_running:
            lines.append(_("Your own game is waiting, just as you left it."))
        self._app.frame.ask(lesson.shown_title, "\n".join(lines), *answers)

    def _show_puzzle_menu(self, puzzle: Puzzle) -> None:
        self._ask(
            puzzle.lesson,
            [task_sentences(puzzle.task)],
            Answer(_("Back to the puzzle")),
            Answer(_("Start again"), partial(self._begin_puzzle, puzzle)),
            Answer(_("All puzzles"), self._show_puzzles),
        )

    def _show_menu(self, lesson: Lesson) -> None:
        self._ask(
            lesson,
            [lesson.shown_text, _("If you leave, this lesson begins afresh next time.")],
            Answer(_("Back to the lesson")),
            Answer(_("Start again"), partial(self._begin, lesson)),
            Answer(_("All lessons"), self._show_lessons),
        )

    def _delete_table_if_left(self) -> None:
        if (table := self.table) and table not in self._app.navigator.pushed:
            self.table = None
            delete_table(self._app, table)
