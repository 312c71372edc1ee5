"""What both trials do with an older release: play it, and check that its player loses nothing to ours.

The checkout cannot say where an older window has its cards, so that one is played with the keys.
"""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from paleo_desktop import load_game
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.preferences import TextSize
from paleo_desktop.files.saves.format import SUFFIX
from paleo_desktop.files.saves.history import read_history
from paleo_desktop.files.settings import TEXT_SIZE, Settings
from trials import playing
from trials.screen import Screen, expect, wait_for

Runner = Callable[..., AbstractContextManager[None]]  # runs the installed game, with these arguments
# The only action brings the fifth skull.
_LAST_MOVE = """\
step = "resolve"
skulls = 4

[[group]]
humans = ["fowler"]
revealed = "bog"

[[card]]
id = "fowler"
title = "Fowler"
back = "human"
human = { health = 3 }

[[card]]
id = "bog"
title = "Bog"
back = "red"
action = [{ suffer = { skull = 1 } }]
"""


def _press_until(screen: Screen, key: str, what: str, done: Callable[[], object]) -> None:
    def pressed() -> bool:
        if done():
            return True
        screen.focus(playing.GAME_WINDOW)
        screen.press(key)
        screen.settle()
        return False

    expect(wait_for(what, pressed), what)


def _has_a_move(saves: Path) -> bool:
    with suppress(FileError):
        return any(load_game(path).history() for path in saves.glob(f"*{SUFFIX}"))
    return False


def play_the_older(screen: Screen, dirs: UserDirs, running: Runner, position: Path) -> None:
    """Finish one game, begin another, and make the text larger. `position` is a file to write."""
    position.write_text(_LAST_MOVE, encoding="utf-8")
    with running(position):
        screen.window(playing.GAME_WINDOW)
        what = "the older version has a finished game in its history"
        _press_until(screen, "Return", what, lambda: list(dirs.history.glob(f"*{SUFFIX}")))
    with running("--seed", "7"):
        place = screen.window(playing.GAME_WINDOW)
        _press_until(screen, "Return", "it has saved a move of another game", lambda: _has_a_move(dirs.games))

        def larger() -> bool:
            return dirs.settings.exists() and TEXT_SIZE.key in json.loads(dirs.settings.read_bytes())

        _press_until(screen, "ctrl+equal", "it has stored a larger text size", larger)
        screen.photograph("older-version", place)


def play_on_after_upgrade(screen: Screen, dirs: UserDirs, running: Runner) -> None:
    [save] = dirs.games.glob(f"*{SUFFIX}")
    history, settings = playing.contents(dirs.history), json.loads(dirs.settings.read_bytes())
    with running():
        expect(playing.play_on(screen, dirs) == save, "the older version's game goes on in its own file")
    now = json.loads(dirs.settings.read_bytes())
    # Playing moves the window and shows more notes.
    seen = set(settings.pop("notes_seen", ()))
    expect(seen <= set(now.get("notes_seen", ())), f"the {len(seen)} notes that were seen stay seen")
    settings.pop("window", None)
    expect(now.items() >= settings.items(), f"the settings still hold {settings}")
    expect(playing.contents(dirs.history) == history, "the history's files are as they were")
    expect(not dirs.aside.exists(), "no file was set aside")
    read, record = Settings(dirs), read_history(dirs)
    expect(read[TEXT_SIZE] is not TextSize.NORMAL and not read.notice, "this version reads the settings")
    expect(len(record.entries) == 1 and not record.notices, "this version lists the finished game")
    playing.expect_no_errors(dirs.logs)


def program_files(folder: Path) -> dict[Path, bytes]:
    """By their paths within the folder. Only a registered install has an uninstaller."""
    found = playing.contents(folder).items()
    return {file.relative_to(folder): data for file, data in found if file.name != "Uninstall.exe"}


def expect_nothing_stale(older: set[Path], upgraded: Path, fresh: Path) -> None:
    now, wanted = program_files(upgraded), program_files(fresh)
    wrong = sorted(str(file) for file in now.keys() | wanted.keys() if now.get(file) != wanted.get(file))
    expect(not wrong, " ".join(["the program's folder is that of a fresh install", *wrong]))
    print(f"{len(older - now.keys())} files that only the older version had are gone", flush=True)
