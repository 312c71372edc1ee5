"""Locks and writes one game's files, so that only one copy of the program saves to them at a time.

The operating system releases the lock when its process ends, so a leftover lock file blocks nothing.
"""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import make_folder, rename, write_error
from paleo_desktop.files.base.user_dirs import UserDirs, unique_name
from paleo_desktop.files.saves.encoder import EncodedGame
from paleo_desktop.files.saves.format import SUFFIX, previous_of, write_encoded
from paleo_desktop.words.i18n import _


class GameInUseError(FileError):
    """Another window has the game open."""


class SaveSlot:
    """One game's file among the unfinished games, its file in the history, and the lock on both."""

    def __init__(self, dirs: UserDirs, file_name: str = "") -> None:
        self._dirs = dirs
        self._name = file_name or unique_name() + SUFFIX
        self.running, self.finished = dirs.games / self._name, dirs.history / self._name
        self._lock: FileLock | None = None
        self._own_versions: dict[Path, tuple[int, int] | None] = {}

    def acquire(self) -> None:
        if self._lock:
            return
        make_folder(self._dirs.locks)
        path = self._dirs.locks / f"{self._name}.lock"
        try:
            lock = FileLock(path, thread_local=False)
            lock.acquire(blocking=False)
        except Timeout:
            raise GameInUseError(
                _("{path}: the game is open in another window").format(path=self.running)
            ) from None
        except (OSError, NotImplementedError) as error:
            raise write_error(path, OSError(*error.args)) from None
        self._lock = lock

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def mark_verified(self) -> None:
        """Record that the unfinished game's file was read and is valid, so that it may be replaced."""
        self._own_versions[self.running] = _version_of(self.running)

    def write(self, encoded: EncodedGame, when: datetime) -> Path:
        """Write the game and return its path. A finished game replaces any older ending in the history."""
        # A new name is ours alone, so a disk that cannot lock does not stop it from being saved.
        with suppress(FileError):
            self.acquire()
        path = self.finished if encoded.summary.outcome else self.running
        make_folder(path.parent)
        for file in {path, self.running}:
            if _version_of(file) not in (None, self._own_versions.get(file)):
                self._dirs.set_aside(file)  # Something else wrote this file, so it is kept.
        write_encoded(encoded, path, when, keep_old_as=previous_of(path))
        self._own_versions[path] = _version_of(path)
        if path == self.finished:
            with suppress(OSError):
                rename(self.running, previous_of(path))
                previous_of(self.running).unlink()
        return path


def _version_of(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns
