"""Paleo as a library. These names are the whole public API, and none of them loads Qt."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["FileError", "Game", "IllegalMove", "load_box", "load_game", "load_position", "save_game"]

if TYPE_CHECKING:
    from .files.box import load_box
    from .files.faults import FileError
    from .files.position import load_position
    from .files.save import load_game, save_game
    from .model.game import Game
    from .model.refusals import IllegalMove
else:
    # Each is imported when it is first used, so that the start screen does not wait for the rules.
    _HOMES = {
        "FileError": ".files.faults",
        "Game": ".model.game",
        "IllegalMove": ".model.refusals",
        "load_box": ".files.box",
        "load_game": ".files.save",
        "load_position": ".files.position",
        "save_game": ".files.save",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)

    def __dir__() -> list[str]:
        return sorted(__all__)
