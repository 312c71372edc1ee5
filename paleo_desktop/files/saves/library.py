"""The games that a player has begun: listing them, taking one up again, and throwing one away."""

from contextlib import suppress
from pathlib import Path

from attrs import frozen

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import cannot_write
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.saves.autosave import Autosave
from paleo_desktop.files.saves.format import SUFFIX, load_game, previous_of
from paleo_desktop.files.saves.listing import ListedGame, is_spoilt, unfinished
from paleo_desktop.files.saves.open_file import open_game
from paleo_desktop.files.saves.slot import InUse, Slot
from paleo_desktop.model.game import Game

__all__ = ["ListedGame", "Opened", "begin", "discard", "good_previous", "recover", "take_up", "unfinished"]


@frozen
class Opened:
    game: Game
    autosave: Autosave
    open_elsewhere: bool = False  # so this is a copy, and goes on as a game of its own


def begin(home: UserDirs, game: Game) -> Opened:
    return Opened(game, Autosave(Slot(home), game))


def take_up(home: UserDirs, path: Path) -> Opened:
    """A game on the shelf goes on in its own file. Any other file is only read."""
    if not _is_on_shelf(home, path):
        game = open_game(path)
        return Opened(game, Autosave(Slot(home), game, path))
    slot = Slot(home, path.name)
    try:
        slot.claim()  # before reading, or its last owner could slip in one more move
    except FileError as error:
        game = load_game(path)
        return Opened(game, Autosave(Slot(home), game, path), isinstance(error, InUse))
    try:
        game = load_game(path)
    except FileError:
        slot.release()
        raise
    slot.adopt()
    return Opened(game, Autosave(slot, game, path))


def good_previous(path: Path) -> Game | None:
    try:
        return load_game(previous_of(path))
    except FileError:
        return None


def recover(home: UserDirs, path: Path, fault: FileError) -> Opened:
    """Go on from the previous copy of a file that would not open. A spoilt one leaves the shelf."""
    game = load_game(previous_of(path))
    if _is_on_shelf(home, path) and is_spoilt(fault):
        slot = Slot(home, path.name)
        with suppress(FileError):
            slot.claim()
            return Opened(game, Autosave(slot, game))  # whose first write sets the file aside
    return begin(home, game)


def discard(home: UserDirs, path: Path) -> None:
    """A file that cannot be opened is set aside instead, since nobody knows what it holds."""
    slot = Slot(home, path.name)
    slot.claim()
    try:
        spoilt = path.exists() and not _opens(path)
        for file in (previous_of(path), path):
            if spoilt and file.exists():
                home.set_aside(file)
            else:
                file.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None
    finally:
        slot.release()


def _opens(path: Path) -> bool:
    try:
        load_game(path)
    except FileError:
        return False
    return True


def _is_on_shelf(home: UserDirs, path: Path) -> bool:
    try:
        return path.suffix == SUFFIX and path.parent.samefile(home.games)
    except (OSError, ValueError):
        return False
