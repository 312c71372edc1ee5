"""Puts a call off until the present event is over, and ahead of any that are queued."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt


class NextEvent(QObject):
    """A queued signal or a timer would wait for its turn, which comes after the window has been painted."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._calls: list[Callable[[], None]] = []

    def call(self, function: Callable[[], None]) -> None:
        self._calls.append(function)
        QCoreApplication.postEvent(self, QEvent(QEvent.Type.User), Qt.EventPriority.HighEventPriority.value)

    def customEvent(self, event: QEvent) -> None:
        self._calls.pop(0)()
