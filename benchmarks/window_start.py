"""One start of the game, or of a bare PySide6 window, for window.py.

It prints when its first frame is on screen and its event loop is free to answer a click.
The game goes on loading after that, so it then prints the longest pause in the next seconds.
With a number of seconds, it instead stays that long untouched, and prints its share of a processor.
"""

import os
import sys
import time
from itertools import pairwise

if sys.argv[1] != "bare":
    from paleo_desktop.cli import main  # before Qt, as in a real start

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

SETTLING = 3000  # ms to wait before the idle time is counted
LOADING = 1.5  # seconds


class FirstPaint(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QApplication.instance().removeEventFilter(self)
            QTimer.singleShot(0, shown)
        return False


def shown():
    """The first frame is the whole start screen, so a click is answered once it has been shown."""
    QApplication.processEvents()
    QApplication.sync()
    print("shown", time.process_time(), flush=True)
    if len(sys.argv) > 2:
        QTimer.singleShot(SETTLING, lambda: rest(float(sys.argv[2])))
    elif sys.argv[1] == "bare":
        os._exit(0)
    else:
        watch_for_pauses([time.perf_counter()])


def watch_for_pauses(ticks):
    ticks.append(time.perf_counter())
    if ticks[-1] - ticks[0] < LOADING:
        QTimer.singleShot(1, lambda: watch_for_pauses(ticks))
    else:
        print("paused", max(after - before for before, after in pairwise(ticks)), flush=True)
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
