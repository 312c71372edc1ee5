"""Provides a list that tells a screen reader its current row when it gets the focus."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QListWidget

from paleo_desktop.ui.platform.screen_reader import announce, is_listening


class SpokenList(QListWidget):
    """Says its current row on getting the focus. Qt would name only the list until the row changed."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if is_listening():
            QTimer.singleShot(0, self, self._say_current_row)  # The screen's name is said first.

    def _say_current_row(self) -> None:
        if self.hasFocus() and (item := self.currentItem()):
            announce(self, item.text())
