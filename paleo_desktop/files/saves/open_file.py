"""Opens a file that the player chose, whether it is a save or a position."""

from os import PathLike
from pathlib import Path

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.disk import read_text
from paleo_desktop.files.box.position import load_position
from paleo_desktop.files.saves.format import PREVIOUS, SUFFIX, game_from_text
from paleo_desktop.model.game import Game


def open_game(path: str | PathLike[str]) -> Game:
    """Load a save or a position. No TOML begins with a brace, so a save is recognised under any name."""
    file = Path(path)
    text = read_text(file, limits.SAVE_BYTES)
    if text.lstrip().startswith("{") or file.suffix.lower() in (SUFFIX, PREVIOUS):
        return game_from_text(text, str(file))
    return load_position(file)
