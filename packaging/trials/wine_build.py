"""The Windows build, with Windows Python and PyInstaller under wine, and NSIS outside it."""

import os
import shutil
import sys
from pathlib import Path

from shipping import conda_forge, steps, windows
from shipping.product import BUILD, ROOT
from trials.screen import virtual_screen
from trials.wine import Wine

_PYTHON = "3.11"


def windows_python(place: Path, *choice: str) -> Path:
    """Install Windows' Python and the chosen part of what is locked for it, and return its folder."""
    python = conda_forge.install(place, f"python={_PYTHON}", windows=True)
    folder = python / "Lib" / "site-packages"
    uv, wanted = os.environ.get("UV", "uv"), BUILD / "windows-requirements.txt"
    BUILD.mkdir(exist_ok=True)
    export = ("export", "--quiet", "--no-default-groups", *choice, "--output-file", str(wanted))
    steps.run(uv, *export, folder=ROOT)
    target = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", _PYTHON, "--target", folder)
    sync = ("pip", "sync", "--quiet", "--python", sys.executable, "--link-mode=copy", *target, wanted)
    steps.run(uv, *sync, "--reinstall-package", "paleo-desktop", folder=ROOT)
    return python


def _copy_sources(copy: Path) -> Path:
    for name in ("paleo_desktop", "assets", "cards", "packaging"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copyfile(ROOT / "LICENSE", copy / "LICENSE")
    return copy


def main(root: Path) -> None:
    python = windows_python(root / "opt" / "python", "--group", "freeze", "--no-emit-project")
    copy = _copy_sources(steps.fresh(root / "checkout"))
    with virtual_screen(BUILD / "trials" / "wine-build") as screen:
        wine = Wine(root, screen.display, "builder", 0)
        wine.add_to_path(python)
        build = (python / "python.exe", copy / "packaging" / "build.py")
        with wine.booted():
            steps.say("under wine, freezing the game")
            print(wine.run(*build, "freeze"), end="")
            windows.pack(copy / "build" / "win32" / "frozen")
            shutil.copy(windows.installer(), steps.fresh(copy / "dist"))
            print(wine.run(*build, "try-installer"), end="")
    steps.announce(windows.installer())
