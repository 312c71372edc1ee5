"""Lets time pass for a widget without waiting for the clock."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication


def fire_timers(widget, rounds=3):
    """Make every running timer under the widget time out now, and then those that this starts."""
    for _ in range(rounds):
        QApplication.processEvents()
        for timer in widget.findChildren(QTimer):
            if timer.isActive():
                if timer.isSingleShot():
                    timer.stop()
                timer.timeout.emit()
