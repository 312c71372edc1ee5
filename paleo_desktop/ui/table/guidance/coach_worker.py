"""Waits for the computer player's answer without freezing the table."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import QObject, QTimer

from paleo_desktop.model.referee import Referee
from paleo_desktop.session.session import Suggestion
from paleo_desktop.words.hints import intention
from paleo_desktop.words.whole_amounts import whole_intention

_POLL = 25  # ms


def suggestion_title(referee: Referee, suggestion: Suggestion) -> str:
    if suggestion.whole:
        return whole_intention(referee.view, suggestion.whole)
    return intention(referee.view, suggestion.move, referee.preview(suggestion.move))


class CoachRequest(QObject):
    """Polls for one answer on the window's thread, so that it never reaches a table that has gone."""

    def __init__(self, parent: QObject, can_speak: Callable[[], bool], ready: Callable[[], None]) -> None:
        super().__init__(parent)
        self._can_speak, self._ready = can_speak, ready
        self._future: Future[Suggestion] | None = None
        self.answer: Suggestion | None = None
        self._poll = QTimer(self, interval=_POLL)
        self._poll.timeout.connect(self._check_answer)

    @property
    def is_running(self) -> bool:
        return self._future is not None

    def begin(self, future: Future[Suggestion]) -> None:
        self.cancel()
        self._future = future
        self._poll.start()

    def cancel(self) -> None:
        if self._future:
            self._future.cancel()
        self._future = self.answer = None
        self._poll.stop()

    def _check_answer(self) -> None:
        if (future := self._future) and future.done() and self._can_speak():
            self.cancel()
            self.answer = future.result()
            self._ready()
