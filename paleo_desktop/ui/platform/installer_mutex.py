"""Lets the Windows installer see that the game is open, before it replaces the game's files."""

import ctypes
import sys

MUTEX = "PaleoDesktop.Running"


def announce_running() -> None:
    """Create a mutex that nobody owns, which lasts until the last copy of the game ends."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.CreateMutexW(None, False, MUTEX)
