"""Finds a set's own picture files, and checks their paths and sizes before they are decoded."""

import os
import re
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import FileError, SourceLocation
from paleo_desktop.files.base.disk import cause_of, read_bytes
from paleo_desktop.files.base.names import FileNames, quote
from paleo_desktop.files.base.picture_headers import is_cut_off, read_header
from paleo_desktop.words.i18n import _
from paleo_desktop.words.numbers import grouped

SUFFIXES = (".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".webp")
# A user means these as pictures too, and is told why they cannot be used.
PHOTO_SUFFIXES = (*SUFFIXES, ".heic", ".heif", ".hif", ".avif", ".bmp", ".gif", ".tif", ".tiff", ".dng")
# Some system would read these as a parent folder, a drive, a stream or a device.
_DEVICES = r"con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]"
_UNSAFE = re.compile(rf'[<>:"\\|?*\x00-\x1f]|^[ .]|[ .]$|^$|^({_DEVICES}) *(\.|$)', re.I)


class PictureFile(NamedTuple):
    """The bytes and format of a picture that is within the limits."""

    data: bytes
    kind: str  # This is "png", "jpeg" or "webp", by the content and not by the file's name.


def stays_inside(name: str) -> bool:
    """Return whether the relative path names a plain file inside its folder on every system."""
    return not any(_UNSAFE.search(part) for part in name.split("/"))


def picture_name(written: str, location: SourceLocation) -> str:
    """Return `art.picture` as a relative path, or report a fault and return ""."""
    name = written.replace("\\", "/").removeprefix("./")
    if name and not stays_inside(name):
        location.fault(
            _("{name} is not inside the set's folder; copy the picture there, and name it"),
            name=quote(written),
        )
    elif name and not name.lower().endswith(SUFFIXES):
        location.fault(
            _("{name} is not a PNG, JPEG or WebP; save it as one, such as a .jpg"), name=quote(written)
        )
    else:
        return name
    return ""


def find_picture(folder: Path, name: str) -> Path | None:
    """Return the picture's path, or None if it is missing or a link leads out of the folder.

    Letter case and the form of accents are ignored, as they are on some systems.
    """
    if not stays_inside(name):
        return None
    with suppress(OSError, ValueError):
        path = folder
        for part in name.split("/"):
            if (path / part).exists():
                path /= part
            else:
                names = FileNames(sorted(other.name for other in path.iterdir()))
                if (other := names.find(part)) is None:
                    return None
                path /= other
        if path.is_file() and Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
            return path
    return None


def check_picture(folder: Path, name: str, location: SourceLocation) -> None:
    """Report a picture that is missing, damaged or too large, without decoding it."""
    path = find_picture(folder, name)
    if path is None:
        location.note(
            _("there is no picture {name} in the set's folder, so the figures are drawn"), name=quote(name)
        )
        return
    try:
        with path.open("rb") as file:
            _kind_within_limits(file, os.fstat(file.fileno()).st_size, name)
    except OSError as error:
        location.note(_("{name} cannot be read: {cause}"), name=quote(name), cause=cause_of(error))
    except FileError as error:
        location.fault(str(error))


def read_picture(path: Path) -> PictureFile:
    return as_picture(read_bytes(path, limits.PICTURE_BYTES), str(path))


def as_picture(data: bytes, name: str) -> PictureFile:
    return PictureFile(data, _kind_within_limits(BytesIO(data), len(data), name))


def _kind_within_limits(file: BinaryIO, length: int, name: str) -> str:
    if length > limits.PICTURE_BYTES:
        message = _("{path}: the file is too large; the limit is {limit} bytes")
        raise FileError(message.format(path=name, limit=grouped(limits.PICTURE_BYTES)))
    header = read_header(file)
    if header.kind == "heic":
        message = _(
            "{path}: this is a HEIC photo, which cannot be read here. Open it in Photos or Preview, and "
            "export it as a JPEG. An iPhone takes JPEGs with Settings, Camera, Formats, Most Compatible."
        )
        raise FileError(message.format(path=name))
    if not (header.width and header.height):
        raise damaged_picture(name)
    most = limits.JPEG_PIXELS if header.scales_as_read else limits.PICTURE_PIXELS
    if header.width * header.height > most or max(header.width, header.height) > limits.PICTURE_SIDE:
        message = _("{path}: the picture is {width} × {height}; the limit is {most} pixels, {side} a side")
        sizes = {
            "width": header.width,
            "height": header.height,
            "most": grouped(most),
            "side": grouped(limits.PICTURE_SIDE),
        }
        raise FileError(message.format(path=name, **sizes))
    if is_cut_off(file, header.kind, length):
        message = _("{path}: the picture is cut off before its end; copy it again from where it came")
        raise FileError(message.format(path=name))
    return header.kind


def damaged_picture(name: str) -> FileError:
    message = _("{path}: this is not a PNG, JPEG or WebP picture, or it is damaged")
    return FileError(message.format(path=name))
