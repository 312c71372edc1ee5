"""Runs the tests on Windows' Python, under wine."""

import shutil
from pathlib import Path

from shipping import steps
from shipping.product import BUILD, ROOT
from trials.screen import virtual_screen
from trials.wine import Wine
from trials.wine_build import windows_python

# Importing NumPy crashes wine 10, which lacks the C library's complex numbers.
_NEEDS_NUMPY = "tests/packaging/test_sounds.py"


def _copy_checkout(copy: Path) -> Path:
    listed = ("--cached", "--others", "--exclude-standard")
    for name in steps.run("git", "ls-files", "-z", *listed, capture=True, folder=ROOT).split("\0")[:-1]:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    shutil.copy(ROOT / "uv.lock", copy)  # Git ignores it, but tests read it.
    return copy


def main(root: Path, arguments: list[str]) -> None:
    packages = ("--group", "dev", "--no-editable", "--no-hashes", "--no-emit-package", "numpy")
    python = windows_python(root / "opt" / "test-python", *packages)
    with virtual_screen(BUILD / "trials" / "wine-tests") as screen:
        # The tester is not root, or a read-only folder could be written to.
        wine = Wine(root, screen.display, "tester", 1001)
        copy = _copy_checkout(wine.home / "checkout")
        steps.run("chown", "-R", "1001:1001", copy)
        wine.add_to_path(python)
        with wine.booted():
            steps.say("under wine, running the tests")
            pytest = ("-m", "pytest", "-n", "auto", "--ignore", _NEEDS_NUMPY)
            tests = wine.start(python / "python.exe", *pytest, *arguments, folder=copy)
            assert tests.stdout
            for line in tests.stdout:
                print(line.decode("utf-8", "replace").rstrip(), flush=True)
            if tests.wait():
                raise steps.Failed("tests failed under wine")
