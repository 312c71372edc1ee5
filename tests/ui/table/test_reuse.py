"""What is kept from one move to the next must be just what would have been made afresh."""

from functools import partial
from itertools import islice

import pytest
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from paleo_desktop import Game, load_box, load_position
from paleo_desktop.files.preferences import Guidance, Preferences
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.queries import upkeep
from paleo_desktop.session.session import Session
from paleo_desktop.ui.art.cache import PixmapCache
from paleo_desktop.ui.art.glows import Glow, paint_glow
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.table.context import ViewState
from paleo_desktop.ui.table.layout import Layout
from tests.support.mouse import sit_down
from tests.support.random_play import random_moves
from tests.support.sessions import game_in
from tests.ui.table.scenes import FULLEST

WIDE = QSizeF(1800, 900)  # Even four groups have the side column.
GAMES = [
    *(
        pytest.param(partial(Game.new, load_box(), level.modules, seed % 4 + 1, seed), id=level.name)
        for seed, level in enumerate(load_box().levels)
    ),
    pytest.param(partial(load_position, FULLEST), id="fullest"),
]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("make", GAMES)
def test_a_layout_with_kept_boards_equals_a_fresh_one(qapp, make, seed):
    session, preferences = Session(make()), Preferences(Guidance.TEACHING)
    kept = Layout(session, WIDE, ViewState(), preferences)
    if seed == 2 and len(session.referee.view.groups) > 1:
        session.set_seat(1, computer=True)
    for move in islice(random_moves(game_in(session), seed), 120):
        session.play(move)
        kept = Layout(session, WIDE, ViewState(), preferences, kept)
        fresh = Layout(session, WIDE, ViewState(), preferences).nodes
        assert kept.nodes.keys() == fresh.keys()
        # Parts compare by the words of their tooltips too.
        assert [key for key, each in kept.nodes.items() if each != fresh[key]] == [], move
    assert session.moves > 5


def test_choosing_a_card_keeps_the_nodes_of_the_boards(qapp):
    session = Session(Game.new(load_box(), ["A", "B"], 2, 1))
    before = Layout(session, WIDE, ViewState(), Preferences())
    session.play(next(move for move in session.referee.legal if move.verb is Verb.EXPLORE))
    after = Layout(session, WIDE, ViewState(), Preferences(), before)
    for key in ("hearth", "painting", ("board", "workbench"), ("board", "wilderness"), ("name", 1)):
        assert after.nodes[key] is before.nodes[key]


@pytest.mark.parametrize("make", GAMES)
def test_a_remembered_night_equals_one_that_is_searched_afresh(make):
    game, hits = make(), 0
    for move in islice(random_moves(game, 3), 120):
        game.play(move)
        remembered = upkeep.upkeep_of(game.state)
        hits += upkeep._tonight.cache_info().hits
        upkeep._tonight.cache_clear()
        assert upkeep.upkeep_of(game.state) == remembered, move
    assert hits


@pytest.mark.parametrize("ratio", [0.85, 1, 1.37, 2.18])
@pytest.mark.parametrize("glow", [Glow.LIFT, Glow.PLACE])
def test_the_four_sides_of_a_highlight_make_the_whole_of_it(qapp, glow, ratio):
    cache, what, size = PixmapCache(), look(paint_glow, glow, 14), QSizeF(213.4, 290.7)
    whole = cache.pixmap(what, size, ratio).toImage()
    joined = QImage(whole.size(), whole.format())
    joined.fill(Qt.GlobalColor.transparent)
    with QPainter(joined) as painter:
        for corner, side in cache.rim(what, size, ratio):
            painter.drawPixmap(corner, side)
    pairs = zip(bytes(whole.constBits()), bytes(joined.constBits()), strict=True)
    assert max(abs(one - other) for one, other in pairs) <= 16


def test_a_tilted_back_is_turned_only_while_it_moves(qtbot):
    hands = sit_down(qtbot, Game.new(load_box(), ["A", "B"], 2, 1))
    node = next(node for node in hands.layout.nodes.values() if node.tilt)
    sprite, at_rest = hands.table.table_scene.sprites[node.key], hands.picture()
    assert not sprite.item.transform().isRotating()
    sprite.put(QRectF(node.rect).translated(40, 0), 3)
    assert sprite.item.transform().isRotating()
    sprite.rest(node.look, node.rect, node.tilt)
    assert hands.picture() == at_rest
