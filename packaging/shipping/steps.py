"""What every build does: run a program, freeze the game, and self-test the result."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from shipping.product import BUILD, PACKAGING, VERSION

# Any build that cannot cope with this folder name fails its self-test.
AWKWARD_NAME = "Zoë 石器"
_SELF_TEST_SECONDS = 600


class Failed(Exception):
    """The message says what went wrong."""


def say(text: str) -> None:
    print(f"==> {text}", flush=True)


def run(
    *command: str | Path,
    variables: Mapping[str, str] | None = None,
    folder: Path | None = None,
    capture: bool = False,
    seconds: float | None = None,
) -> str:
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env={**os.environ, **(variables or {})},
            stdout=subprocess.PIPE if capture else None,
            timeout=seconds,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failed(f"{command[0]} could not be run: {error}") from None
    said = (done.stdout or b"").decode("utf-8", "replace")
    if done.returncode:
        raise Failed(f"{command[0]} exited with {done.returncode}\n{said}".strip())
    return said


def fresh(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def freeze(variables: Mapping[str, str] | None = None) -> Path:
    """Run the spec, and return the folder that holds what it made."""
    say("freezing the game with PyInstaller")
    work = fresh(BUILD / sys.platform)
    paths = ("--workpath", work / "work", "--distpath", work / "frozen")
    options = ("--noconfirm", "--log-level", "WARN")
    run(sys.executable, "-m", "PyInstaller", *options, *paths, PACKAGING / "paleo.spec", variables=variables)
    return work / "frozen"


def self_test(*program: str | Path, window: bool) -> None:
    """Away from the checkout, and from the saves of whoever is building."""
    say(f"self-test of {program[-1]}")
    with TemporaryDirectory() as temporary:
        home = fresh(Path(temporary) / AWKWARD_NAME)
        report = home / "report.json"
        command = (*program, "self-test", "--report", report, *(["--window"] if window else []))
        try:
            run(*command, variables={"PALEO_HOME": str(home)}, folder=home, seconds=_SELF_TEST_SECONDS)
        except Failed:
            if not report.exists():
                raise
            require_pass(report)  # which has the better message
            raise
        require_pass(report)


def require_pass(report: Path) -> None:
    if not report.exists():
        raise Failed("the self-test wrote no report")
    found = json.loads(report.read_text(encoding="utf-8"))
    if not found["passed"]:
        faults = [f"{check['name']}: {check['detail']}" for check in found["checks"] if not check["passed"]]
        raise Failed("\n".join(["the self-test failed", *faults]))
    if found["version"] != VERSION:
        raise Failed(f"the program is version {found['version']}, and the checkout is {VERSION}")


def announce(artefact: Path) -> None:
    say(f"built {artefact} ({artefact.stat().st_size / 1e6:.1f} MB)")
