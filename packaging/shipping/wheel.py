"""The wheel, and a check of both ways in which Python users install the game."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from shipping import steps
from shipping.product import DIST, ROOT, VERSION


def build() -> None:
    uv = os.environ.get("UV", "uv")
    wheel = DIST / f"paleo_desktop-{VERSION}-py3-none-any.whl"
    # By way of the source archive, which checks that one as well.
    steps.run(uv, "build", "--quiet", "--out-dir", DIST, ROOT)
    _install_and_play(uv, str(wheel))
    if (ROOT / ".git").exists():
        _install_and_play(uv, f"git+{ROOT.as_uri()}")
    else:
        steps.say("this is not a git checkout, so installing from git is not tried")
    steps.announce(wheel)


def _install_and_play(uv: str, source: str) -> None:
    steps.say(f"installing {source}")
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        steps.run(uv, "venv", "--quiet", "--python", sys.executable, "env", folder=folder)
        steps.run(uv, "pip", "install", "--quiet", "--python", folder / "env", source, folder=folder)
        steps.self_test(
            folder / "env" / ("Scripts/paleo.exe" if os.name == "nt" else "bin/paleo"), window=False
        )
