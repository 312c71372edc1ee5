"""Paleo as a library. These names are the whole public API, and none of them loads Qt."""

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.box.position import load_position
from paleo_desktop.files.saves.format import load_game, save_game
from paleo_desktop.model.game import Game
from paleo_desktop.model.refusals import IllegalMove

__all__ = ["FileError", "Game", "IllegalMove", "load_box", "load_game", "load_position", "save_game"]
