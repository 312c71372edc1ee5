"""Saves after every move without holding up the window.

The caller's thread turns the new move into text, which is quick. A second thread does what is slow:
the checksum, the write and the flush, all of which release the interpreter's lock.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkdtemp

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.saves.encoder import EncodedGame, IncrementalEncoder
from paleo_desktop.files.saves.format import save_game
from paleo_desktop.files.saves.slot import SaveSlot
from paleo_desktop.model.game import Game

_STALL_SECONDS = 2.0  # A write that takes longer than this is no longer waited for.


class Autosave:
    """Writes one game to its slot on a background thread. Nothing is written until `save` is called."""

    def __init__(self, slot: SaveSlot, game: Game, path: Path | None = None) -> None:
        """Prepare to save `game`. `path` is the file that already holds it, if there is one."""
        self.path = path
        self.last_saved = game.copy()
        self.failure: FileError | None = None
        # The writing thread calls this once when saving starts to fail, and not for each later failure.
        self.on_failure: Callable[[FileError], object] = lambda error: None
        self._slot = slot
        self._encoder = IncrementalEncoder(game)
        self._latest = self._encoder.encode(game)  # Encoding the past now keeps the first move quick.
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._writing: Future[None] | None = None
        self._stalled = False

    @property
    def file_name(self) -> str:
        return self._slot.running.name

    def writes_to(self, path: Path) -> bool:
        """Return whether `path` is this autosave's file. A file opened from elsewhere is only read."""
        try:
            return path.name == self.file_name and self.path is not None and path.samefile(self.path)
        except (OSError, ValueError):
            return False

    def save(self, game: Game) -> None:
        """Start saving the game once the previous save is on disk, so that a crash loses at most one move."""
        self._latest = self._encoder.encode(game)
        self.last_saved = game.copy()
        self._write_latest()

    def flush(self) -> bool:
        """Wait for the latest save, retry it once if it failed, and return whether it is on disk."""
        self._stalled = False
        if self._wait() and self.failure:
            self._write_latest()
        return self._wait() and self.failure is None

    def emergency_save(self) -> Path | None:
        """Save after an unexpected error, and return the file, or None if nothing can be written.

        The move that was under way is left out. It may be half made, or fail again on loading.
        """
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
        done = not self._stalled and self.flush()
        self._writer.submit(self._slot.release)
        self._writer.shutdown(wait=done)

    def _wait(self) -> bool:
        if self._writing:
            self._stalled = not wait([self._writing], 0 if self._stalled else _STALL_SECONDS).done
        return not self._stalled

    def _write_latest(self) -> None:
        if not self._wait() and self._writing:
            self._writing.cancel()  # The new write replaces one that has not begun.
        self._writing = self._writer.submit(self._write, self._latest, datetime.now(UTC))

    def _write(self, encoded: EncodedGame, when: datetime) -> None:
        try:
            self.path = self._slot.write(encoded, when)
        except Exception as error:  # Any error must be caught, or saving would stop silently.
            was_failing = self.failure is not None
            self.failure = error if isinstance(error, FileError) else FileError(repr(error))
            if not was_failing:
                self.on_failure(self.failure)
        else:
            self.failure = None
