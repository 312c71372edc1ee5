"""Manages the user's card files in the data folder. Each set shares a folder with its pictures."""

import os
import re
from collections.abc import Container
from itertools import count
from pathlib import Path
from unicodedata import normalize

from attrs import frozen

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import atomic_write, make_folder, read_text, remove, write_error
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.loader import LEVELS_FILE, TOOLS_FILE, nested_toml_files, off_marker, toml_files
from paleo_desktop.files.box.pictures import stays_inside
from paleo_desktop.words.i18n import _
from paleo_desktop.words.numbers import grouped

SET_FILE = "set.toml"
ARCHIVE_SUFFIX = ".paleoset"
_SET_HEADER = re.compile(r"^\s*\[\s*set\s*\]", re.IGNORECASE | re.MULTILINE)
_LONGEST_SLUG = 40


@frozen
class OwnFile:
    """One of the user's card files, with its text and whether it is switched on."""

    path: Path
    text: str = ""
    on: bool = True
    read_error: str = ""  # This says why the text could not be read.

    @property
    def name(self) -> str:
        """Return a name taken from the path, for a set whose own name cannot be read."""
        return self.path.parent.name if self.path.name.lower() == SET_FILE else self.path.name

    @property
    def is_tools(self) -> bool:
        return self.path.name.lower() == TOOLS_FILE

    @property
    def is_levels(self) -> bool:
        return self.path.name.lower() == LEVELS_FILE


def own_files(root: Path) -> list[OwnFile]:
    """Return the card files in `root` and its subfolders. An unreadable one has a `read_error`."""
    files, remaining = [], limits.BOX_BYTES
    for number, path in enumerate(nested_toml_files(root)):
        on = not os.path.lexists(off_marker(path))
        if number >= limits.SETS or remaining < 0:
            message = _("{path}: not read, as your sets are past the limit of {files} files or {size} bytes")
            files.append(
                OwnFile(
                    path, "", on, message.format(path=path, files=limits.SETS, size=grouped(limits.BOX_BYTES))
                )
            )
            continue
        try:
            files.append(OwnFile(path, read_text(path, limits.TOML_BYTES), on))
        except FileError as fault:
            files.append(OwnFile(path, "", on, str(fault)))
        remaining -= len(files[-1].text)
    return files


def switch(path: Path, on: bool) -> None:
    if not on:
        atomic_write(off_marker(path), b"")
        return
    try:
        remove(off_marker(path))
    except OSError as error:
        raise write_error(off_marker(path), error) from None


def slug(name: str, otherwise: str) -> str:
    """Return `name` in a form that suits an id or a file name, or `otherwise` if it has none."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", normalize("NFC", name).lower()))
    made = "-".join(words)[:_LONGEST_SLUG].strip("-")
    return made if made and stays_inside(made) else otherwise


def unused(name: str, taken: Container[str]) -> str:
    names = (f"{name}-{number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken)


def unused_folder(root: Path, name: str) -> Path:
    """Make `root`, and return a path in it for a new folder, which is not made yet."""
    make_folder(root)
    try:
        # Windows and macOS take names that differ in letter case, or in how accents are stored, for one.
        taken = {normalize("NFC", each.name).lower() for each in root.iterdir()}
        return root / unused(slug(name, "set"), taken)
    except OSError as error:
        raise write_error(root, error) from None


def create(root: Path, name: str, file_name: str, text: str) -> Path:
    path = unused_folder(root, name) / file_name
    make_folder(path.parent)
    atomic_write(path, text.encode())
    return path


def set_aside_user_file(dirs: UserDirs, path: Path) -> Path:
    """Move the file to the set-aside folder, with its own folder unless another set shares that."""
    alone = path.parent != dirs.cards and toml_files(path.parent) == [path]
    switch(path, True)
    return dirs.set_aside(path.parent if alone else path)


def is_card_file(path: Path) -> bool:
    """Return whether a file that the player chose holds cards to import, and not a game to open."""
    if path.suffix.lower() in (ARCHIVE_SUFFIX, ".zip") or path.name.lower() in (TOOLS_FILE, LEVELS_FILE):
        return True
    try:
        return bool(_SET_HEADER.search(read_text(path, limits.TOML_BYTES)))
    except FileError:
        return False
