"""What both trials do in the game. Where to drag is asked of the game's own layout."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, Qt

from paleo_desktop import Game, load_box, load_game, save_game
from paleo_desktop.files.faults import FileError
from paleo_desktop.files.save import SUFFIX
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.ui.app import application
from paleo_desktop.ui.session import Session
from paleo_desktop.ui.table.widget import TableWidget
from shipping import steps
from trials.screen import Screen, expect, wait_for

GAME_WINDOW = "Paleo Desktop$"
PLAYER_ID = 1000  # anyone but root, who can write to a read-only folder


def write_sample(path: Path) -> Game:
    box = load_box()
    game = Game.new(box, box.levels[0].modules, 2, 7)
    save_game(game, path)
    return game


def first_drag(game: Game, window: QRect) -> tuple[Move, QPoint, QPoint]:
    """A card to explore, where it lies on the screen, and where it goes."""
    application("offscreen")
    table = TableWidget(Session(game.copy()), motion=False)
    table.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    table.setFixedSize(window.size())
    table.show()
    gesture = next(each for each in table.things.gestures.all if each.move.verb is Verb.EXPLORE)
    parts = [hit.part for hit in table.things.hits]
    source = next(part for part in parts if gesture.source in part.sources)
    target = next(part for part in parts if gesture.target in part.targets)
    start, end = (window.topLeft() + table.mapFromScene(part.rect.center()) for part in (source, target))
    table.close()
    return gesture.move, start, end


def make_a_move(screen: Screen, game: Game, saves: Path, picture: str) -> Path:
    """On a window that is opening on `game`. The proof is the save that the program then writes."""
    earlier = set(saves.glob(f"*{SUFFIX}"))
    window = screen.window(GAME_WINDOW)
    screen.photograph(f"{picture}-before")
    move, start, end = first_drag(game, window)
    screen.drag(start, end)

    def saved() -> Path | None:
        for path in set(saves.glob(f"*{SUFFIX}")) - earlier:
            with suppress(FileError):
                if move in [played.move for played in load_game(path).history()]:
                    return path
        return None

    path = wait_for(f"a save in {saves} that holds the move", saved, 30)
    screen.settle()
    screen.photograph(f"{picture}-after")
    expect(path, f"a card was dragged with the mouse, and the move was saved to {path}")
    return path


def expect_self_test(report: Path, qt_platform: str) -> None:
    steps.require_pass(report)
    system = json.loads(report.read_text(encoding="utf-8"))["system"]
    expect(steps.AWKWARD_NAME in system["cards"], f"the self-test passes from {system['cards']}")
    expect(system["qt_platform"] == qt_platform, f"it opened a window on {qt_platform}")
    expect(system["started_without_streams"], "it had no standard streams")


def expect_logged(logs: Path, words: str) -> None:
    def logged() -> bool:
        return any(words in log.read_text(encoding="utf-8") for log in logs.glob("*.log"))

    expect(
        wait_for(f"{words!r} in {logs}", logged), f"an error with nowhere to print went to a log in {logs}"
    )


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
