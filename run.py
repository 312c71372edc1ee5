"""Plays or tests Paleo Desktop from a checkout, first setting up whatever is missing.

    python run.py [paleo arguments]        play
    python run.py test [pytest arguments]  test, on all cores
    python run.py package [--help]         build this system's installer, into dist/
    python run.py setup                    only install, the development tools included

It needs Python 3.11 to 3.14, and the network on the first run. Packages go in .venv.
"""

# An old Python has to get as far as being told that it is old.
from __future__ import annotations

import hashlib
import os
import re
import runpy
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
UV_ENVIRONMENT = ROOT / ".uv"
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
OLDEST_UV = (0, 8)


class Stop(Exception):
    """Set-up cannot go on, and the message says what to do."""


def say(text: str) -> None:
    print(f"run.py: {text}", file=sys.stderr, flush=True)


def program(environment: Path, name: str) -> Path:
    return environment / "Scripts" / f"{name}.exe" if os.name == "nt" else environment / "bin" / name


def succeeds(*command: str | Path, **variables: str) -> bool:
    """Its output goes to stderr, which keeps stdout for what paleo itself prints."""
    try:
        return not subprocess.call(command, cwd=ROOT, env={**os.environ, **variables}, stdout=2)
    except OSError:
        return False


def check_python() -> None:
    if not OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON:
        raise Stop(
            "this is Python {}.{}, and Paleo Desktop needs {}.{} to {}.{}. ".format(
                *sys.version_info[:2], *OLDEST_PYTHON, *NEWEST_PYTHON
            )
            + "Install one of those from python.org or your system's packages, and run this with it."
        )


def uv_works(uv: str | Path) -> bool:
    try:
        said = subprocess.run([uv, "--version"], capture_output=True, text=True, check=False).stdout
    except OSError:
        return False
    version = re.search(r"(\d+)\.(\d+)", said)
    return version is not None and (int(version[1]), int(version[2])) >= OLDEST_UV


def find_uv() -> str | Path:
    private = program(UV_ENVIRONMENT, "uv")
    for uv in (private, shutil.which("uv")):
        if uv and uv_works(uv):
            return uv
    try:
        import ensurepip  # noqa: F401 (Debian splits it from Python, and venv fails without it)
        import venv  # noqa: F401
    except ImportError:
        raise Stop(
            "this Python lacks its venv module. On Debian or Ubuntu, install it with:\n"
            "  sudo apt-get install python{}.{}-venv".format(*sys.version_info[:2])
        ) from None
    say(f"getting uv, the installer, into {UV_ENVIRONMENT}")
    if not succeeds(sys.executable, "-m", "venv", "--clear", UV_ENVIRONMENT):
        raise Stop(f"{UV_ENVIRONMENT} could not be made. Can this folder be written to?")
    (UV_ENVIRONMENT / ".gitignore").write_text("*\n")
    wanted = "uv>={}.{}".format(*OLDEST_UV)
    if not succeeds(program(UV_ENVIRONMENT, "python"), "-m", "pip", "install", "--quiet", wanted):
        raise Stop("uv could not be installed. The first run needs the network.")
    return private


def install_packages(*, tools: bool) -> None:
    """Does nothing, quickly and offline, if the same versions were installed here before."""
    python = program(ENVIRONMENT, "python")
    # The folder counts too, because an environment cannot be moved.
    recipe = [(ROOT / "pyproject.toml").read_bytes(), os.fsencode(ROOT)]
    digest = hashlib.sha256(b"\0".join(recipe)).hexdigest()
    stamp = ENVIRONMENT / "installed.txt"
    with_tools, to_play = f"{digest} dev".encode(), digest.encode()
    installed = stamp.read_bytes() if stamp.exists() and python.exists() else b""
    if installed == with_tools or (installed == to_play and not tools):
        return
    uv = find_uv()
    say(f"installing packages into {ENVIRONMENT}; later runs skip this")
    # --inexact, so that playing never takes a developer's tools away.
    options = ["--inexact", *([] if tools else ["--no-dev"])]
    options += [] if python.exists() else ["--python", sys.executable]
    if not succeeds(uv, "sync", *options, UV_PROJECT_ENVIRONMENT=str(ENVIRONMENT)):
        raise Stop(
            "the packages could not be installed; the cause is above. The first run needs the network."
        )
    stamp.write_bytes(with_tools if tools else to_play)


def install_libraries(*, window: bool, bundling: bool = False) -> None:
    system = runpy.run_path(str(ROOT / "paleo_desktop" / "ui" / "platform" / "system.py"))
    # A bundle takes its X11 libraries from this system, whether or not there is a display here.
    platform = "xcb" if bundling else system["platform_asked_for"]() if window else "offscreen"
    missing, for_sound = system["missing_libraries"](platform), system["missing_sound_libraries"]()
    if (missing or for_sound) and os.geteuid() == 0 and shutil.which("apt-get"):
        packages = system["debian_packages"](missing + for_sound)
        say(f"installing the system libraries that Qt needs: {' '.join(packages)}")
        succeeds("apt-get", "update", "-qq")
        install = ("apt-get", "install", "-y", "-qq", "--no-install-recommends")
        succeeds(*install, *packages, DEBIAN_FRONTEND="noninteractive")
        missing, for_sound = system["missing_libraries"](platform), system["missing_sound_libraries"]()
    if missing or (for_sound and bundling):
        raise Stop(system["install_advice"](missing + for_sound))
    if for_sound and window:
        say("the game will be silent. " + system["install_advice"](for_sound))


def hand_over(*arguments: str) -> int:
    # -P, or a stray file in the current folder could stand in for a module.
    command = [str(program(ENVIRONMENT, "python")), "-P", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. Ctrl+C reaches the child too, so this process only has to wait.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def needs_window(arguments: list[str]) -> bool:
    if arguments[:1] == ["self-test"]:
        return "--window" in arguments
    return not arguments or arguments[0] not in ("test", "setup", "package", "screenshot")


def main(arguments: list[str]) -> int:
    check_python()
    command = arguments[0] if arguments else ""
    developing = command in ("test", "setup", "package")
    install_packages(tools=developing)
    if command not in ("check", "simulate") and not {"-h", "--help", "--version"} & set(arguments):
        install_libraries(window=needs_window(arguments), bundling=arguments == ["package"])
    if command == "setup":
        return 0
    if command == "test":
        os.chdir(ROOT)
        return hand_over("-m", "pytest", "-n", "auto", *arguments[1:])
    if command == "package":
        os.environ["UV"] = str(find_uv())
        return hand_over(str(ROOT / "packaging" / "build.py"), *arguments[1:])
    return hand_over("-m", "paleo_desktop", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (Stop, OSError) as error:
        say(str(error))
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
