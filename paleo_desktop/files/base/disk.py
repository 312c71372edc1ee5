"""Reads text files in the usual encodings, and writes files atomically."""

import math
import os
import shutil
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import charset_normalizer

from paleo_desktop.files.base.diagnostics import FileAccessError, FileError
from paleo_desktop.words.i18n import _

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2)
_STALE_SECONDS = 3600


def cause_of(error: OSError | ValueError) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()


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
            with path.open("rb") as file:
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
            _("{path}: the file is too large; the limit is {limit:,} bytes").format(path=path, limit=limit)
        )
    return data


def atomic_write(path: Path, data: bytes, *, keep_old_as: Path | None = None) -> None:
    """Write beside the file and rename, so that a crash or a full disk leaves the old one as it was."""
    try:
        target = Path(os.path.realpath(path))
        with _temp_file_in(target.parent) as temp:
            with temp.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if keep_old_as and target.exists():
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
    """Rename a file, retrying because Windows refuses while another program has either file open."""
    for pause in _RETRY_SECONDS:
        try:
            old.replace(new)
            return
        except PermissionError:
            time.sleep(pause)
    old.replace(new)


def remove_stale_temp_files(folder: Path) -> None:
    """Remove temporary files that killed processes left. Recent ones may be in use, so they stay."""
    with suppress(OSError):
        for temp in folder.glob(f".{'?' * 32}.tmp"):
            if time.time() - temp.stat().st_mtime > _STALE_SECONDS:
                temp.unlink()


@contextmanager
def _temp_file_in(folder: Path) -> Iterator[Path]:
    temp = folder / f".{uuid4().hex}.tmp"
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
        rename(temp, backup)


def _flush_folder(folder: Path) -> None:
    """Flush the folder so that a rename survives a power cut. Windows cannot, so errors are ignored."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
