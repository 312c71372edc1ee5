"""Reading text however an editor saved it, and writing a file whole or not at all."""

import codecs
import os
import stat
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from paleo_desktop.files.faults import FileError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def cause_of(error: OSError | ValueError) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()


def read_text(path: Path, limit: int) -> str:
    """The file's text, with plain line ends and no byte order mark."""
    data = _read_bytes(path, limit)
    try:
        text = _decode(data)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise FileError(f"{path}: this is not a text file, or it is damaged; text is best saved as UTF-8")
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        raise FileError(f"{path}: the file is empty")
    return text


def _read_bytes(path: Path, limit: int) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if stat.S_ISREG(path.stat().st_mode):
            with path.open("rb") as file:
                data = file.read(limit + 1)
        else:
            data = None
    except (OSError, ValueError) as error:
        raise FileError(f"{path}: cannot be read: {cause_of(error)}") from None
    if data is None:
        raise FileError(f"{path}: this is {'a folder, ' if path.is_dir() else ''}not a file")
    if len(data) > limit:
        raise FileError(f"{path}: the file is too large; the limit is {limit:,} bytes")
    return data


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    # Our files begin in ASCII, so UTF-16 without a mark shows as a zero in every other byte.
    if data[:4].count(0) == 2:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252")


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the file and rename, so that a crash or a full disk leaves the old one as it was."""
    try:
        target = Path(os.path.realpath(path))
        draft = target.parent / f".{uuid4().hex}.tmp"
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except (OSError, ValueError) as error:
        raise FileError(f"{path}: cannot be written: {cause_of(error)}") from None
