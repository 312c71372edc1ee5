"""Slow work, done a step at a time between events, so that a click never waits for more than a step."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

_BETWEEN = 4  # ms


class IdleTask(QObject):
    done = Signal()

    def __init__(self, parent: QObject, steps: Iterator[object]) -> None:
        super().__init__(parent)
        self._steps = steps
        QTimer.singleShot(_BETWEEN, self, self._step)

    def _step(self) -> None:
        try:
            next(self._steps)
        except StopIteration:
            self.done.emit()
            self.deleteLater()
        else:
            QTimer.singleShot(_BETWEEN, self, self._step)
