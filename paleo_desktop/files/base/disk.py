"""Reads text files in the usual encodings, and writes files atomically."""

import errno
import math
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import charset_normalizer

from paleo_desktop.files.base.diagnostics import FileAccessError, FileError
from paleo_desktop.files.base.held_files import BRIEF_PAUSES, when_released
from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.i18n import Np_, _, language, pgettext
from paleo_desktop.words.numbers import grouped

if sys.platform != "win32":
    import fcntl

FileVersion = tuple[int, int] | None  # This is a file's size and time, or None if there is no file.

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_TEMP_NAME = re.compile(r"\.([0-9a-f]{12}|[0-9a-f]{32})\.tmp")  # Release 0.1.0 used the longer form.
_STALE_SECONDS = 3600
_CAUSES: dict[object, str] = {
    errno.ENOENT: Np_("system error", "no such file or directory"),
    errno.EACCES: Np_("system error", "permission denied"),
    errno.EPERM: Np_("system error", "operation not permitted"),
    errno.EEXIST: Np_("system error", "file exists"),
    errno.EISDIR: Np_("system error", "is a directory"),
    errno.ENOTDIR: Np_("system error", "not a directory"),
    errno.ENOTEMPTY: Np_("system error", "directory not empty"),
    errno.ENOSPC: Np_("system error", "no space left on device"),
    errno.EDQUOT: Np_("system error", "disk quota exceeded"),
    errno.EROFS: Np_("system error", "read-only file system"),
    errno.EIO: Np_("system error", "input/output error"),
    errno.EBUSY: Np_("system error", "device or resource busy"),
    errno.ENAMETOOLONG: Np_("system error", "file name too long"),
    errno.EFBIG: Np_("system error", "file too large"),
    errno.EMFILE: Np_("system error", "too many open files"),
    errno.ELOOP: Np_("system error", "too many levels of symbolic links"),
    errno.EINVAL: Np_("system error", "invalid argument"),
}


def cause_of(error: OSError | ValueError) -> str:
    said = getattr(error, "strerror", None) or str(error)
    if language() == ENGLISH:
        return said.lower()
    if isinstance(error, ValueError):
        return pgettext("system error", "the name holds a character that is not allowed")
    # Windows words its own errors in the system's language.
    return _(_CAUSES[error.errno]) if error.errno in _CAUSES else said


def read_text(path: Path, limit: int) -> str:
    """Return the file's text, with plain line ends and no byte order mark."""
    return decode_text(read_bytes(path, limit), path)


def decode_text(data: bytes, path: Path) -> str:
    # Our files begin with ASCII syntax, so only their first characters are judged. Judged by its names,
    # a valid UTF-8 file may pass for another encoding. A comment such as "# coding: cp1252" has no say.
    match = charset_normalizer.from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=32,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in (text := str(match)):
        raise FileError(
            _("{path}: this is not a text file, or it is damaged; text is best saved as UTF-8").format(
                path=path
            )
        )
    text = text.lstrip("\ufeff").removeprefix("ï»¿")  # A byte order mark is no part of the text.
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if not text.strip():
        raise FileError(_("{path}: the file is empty").format(path=path))
    return text


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if stat.S_ISREG(path.stat().st_mode):
            # Windows refuses a held file as it does a forbidden one, but only the first is worth a wait.
            pauses = BRIEF_PAUSES if os.access(path, os.R_OK) else ()
            with when_released(lambda: path.open("rb"), pauses) as file:
                data = file.read(limit + 1)
        else:
            data = None
    except (OSError, ValueError) as error:
        raise FileAccessError(
            _("{path}: cannot be read: {cause}").format(path=path, cause=cause_of(error))
        ) from None
    if data is None:
        message = (
            _("{path}: this is a folder, not a file") if path.is_dir() else _("{path}: this is not a file")
        )
        raise FileError(message.format(path=path))
    if len(data) > limit:
        raise FileError(
            _("{path}: the file is too large; the limit is {limit} bytes").format(
                path=path, limit=grouped(limit)
            )
        )
    return data


def atomic_write(path: Path, data: bytes, *, keep_old_as: Path | None = None) -> None:
    """Write beside the file and rename, so that a crash or a full disk leaves the old one as it was.

    The file keeps its permissions, and a link to it stays a link.
    """
    try:
        target = Path(os.path.realpath(path)) if path.is_symlink() else path
        with _temp_file_in(target.parent) as temp:
            with temp.open("xb") as file:
                copy_permissions(target, temp)
                file.write(data)
                file.flush()
                _flush_to_drive(file.fileno())
            if keep_old_as and target.exists():
                with suppress(OSError):  # The new file matters more than a copy of the old one.
                    _back_up(target, keep_old_as)
            rename(temp, target)
        _flush_folder(target.parent)
    except (OSError, ValueError) as error:
        raise write_error(path, error) from None


def write_error(path: Path, error: OSError | ValueError) -> FileError:
    return FileAccessError(_("{path}: cannot be written: {cause}").format(path=path, cause=cause_of(error)))


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise write_error(folder, error) from None


def rename(old: Path, new: Path) -> None:
    when_released(lambda: old.replace(new))


def remove(path: Path) -> None:
    when_released(lambda: path.unlink(missing_ok=True))


def version_of(path: Path) -> FileVersion:
    """Return a value that changes when the file is rewritten, replaced or deleted."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_size, status.st_mtime_ns


def copy_permissions(source: Path, target: Path) -> None:
    """Give `target` the group and mode of `source`, as far as there is a source and the disk has modes."""
    # On Windows the folder decides, and a temporary file that was made read-only could not be removed.
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(target, -1, source.stat().st_gid)
        with suppress(OSError):
            shutil.copymode(source, target)


def temp_name() -> str:
    """Return a hidden name that is short, since Windows may limit a whole path to 260 characters."""
    return f".{uuid4().hex[:12]}.tmp"


def remove_stale_temp_files(folder: Path) -> None:
    """Remove temporary files that killed processes left. Recent ones may be in use, so they stay."""
    with suppress(OSError, ValueError):
        for temp in folder.iterdir():
            if _TEMP_NAME.fullmatch(temp.name) and time.time() - temp.stat().st_mtime > _STALE_SECONDS:
                temp.unlink()


@contextmanager
def _temp_file_in(folder: Path) -> Iterator[Path]:
    temp = folder / temp_name()
    try:
        yield temp
    finally:
        with suppress(OSError):
            temp.unlink()


def _back_up(file: Path, backup: Path) -> None:
    """Link or copy the file to `backup`. A rename would briefly leave no file under the usual name."""
    with _temp_file_in(backup.parent) as temp:
        try:
            os.link(file, temp)
        except OSError:  # FAT has no hard links.
            shutil.copyfile(file, temp)
            copy_permissions(file, temp)
        rename(temp, backup)


def _flush_to_drive(handle: int) -> None:
    os.fsync(handle)
    # On macOS that leaves the data in the drive's own cache, where a power cut would lose it.
    if sys.platform != "win32" and (full_sync := getattr(fcntl, "F_FULLFSYNC", None)):
        try:
            fcntl.fcntl(handle, full_sync)
        except OSError as error:
            if error.errno in (errno.EIO, errno.ENOSPC):  # Any other means that this disk cannot do it.
                raise


def _flush_folder(folder: Path) -> None:
    """Flush the folder so that a rename survives a power cut. Windows cannot, so errors are ignored."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _flush_to_drive(handle)
        finally:
            os.close(handle)
