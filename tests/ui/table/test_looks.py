"""The table fits, is sharp, reads without colour, and shows nothing of a hidden card."""

from itertools import islice

import pytest
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from paleo_desktop import Game, load_box, load_position
from paleo_desktop.model.spots import GRAVEYARD
from paleo_desktop.ui.art.cache import PixmapCache
from paleo_desktop.ui.art.cards.small import paint_card_back
from paleo_desktop.ui.art.fills import has_fills
from paleo_desktop.ui.art.glows import Glow, Highlight
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.table.accessibility.announcer import Announcer
from paleo_desktop.ui.table.accessibility.names import name_of, on_pressing
from paleo_desktop.ui.table.nodes import Browse, Layer
from paleo_desktop.ui.table.prerender import faces_to_prerender
from paleo_desktop.words.table.screen_reader import standing
from tests.support.mouse import sit_down
from tests.support.random_play import random_moves
from tests.support.table import card, group, position
from tests.support.trial_box import MODULES, trial_box
from tests.ui.table.scenes import FULLEST, choosing


def assert_all_within_reach(hands):
    window = QRectF(hands.table.rect()).adjusted(-1, -1, 1, 1)
    for node, part in hands.layout.hits:
        assert window.contains(hands.table.transform().mapRect(part.rect)), node.key
        if part.command and node.layer != Layer.SCRIM:
            assert hands.find(lambda other, part=part: other is part), node.key


@pytest.mark.parametrize("size", [(1280, 660), (1280, 620), (1093, 530), (3840, 2160), (1100, 900)])
def test_the_fullest_table_fits(qtbot, unpainted, size):
    hands = sit_down(qtbot, load_position(FULLEST), size=size)
    nodes = hands.layout.nodes.values()
    window = QRectF(hands.table.rect()).adjusted(-1, -1, 1, 1)
    assert all(window.contains(hands.table.transform().mapRect(node.rect)) for node in nodes)
    pieces = [node for node in nodes if node.layer == Layer.PIECE and node.body.tip]
    for index, one in enumerate(pieces):
        for other in pieces[:index]:
            shared = one.rect & other.rect
            assert min(shared.width(), shared.height()) <= 2, (one.key, other.key)


def test_the_longest_pile_fits_a_page_at_a_time(qtbot, unpainted):
    cards = [card(f"card-{number}") for number in range(220)]
    hands = sit_down(qtbot, load_position(position(group(), graveyard=cards)))
    hands.press_button(Browse(GRAVEYARD))
    seen = set()
    for page in (1, 2, 3, 0):
        assert_all_within_reach(hands)
        seen |= {hit.part.enlarge.card.id for hit in hands.layout.hits if hit.part.enlarge}
        hands.press_button(Browse(GRAVEYARD, page))
    assert len(seen) == 220


@pytest.mark.parametrize("ratio", [0.85, 1.25, 1.5, 1.75])
def test_the_cache_is_keyed_on_the_fractional_ratio(qapp, ratio):
    cache, what, size = PixmapCache(), look(paint_card_back, "forest", ""), QSizeF(100, 140)
    plain = cache.pixmap(what, size, 1)
    assert cache.pixmap(what, size, ratio).width() == pytest.approx(plain.width() * ratio, abs=3)


@pytest.mark.parametrize("size", [(1600, 825), (1920, 990), (1093, 530)])
def test_a_thing_at_rest_is_drawn_pixel_for_pixel(qtbot, unpainted, size):
    hands = sit_down(qtbot, choosing(), size=size)
    for key, node in hands.layout.nodes.items():
        if not node.tilt and not has_fills(node.look):
            drawn = hands.table.table_scene.sprites[key].item.deviceTransform(hands.table.viewportTransform())
            assert (drawn.m11(), drawn.m22()) == pytest.approx((1, 1)), key
            assert (drawn.dx(), drawn.dy()) == pytest.approx(
                (round(drawn.dx()), round(drawn.dy())), abs=0.01
            ), key


def in_grey(glow, ground):
    image = QImage(120, 120, QImage.Format.Format_RGB32)
    image.fill(QColor(ground))
    if glow:
        painter = QPainter(image)
        place = QRectF(20, 20, 80, 80)
        Highlight(place, glow, 6, within=False, beneath=False).look.paint(painter, place)
        painter.end()
    return bytes(image.convertToFormat(QImage.Format.Format_Grayscale8).constBits())


@pytest.mark.parametrize("ground", ["#2a1d12", "#7a5a38", "#efe2c4"])
def test_highlights_differ_in_greyscale(qapp, ground):
    greys = [in_grey(glow, ground) for glow in (None, *Glow)]
    for index, one in enumerate(greys):
        for other in greys[:index]:
            assert sum(abs(a - b) > 40 for a, b in zip(one, other, strict=True)) > 150


def all_that_is_shown(hands):
    layout = hands.layout
    captions = [gesture.caption() for gesture in layout.gestures.all]
    spoken = [
        (name_of(layout.context, hit), on_pressing(layout, None, hit) if hit.part.sources else "")
        for hit in hands.table.keyboard_focus.in_reading_order()
    ]
    painted_ahead = list(faces_to_prerender(layout))
    told = Announcer(layout).news(layout, None), standing(layout.context.view)
    return list(layout.nodes.values()), captions, hands.table.session.log, spoken, told, painted_ahead


@pytest.mark.parametrize("box", ["bundled", "all rules"])
def test_swapping_hidden_cards_changes_no_word_and_no_pixel(qtbot, box):
    game = (
        Game.new(load_box(), ["A", "B"], 2, 5) if box == "bundled" else Game.new(trial_box(), MODULES, 3, 5)
    )
    hands, swaps = sit_down(qtbot, game.copy()), 0
    for played, next_move in enumerate(islice(random_moves(game, 1), 90)):
        if played % 6 == 0:
            state = game.determinize(played).state
            state.deal = game.state.deal
            twin = Game(state, game.start, game.history())
            swaps += twin.position()["group"] != game.position()["group"]
            shown = []
            for each in (game, twin):
                hands.swap(each.copy())
                hands.key(Qt.Key.Key_Shift)
                shown.append((all_that_is_shown(hands), hands.picture()))
            assert shown[0] == shown[1], played
        game.play(next_move)
    assert swaps > 5
