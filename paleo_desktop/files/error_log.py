"""Writes a log file for each unexpected error, to send with a bug report."""

import platform
import traceback
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkdtemp

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import atomic_write, make_folder
from paleo_desktop.files.base.user_dirs import UserDirs, unique_name
from paleo_desktop.version import __version__


def write_error_log(dirs: UserDirs, error: BaseException, saved: Path | None = None) -> Path | None:
    """Write the log to the logs folder or else a temporary one, and return its path, or None on failure."""
    lines = [
        f"Paleo Desktop {__version__}, Python {platform.python_version()}, {platform.platform()}",
        f"Time: {datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC",
        f"Game: {saved or 'none'}",
        "",
        "".join(traceback.format_exception(error)),
    ]
    data, name = "\n".join(lines).encode("utf-8", "backslashreplace"), f"error-{unique_name()}.log"
    for usual in (dirs.logs, None):
        try:
            folder = usual or Path(mkdtemp(prefix="paleo-"))
            make_folder(folder)
            atomic_write(folder / name, data)
        except (OSError, FileError):
            continue
        return folder / name
    return None
