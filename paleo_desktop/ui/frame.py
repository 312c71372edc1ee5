"""The window as a frame: one page at a time, with questions and news laid over it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QAbstractScrollArea, QMainWindow, QStackedWidget, QWidget
from shiboken6 import isValid

from paleo_desktop.ui.screens.question import Answer, Question
from paleo_desktop.ui.screens.stage import Screen
from paleo_desktop.ui.screens.toast import Toast
from paleo_desktop.words.language import _

_OPENING_SIZE = QSize(1280, 660)
_SMALLEST = QSize(900, 460)
_BORDER = QSize(8, 36)  # a guess, as the window has no border to measure until it is shown


class _FirstClick(QObject):
    """A double click on a list or a button must not end as a move on the table that it brings."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            watched.removeEventFilter(self)
        return event.type() == QEvent.Type.MouseButtonDblClick


class Frame(QMainWindow):
    file_dropped = Signal(Path)

    def __init__(self) -> None:
        super().__init__()
        self.set_title("")
        self.setMinimumSize(_SMALLEST)
        self.resize(_OPENING_SIZE.boundedTo(self.screen().availableSize() - _BORDER))
        self.setAcceptDrops(True)
        self._stack = QStackedWidget()
        self.setCentralWidget(self._stack)
        self.toast = Toast(self)
        self._first_click = _FirstClick(self)
        self._passing: QWidget | None = None
        self._questions: list[Question] = []  # the first is being asked
        self._focus_before_question: QWidget | None = None
        self.bind(self._toggle_full_screen, QKeySequence.StandardKey.FullScreen, "F11")

    @property
    def showing(self) -> QWidget | None:
        """What the player is looking at."""
        return self._questions[0] if self._questions else self.page

    @property
    def page(self) -> QWidget | None:
        return self._stack.currentWidget()

    @property
    def is_asking(self) -> bool:
        return bool(self._questions)

    def set_title(self, subject: str) -> None:
        title = _("{subject} – Paleo Desktop").format(subject=subject) if subject else _("Paleo Desktop")
        self.setWindowTitle(title.replace("[*]", "[*][*]"))  # Qt's own mark for unsaved changes

    def bind(self, action: Callable[[], object], *keys: QKeySequence.StandardKey | str) -> None:
        sequences: list[QKeySequence] = []
        for key in keys:
            each = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            # A key that is bound twice is ambiguous to Qt, and does nothing.
            sequences += [sequence for sequence in each if sequence not in sequences]
        shortcut = QShortcut(self)
        shortcut.setAutoRepeat(False)
        shortcut.setKeys(sequences)
        shortcut.activated.connect(action)

    def show_page(self, page: QWidget, *, passing: bool = False) -> None:
        """A `passing` page is thrown away when the next is shown."""
        if self._stack.indexOf(page) < 0:
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(page)
        self.toast.hide()
        self.toast.across = page.news_at if isinstance(page, Screen) else 0.5
        if isinstance(page, QAbstractScrollArea):
            page.viewport().installEventFilter(self._first_click)
        page.setFocus()
        if self._passing:
            self.drop_page(self._passing)
        self._passing = page if passing else None

    def drop_page(self, page: QWidget) -> None:
        self._stack.removeWidget(page)
        page.deleteLater()

    def ask(self, title: str, text: str, *answers: Answer) -> None:
        """It waits its turn behind any other question, and is not asked twice at once."""
        if any(question.accessibleDescription() == text for question in self._questions):
            return
        question = Question(title, text, *answers)
        question.setParent(self)
        question.escaped.connect(self._dismiss)
        question.answered.connect(self._take)
        self._questions.append(question)
        if len(self._questions) == 1:
            self._focus_before_question = self.focusWidget()
            self._put_question()

    def _put_question(self) -> None:
        question = self._questions[0]
        question.setGeometry(self.rect())
        question.show()
        question.raise_()
        question.setFocus()
        self._stack.setEnabled(False)  # which keeps Tab inside the question

    def _take(self, answer: Answer) -> None:
        self._dismiss()
        if answer.action:
            answer.action()

    def _dismiss(self) -> None:
        question = self._questions.pop(0)
        if self._questions:
            self._put_question()
        else:
            self._stack.setEnabled(True)
            before = self._focus_before_question
            if focus := before if before and isValid(before) and before.isVisible() else self.page:
                focus.setFocus()
        question.hide()
        question.deleteLater()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.toast.arrange()
        for question in self._questions:
            question.setGeometry(self.rect())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _file_in(event.mimeData()):
            _accept_as_copy(event)

    def dragMoveEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _file_in(event.mimeData()):
            _accept_as_copy(event)
            # The program that it came from waits until this returns.
            QTimer.singleShot(0, self, lambda: self.file_dropped.emit(path))


def _file_in(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


def _accept_as_copy(event: QDropEvent) -> None:
    """After a move, a file manager would delete the file."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
