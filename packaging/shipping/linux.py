"""The Linux archive."""

import os
import platform
import re
import shutil
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from shipping import icons, steps, trim
from shipping.product import DIST, PACKAGING, SLUG, download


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


def add_desktop_files(folder: Path) -> None:
    for name in ("install.sh", f"{SLUG}.desktop", f"{SLUG}.xml", "README.txt"):
        shutil.copyfile(PACKAGING / "linux" / name, folder / name)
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
