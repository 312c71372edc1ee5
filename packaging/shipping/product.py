"""The names that every platform's package shares, and where a build puts things."""

from pathlib import Path

from paleo_desktop.version import __version__

NAME = "Paleo Desktop"
SLUG = "paleo-desktop"
VERSION = __version__
SUMMARY = "An unofficial edition of the cooperative stone-age card game"
PUBLISHER = "The Paleo Desktop developers"
SAVE_DESCRIPTION = "Paleo saved game"
SAVE_MIME_TYPE = "application/x-paleo-save"

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
BUILD = ROOT / "build"
DIST = ROOT / "dist"


def download(ending: str) -> Path:
    return DIST / f"{SLUG}-{VERSION}-{ending}"


def copyright_line() -> str:
    lines = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    return next(line for line in lines if line.startswith("Copyright"))
