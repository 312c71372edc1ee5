"""Paleo as a library. These names are the whole public API, and none of them loads Qt."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from paleo_desktop.files.base.diagnostics import FileError
    from paleo_desktop.files.box.loader import load_box
    from paleo_desktop.files.box.position import load_position
    from paleo_desktop.files.saves.format import load_game, save_game
    from paleo_desktop.model.game import Game
    from paleo_desktop.model.refusals import IllegalMove

__all__ = ["FileError", "Game", "IllegalMove", "load_box", "load_game", "load_position", "save_game"]

_MODULES = {
    "FileError": "files.base.diagnostics",
    "Game": "model.game",
    "IllegalMove": "model.refusals",
    "load_box": "files.box.loader",
    "load_game": "files.saves.format",
    "load_position": "files.box.position",
    "save_game": "files.saves.format",
}


def __getattr__(name: str) -> object:
    """Import a name when it is first used, so that the start screen need not wait for the rules."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
