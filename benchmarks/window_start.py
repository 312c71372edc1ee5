"""One start of the game, or of a bare PySide6 window, for window.py. It prints when it is shown, and ready.

With a number of seconds, it instead stays that long untouched, and prints its share of a processor.
"""

import os
import sys
import time

if sys.argv[1] != "bare":
    from paleo_desktop.cli import main  # before Qt, as in a real start

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QWidget

SETTLING = 3000  # ms in which work that was put off until after the first paint is done


class FirstPaint(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QApplication.instance().removeEventFilter(self)
            QTimer.singleShot(0, shown)
        return False


def shown():
    QCursor.pos()  # a round trip to the display server; `sync` would also paint the frames that follow
    print("shown", time.process_time(), flush=True)
    if len(sys.argv) > 2:
        QTimer.singleShot(SETTLING, lambda: rest(float(sys.argv[2])))
    elif sys.argv[1] == "bare":
        ready()
    else:
        (screen,) = (widget for widget in QApplication.allWidgets() if hasattr(widget, "arrived"))
        screen.arrived.connect(lambda: QTimer.singleShot(0, ready))


def ready():
    """The painted scene and the saved games are on screen, and nothing is left for a click to wait for."""
    QApplication.processEvents()
    QApplication.sync()
    print("ready", time.process_time(), flush=True)
    os._exit(0)


def rest(seconds):
    began, used = time.perf_counter(), time.process_time()

    def report():
        print(100 * (time.process_time() - used) / (time.perf_counter() - began), flush=True)
        os._exit(0)

    QTimer.singleShot(round(seconds * 1000), report)


def watched_exec(*_):
    watcher = FirstPaint()
    QApplication.instance().installEventFilter(watcher)
    return event_loop()


event_loop, QApplication.exec = QApplication.exec, watched_exec

if sys.argv[1] == "bare":
    app = QApplication([])
    window = QWidget()
    window.resize(1280, 660)
    window.show()
    app.exec()
else:
    main([])
