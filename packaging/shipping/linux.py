"""The Linux archive."""

import os
import platform
import re
import shutil
import tarfile
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

from paleo_desktop.words.catalogue import ENGLISH
from shipping import icons, sentences, steps, trim
from shipping.product import DIST, FILE_KINDS, PACKAGING, SLUG, download


def archive() -> Path:
    return download(f"linux-{platform.machine()}.tar.xz")


def extra_libraries() -> list[Path]:
    known = steps.run("/sbin/ldconfig", "-p", capture=True)
    found = []
    for name in trim.LINUX_LIBRARIES:
        if not (match := re.search(rf"^\s*{re.escape(name)} \(libc6,\S*64.*=> (.*)$", known, re.MULTILINE)):
            raise steps.Failed(f"{name} is not installed")
        found.append(Path(match[1]))
    return found


def _comments(key: str, english: str, other: str, between: str, quote: Callable[[str], str] = str) -> str:
    """A sentence in every language, each in its pattern."""
    return between.join(
        (english if code == ENGLISH else other).format(code=code, text=quote(table[key]))
        for code, table in sentences.by_language().items()
    )


def list_contents(folder: Path) -> None:
    """install.sh tells by this list what an older version has left behind."""
    listing = folder / "_internal" / "contents.txt"
    listing.touch()
    names = sorted(f"{file.relative_to(folder)}\n" for file in listing.parent.rglob("*"))
    listing.write_text("".join(names), encoding="utf-8")


def add_desktop_files(folder: Path) -> None:
    for name in ("install.sh", "README.txt"):
        shutil.copyfile(PACKAGING / "linux" / name, folder / name)
    entry = _comments("summary", "Comment={text}", "Comment[{code}]={text}", "\n")
    tags = ("<comment>{text}</comment>", '<comment xml:lang="{code}">{text}</comment>')
    kinds = {kind.name: _comments(kind.name, *tags, "\n    ", escape) for kind in FILE_KINDS}
    for name in (f"{SLUG}.desktop", f"{SLUG}.xml"):
        template = (PACKAGING / "linux" / f"{name}.in").read_text(encoding="utf-8")
        (folder / name).write_text(template.format(summary=entry, **kinds), encoding="utf-8")
    (folder / "install.sh").chmod(0o755)
    (folder / f"{SLUG}.png").write_bytes(icons.png(256))


def _anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry


def build() -> None:
    folder = steps.freeze() / "game"
    add_desktop_files(folder)
    list_contents(folder)
    (folder / "licences").symlink_to("_internal/licences")
    steps.say("packing the archive")
    DIST.mkdir(exist_ok=True)
    with tarfile.open(archive(), "w:xz") as tar:
        tar.add(folder, SLUG, filter=_anonymous)
    with TemporaryDirectory() as temporary:
        steps.run("tar", "-xf", archive(), "-C", temporary)
        display = ["xvfb-run", "--auto-servernum"] if shutil.which("xvfb-run") else []
        window = bool(display or os.environ.get("DISPLAY"))
        steps.self_test(*display, Path(temporary, SLUG, "paleo"), window=window)
    steps.announce(archive())
