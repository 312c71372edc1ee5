"""The user's own card files, in their data folder. Each set shares a folder with its pictures."""

import os
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from unicodedata import normalize

from attrs import frozen

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import atomic_write, make_folder, read_text, write_error
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.loader import LEVELS_FILE, TOOLS_FILE, toml_files
from paleo_desktop.files.box.pictures import stays_inside
from paleo_desktop.words.i18n import _

SET_FILE = "set.toml"
ARCHIVE_SUFFIX = ".paleoset"
_SET_HEADER = re.compile(r"^\s*\[\s*set\s*\]", re.IGNORECASE | re.MULTILINE)
_LONGEST_SLUG = 40


@frozen
class OwnFile:
    path: Path
    text: str = ""
    on: bool = True
    read_error: str = ""  # why there is no text

    @property
    def name(self) -> str:
        """For one whose own name cannot be read."""
        return self.path.parent.name if self.path.name == SET_FILE else self.path.name

    @property
    def is_tools(self) -> bool:
        return self.path.name.lower() == TOOLS_FILE

    @property
    def is_levels(self) -> bool:
        return self.path.name.lower() == LEVELS_FILE


def own_files(root: Path) -> list[OwnFile]:
    """Those in `root` and in its folders. It never fails: a file that cannot be read says why."""
    files, remaining = [], limits.BOX_BYTES
    for number, path in enumerate(_paths(root)):
        on = not os.path.lexists(_off_mark(path))
        if number >= limits.SETS or remaining < 0:
            message = _(
                "{path}: not read, as your sets are past the limit of {files} files or {size:,} bytes"
            )
            files.append(
                OwnFile(path, "", on, message.format(path=path, files=limits.SETS, size=limits.BOX_BYTES))
            )
            continue
        try:
            files.append(OwnFile(path, read_text(path, limits.TOML_BYTES), on))
        except FileError as fault:
            files.append(OwnFile(path, "", on, str(fault)))
        remaining -= len(files[-1].text)
    return files


def _paths(root: Path) -> Iterator[Path]:
    folders = [root]
    with suppress(OSError):
        folders += sorted(each for each in root.iterdir() if each.name[0] not in ".~" and each.is_dir())
    for folder in folders:
        with suppress(FileError):
            yield from toml_files(folder)


def _off_mark(path: Path) -> Path:
    """A file of its own, so that switching never rewrites a set, and two windows never clash."""
    return path.with_suffix(".off")


def switch(path: Path, on: bool) -> None:
    if not on:
        atomic_write(_off_mark(path), b"")
        return
    try:
        _off_mark(path).unlink(missing_ok=True)
    except OSError as error:
        raise write_error(_off_mark(path), error) from None


def slug(name: str, otherwise: str) -> str:
    """For an id or a file's name."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", normalize("NFC", name).lower()))
    made = "-".join(words)[:_LONGEST_SLUG].strip("-")
    return made if made and stays_inside(made) else otherwise


def unused(name: str, taken: Container[str]) -> str:
    names = (f"{name}-{number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken)


def unused_folder(root: Path, name: str) -> Path:
    """It is not made yet, but `root` is."""
    make_folder(root)
    try:
        return root / unused(slug(name, "set"), {each.name.lower() for each in root.iterdir()})
    except OSError as error:
        raise write_error(root, error) from None


def create(root: Path, name: str, file_name: str, text: str) -> Path:
    path = unused_folder(root, name) / file_name
    make_folder(path.parent)
    atomic_write(path, text.encode())
    return path


def set_aside_user_file(dirs: UserDirs, path: Path) -> Path:
    """Nothing is ever deleted. Its folder goes with it, unless another set lives there too."""
    alone = path.parent != dirs.cards and toml_files(path.parent) == [path]
    switch(path, True)
    return dirs.set_aside(path.parent if alone else path)


def is_card_file(path: Path) -> bool:
    """Whether a file that the player hands over is cards to take in, and not a game to open."""
    if path.suffix.lower() in (ARCHIVE_SUFFIX, ".zip") or path.name.lower() in (TOOLS_FILE, LEVELS_FILE):
        return True
    try:
        return bool(_SET_HEADER.search(read_text(path, limits.TOML_BYTES)))
    except FileError:
        return False
