"""Makes Qt's application, and runs the window in it."""

import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.error_log import write_error_log
from paleo_desktop.ui.app.crash_handler import CrashHandler
from paleo_desktop.ui.app.language import apply_language
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.platform.failed_start import tell_of_failed_start
from paleo_desktop.ui.platform.file_open import FileOpener, own_arguments
from paleo_desktop.ui.platform.system import CannotStart, is_mac
from paleo_desktop.ui.platform.system_language import system_language
from paleo_desktop.ui.widgets.theme import apply_theme
from paleo_desktop.version import __version__
from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.i18n import language

if TYPE_CHECKING:
    from paleo_desktop.session.session import Session

_PIXMAP_CACHE_KB = 128 * 1024


def make_application(platform: str | None) -> QApplication:
    running = QApplication.instance()
    app = running if isinstance(running, QApplication) else _create(platform)
    app.setApplicationName("Paleo Desktop")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("paleo-desktop")  # Wayland finds the icon by this name.
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
    apply_theme(app)
    apply_language(language())
    return app


def run_window(app: QApplication, first: "Session | Path | None", asked: str = "") -> int:
    """Run the window in the language `asked` for, or else the stored one, or else the system's."""
    asked = asked or language() * (language() != ENGLISH)  # A program that calls `main` may have set one.
    apply_language(asked or system_language())
    # Python's own handler would not run until Qt's event loop next called into Python.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        window = MainWindow(language=asked)
    except Exception as error:
        log = write_error_log(UserDirs.of_user(), error)
        raise CannotStart(f"the window failed to open: {error!r}; the log is {log or 'lost'}") from error
    sys.excepthook = CrashHandler(window).hook
    if is_mac():  # A filter in Python slows every event, so no other system gets one.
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


def _create(platform: str | None) -> QApplication:
    messages: list[str] = []

    def listen(kind: QtMsgType, _context: object, text: str) -> None:
        messages.append(text.partition("\n")[0])
        if kind is QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this returns. Its first message is the cause.
            print(f"paleo: no window can be opened: {messages[0].strip()}", file=sys.stderr, flush=True)
            tell_of_failed_start()
            os._exit(1)

    QApplication.setHighDpiScaleFactorRoundingPolicy(Qt.HighDpiScaleFactorRoundingPolicy.PassThrough)
    # On Windows Qt explains a failure in a dialog, which serves a player better than a line of text.
    previous = qInstallMessageHandler(None if sys.platform == "win32" else listen)
    app = QApplication(["paleo", *(["-platform", platform] if platform else []), *own_arguments()])
    qInstallMessageHandler(previous)
    for text in messages:
        print(text, file=sys.stderr)
    return app
