"""Saves after every move without holding up the window.

The caller's thread only copies the game. A second thread turns the new move into text, which is quick, and
does what is slow: the checksum, the write and the flush, all of which release the interpreter's lock.
"""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import version_of
from paleo_desktop.files.base.held_files import BackgroundWriter
from paleo_desktop.files.saves.clock import SaveClock
from paleo_desktop.files.saves.encoder import IncrementalEncoder, Snapshot
from paleo_desktop.files.saves.format import save_game
from paleo_desktop.files.saves.slot import SaveSlot
from paleo_desktop.model.game import Game

_STALL_SECONDS = 3.0  # A write is waited for no longer than this, which outlasts the wait for a held file.
_CHECK_SECONDS = 2.0
_clock = SaveClock()
Schedule = Callable[[Callable[[], None]], None]


def at_once(start: Callable[[], None]) -> None:
    start()


class Autosave:
    """Writes one game to its slot on a background thread. Nothing is written until `save` is called."""

    def __init__(self, slot: SaveSlot, game: Game, path: Path | None = None, *, shared: bool = False) -> None:
        """Prepare to save `game`. `path` already holds it, and is `shared` if another window saves there."""
        self.path = path
        self._version = version_of(path) if path else None
        self._is_shared = shared
        self.last_saved = game.copy()
        self.failure: FileError | None = None
        # The writing thread calls this once when saving starts to fail, and not for each later failure.
        self.on_failure: Callable[[FileError], object] = lambda error: None
        self.on_recovery: Callable[[], object] = lambda: None  # It calls this when saving works again.
        self._slot = slot
        self._encoder = IncrementalEncoder(game)
        self._encoder.encode(game)  # Encoding the past now keeps the first move quick.
        self._latest = Snapshot(game, self._encoder)  # From here on, only the writing thread encodes.
        self._writer = BackgroundWriter("autosave")
        self._writing: Future[None] | None = None
        self._stalled = self._is_due = False
        self._queue_lock, self._closed = threading.Lock(), threading.Event()
        self._last_trouble: object = None
        self._restored: Snapshot | None = None

    @property
    def file_name(self) -> str:
        return self._slot.running.name

    def writes_to(self, path: Path) -> bool:
        """Return whether `path` is this autosave's file. A file opened from elsewhere is only read."""
        if self.path is None or self.path not in (self._slot.running, self._slot.finished):
            return False
        try:
            # A deleted file has only its name to go by, and a name may differ in letter case.
            return os.path.realpath(path) == os.path.realpath(self.path) or path.samefile(self.path)
        except (OSError, ValueError):
            return False

    def save(self, game: Game, schedule: Schedule = at_once) -> None:
        """Start saving the game once the previous save is on disk, so that a crash loses at most one move.

        `schedule` may put the writing off for a moment. Whatever needs the file starts it sooner.
        """
        self._write_if_due()
        self._latest = Snapshot(game, self._encoder)
        self.last_saved, self._is_due = game.copy(), True
        schedule(self._write_if_due)

    def flush(self) -> bool:
        """Return whether the latest save is on disk, after writing it again if it failed or has gone."""
        self._write_if_due()
        self._stalled = False
        if self._wait() and (self.failure or self._has_gone()):
            self._write_latest()
        return self._wait() and self.failure is None

    def keep_checking(self) -> None:
        """Call `check` every few seconds until closed, since a shutdown or a kill gives no time to flush."""

        def repeat() -> None:
            with suppress(RuntimeError):  # No write can be queued once Python is exiting.
                while not self._closed.wait(_CHECK_SECONDS):
                    self.check()

        threading.Thread(target=repeat, name="autosave-check", daemon=True).start()

    def check(self) -> None:
        """Start writing the game again if its last write failed or its file has gone."""
        writing, latest = self._writing, self._latest
        if (writing and not writing.done()) or not (self.failure or self._has_gone()):
            self._last_trouble = None
            return
        version = version_of(self.path) if self.path else None
        # Two checks must find the same, so that a file is left alone while it is being copied or moved.
        before, self._last_trouble = self._last_trouble, (writing, version)
        if before != self._last_trouble:
            return
        if version and not self.failure:
            if self._restored is latest:
                return  # Two computers that share a folder would replace each other's file for ever.
            self._restored = latest
        with self._queue_lock:
            if self._writing is writing and self._latest is latest and not self._closed.is_set():
                self._queue_write()

    def emergency_save(self) -> Path | None:
        """Save after an unexpected error, and return the file, or None if nothing can be written.

        The move that was under way is left out. It may be half made, or fail again on loading.
        """
        self._write_if_due()
        if self.path is None and self._writing is None:
            self._write_latest()
        if self.flush():
            return self.path
        try:
            elsewhere = Path(mkdtemp(prefix="paleo-")) / self.file_name
            save_game(self.last_saved, elsewhere)
        except (OSError, FileError):
            return None
        return elsewhere

    def close(self) -> None:
        self._write_if_due()
        with self._queue_lock:
            self._closed.set()
        done = not self._stalled and self.flush()
        self._writer.submit(self._slot.release)
        self._writer.shutdown(wait=done)

    def _has_gone(self) -> bool:
        """Return whether something else has deleted or replaced the file that held the game."""
        if self.path is None or (version := version_of(self.path)) == self._version:
            return False
        if self._is_shared:  # The other window may play on, and may finish the game.
            return version is None and version_of(self._slot.finished.with_name(self.path.name)) is None
        # A position that is being edited changes often, and holds no move that could be lost.
        is_only_read = not self.writes_to(self.path)
        return version is None or not is_only_read or self._latest.summary.moves > 0

    def _wait(self) -> bool:
        if self._writing:
            self._stalled = not wait([self._writing], 0 if self._stalled else _STALL_SECONDS).done
        return not self._stalled

    def _write_if_due(self) -> None:
        if self._is_due:
            self._write_latest()

    def _write_latest(self) -> None:
        self._is_due = False
        self._stalled = not self._writer.wait_unless_held(0 if self._stalled else _STALL_SECONDS)
        with self._queue_lock:
            self._queue_write()

    def _queue_write(self) -> None:
        if self._writing:
            self._writing.cancel()  # The new write replaces one that has not begun.
        self._writing = self._writer.submit(partial(self._write, self._latest, _clock.next_time()))

    def _write(self, snapshot: Snapshot, when: datetime) -> None:
        try:
            self.path = self._slot.write(snapshot, when)
        except Exception as error:  # Any error must be caught, or saving would stop silently.
            was_failing = self.failure is not None
            self.failure = error if isinstance(error, FileError) else FileError(repr(error))
            if not was_failing:
                self.on_failure(self.failure)
        else:
            self._version, self._is_shared = version_of(self.path), False
            was_failing, self.failure = self.failure is not None, None
            if was_failing:
                self.on_recovery()
