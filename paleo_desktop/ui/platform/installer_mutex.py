"""Lets the Windows installer see that the game is open, before it replaces the game's files."""

import ctypes
import sys

MUTEX = "PaleoDesktop.Running"


def announce_running() -> None:
    """Nobody ever owns the mutex. It exists until the last copy of the game ends, however that ends."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.CreateMutexW(None, False, MUTEX)
