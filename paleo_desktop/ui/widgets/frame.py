"""Provides the frame of the window, which knows nothing of the game."""

from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QMainWindow, QStackedWidget, QWidget
from shiboken6 import isValid

from paleo_desktop.ui.widgets.dialog import Answer, Question
from paleo_desktop.ui.widgets.last_input import LastInput
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.ui.widgets.toast import Toast
from paleo_desktop.ui.widgets.touch.router import TouchRouter
from paleo_desktop.words.bidi import without_marks
from paleo_desktop.words.i18n import _


class _DoubleClickGuard(QObject):
    """Stops a double click on a list or a button from ending as a move on the table that it opens."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            watched.removeEventFilter(self)
        return event.type() == QEvent.Type.MouseButtonDblClick


class Frame(QMainWindow):
    """Shows one page at a time, with questions and toasts laid over it, and accepts dropped files."""

    file_dropped = Signal(Path)
    several_dropped = Signal(object)  # the list of their paths
    showing_changed = Signal()
    full_screen_changed = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.set_title("")
        self.setAcceptDrops(True)
        self._stack = QStackedWidget()
        self.setCentralWidget(self._stack)
        self.toast = Toast(self)
        self._double_click_guard = _DoubleClickGuard(self)
        self._last_input = LastInput(self)
        self.touch_router = TouchRouter(self)
        self.showing_changed.connect(self.touch_router.reset)
        self._temporary_page: QWidget | None = None
        self._questions: list[Question] = []  # the first is being asked
        self._focus_before_question: QWidget | None = None
        self._text_scale = 1.0

    @property
    def showing(self) -> QWidget | None:
        """The question that is being asked, or else the page."""
        return self._questions[0] if self._questions else self.page

    @property
    def page(self) -> QWidget | None:
        return self._stack.currentWidget()

    @property
    def is_asking(self) -> bool:
        return bool(self._questions)

    def set_title(self, subject: str) -> None:
        title = _("{subject} – Paleo Desktop").format(subject=subject) if subject else _("Paleo Desktop")
        title = without_marks(title)  # A title bar may draw them as boxes.
        self.setWindowTitle(title.replace("[*]", "[*][*]"))  # Qt's own mark for unsaved changes

    def set_text_scale(self, scale: float) -> None:
        if scale == self._text_scale:
            return
        self._text_scale = self.toast.text_scale = scale
        for index in range(self._stack.count()):
            if isinstance(page := self._stack.widget(index), Screen):
                page.set_text_scale(scale)

    def add_page(self, page: QWidget) -> None:
        if self._stack.indexOf(page) < 0:
            self._stack.addWidget(page)
            if isinstance(page, Screen) and self._text_scale != 1:
                page.set_text_scale(self._text_scale)

    def show_page(self, page: QWidget, *, temporary: bool = False) -> None:
        """Show this page in place of the last. A temporary one is deleted when the next is shown."""
        self.add_page(page)
        if page is not self.page and (held := self.focusWidget()) and self._stack.isAncestorOf(held):
            held.clearFocus()  # Otherwise the stack would pass it to the page's first control.
        self._stack.setCurrentWidget(page)
        self.toast.hide()
        screen = page if isinstance(page, Screen) else Screen
        self.toast.across, self.toast.above = screen.toast_across, screen.toast_above
        if isinstance(page, QAbstractScrollArea):
            page.viewport().installEventFilter(self._double_click_guard)
        page.setFocus(self._last_input.reason)
        if self._temporary_page:
            self.delete_page(self._temporary_page)
        self._temporary_page = page if temporary else None
        self.showing_changed.emit()

    def delete_page(self, page: QWidget) -> None:
        self._stack.removeWidget(page)
        page.deleteLater()

    def ask(self, title: str, text: str, *answers: Answer) -> None:
        """Ask a question, after any others that are waiting, unless the same one is waiting already."""
        if any(question.accessibleDescription() == text for question in self._questions):
            return
        question = Question(title, text, *answers, text_scale=self._text_scale)
        question.setParent(self)
        question.escaped.connect(self._dismiss)
        question.answered.connect(self._on_answer)
        self._questions.append(question)
        if len(self._questions) == 1:
            self._focus_before_question = self.focusWidget()
            self._show_question()

    def withdraw(self, text: str) -> None:
        """Take back the question with this text, if it is on show or waiting."""
        for question in [each for each in self._questions if each.accessibleDescription() == text]:
            if question is self._questions[0]:
                self._dismiss()
            else:
                self._questions.remove(question)
                question.deleteLater()

    def _show_question(self) -> None:
        question = self._questions[0]
        question.setGeometry(self.rect())
        question.show()
        question.raise_()
        question.setFocus()
        self._stack.setEnabled(False)  # This keeps Tab inside the question.
        self.showing_changed.emit()

    def _on_answer(self, answer: Answer) -> None:
        self._dismiss()
        if answer.action:
            answer.action()

    def _dismiss(self) -> None:
        question = self._questions.pop(0)
        if self._questions:
            self._show_question()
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
            self.windowHandle().installEventFilter(self.touch_router)
            # The last filter to be installed is the first to be asked, so this sees what the router takes.
            self.windowHandle().installEventFilter(self._last_input)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.full_screen_changed.emit(self.isFullScreen())
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.toast.arrange()
        for question in self._questions:
            question.setGeometry(self.rect())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event.mimeData()):
            _accept_as_copy(event)

    def dragMoveEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := _files_in(event.mimeData()):
            _accept_as_copy(event)
            # The program that it came from waits until this returns.
            QTimer.singleShot(0, self, lambda: self._tell_of_drop(paths))

    def _tell_of_drop(self, paths: list[Path]) -> None:
        if len(paths) == 1:
            self.file_dropped.emit(paths[0])
        else:
            self.several_dropped.emit(paths)


def _files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _accept_as_copy(event: QDropEvent) -> None:
    """Accept a drop as a copy, since after a move the file manager would delete the file."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
