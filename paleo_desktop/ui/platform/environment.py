"""Keeps the bundle's libraries from the programs that the game starts, such as a file manager."""

import os
import sys


def restore_environment() -> None:
    """For the frozen program. This process is not affected: its loader has read the path already."""
    if sys.platform != "linux":
        return
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # So that a simulation's workers, which are this program again, set the path for themselves.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
