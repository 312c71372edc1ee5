"""What keeps the window quick and light, counted in work done and never in time."""

import gc
import subprocess
import sys
import weakref

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from paleo_desktop import Game, load_box
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box import loader
from paleo_desktop.files.box.levels import bundled_levels
from paleo_desktop.files.saves import library
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import spot_at
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.art import cache, night_camp
from paleo_desktop.ui.art.illustration import compose
from paleo_desktop.ui.art.svg import svg_aspect
from paleo_desktop.ui.screens.start import StartScreen
from paleo_desktop.ui.table.context import card_tip
from tests.support.mouse import sit_down


def new_game(groups=2):
    return Game.new(load_box(), ["A", "B"], groups, 1)


def test_the_levels_alone_are_those_of_the_box():
    assert bundled_levels() == load_box().levels


def test_the_start_screen_lists_games_without_the_rules_or_the_cards(tmp_path, monkeypatch):
    monkeypatch.setenv("PALEO_HOME", str(tmp_path))
    opened = library.begin(UserDirs.at(tmp_path), new_game())
    opened.autosave.save(opened.game)
    opened.autosave.close()
    code = (
        "import sys; from paleo_desktop.ui.app.startup import application; application();"
        "from paleo_desktop.ui.app.main_window import Window; window = Window(); window.lobby.relist();"
        "from paleo_desktop.ui.screens.game_list import GameRow;"
        "print(window.findChild(GameRow).text(), *sys.modules, sep='\\n')"
    )
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    row, *loaded = said.splitlines()
    assert row == load_box().levels[0].name
    assert not {"paleo_desktop.model.game", "paleo_desktop.files.box.loader", "cattrs"} & set(loaded)


@pytest.fixture
def files_read(monkeypatch):
    """As in a new process, where the box has not been loaded."""
    names, read = [], loader.BoxReader.read_set_file
    monkeypatch.setattr(loader, "_bundled", loader._Loading(bundled("cards")))
    monkeypatch.setattr(
        loader.BoxReader, "read_set_file", lambda reader, path: names.append(path.name) or read(reader, path)
    )
    return names


def test_the_box_loads_while_the_start_screen_is_idle(qtbot, tmp_path, files_read):
    qtbot.addWidget(window := MainWindow(home=UserDirs.at(tmp_path)))
    window.show()
    assert files_read == []
    qtbot.waitUntil(lambda: loader._bundled._box is not None, timeout=60_000)
    assert len(files_read) == len(load_box().sets)


def test_a_click_takes_over_the_loading_of_the_box(files_read):
    steps = loader.load_ahead()
    next(steps)
    assert len(files_read) == 1
    assert len(load_box().sets) == len(files_read)
    assert list(steps) == []


def test_a_fault_met_in_loading_ahead_is_told_when_the_box_is_needed(monkeypatch, tmp_path):
    monkeypatch.setattr(loader, "_bundled", loader._Loading(tmp_path))
    assert list(loader.load_ahead()) == []
    with pytest.raises(FileError, match=r"there is no tools\.toml"):
        load_box()


@pytest.mark.parametrize("meanwhile", ["stays", "is left", "is resized"])
def test_the_scene_painted_in_steps_is_the_scene_painted_at_once(qtbot, monkeypatch, meanwhile):
    qtbot.addWidget(screen := StartScreen())
    screen.resize(1000, 520)
    at_once, paint = [], screen.paint_backdrop
    monkeypatch.setattr(screen, "paint_backdrop", lambda *args: at_once.append(paint(*args)))
    with qtbot.waitSignal(screen.settled, timeout=60_000):
        with qtbot.waitSignal(screen.arrived):
            screen.show()
        qtbot.wait(10)
        if meanwhile == "is left":
            screen.hide()
        elif meanwhile == "is resized":
            screen.resize(900, 600)
    screen.show()
    if meanwhile != "stays":
        qtbot.waitUntil(lambda: bool(at_once))
    seen = screen.grab().toImage()
    assert len(at_once) == (meanwhile != "stays")
    screen.redraw()
    assert screen.grab().toImage() == seen


def test_every_drawing_has_the_shape_that_qt_finds(qapp):
    for path in bundled("assets").rglob("*.svg"):
        shape = QSvgRenderer(str(path)).viewBoxF()
        folder = path.parent.relative_to(bundled("assets")).as_posix()
        assert svg_aspect(folder, path.stem) == pytest.approx(shape.width() / shape.height()), path


def test_a_table_that_is_put_away_is_freed(qtbot, tmp_path):
    window = MainWindow(load_box(), UserDirs.at(tmp_path))
    qtbot.addWidget(window)
    window.show()
    layouts = []
    for _game in range(3):
        window.play(new_game())
        layouts.append(weakref.ref(window.table.current_layout))
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert [layout() is not None for layout in layouts] == [False, False, True]


def test_what_was_remembered_of_a_game_goes_with_its_table(qtbot, tmp_path):
    qtbot.addWidget(window := MainWindow(load_box(), UserDirs.at(tmp_path)))
    window.show()
    window.play(new_game())
    assert all(memo.cache_info().currsize for memo in (spot_at, card_tip))
    window.playing.drop_table()
    assert not any(memo.cache_info().currsize for memo in (spot_at, card_tip))


def test_after_a_pause_neither_a_reveal_nor_the_night_composes_a_scene(qtbot, monkeypatch):
    cache.clear_stamps()
    hands, composed = sit_down(qtbot, new_game(), skull_warning=False), []
    qtbot.waitUntil(lambda: not hands.table.prerenderer.busy, timeout=60_000)
    monkeypatch.setattr(compose, "_paint_scene", lambda *_: composed.append("a card"))
    monkeypatch.setattr(night_camp, "_paint_sky", lambda *_: composed.append("the night"))
    for verbs in ((Verb.EXPLORE, Verb.EXPLORE, Verb.REVEAL), (Verb.SLEEP, Verb.SLEEP)):
        hands.swap(new_game())
        for group, verb in enumerate(verbs):
            moves = (move for move in hands.game.legal_moves() if move.verb is verb)
            hands.make(next(move for move in moves if move.group in (group, -1)), dragging=False)
    assert "night camp" in hands.layout.nodes
    assert composed == []
