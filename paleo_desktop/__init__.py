"""Paleo as a library. These names are the whole public API, and none of them loads Qt."""

from .files.box import load_box
from .files.faults import FileError
from .files.position import load_position
from .files.save import load_game, save_game
from .model.game import Game
from .model.refusals import IllegalMove

__all__ = ["FileError", "Game", "IllegalMove", "load_box", "load_game", "load_position", "save_game"]
