"""Locks and writes one game's files, so that only one copy of the program saves to them at a time.

The operating system releases the lock when its process ends, so a leftover lock file blocks nothing.
"""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import (
    FileVersion,
    copy_permissions,
    make_folder,
    remove,
    rename,
    version_of,
    write_error,
)
from paleo_desktop.files.base.user_dirs import UserDirs, unique_name
from paleo_desktop.files.saves.encoder import Snapshot
from paleo_desktop.files.saves.format import SUFFIX, previous_of, write_snapshot
from paleo_desktop.files.saves.last_played import note_played
from paleo_desktop.words.i18n import _


class GameInUseError(FileError):
    """Another window has the game open."""


class SaveSlot:
    """One game's file among the unfinished games, its file in the history, and the lock on both."""

    def __init__(self, dirs: UserDirs, file_name: str = "", *, finished_name: str = "") -> None:
        self._dirs = dirs
        self._take_name(file_name, finished_name)
        self._lock: FileLock | None = None
        self._lock_identity: tuple[int, int] | None = None
        self._own_versions: dict[Path, FileVersion] = {}

    def _take_name(self, file_name: str = "", finished_name: str = "") -> None:
        self._name = file_name or unique_name() + SUFFIX
        self.running = self._dirs.games / self._name
        self.finished = self._dirs.history / (finished_name or self._name)

    def acquire(self) -> None:
        path = self._dirs.locks / f"{self._name}.lock"
        if self._lock and _identity_of(path) == self._lock_identity:
            return
        self.release()  # A lock whose file was deleted or replaced keeps nobody out.
        make_folder(self._dirs.locks)
        try:
            lock = FileLock(path, thread_local=False)
            lock.acquire(blocking=False)
        except Timeout:
            raise GameInUseError(_("This game is open in another window. Close that window first.")) from None
        except (OSError, NotImplementedError) as error:
            raise write_error(path, OSError(*error.args)) from None
        self._lock, self._lock_identity = lock, _identity_of(path)

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def mark_verified(self, path: Path) -> None:
        """Record that one of the game's files was read and is valid, so that it may be replaced."""
        self._own_versions[path] = version_of(path)

    def write(self, snapshot: Snapshot, when: datetime) -> Path:
        """Write the game and return its path. A finished game replaces any older ending in the history."""
        # A new name is ours alone, so a disk that cannot lock does not stop it from being saved.
        with suppress(FileError):
            self._acquire_or_give_way()
        path = self.finished if snapshot.summary.outcome else self.running
        make_folder(path.parent)
        for file in {path, self.running}:
            if version_of(file) not in (None, self._own_versions.get(file)):
                self._dirs.set_aside(file)  # Something else wrote this file, so it is kept.
        write_snapshot(snapshot, path, when, keep_old_as=previous_of(path))
        self._own_versions[path] = version_of(path)
        if path == self.finished:
            copy_permissions(self.running, path)
            with suppress(OSError):
                rename(self.running, previous_of(path))
                remove(previous_of(self.running))
        note_played(self._dirs, path)
        return path

    def _acquire_or_give_way(self) -> None:
        try:
            self.acquire()
        except GameInUseError:  # Another window opened the game while its lock was gone.
            self._take_name()
            self.acquire()


def _identity_of(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino
