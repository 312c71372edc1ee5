"""Opens the speaker, if this system can have one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, qInstallMessageHandler

from paleo_desktop.ui.sound.hung_server import sound_server_hangs

if TYPE_CHECKING:
    from paleo_desktop.ui.sound.speaker import Speaker


def open_speaker() -> "Speaker | None":
    """Import QtMultimedia and begin to load the sounds. Return None if a library or the server fails."""
    if sound_server_hangs():
        return None
    with _without_qt_messages(), _without_plugins():
        try:
            from paleo_desktop.ui.sound.speaker import Speaker  # noqa: PLC0415
        except ImportError:
            return None
        return Speaker()


@contextmanager
def _without_qt_messages() -> Iterator[None]:
    """Qt warns of each sound system and decoder that it does not find, though it needs only one system."""
    previous = qInstallMessageHandler(lambda *_: None)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)


@contextmanager
def _without_plugins() -> Iterator[None]:
    """Keep Qt from loading FFmpeg, which a WAV does not need and which takes 18 MB. No bundle has it."""
    paths = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    try:
        yield
    finally:
        QCoreApplication.setLibraryPaths(paths)
