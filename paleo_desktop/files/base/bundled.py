"""Locates the bundled cards and assets."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parents[2]


def bundled(folder: Literal["assets", "cards"]) -> Path:
    """Return the folder's path, which is inside the package in a wheel and at the top of a checkout."""
    installed = _PACKAGE / "data" / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder
