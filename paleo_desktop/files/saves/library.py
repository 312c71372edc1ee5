"""Begins, resumes, recovers and deletes the player's unfinished games."""

from contextlib import suppress
from pathlib import Path

from attrs import frozen

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import write_error
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.saves.autosave import Autosave
from paleo_desktop.files.saves.format import SUFFIX, load_game, previous_of
from paleo_desktop.files.saves.listing import ListedGame, is_damaged, unfinished
from paleo_desktop.files.saves.open_file import open_game
from paleo_desktop.files.saves.slot import GameInUseError, SaveSlot
from paleo_desktop.model.game import Game

__all__ = ["ListedGame", "OpenedGame", "begin", "discard", "load_previous", "recover", "resume", "unfinished"]


@frozen
class OpenedGame:
    """A game that is ready to play, with its autosave."""

    game: Game
    autosave: Autosave
    open_elsewhere: bool = False  # If another window has the game, this one is saved as a new game.


def begin(dirs: UserDirs, game: Game) -> OpenedGame:
    return OpenedGame(game, Autosave(SaveSlot(dirs), game))


def resume(dirs: UserDirs, path: Path) -> OpenedGame:
    """Open a game. One from the games folder is saved to its own file, and any other file is only read."""
    if not _is_in_library(dirs, path):
        game = open_game(path)
        return OpenedGame(game, Autosave(SaveSlot(dirs), game, path))
    slot = SaveSlot(dirs, path.name)
    try:
        slot.acquire()  # Lock before reading, or another window could save one more move in between.
    except FileError as error:
        game = load_game(path)
        return OpenedGame(game, Autosave(SaveSlot(dirs), game, path), isinstance(error, GameInUseError))
    try:
        game = load_game(path)
    except FileError:
        slot.release()
        raise
    slot.mark_verified()
    return OpenedGame(game, Autosave(slot, game, path))


def load_previous(path: Path) -> Game | None:
    try:
        return load_game(previous_of(path))
    except FileError:
        return None


def recover(dirs: UserDirs, path: Path, fault: FileError) -> OpenedGame:
    """Open the previous copy of a save that would not open. A damaged save is later set aside."""
    game = load_game(previous_of(path))
    if _is_in_library(dirs, path) and is_damaged(fault):
        slot = SaveSlot(dirs, path.name)
        with suppress(FileError):
            slot.acquire()
            return OpenedGame(game, Autosave(slot, game))  # Its first write sets the file aside.
    return begin(dirs, game)


def discard(dirs: UserDirs, path: Path) -> None:
    """Delete a save and its previous copy. If it cannot be opened, both are set aside instead."""
    slot = SaveSlot(dirs, path.name)
    slot.acquire()
    try:
        damaged = path.exists() and not _opens(path)
        for file in (previous_of(path), path):
            if damaged and file.exists():
                dirs.set_aside(file)
            else:
                file.unlink(missing_ok=True)
    except OSError as error:
        raise write_error(path, error) from None
    finally:
        slot.release()


def _opens(path: Path) -> bool:
    try:
        load_game(path)
    except FileError:
        return False
    return True


def _is_in_library(dirs: UserDirs, path: Path) -> bool:
    try:
        return path.suffix == SUFFIX and path.parent.samefile(dirs.games)
    except (OSError, ValueError):
        return False
