"""Starts the program. Qt is imported only once the system is known to have what it needs."""

import builtins
import os
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from paleo_desktop.ui.platform import system
from paleo_desktop.ui.platform.memory import collect_less_often, give_back_freed_pictures, share_one_heap
from paleo_desktop.ui.platform.system import CannotStart

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from paleo_desktop.session.session import Session

_NO_DISPLAY = (
    "there is no display to open a window on. Start it from a desktop, or install xvfb and xauth and use "
    "xvfb-run; `paleo screenshot` needs no display"
)


def application(platform: str | None = None) -> "QApplication":
    """Return the one Qt application, with our fonts and theme, or raise `CannotStart`."""
    asked = platform or system.platform_asked_for()
    if missing := system.missing_libraries(asked):
        raise CannotStart(system.install_advice(missing))
    if not asked:
        raise CannotStart(_NO_DISPLAY)
    collect_less_often()
    share_one_heap()
    # A move paints many small things, and handing each to Qt's threads takes longer than painting it.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        raise CannotStart(f"Qt cannot be loaded: {error}") from None
    # PySide's hook reads the source of every module imported after it, for a feature that we never use.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    from paleo_desktop.ui.app.application import make_application  # noqa: PLC0415

    app = make_application(platform)
    if app.devicePixelRatio() > 1:  # With smaller pictures, this would cost more time than it saves memory.
        give_back_freed_pictures()
    return app


def run(first: "Session | Path | None" = None, language: str = "") -> int:
    """Open the window on a new game, a file or else the start screen, and return when it is closed."""
    app = application()
    from paleo_desktop.ui.app.application import run_window  # noqa: PLC0415

    return run_window(app, first, language)
