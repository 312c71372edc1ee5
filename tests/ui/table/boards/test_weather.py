"""Skulls darken the world, and modules colour the valley."""

from itertools import pairwise

import pytest
from attrs import evolve
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QColor

from paleo_desktop import load_box
from paleo_desktop.files.difficulty import fingerprint
from paleo_desktop.model.cards import CardSet, SetKind, Valley
from paleo_desktop.ui.art.cache import PixmapCache
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.valley import paint_cave_by_day
from paleo_desktop.ui.table.geometry import Geometry
from tests.support.mouse import sit_down
from tests.support.table import BLANK, card, group, sleeper, table
from tests.ui.table.accessibility.test_screen_reader import heard, listen  # noqa: F401
from tests.ui.table.scenes import move

SUN_KEYS = [("sun", place) for place in range(4)]
WINNING = card("deed", "gain.victory = 1")


def average(image):
    return QColor(image.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixel(0, 0))


def with_skulls(skulls, **keys):
    return table(group(WINNING, deck=[BLANK] * 9), skulls=skulls, **keys).game


def test_each_skull_darkens_the_valley_and_leaves_the_card_as_it_was(qtbot):
    hands, valleys, cards = sit_down(qtbot, with_skulls(0), size=(640, 330)), [], []
    for skulls in range(5):
        hands.swap(with_skulls(skulls))
        picture, geometry, scale = hands.picture(), hands.layout.geometry, hands.table.transform()
        valleys.append(average(picture.copy(scale.mapRect(geometry.stage).toRect())).lightness())
        cards.append(picture.copy(scale.mapRect(geometry.seats[0].card.adjusted(12, 12, -12, -12)).toRect()))
    assert all(lighter > darker for lighter, darker in pairwise(valleys))
    assert all(each == cards[0] for each in cards)


def test_the_sun_crosses_the_valley_in_full_colour_and_sets(qtbot):
    hands, seen = sit_down(qtbot, with_skulls(0), size=(640, 330)), []
    for spent in (0, 4, 6, 7):
        hands.swap(table(group(deck=[BLANK] * (8 - spent)), face_down=[BLANK] * spent).game)
        seen.append([node for key, node in hands.layout.nodes.items() if key in SUN_KEYS])
        assert all(sun.layer > hands.layout.nodes["dusk"].layer for sun in seen[-1])
    (morning,), (noon,), (evening,), after_sunset = seen
    assert morning.rect.x() < noon.rect.x() < evening.rect.x() and not after_sunset


def test_a_win_clears_the_sky(qtbot, unpainted):
    hands = sit_down(qtbot, with_skulls(4, victory=4))
    assert ("clouds", 4) in hands.layout.nodes
    hands.make(move(hands.game, "action 1 of deed"), dragging=False)
    assert ("clouds", 4) not in hands.layout.nodes
    assert hands.layout.nodes["dusk"].opacity == 0


def test_a_game_that_is_lost_at_night_stays_in_the_night(qtbot, unpainted):
    hands = sit_down(qtbot, table(sleeper(), skulls=4, storage={"food": 0}).game)
    hands.make(hands.game.legal_moves()[0], dragging=False)
    assert hands.game.outcome == "lost"
    assert "night camp" in hands.layout.nodes
    assert hands.layout.nodes["day"].look.args[0] == "Night 1"


def test_each_look_has_a_colour_of_its_own(qapp):
    def colour(*looks):
        wall = look(paint_cave_by_day, (0, 0, 420, 260), 2, looks)
        return average(PixmapCache().pixmap(wall, QSizeF(420, 260), 0.25).toImage()).getRgb()

    colours = [colour(), *map(colour, Valley), colour(Valley.SNOW, Valley.RIVER, Valley.TRACKS)]
    for index, one in enumerate(colours):
        assert all(sum(abs(a - b) for a, b in zip(one, other, strict=True)) > 6 for other in colours[:index])


def test_the_bundled_modules_differ_in_look_which_is_no_part_of_their_rules():
    box = load_box()
    assert sorted(each.valley for each in box.sets if each.kind is SetKind.MODULE) == sorted(Valley)
    plain = evolve(box, sets=tuple(evolve(each, valley=None) for each in box.sets))
    assert fingerprint(plain, "FG") == fingerprint(box, "FG")


def test_the_modules_looks_are_painted_and_told(qtbot, heard):  # noqa: F811
    ears = listen(qtbot, with_skulls(4))
    assert ears.layout.nodes["wall"].look.args[0].args[-1] == ()
    bare = CardSet("K", "Mine", SetKind.MODULE, ())
    ears.table.set_modules([bare, evolve(bare, valley=Valley.SNOW)])
    assert ears.layout.nodes["wall"].look.args[0].args[-1] == (Valley.SNOW,)
    ears.key(Qt.Key.Key_S)
    qtbot.waitUntil(lambda: "Snow covers the valley. A storm breaks over the valley." in " ".join(heard))


@pytest.mark.parametrize("groups", [1, 4])
def test_sparing_the_boards_their_shadow_changes_no_pixel(qtbot, monkeypatch, groups):
    game = table(*(group(BLANK) for _group in range(groups)), skulls=4).game
    hands = sit_down(qtbot, game, size=(640, 330))
    spared = hands.picture()
    monkeypatch.setattr(Geometry, "covered", ())
    hands.swap(game)
    assert hands.picture() == spared
