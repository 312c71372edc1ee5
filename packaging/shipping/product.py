"""The names that every platform's package shares, and where a build puts things."""

from pathlib import Path
from typing import NamedTuple

from paleo_desktop.files.custom.user_sets import ARCHIVE_SUFFIX
from paleo_desktop.files.saves.format import SUFFIX
from paleo_desktop.version import __version__

NAME = "Paleo Desktop"
SLUG = "paleo-desktop"
VERSION = __version__
PUBLISHER = "The Paleo Desktop developers"


class FileKind(NamedTuple):
    """A file that a double click opens in the game. sentences.toml describes it under its name."""

    name: str
    suffix: str

    @property
    def mime_type(self) -> str:
        return f"application/x-paleo-{self.name}"


SAVES = FileKind("save", SUFFIX)
SETS = FileKind("set", ARCHIVE_SUFFIX)
FILE_KINDS = (SAVES, SETS)

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
BUILD = ROOT / "build"
DIST = ROOT / "dist"


def download(ending: str) -> Path:
    return DIST / f"{SLUG}-{VERSION}-{ending}"


def copyright_line() -> str:
    lines = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    return next(line for line in lines if line.startswith("Copyright"))
