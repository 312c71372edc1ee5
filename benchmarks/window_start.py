"""One start of the game, or of a bare PySide6 window, for window.py.

It prints when it is shown, ready and sharp, and then the longest pause since it was ready.
With a number of seconds, it instead stays that long untouched, and prints its share of a processor.
"""

import os
import sys
import time
from itertools import pairwise

if sys.argv[1] != "bare":
    from paleo_desktop.cli import main  # before Qt, as in a real start

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QWidget

SETTLING = 3000  # ms in which work that was put off until after the first paint is done
LOADING = 1000  # ms in which the box is loaded, after the scene is painted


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
        screen.settled.connect(lambda: QTimer.singleShot(0, sharp))


def ready():
    """The saved games are on screen, and a click waits for no more than a step of the work that is left."""
    say_when_on_screen("ready")
    if sys.argv[1] == "bare":
        os._exit(0)
    tick()


def sharp():
    """The painted scene has taken the place of the ready-made picture."""
    say_when_on_screen("sharp")
    QTimer.singleShot(LOADING, report_pause)


def say_when_on_screen(word):
    QApplication.processEvents()
    QApplication.sync()
    print(word, time.process_time(), flush=True)


ticks = []


def tick():
    ticks.append(time.thread_time())
    QTimer.singleShot(1, tick)


def report_pause():
    print("pause", max(later - earlier for earlier, later in pairwise(ticks)), flush=True)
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
