"""The games that a player has begun: listing them, taking one up again, and throwing one away."""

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
    game: Game
    autosave: Autosave
    open_elsewhere: bool = False  # so this is a copy, and goes on as a game of its own


def begin(dirs: UserDirs, game: Game) -> OpenedGame:
    return OpenedGame(game, Autosave(SaveSlot(dirs), game))


def resume(dirs: UserDirs, path: Path) -> OpenedGame:
    """A game on the shelf goes on in its own file. Any other file is only read."""
    if not _is_in_library(dirs, path):
        game = open_game(path)
        return OpenedGame(game, Autosave(SaveSlot(dirs), game, path))
    slot = SaveSlot(dirs, path.name)
    try:
        slot.acquire()  # before reading, or its last owner could slip in one more move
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
    """Go on from the previous copy of a file that would not open. A spoilt one leaves the shelf."""
    game = load_game(previous_of(path))
    if _is_in_library(dirs, path) and is_damaged(fault):
        slot = SaveSlot(dirs, path.name)
        with suppress(FileError):
            slot.acquire()
            return OpenedGame(game, Autosave(slot, game))  # whose first write sets the file aside
    return begin(dirs, game)


def discard(dirs: UserDirs, path: Path) -> None:
    """A file that cannot be opened is set aside instead, since nobody knows what it holds."""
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
