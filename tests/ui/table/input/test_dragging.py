"""Faults that card games are prone to: a card that sticks to the pointer, or vanishes under fast clicks."""

import gc
import re

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from paleo_desktop import Game, load_position
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.rng import Rng
from paleo_desktop.model.spots import FACE_UP, Spot, Zone
from paleo_desktop.ui.art.glows import Glow
from paleo_desktop.ui.table.input.tooltip_text import tooltip_at
from paleo_desktop.words.input_mode import InputMode
from tests.support.mouse import LEFT, RIGHT, sit_down
from tests.support.table import STRONG, card, group, position
from tests.support.timers import fire_timers
from tests.support.trial_box import MODULES, trial_box
from tests.ui.table.scenes import back, choosing, hunting, lane, move, paying

CTRL = Qt.KeyboardModifier.ControlModifier
INTERRUPTIONS = {
    "focus loss": lambda hands, _: QApplication.sendEvent(hands.table, QFocusEvent(QEvent.Type.FocusOut)),
    "escape": lambda hands, _: hands.key(Qt.Key.Key_Escape),
    "right click": lambda hands, at: hands.click(at, RIGHT),
    "resize": lambda hands, _: hands.table.resize(1400, 700),
    "undo": lambda hands, _: hands.key(Qt.Key.Key_Z, CTRL),
    "release outside": lambda hands, _: hands.drop(QPoint(-40, 300)),
}


@pytest.mark.parametrize("interrupt", INTERRUPTIONS.values(), ids=INTERRUPTIONS)
def test_an_interrupted_drag_sends_the_card_home(qtbot, unpainted, interrupt):
    hands = sit_down(qtbot, choosing(), motion=True)
    hands.make(move(hands.game, "group 2: explore card 1"), dragging=True)
    before, place = hands.game.position(), hands.target(lane(0))
    hands.lift(hands.source(back(0, 1)), place)
    assert hands.table.pointer.dragging
    interrupt(hands, place)
    hands.assert_at_rest()
    hands.drop(place)
    assert hands.game.position() == before


def test_a_card_dropped_nowhere_slides_home_and_says_where_it_goes(qtbot, unpainted):
    hands = sit_down(qtbot, hunting(), motion=True)
    before = hands.game.position()
    hands.drag(hands.source(lane(1)), hands.pixel(hands.layout.geometry.log.center()))
    assert "Help" in hands.said
    hands.assert_at_rest()
    assert hands.game.position() == before


def test_a_card_dropped_on_the_wrong_board_says_where_it_goes(qtbot, unpainted):
    hands = sit_down(qtbot, hunting())
    hands.drag(hands.source(lane(1)), hands.pixel(hands.layout.geometry.base_camp.center()))
    assert hands.said.startswith("It does not go there") and "Help Fox: on Fox's card" in hands.said
    assert re.search("Ignore [^:]+: in the Wilderness", hands.said)
    assert not hands.game.history()


def test_a_rows_tooltip_says_its_action_once(qtbot, unpainted):
    stranger = card("stranger", "pay.food = 2, gain.human = 1")
    hands = sit_down(
        qtbot, load_position(position(group(stranger), storage={"food": 2}, human_deck=[STRONG]))
    )
    row = hands.at(lambda part: part.row)
    tip, _place = tooltip_at(hands.layout, None, row.toPointF(), InputMode.POINTER)
    assert [line for line in tip.lines if "gain a human" in line] == [
        "Pay 2 food: gain a human. Leaves tonight 2 food short"
    ]


def test_the_reason_stays_while_a_thing_that_will_not_lift_is_pulled_at(qtbot, unpainted):
    hands = sit_down(qtbot, paying())
    hands.drag(hands.source(Spot(Zone.STORAGE, token="food")), hands.target(lane(1)))
    assert hands.said.startswith("Not allowed")


def test_a_double_click_never_answers_the_next_prompt(qtbot, unpainted):
    hands = sit_down(qtbot, paying())
    hands.make(move(hands.game, "action 1 of hearth"), dragging=False)
    viewport, wood = hands.table.viewport(), hands.source(Spot(Zone.STORAGE, token="wood"))
    hands.click(wood)
    QTest.mouseDClick(viewport, LEFT, pos=wood)
    QTest.mouseRelease(viewport, LEFT, pos=wood)
    assert hands.game.position()["storage"]["wood"] == 1
    hands.click(wood)
    assert hands.game.position()["storage"]["wood"] == 0


def flail(hands, chance):
    """One hasty gesture, mostly at things that can be moved."""
    parts = [
        hit.part for hit in hands.layout.hits if hit.part.sources or hit.part.targets or hit.part.command
    ]
    start, end = (hands.pixel(parts[chance.below(len(parts))].rect.center()) for _ in range(2))
    gestures = [
        lambda: hands.click(start),
        lambda: hands.drag(start, end),
        lambda: hands.click(start, RIGHT),
        lambda: hands.hover(start),
        lambda: (hands.lift(start, end), hands.key(Qt.Key.Key_Escape), hands.drop(end)),
        lambda: hands.key(Qt.Key.Key_Z, CTRL),
        lambda: fire_timers(hands.table, rounds=1),
    ]
    gestures[chance.below(len(gestures))]()


@pytest.mark.parametrize("groups", [1, 2, 4])
def test_after_fast_random_input_the_scene_equals_the_view(qtbot, unpainted, groups):
    hands, chance = sit_down(qtbot, Game.new(trial_box(), MODULES, groups, 3), motion=True), Rng(groups)
    for burst in range(30):
        if legal := hands.game.legal_moves():
            hands.table.controller.make_move(hands.layout.gestures.for_move(legal[0]) or pytest.fail(), True)
        for _ in range(6):
            flail(hands, chance)
        hands.assert_at_rest()
        while (focus := hands.table.controller.view_state).replay or focus.modals:
            hands.key(Qt.Key.Key_Escape)
        assert hands.layout.context.view == Referee(hands.game, hands.table.session._pins).view, burst
    assert hands.game.history()


def test_hovering_where_a_card_was_does_no_harm(qtbot, unpainted):
    hands = sit_down(qtbot, hunting(), motion=True)
    for _ in range(12):
        hands.swap(hunting())
        start = hands.source(lane(1))
        hands.drag(start, hands.target(FACE_UP))
        gc.collect(1)
        for step in range(-20, 21, 10):
            hands.hover(start + QPoint(step, step))
            QApplication.processEvents()
        assert hands.game.position()["face_up"] == ["hill"]
    hands.assert_at_rest()


def test_what_a_drop_would_do_is_said_for_as_long_as_the_card_is_held(qtbot, unpainted):
    hands = sit_down(qtbot, hunting())
    hands.hover(hands.source(lane(1)))
    hands.lift(hands.source(lane(1)), hands.target(lane(0)))
    fire_timers(hands.table)
    assert hands.said.startswith("Help")


def test_a_refused_drag_leaves_no_hover_behind(qtbot, unpainted):
    hands = sit_down(qtbot, hunting())
    sprites = hands.table.table_scene.sprites.values()
    human = hands.at(lambda part: part.enlarge and part.enlarge.card.human)
    hands.hover(human)
    assert any(each.glow is Glow.HOT for sprite in sprites for each in sprite.highlights)
    hands.drag(human, hands.target(FACE_UP))
    assert not any(each.glow is Glow.HOT for sprite in sprites for each in sprite.highlights)
