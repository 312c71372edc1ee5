"""The one window: the screens and the table, and the ways between them."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from paleo_desktop.model.cards import Box
from paleo_desktop.model.game import Game
from paleo_desktop.ui.screens.end import EndScreen
from paleo_desktop.ui.screens.new_game import NewGameScreen
from paleo_desktop.ui.screens.question import Question
from paleo_desktop.ui.screens.rules import RulesScreen
from paleo_desktop.ui.screens.start import StartScreen
from paleo_desktop.ui.session import Session
from paleo_desktop.ui.table.widget import TableWidget
from paleo_desktop.words.language import _

_OPENING_SIZE = QSize(1280, 660)
_SMALLEST = QSize(900, 460)
_FRAME = QSize(8, 36)  # a guess, as the window has no frame to measure until it is shown


class Window(QMainWindow):
    def __init__(self, box: Box, *, motion: bool = True) -> None:
        super().__init__()
        self.setWindowTitle(_("Paleo Desktop"))
        room = self.screen().availableSize() - _FRAME
        self.setMinimumSize(_SMALLEST)
        self.resize(_OPENING_SIZE.boundedTo(room))
        self.session: Session | None = None
        self.table: TableWidget | None = None
        self._box = box
        self._end: EndScreen | None = None
        self._question: Question | None = None
        self._focus_before_question: QWidget | None = None
        self._may_close = False

        self._start, self._new_game, self._rules = StartScreen(), NewGameScreen(box), RulesScreen()
        self._stack = QStackedWidget()
        self.setCentralWidget(self._stack)
        self._start.motion.setChecked(motion)
        self._start.motion.toggled.connect(self._set_motion)
        self._start.resume_requested.connect(self._resume)
        self._start.escaped.connect(self._resume)
        self._start.new_game_requested.connect(self._show_new_game)
        self._start.rules_requested.connect(self._show_rules)
        self._start.quit_requested.connect(self.close)
        self._new_game.begun.connect(self._begin)
        self._new_game.escaped.connect(self._show_start)
        self._rules.escaped.connect(self._show_start)

        full_screen = QShortcut(self)
        full_screen.setAutoRepeat(False)
        full_screen.activated.connect(self._toggle_full_screen)
        keys = QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen)
        # A key that is bound twice is ambiguous to Qt, and does nothing.
        f11 = QKeySequence(Qt.Key.Key_F11)
        full_screen.setKeys([f11, *(key for key in keys if key != f11)])
        self._show_start()

    @property
    def showing(self) -> QWidget:
        """What the player is looking at."""
        return self._question or self._stack.currentWidget() or self._start

    @property
    def game_is_running(self) -> bool:
        return self.session is not None and self.session.game.outcome is None

    def play(self, game: Game) -> None:
        """Put `game` on the table, in place of any other."""
        old = self.table, self._end
        self.session = Session(game)
        self.table, self._end = TableWidget(self.session, motion=self._start.motion.isChecked()), None
        self.table.menu_requested.connect(self._show_start)
        self.table.game_over.connect(self._show_end)
        self._show_table()
        for page in filter(None, old):
            self._stack.removeWidget(page)
            page.deleteLater()

    def _show(self, page: QWidget) -> None:
        if self._stack.indexOf(page) < 0:
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(page)
        page.setFocus()

    def _show_start(self) -> None:
        if self.table:
            # Or the end of the game could break in upon the menu.
            self.table.finish_motion()
        self._start.offer_game(exists=self.session is not None, running=self.game_is_running)
        self._show(self._start)

    def _show_new_game(self) -> None:
        self._show(self._new_game)

    def _show_rules(self) -> None:
        self._show(self._rules)

    def _show_table(self) -> None:
        if self.table:
            self._show(self.table)

    def _show_end(self) -> None:
        assert self.session is not None
        if self._end is None:
            self._end = EndScreen(self._box, self.session.referee.view)
            self._end.new_game_requested.connect(self._show_new_game)
            self._end.again_requested.connect(self._deal_again)
            self._end.escaped.connect(self._show_table)
        self._show(self._end)

    def _resume(self) -> None:
        if self.game_is_running:
            self._show_table()
        elif self.session:
            self._show_end()

    def _deal_again(self) -> None:
        assert self.session is not None
        self.play(Game(self.session.game.start.copy()))

    def _begin(self, game: Game) -> None:
        if self.game_is_running:
            text = _("A game is in progress. If you begin another, it will be lost.")
            self._ask(Question(_("Start over?"), text, _("Start over")), lambda: self.play(game))
        else:
            self.play(game)

    def _set_motion(self, on: bool) -> None:
        if self.table:
            self.table.set_motion(on)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _ask(self, question: Question, then: Callable[[], object]) -> None:
        self._dismiss()
        self._question, self._focus_before_question = question, self.focusWidget()
        question.escaped.connect(self._dismiss)
        question.agreed.connect(self._dismiss)
        question.agreed.connect(then)
        question.setParent(self)
        question.setGeometry(self.rect())
        question.show()
        question.setFocus()
        self._stack.setEnabled(False)  # which keeps Tab inside the question

    def _dismiss(self) -> None:
        if self._question is None:
            return
        question, self._question = self._question, None
        self._stack.setEnabled(True)
        (self._focus_before_question or self.showing).setFocus()
        question.hide()
        question.deleteLater()

    def _close_anyway(self) -> None:
        self._may_close = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.game_is_running and not self._may_close:
            event.ignore()
            # A window closed from the task bar may be minimised, where nobody would see the question.
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
            text = _("A game is in progress. If you quit now, it will be lost.")
            self._ask(Question(_("Leave the cave?"), text, _("Quit")), self._close_anyway)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._question:
            self._question.setGeometry(self.rect())
