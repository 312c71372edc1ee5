"""What keeps the window quick and light, counted in work done and never in time."""

import gc
import subprocess
import sys
import weakref
from threading import current_thread

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication, QGraphicsPixmapItem

from paleo_desktop import Game, load_box, load_position
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.levels import bundled_levels
from paleo_desktop.files.preferences import Guidance, Preferences, Speed
from paleo_desktop.files.saves import library
from paleo_desktop.files.saves.autosave import Autosave
from paleo_desktop.model.moves import Verb
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.art import cache, night_camp
from paleo_desktop.ui.art.backdrops import start_picture
from paleo_desktop.ui.art.callout import paint_note
from paleo_desktop.ui.art.cards.face import picture_of
from paleo_desktop.ui.art.cards.small import paint_human
from paleo_desktop.ui.art.illustration import compose
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.packed_images import PackedImages
from paleo_desktop.ui.art.rendering import Job
from paleo_desktop.ui.art.svg import svg_aspect
from paleo_desktop.ui.screens.settings import SettingsScreen
from paleo_desktop.ui.table import layout
from paleo_desktop.ui.table.boards.group_panel import human_sizes_to_come
from paleo_desktop.ui.table.nodes import card_key
from tests.support.mouse import Hands, sit_down
from tests.ui.table.scenes import FULLEST


def new_game(groups=2):
    return Game.new(load_box(), ["A", "B"], groups, 1)


def test_the_levels_alone_are_those_of_the_box():
    assert bundled_levels() == load_box().levels


def test_the_start_screen_lists_games_without_the_cards_the_rules_or_the_table(tmp_path, monkeypatch):
    monkeypatch.setenv("PALEO_HOME", str(tmp_path))
    opened = library.begin(UserDirs.at(tmp_path), new_game())
    opened.autosave.save(opened.game)
    opened.autosave.close()
    code = """
import sys
opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(str(arguments[0])))
import paleo_desktop.cli
from paleo_desktop.ui.app.startup import application
application()
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.screens.game_list import GameRow
window = MainWindow()
print(window.findChild(GameRow).text(), *sys.modules, *opened, sep="\\n")
"""
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    row, *loaded = said.splitlines()
    assert row == load_box().levels[0].name
    assert not {f"paleo_desktop.{name}" for name in ("ui.editor", "ui.table", "model.rules", "coach")} & {
        *loaded
    }
    assert {path.name for path in bundled("cards").iterdir() if str(path) in loaded} == {"levels.toml"}


def test_a_click_on_the_start_screen_works_before_the_other_pages_have_loaded(qtbot, tmp_path):
    window = MainWindow(home=UserDirs.at(tmp_path))
    qtbot.addWidget(window)
    window.show()
    assert window._loader.loaded is None
    button = next(each for each in window.findChildren(QAbstractButton) if each.text() == "Settings")
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    assert isinstance(window.page, SettingsScreen)


def test_the_other_pages_load_by_themselves_once_the_start_screen_is_painted(qtbot, tmp_path):
    window = MainWindow(home=UserDirs.at(tmp_path))
    qtbot.addWidget(window)
    window.show()
    qtbot.waitUntil(lambda: window._loader.loaded is not None, timeout=30_000)


@pytest.mark.parametrize("size", [(1280, 660), (1093, 530), (1601, 903)])
def test_the_start_picture_is_decoded_once_and_not_by_the_window(qtbot, tmp_path, monkeypatch, size):
    threads, read = [], start_picture._read
    monkeypatch.setattr(start_picture, "_read", lambda at: threads.append(current_thread()) or read(at))
    window = MainWindow(home=UserDirs.at(tmp_path))
    qtbot.addWidget(window)
    window.resize(*size)
    window.show()
    read_ahead = window.page.grab().toImage()
    assert len(threads) == 1 and threads != [current_thread()]
    window.page.redraw()
    assert window.page.grab().toImage() == read_ahead
    assert threads[1:] == [current_thread()]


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
        window.play(Session(new_game()))
        layouts.append(weakref.ref(window.table.current_layout))
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert [each() is not None for each in layouts] == [False, False, True]


def rested(qtbot, monkeypatch, game, **options):
    """Returns a table that has painted ahead, and a list of the scenes that it composes from then on."""
    hands, composed = sit_down(qtbot, game, skull_warning=False, **options), []
    cache.clear_stamps()
    qtbot.waitUntil(lambda: not hands.table.prerenderer.busy, timeout=60_000)
    monkeypatch.setattr(compose, "_paint_scene", lambda *_: composed.append("a card"))
    return hands, composed


def test_after_a_pause_neither_a_reveal_nor_the_night_composes_a_scene(qtbot, monkeypatch):
    hands, composed = rested(qtbot, monkeypatch, new_game())
    monkeypatch.setattr(night_camp, "_paint_sky", lambda *_: composed.append("the night"))
    for verbs in ((Verb.EXPLORE, Verb.EXPLORE, Verb.REVEAL), (Verb.SLEEP, Verb.SLEEP)):
        hands.swap(new_game())
        for group, verb in enumerate(verbs):
            moves = (move for move in hands.game.legal_moves() if move.verb is verb)
            hands.make(next(move for move in moves if move.group in (group, -1)), dragging=False)
    assert "night camp" in hands.layout.nodes
    assert composed == []


def test_a_picture_that_a_note_on_a_row_brings_back_was_painted_ahead(qtbot, monkeypatch):
    game = load_position(FULLEST)
    hands, composed = rested(qtbot, monkeypatch, game, size=(1920, 1080), guidance=Guidance.TEACHING)
    secret = card_key(hands.table.shown_view.found.handle)
    before = hands.layout.nodes[secret].look
    hands.make(next(move for move in game.legal_moves() if move.verb is Verb.HELP), dragging=False)
    assert hands.layout.nodes[secret].look != before
    assert composed == []


def test_any_newcomer_was_painted_ahead(qtbot, monkeypatch):
    hands, composed = rested(qtbot, monkeypatch, new_game())
    target, size = hands.table.table_scene.render_target, human_sizes_to_come(hands.layout.context, 0)[-1]
    for piece in hands.game.state.human_deck:
        assert not target.cache.pixmap(look(paint_human, piece.card), size, target.ratio).isNull()
    assert hands.game.state.human_deck and composed == []


def test_the_save_begins_after_the_table_is_laid_out_and_before_it_is_painted(qtbot, tmp_path, monkeypatch):
    window = MainWindow(load_box(), UserDirs.at(tmp_path))
    qtbot.addWidget(window)
    window.show()
    window.play(Session(new_game()))
    window.table.set_preferences(Preferences(Guidance.LEGAL_MOVES, speed=Speed.OFF))
    hands, order = Hands(window.table), []
    QApplication.processEvents()
    monkeypatch.setattr(Autosave, "_queue_write", lambda _self: order.append("save"))
    window.table.table_scene.changed.connect(lambda _areas: order.append("paint"))
    hands.table.controller.make_move(hands.layout.gestures.for_move(hands.game.legal_moves()[0]))
    order.append("laid out")
    qtbot.waitUntil(lambda: "paint" in order)
    assert order[:3] == ["laid out", "save", "paint"]


def test_a_packed_picture_comes_back_pixel_for_pixel_and_the_oldest_is_dropped(qapp):
    cards = load_box().sets[0].cards[:3]
    images = [Job(picture_of(card), 101, 57, 2, 0).render() for card in cards]
    sizes = [PackedImages(1 << 20).add("any", image) for image in images]
    store = PackedImages(sum(sizes) - 1)
    store.add(0, images[0])
    store.add(1, images[1])
    assert store.touch(0) == sizes[0] < images[0].sizeInBytes()
    store.add(2, images[2])
    assert [store.unpack(key) for key in range(3)] == [images[0], None, images[2]]


def test_a_card_picture_that_was_packed_without_its_grain_is_the_same_as_a_fresh_one(qapp):
    cache.clear_stamps()
    job = Job(picture_of(load_box().sets[0].cards[0]), 101, 57, 2, 0)
    fresh = job.render()
    assert cache._pack("key", job) < PackedImages(1 << 20).add("any", fresh)
    assert cache._packed.unpack("key") != fresh
    assert cache._image("key", job) == fresh


def test_nothing_keeps_a_picture_of_the_whole_window(qtbot):
    hands = sit_down(qtbot, new_game(4))
    hands.key(Qt.Key.Key_L)
    whole, sprites = hands.layout.geometry.whole, hands.table.table_scene.sprites
    covering = {key: sprite for key, sprite in sprites.items() if sprite.rect == whole}
    assert covering.keys() == {"wall", "dusk", "scrim"}
    assert not any(isinstance(sprite.item, QGraphicsPixmapItem) for sprite in covering.values())
    pieces = [piece.pixmap() for piece in covering["wall"].pieces]
    assert not any(piece.hasAlphaChannel() for piece in pieces)
    assert sum(each.width() * each.height() for each in pieces) < 0.7 * whole.width() * whole.height()


@pytest.mark.parametrize(("groups", "size"), [(1, (1280, 660)), (2, (1093, 530)), (4, (1601, 903))])
def test_the_wall_in_pieces_looks_the_same_as_a_whole_one(qtbot, monkeypatch, groups, size):
    in_pieces = sit_down(qtbot, new_game(groups), size=size).picture()
    monkeypatch.setattr(layout, "always_covered", lambda *_: ())
    assert sit_down(qtbot, new_game(groups), size=size).picture() == in_pieces


def test_a_move_keeps_the_nodes_and_the_highlights_of_another_group(qtbot):
    hands = sit_down(qtbot, new_game())
    humans, deck = hands.table.shown_view.groups[1].humans, hands.table.shown_view.groups[1].deck
    keys, back = [("deck", 1), *(card_key(each.handle) for each in humans)], card_key(deck[0].handle)
    nodes, glows = [hands.layout.nodes[key] for key in keys], hands.table.table_scene.sprites[back]._glows
    move = next(move for move in hands.game.legal_moves() if (move.verb, move.group) == (Verb.EXPLORE, 0))
    hands.table.controller.make_move(hands.layout.gestures.for_move(move))
    assert all(hands.layout.nodes[key] is node for key, node in zip(keys, nodes, strict=True))
    assert glows and hands.table.table_scene.sprites[back]._glows == glows


def lit_glows(hands):
    sprites = hands.table.table_scene.sprites.values()
    return {glow for sprite in sprites for _highlight, glow in sprite._glows if glow.item.isVisible()}


def test_small_highlights_that_a_drag_puts_out_come_back_without_being_made_again(qtbot):
    hands = sit_down(qtbot, load_position(FULLEST))
    picture, before = hands.picture(), lit_glows(hands)
    small = {glow for glow in before if glow.is_worth_hiding}
    move = next(move for move in hands.game.legal_moves() if move.verb is Verb.HELP)
    hands.lift(hands.source(move.source), hands.target(move.target))
    assert small - lit_glows(hands)
    hands.key(Qt.Key.Key_Escape)
    assert small <= lit_glows(hands) and len(lit_glows(hands)) == len(before)
    assert hands.picture() == picture


def test_the_waiting_cards_are_painted_ahead_at_the_size_that_one_more_leaves_them(qtbot, monkeypatch):
    hands, _composed = rested(qtbot, monkeypatch, load_position(FULLEST))
    waiting, painted, render = hands.table.shown_view.waiting, [], Job.render
    monkeypatch.setattr(Job, "render", lambda job: painted.append(job.appearance) or render(job))
    before = hands.layout.nodes[card_key(waiting[0].handle)].rect.size()
    hands.make(next(move for move in hands.game.legal_moves() if move.verb is Verb.PLACE), dragging=False)
    strips = [hands.layout.nodes[card_key(each.handle)] for each in hands.table.shown_view.waiting]
    assert strips[0].rect.size() != before
    assert [each.look for each in strips if each.look in painted] == [strips[-1].look]


def test_the_paper_of_a_tip_was_painted_ahead(qtbot, monkeypatch):
    hands, _composed = rested(qtbot, monkeypatch, load_position(FULLEST), guidance=Guidance.TEACHING)
    painted, render = [], Job.render
    monkeypatch.setattr(Job, "render", lambda job: painted.append(job) or render(job))
    hands.make(next(move for move in hands.game.legal_moves() if move.verb is Verb.HELP), dragging=True)
    (note,) = (job for job in painted if job.appearance.painter is paint_note)
    assert [job for job in painted if (job.width, job.height) == (note.width, note.height)] == [note]


def test_a_page_that_is_out_of_sight_keeps_no_backdrop(qtbot, tmp_path):
    window = MainWindow(home=UserDirs.at(tmp_path))
    qtbot.addWidget(window)
    window.show()
    start = window.page
    start.grab()
    assert start._backdrop is not None
    window.play(Session(Game.new(load_box(), seed=1)))
    assert start._backdrop is None
