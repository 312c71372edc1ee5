"""Waits for the computer player's answer without freezing the table."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

from paleo_desktop.model.referee import Referee
from paleo_desktop.session.session import Suggestion
from paleo_desktop.words.hints import intention
from paleo_desktop.words.whole_amounts import whole_intention

_POLL = 25  # ms
_POLLS_UNTIL_SLOW = 14  # A sign of thinking that came any sooner would only flash.
T = TypeVar("T")


def suggestion_title(referee: Referee, suggestion: Suggestion) -> str:
    if suggestion.whole:
        return whole_intention(referee.view, suggestion.whole)
    return intention(referee.view, suggestion.move, referee.preview(suggestion.move))


class CoachRequest(QObject, Generic[T]):
    """Polls for one answer on the window's thread, so that it never reaches a table that has gone."""

    def __init__(
        self,
        parent: QObject,
        can_speak: Callable[[], bool],
        ready: Callable[[], None],
        slow: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(parent)
        self._can_speak, self._ready, self._slow = can_speak, ready, slow
        self._future: Future[T] | None = None
        self.answer: T | None = None
        self.is_slow = False  # The answer has been long enough in coming for the table to say so.
        self._polls = 0
        self._poll = QTimer(self, interval=_POLL)
        self._poll.timeout.connect(self._check_answer)

    @property
    def is_running(self) -> bool:
        return self._future is not None

    def begin(self, future: Future[T]) -> None:
        self.cancel()
        self._future = future
        self._poll.start()

    def cancel(self) -> None:
        if self._future:
            self._future.cancel()
        self._future = self.answer = None
        self.is_slow, self._polls = False, 0
        self._poll.stop()

    def _check_answer(self) -> None:
        self._polls += 1
        if (future := self._future) is None or not self._can_speak():
            return
        if future.done():
            self.cancel()
            self.answer = future.result()
            self._ready()
        elif self._polls >= _POLLS_UNTIL_SLOW and not self.is_slow:
            self.is_slow = True
            self._slow()
