"""The window as a frame: one page at a time, with questions and news laid over it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QMainWindow, QStackedWidget, QWidget
from shiboken6 import isValid

from paleo_desktop.ui.platform.screen_reader import is_listening
from paleo_desktop.ui.widgets.dialog import Answer, Question
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.ui.widgets.toast import Toast
from paleo_desktop.words.i18n import _

Way = Callable[[], object]  # shows a page
_PRESSES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)


class _FirstClick(QObject):
    """A double click on a list or a button must not end as a move on the table that it brings."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            watched.removeEventFilter(self)
        return event.type() == QEvent.Type.MouseButtonDblClick


class _LastUsed(QObject):
    """Watches the window's own events, which are far fewer than the application's."""

    keys: bool | None = None  # or else the mouse, or neither as yet

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (kind := event.type()) in _PRESSES:
            self.keys = kind != QEvent.Type.MouseButtonPress
        return False

    @property
    def reason(self) -> Qt.FocusReason:
        """By which a page knows to show where the keys are. A reader presses buttons without either."""
        by_keys = is_listening() if self.keys is None else self.keys
        return Qt.FocusReason.TabFocusReason if by_keys else Qt.FocusReason.OtherFocusReason


class Frame(QMainWindow):
    file_dropped = Signal(Path)
    stepping_aside = Signal()
    showing_changed = Signal()
    full_screen_changed = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.set_title("")
        self.setAcceptDrops(True)
        self._stack = QStackedWidget()
        self.setCentralWidget(self._stack)
        self.toast = Toast(self)
        self._first_click = _FirstClick(self)
        self._last_used = _LastUsed(self)
        self._passing: QWidget | None = None
        self._questions: list[Question] = []  # the first is being asked
        self._focus_before_question: QWidget | None = None
        self._way_back: Way = lambda: None
        self._visits: list[QWidget] = []
        self._text_scale = 1.0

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

    def set_text_scale(self, scale: float) -> None:
        if scale == self._text_scale:
            return
        self._text_scale = self.toast.text_scale = scale
        for index in range(self._stack.count()):
            if isinstance(page := self._stack.widget(index), Screen):
                page.set_text_scale(scale)

    def go(self, page: QWidget, way_here: Way, *, passing: bool = False) -> None:
        """A `passing` page is thrown away when the next is shown, and `way_here` must make another."""
        self._way_back, self._visits = way_here, []
        self._show(page, passing)

    def visit(self, page: QWidget) -> None:
        """Step aside to a page, from which `go_back` returns."""
        self.stepping_aside.emit()
        if page in self._visits:
            del self._visits[self._visits.index(page) :]
        self._visits.append(page)
        self._show(page)

    def go_back(self) -> None:
        del self._visits[-1:]
        if self._visits:
            self._show(self._visits[-1])
        else:
            self._way_back()

    def is_visiting(self, page: QWidget) -> bool:
        """Whether it is on show, or on the way back."""
        return page in self._visits

    def _show(self, page: QWidget, passing: bool = False) -> None:
        if self._stack.indexOf(page) < 0:
            self._stack.addWidget(page)
            if isinstance(page, Screen) and self._text_scale != 1:
                page.set_text_scale(self._text_scale)
        if page is not self.page and (held := self.focusWidget()) and self._stack.isAncestorOf(held):
            held.clearFocus()  # or the stack would move it to the page's first control on the way
        self._stack.setCurrentWidget(page)
        self.toast.hide()
        news = page if isinstance(page, Screen) else Screen
        self.toast.across, self.toast.above = news.news_at, news.news_above
        if isinstance(page, QAbstractScrollArea):
            page.viewport().installEventFilter(self._first_click)
        page.setFocus(self._last_used.reason)
        if self._passing:
            self.drop_page(self._passing)
        self._passing = page if passing else None
        self.showing_changed.emit()

    def drop_page(self, page: QWidget) -> None:
        self._stack.removeWidget(page)
        page.deleteLater()

    def ask(self, title: str, text: str, *answers: Answer) -> None:
        """It waits its turn behind any other question, and is not asked twice at once."""
        if any(question.accessibleDescription() == text for question in self._questions):
            return
        question = Question(title, text, *answers, text_scale=self._text_scale)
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
        self.showing_changed.emit()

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
        self.showing_changed.emit()

    def set_full_screen(self, full: bool) -> None:
        state, flag = self.windowState(), Qt.WindowState.WindowFullScreen
        self.setWindowState(state | flag if full else state & ~flag)

    def setVisible(self, visible: bool) -> None:
        super().setVisible(visible)
        if visible:
            self.windowHandle().installEventFilter(self._last_used)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.full_screen_changed.emit(self.isFullScreen())
        super().changeEvent(event)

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
