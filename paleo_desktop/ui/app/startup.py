"""Starts Qt. It is imported only once the system is known to have what it needs."""

import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.error_log import write_error_log
from paleo_desktop.ui.platform import memory, system
from paleo_desktop.version import __version__

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from paleo_desktop.model.game import Game

_PIXMAP_CACHE_KB = 128 * 1024
_FILES_COME_AS_EVENTS = sys.platform == "darwin"
_NO_DISPLAY = (
    "there is no display to open a window on. Start it from a desktop, or install xvfb and xauth and use "
    "xvfb-run; `paleo screenshot` needs no display"
)


class CannotStart(Exception):
    """The system lacks something, and the message says what to do about it."""


def application(platform: str | None = None) -> "QApplication":
    """The one application, with our fonts and theme."""
    asked = platform or system.platform_asked_for()
    if missing := system.missing_libraries(asked):
        raise CannotStart(system.install_advice(missing))
    if not asked:
        raise CannotStart(_NO_DISPLAY)
    memory.tune_memory()
    try:
        from PySide6.QtGui import QPixmapCache
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise CannotStart(f"Qt cannot be loaded: {error}") from None
    memory.import_plainly()
    from paleo_desktop.ui.widgets.theme import apply_theme

    running = QApplication.instance()
    app = running if isinstance(running, QApplication) else _create(platform)
    app.setApplicationName("Paleo Desktop")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("paleo-desktop")  # by which Wayland finds the icon
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
    apply_theme(app)
    return app


def run(first: "Game | Path | None" = None) -> int:
    """Open the window, on a new game, a file or else the start screen, until it is closed."""
    app = application()
    from paleo_desktop.ui.app.crash_handler import CrashHandler
    from paleo_desktop.ui.app.main_window import MainWindow
    from paleo_desktop.ui.platform.file_open import FileOpener

    # Python's own handler would not run until Qt's event loop next called into Python.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        window = MainWindow()
    except Exception as error:
        log = write_error_log(UserDirs.of_user(), error)
        raise CannotStart(f"the window failed to open: {error!r}; the log is {log or 'lost'}") from error
    sys.excepthook = CrashHandler(window).hook
    if _FILES_COME_AS_EVENTS:  # and only then, as a filter in Python slows every event
        opener = FileOpener(window)
        opener.requested.connect(window.open)
        app.installEventFilter(opener)
    try:
        if isinstance(first, Path):
            window.open(first)
        elif first:
            window.play(first)
        window.show()
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        window.show()
    return app.exec()


def _create(platform: str | None) -> "QApplication":
    from PySide6.QtCore import Qt, QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    said: list[str] = []

    def listen(kind: QtMsgType, _context: object, text: str) -> None:
        said.append(text.partition("\n")[0])
        if kind is QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this returns. The first thing that it said is the cause.
            print(f"paleo: no window can be opened: {said[0].strip()}", file=sys.stderr, flush=True)
            os._exit(1)

    QApplication.setHighDpiScaleFactorRoundingPolicy(Qt.HighDpiScaleFactorRoundingPolicy.PassThrough)
    # Elsewhere Qt explains a failure in a dialog, which serves a player better than a line of text.
    previous = qInstallMessageHandler(listen if sys.platform == "linux" else None)
    app = QApplication(["paleo", *(["-platform", platform] if platform else [])])
    qInstallMessageHandler(previous)
    for text in said:
        print(text, file=sys.stderr)
    return app
