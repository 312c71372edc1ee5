"""Keeps the bundle's libraries from the programs that the game starts, such as a file manager."""

import os
import sys


def restore_environment() -> None:
    """Undo the library path of the frozen program. Its own loader has read that path already."""
    if sys.platform != "linux":
        return
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # A simulation's workers are this program again, and must set the path for themselves.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
