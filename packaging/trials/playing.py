"""What both trials do in the game.

Where to click is asked of a twin: the checkout's own window, unseen, at the same size and with the same
saves and settings. That a move was made is told by the save that the shipped program then writes.
"""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QLocale, QPoint, QRect, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton, QApplication

from paleo_desktop import Game, load_box, load_game, save_game
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.saves.format import SUFFIX
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.app.startup import application
from paleo_desktop.words.catalogue import ENGLISH, LANGUAGES
from shipping import steps
from trials.screen import Screen, expect, wait_for

GAME_WINDOW = "Paleo Desktop$"
PLAYER_ID = 1000  # anyone but root, who can write to a read-only folder


def write_sample(path: Path) -> None:
    box = load_box()
    save_game(Game.new(box, box.levels[0].modules, 2, 7), path)


@contextmanager
def twin(place: QRect, dirs: UserDirs, language: str = ENGLISH) -> Iterator[MainWindow]:
    application("offscreen")
    with TemporaryDirectory() as folder:
        home = UserDirs.at(Path(folder))
        if dirs.games.exists():
            shutil.copytree(dirs.games, home.games)
        if dirs.settings.exists():
            shutil.copyfile(dirs.settings, home.settings)
        window = MainWindow(load_box(), home, language)
        window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        window.setFixedSize(place.size())
        window.show()
        QApplication.processEvents()
        try:
            yield window
        finally:
            window.close()


def next_drag(window: MainWindow) -> tuple[Move, QPoint, QPoint]:
    """A card to explore, where it lies in the window, and where it goes."""
    QApplication.processEvents()
    table = window.table
    assert table and window.session and window.showing is table
    legal = window.session.referee.legal
    gesture = next(
        g for g in table.current_layout.gestures.all if g.move.verb is Verb.EXPLORE and g.move in legal
    )
    parts = [hit.part for hit in table.current_layout.hits]
    source = next(part for part in parts if gesture.source in part.sources)
    target = next(part for part in parts if gesture.target in part.targets)
    start, end = (table.mapTo(window, table.mapFromScene(part.rect.center())) for part in (source, target))
    return gesture.move, start, end


def press_continue(window: MainWindow) -> QPoint:
    """Returns where the button was."""
    buttons = window.findChildren(QAbstractButton)
    button = next(each for each in buttons if each.isVisible() and each.text() == "Continue")
    at = button.mapTo(window, button.rect().center())
    button.click()
    return at


def play_from_file(screen: Screen, sample: Path, dirs: UserDirs) -> Path:
    """In a program that has been started on `sample`."""
    place = screen.window(GAME_WINDOW)
    with twin(place, dirs) as window:
        window.open(sample)
        return _make_a_move(screen, place, window, dirs.games, "opened")


def play_on(screen: Screen, dirs: UserDirs) -> Path:
    """In a program that is at its start screen."""
    place = screen.window(GAME_WINDOW)
    screen.photograph("start-with-a-save", place)
    with twin(place, dirs) as window:
        screen.click(place.topLeft() + press_continue(window))
        screen.settle()
        return _make_a_move(screen, place, window, dirs.games, "continued")


def _make_a_move(screen: Screen, place: QRect, window: MainWindow, saves: Path, picture: str) -> Path:
    screen.photograph(picture, place)
    move, start, end = next_drag(window)
    assert window.session
    with TemporaryDirectory() as folder:
        window.current_game.save_as(before := Path(folder, f"before{SUFFIX}"))
        wanted = [*_moves(load_game(before)), move]
    screen.drag(place.topLeft() + start, place.topLeft() + end)

    def saved() -> Path | None:
        for path in saves.glob(f"*{SUFFIX}"):
            with suppress(FileError):
                if _moves(load_game(path))[: len(wanted)] == wanted:
                    return path
        return None

    path = wait_for(f"a save in {saves} that holds the move", saved, 30)
    screen.settle()
    screen.photograph(f"{picture}-and-moved", place)
    expect(path, f"the game was {picture}, a card was dragged, and move {len(wanted)} is in {path.name}")
    return path


def _moves(game: Game) -> list[Move]:
    return [played.move for played in game.history()]


def system_locale(code: str) -> str:
    """What LANG is on a system in that language."""
    return f"{QLocale(code).name()}.UTF-8"


def _brightness(image: QImage) -> bytes:
    """Of a small copy, in which one system's letters look like another's."""
    small = image.scaled(320, 180, mode=Qt.TransformationMode.SmoothTransformation)
    grey = small.convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes(grey.constBits())


def expect_language(screen: Screen, dirs: UserDirs, code: str) -> None:
    """In a program that is at its start screen, which has to look most like the twin in that language."""
    place = screen.window(GAME_WINDOW)
    screen.photograph(f"start-{code}", place)
    shown, unlike = _brightness(screen.grab().copy(place)), {}
    for each in LANGUAGES:
        with twin(place, dirs, each) as window:
            drawn = _brightness(window.grab().toImage())
        unlike[each] = sum((one - other) ** 2 for one, other in zip(shown, drawn, strict=True))
    least = unlike.pop(code)
    expect(least < min(unlike.values()), f"the game is in {code}: it differs by {least}, against {unlike}")


def expect_self_test(report: Path, qt_platform: str) -> None:
    steps.require_pass(report)
    found = json.loads(report.read_text(encoding="utf-8"))
    system, checked = found["system"], {check["name"] for check in found["checks"]}
    expect(steps.AWKWARD_NAME in system["cards"], f"the self-test passes from {system['cards']}")
    expect(checked >= {"sounds", "editor", "printing"}, "it tried the sounds, a workbook and a PDF")
    expect(found["languages"] == list(LANGUAGES), f"it speaks {', '.join(found['languages'])}")
    expect(system["qt_platform"] == qt_platform, f"it opened a window on {qt_platform}")
    expect(system["started_without_streams"], "it had no standard streams")
    expect(not system["library_path"], "a program that it starts gets none of its libraries")


def expect_logged(logs: Path, words: str) -> None:
    def logged() -> bool:
        return any(words in log.read_text(encoding="utf-8") for log in logs.glob("*.log"))

    expect(wait_for(f"{words!r} in {logs}", logged), "an error with nowhere to print went to a log")


def expect_no_errors(logs: Path) -> None:
    said = "".join(log.read_text(encoding="utf-8") for log in logs.glob("*.log"))
    expect(not list(logs.glob("error-*")) and "Traceback" not in said, f"no error was logged in {logs}")


def contents(folder: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def give_to_player(path: Path) -> None:
    steps.run("chown", "-R", f"{PLAYER_ID}:{PLAYER_ID}", path)


@contextmanager
def read_only(folder: Path) -> Iterator[None]:
    """Root's, so that the player could not even make it writable again."""
    steps.run("chown", "-R", "0:0", folder)
    steps.run("chmod", "-R", "go-w,go+rX", folder)
    try:
        yield
    finally:
        give_to_player(folder)
