"""One game's place on disk, which one copy of the program at a time may write to.

The lock is the system's, and ends with its process, so a lock file that is left behind means nothing.
"""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import cannot_write, make_folder, rename
from paleo_desktop.files.base.user_dirs import UserDirs, fresh_name
from paleo_desktop.files.saves.encoder import EncodedGame
from paleo_desktop.files.saves.format import SUFFIX, previous_of, write_transcript
from paleo_desktop.words.i18n import _


class InUse(FileError):
    """Another window has the game open."""


class Slot:
    def __init__(self, home: UserDirs, file_name: str = "") -> None:
        self._home = home
        self._name = file_name or fresh_name() + SUFFIX
        self.running, self.finished = home.games / self._name, home.history / self._name
        self._lock: FileLock | None = None
        self._ours: dict[Path, tuple[int, int] | None] = {}

    def claim(self) -> None:
        if self._lock:
            return
        make_folder(self._home.locks)
        path = self._home.locks / f"{self._name}.lock"
        try:
            lock = FileLock(path, thread_local=False)
            lock.acquire(blocking=False)
        except Timeout:
            raise InUse(_("{path}: the game is open in another window").format(path=self.running)) from None
        except (OSError, NotImplementedError) as error:
            raise cannot_write(path, OSError(*error.args)) from None
        self._lock = lock

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def adopt(self) -> None:
        """The running game's file has been read and found sound, so it may be replaced."""
        self._ours[self.running] = _stamp(self.running)

    def write(self, transcript: EncodedGame, when: datetime) -> Path:
        """A game that ends moves to the history, in place of any ending that it had before a rewind."""
        # A new name is ours alone, so a disk that cannot lock does not stop it from being saved.
        with suppress(FileError):
            self.claim()
        path = self.finished if transcript.summary.outcome else self.running
        make_folder(path.parent)
        for file in {path, self.running}:
            if _stamp(file) not in (None, self._ours.get(file)):
                self._home.set_aside(file)  # not ours to overwrite, whatever it is
        write_transcript(transcript, path, when, keep_old_as=previous_of(path))
        self._ours[path] = _stamp(path)
        if path == self.finished:
            with suppress(OSError):
                rename(self.running, previous_of(path))
                previous_of(self.running).unlink()
        return path


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns
