"""Where things lie on the table, and that its scenery neither hides them nor is hidden."""

from itertools import combinations, pairwise

import pytest
from attrs import evolve
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from paleo_desktop import load_box, load_position
from paleo_desktop.files.preferences import Preferences, TextSize
from paleo_desktop.model.cards import Art, When
from paleo_desktop.model.spots import TEAM
from paleo_desktop.session.session import Session
from paleo_desktop.ui.art.cards.small import paint_idea
from paleo_desktop.ui.table.context import ViewState
from paleo_desktop.ui.table.geometry import SMALLEST, geometry, with_trays
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import Layer
from tests.support.table import BLANK, card, group, position
from tests.ui.table.scenes import FULLEST, hunting

pytestmark = pytest.mark.usefixtures("qapp")
HARM = 'when = "night", negative = true, suffer.skull = 1'
SIZES = [SMALLEST, QSizeF(1280, 720), QSizeF(1361, 660)]


def laid_out(game, size=SMALLEST):
    return Layout(Session(game), size, ViewState(), Preferences())


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
@pytest.mark.parametrize("text", TextSize)
def test_cards_lie_in_the_middle_and_make_room_for_any_two_trays(groups, text):
    for size in SIZES:
        at = geometry(size, groups, True, text.scale)
        for seat in with_trays(at, ()).seats:
            assert seat.card.center().x() == pytest.approx(seat.stage.center().x())
        for trays in (each for count in (1, 2) for each in combinations(range(groups), count)):
            seats = with_trays(at, trays).seats
            taken = [
                seat.card | seat.side if index in trays else seat.card for index, seat in enumerate(seats)
            ]
            assert all(at.stage.adjusted(-1, -1, 1, 1).contains(rect) for rect in taken), trays
            assert all(left.right() < right.left() for left, right in pairwise(taken)), trays


@pytest.mark.parametrize("size", SIZES)
def test_nothing_lies_on_the_camp_fire(size):
    for game in (load_position(FULLEST), hunting()):
        nodes = laid_out(game, size).nodes
        fire = nodes["hearth"].rect.adjusted(4, 0, -4, 0)
        assert fire.width() >= 55
        assert not [
            key for key, each in nodes.items() if each.layer >= Layer.PIECE and each.rect.intersects(fire)
        ]


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
@pytest.mark.parametrize("count", [1, 2, 3, 4, 5])
def test_the_tribes_marker_covers_no_card_at_night(groups, count):
    missions = [card(f"due{index}", 'when = "night", pay.wood = 1', HARM) for index in range(count)]
    game = load_position(position(*[group()] * groups, missions=missions, step="night", storage={"wood": 9}))
    nodes = laid_out(game).nodes
    cards = [node.rect for node in nodes.values() if node.layer == Layer.CARD]
    assert len(cards) >= min(count, 3)
    assert not any(nodes["marker", TEAM].rect.intersects(rect) for rect in cards)


def test_an_idea_that_makes_no_token_shows_its_own_picture():
    def drawn(idea):
        image = QImage(46, 58, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            paint_idea(painter, QRectF(image.rect()), idea, None)
        return image

    shown = set()
    for idea in (each for card_set in load_box().sets for each in card_set.cards):
        if recipe := next((action for action in idea.actions if action.when is When.CRAFT), None):
            pictured = drawn(idea) != drawn(evolve(idea, art=Art("sea", ("pike",))))
            assert pictured == (not recipe.gain.tokens), idea.id
            shown.add(pictured)
    assert shown == {True, False}


def test_the_bill_tells_what_is_held_from_what_is_paid():
    burn = 'when = "night", pay.tent = 1'
    roof = card("roof", 'when = "night", needs.holding.tent = 1, pay.wood = 2', HARM)
    poles = card("poles", burn, HARM)

    def bill(*missions):
        layout = laid_out(load_position(position(group(BLANK), missions=list(missions))))
        held = {due.amount.name for due in layout.context.view.bill if due.held}
        return held, layout.nodes["bill"].body.tip.lines

    held, lines = bill(roof)
    assert held == {"tent"}
    assert "The tribe must hold a tent, and has none. What is held is not used up." in lines
    assert "Tonight takes 2 wood, and the tribe has none." in lines
    held, lines = bill(roof, poles)
    assert not held and "Tonight takes a tent, and the tribe has none." in lines
