"""The game that the window has open, and its autosave."""

from collections.abc import Callable
from pathlib import Path

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import FileVersion, version_of
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.saves import library
from paleo_desktop.files.saves.autosave import Autosave, Schedule, at_once
from paleo_desktop.files.saves.format import save_as
from paleo_desktop.files.saves.history import History, read_history
from paleo_desktop.files.saves.listing import ListedGame, unfinished
from paleo_desktop.model.game import Game
from paleo_desktop.session.session import Session


class CurrentGame:
    """Holds the open session, and saves it after every change."""

    def __init__(self, home: UserDirs) -> None:
        self.session: Session | None = None
        self.schedule_save: Schedule = at_once
        # Called on the saving thread, once, until saving has worked again.
        self.on_save_failure: Callable[[str], object] = lambda fault: None
        self.on_save_recovery: Callable[[], object] = lambda: None  # called there when it has
        self._home = home
        self._autosave: Autosave | None = None
        self._copies: dict[Path, FileVersion] = {}  # made by Save As since the last move

    @property
    def is_running(self) -> bool:
        """Whether there is a game, and it has not ended."""
        return self.session is not None and self.session.referee.view.outcome is None

    def begin(self, session: Session) -> None:
        """Make a new session the current one, and give it a save file."""
        self._replace(library.begin(self._home, session._game), session)

    def open(self, path: Path) -> bool:
        """Open a save or a position, and return whether another window has it open too."""
        opened = library.resume(self._home, path)
        self._replace(opened)
        return opened.open_elsewhere

    @staticmethod
    def previous_copy(path: Path) -> Session | None:
        """Return the save at `path` as it was one move earlier, if that copy opens."""
        game = library.load_previous(path)
        return Session(game) if game else None

    def recover(self, path: Path, fault: FileError) -> None:
        """Go on from the previous copy of a save that would not open."""
        self._replace(library.recover(self._home, path, fault))

    def close(self) -> None:
        """Finish saving, and hold no game."""
        autosave, self._autosave, self.session = self._autosave, None, None
        if autosave:
            autosave.on_failure, autosave.on_recovery = lambda error: None, lambda: None
            autosave.close()

    def saves_to(self, path: Path) -> bool:
        return self._autosave is not None and self._autosave.writes_to(path)

    def is_saved(self) -> bool:
        """Wait for the disk, and return whether the game could be left now with nothing lost."""
        return self.is_autosaved() or self.saved_copy() is not None

    def is_autosaved(self) -> bool:
        """Wait for the disk, and return whether the game's own file holds it as it is now."""
        return self._autosave is None or self._autosave.flush()

    @property
    def save_failure(self) -> FileError | None:
        """Why the game is not being saved, if its last write failed."""
        return self._autosave.failure if self._autosave else None

    def saved_copy(self) -> Path | None:
        """Return a copy that Save As has made since the last move, if it is still there."""
        return next((path for path, version in self._copies.items() if version_of(path) == version), None)

    def unfinished_games(self) -> list[ListedGame]:
        self.is_saved()  # so that the list has the last move
        return unfinished(self._home)

    def history(self) -> History:
        self.is_saved()  # so that a game that has just ended is in it
        return read_history(self._home)

    def save_as(self, path: Path) -> None:
        if self.session:
            save_as(self.session._game, path)
            self._copies[path] = version_of(path)

    def delete(self, path: Path) -> None:
        """Delete a saved game, which must not be the open one."""
        library.discard(self._home, path)

    def emergency_save(self) -> Path | None:
        """Return the file in which the game is safe after an unexpected error, if there is one."""
        return self._autosave.emergency_save() if self._autosave else None

    def revert_to_last_save(self) -> None:
        """Replace the session after an unexpected error, which may have left a move half made."""
        if self._autosave:
            self._watch(Session(self._autosave.last_saved.copy()))

    def _replace(self, opened: library.OpenedGame, session: Session | None = None) -> None:
        try:
            session = session or Session(opened.game)
        except Exception:
            opened.autosave.close()
            raise
        self.close()
        self._autosave = opened.autosave
        self._autosave.on_failure = lambda error: self.on_save_failure(str(error))
        self._autosave.on_recovery = self.on_save_recovery
        self._watch(session)
        # A game that came from a file is not written until it changes.
        if self._autosave.path is None:
            self._save(opened.game)
        self._autosave.keep_checking()

    def _watch(self, session: Session) -> None:
        self.session, self._copies = session, {}
        session._listeners.append(lambda game: self._save(game) if session is self.session else None)

    def _save(self, game: Game) -> None:
        if self._autosave:
            self._copies.clear()
            self._autosave.save(game, self.schedule_save)
