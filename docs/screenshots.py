"""Makes every picture in the README and the manual: `uv run python docs/screenshots.py`."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from paleo_desktop import Game, load_box, load_position, save_game
from paleo_desktop.coach.expert.player import Expert
from paleo_desktop.coach.simulation.playout import play_out
from paleo_desktop.coach.teaching.lesson_check import begin
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.lessons import GUIDED, bundled_lessons
from paleo_desktop.files.preferences import Guidance, Preferences, Speed
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.view import Ask
from paleo_desktop.session.session import Session
from paleo_desktop.session.story import story_of
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.app.startup import application
from paleo_desktop.ui.screens.end import EndScreen
from paleo_desktop.ui.screens.review.screen import ReviewScreen
from paleo_desktop.ui.table.nodes import UiCommand
from paleo_desktop.ui.table.overlays.note import place_of
from paleo_desktop.ui.table.widget import TableWidget

IMAGES = Path(__file__).with_name("images")
SIZE = (1600, 825)


def played_until(groups: int, wanted: Callable[[Referee, Move], bool]) -> tuple[Game, Move]:
    """The first moment of `expert`'s games on level 1 that makes the picture."""
    for seed in range(1, 50):
        game, expert = Game.new(load_box(), ["A", "B"], groups, seed), Expert()
        while game.outcome is None:
            if wanted(Referee(game), move := expert.decide(game)):
                return game, move
            game.play(move)
    raise SystemExit("no game has such a moment")


def helps_to_a_piece(referee: Referee, move: Move) -> bool:
    preview, view = referee.preview(move), referee.view
    opened = (
        [preview.card.actions[row] for row in preview.opens] if preview.card and not preview.by_tools else []
    )
    spoils = preview.card is not None and preview.card.back == "secret"
    if (move.group, move.target.group) != (1, 0):  # or the held card would leave the picture
        return False
    everyone = (
        not spoils and len(view.decision.party) == len(view.groups) and view.decision.ask is Ask.OPTIONS
    )
    return (
        move.verb is Verb.HELP and everyone and view.victory > 0 and any(row.gain.victory for row in opened)
    )


def table_of(game: Game) -> TableWidget:
    table = TableWidget(Session(game), Preferences(Guidance.LEGAL_MOVES, Speed.OFF))
    table.resize(*SIZE)
    table.show()
    return table


def helping() -> QWidget:
    game, move = played_until(3, helps_to_a_piece)
    table = table_of(game)
    nodes = list(table.current_layout.nodes.values())
    start, end = (place_of(nodes, spot) or QRectF() for spot in (move.source, move.target))
    table.pointer.press(start.topLeft() + QPointF(14, 60))
    for point in (start.center(), end.topRight() + QPointF(-8, 60)):
        table.pointer.move(point)
    return table


def hinting() -> QWidget:
    table = table_of(played_until(2, helps_to_a_piece)[0])
    table.controller.execute(UiCommand.HINT)
    while table.controller.view_state.note is None:
        QTest.qWait(50)
    return table


def guided() -> QWidget:
    table = table_of(begin(bundled_lessons()[GUIDED]))
    while (note := table.controller.view_state.note) and not note.move:
        table.controller.execute(UiCommand.NEXT)
    return table


def finished() -> Session:
    game, move = played_until(2, lambda referee, _: referee.view.victory == 4 and referee.view.skulls > 1)
    while game.outcome is None:
        game.play(move)
        move = Expert().decide(game) if game.outcome is None else move
    return Session(game)


def ending() -> QWidget:
    session = finished()
    return EndScreen(load_box(), story_of(session), session.summary())


def show_map(window: MainWindow) -> None:
    """The record is that of `expert` on the first levels."""
    window.home.history.mkdir(parents=True)
    for seed, level in enumerate(load_box().levels[:3] * 2):
        game = Game.new(load_box(), level.modules, 2 + seed % 2, seed)
        play_out(game, Expert())
        save_game(game, window.home.history / f"{seed}.paleo")
    window.navigator.go_to(Route.MAP)


def screen(show: Callable[[MainWindow], object]) -> Callable[[], QWidget]:
    def opened() -> QWidget:
        window = MainWindow(load_box(), UserDirs.of_user())
        show(window)
        return window

    return opened


def show_box(window: MainWindow) -> None:
    sample = IMAGES.parents[1] / "tests" / "files" / "samples" / "owners-box"
    shutil.copytree(sample, window.home.in_box("ours").cards)
    window.pages.editor.show_box("ours")


PICTURES: dict[str, Callable[[], QWidget]] = {
    "table": helping,
    "hint": hinting,
    "guided": guided,
    "fullest": lambda: table_of(load_position(IMAGES.parents[1] / "examples" / "fullest-table.toml")),
    "review": lambda: ReviewScreen(finished().review()),
    "ending": ending,
    "new-game": screen(lambda window: window.navigator.go_to(Route.NEW_GAME)),
    "rulebook": screen(lambda window: window.navigator.go_to(Route.RULEBOOK, "H1")),
    "map": screen(show_map),  # This comes after the new game, whose level it would change.
    "box": screen(show_box),  # This comes last, since a box adds a button to other screens.
}


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    application("offscreen")
    with TemporaryDirectory() as home:
        os.environ["PALEO_HOME"] = home
        for name, make in PICTURES.items():
            widget = make()
            widget.resize(*SIZE)
            widget.show()
            QTest.qWait(50)
            widget.grab().save(str(IMAGES / f"{name}.jpg"), quality=88)
            widget.close()


if __name__ == "__main__":
    main()
