"""Where the bundled cards and assets are."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parents[2]


def bundled(folder: Literal["assets", "cards"]) -> Path:
    """A wheel carries the folder inside the package; a checkout has it at the top level."""
    installed = _PACKAGE / "data" / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder
