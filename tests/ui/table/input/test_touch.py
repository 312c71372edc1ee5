"""The table by finger, both with Qt's own handling of touches and with the clicks that Windows adds."""

import re

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from paleo_desktop import load_position
from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.coach.teaching.lesson_check import begin
from paleo_desktop.files.lessons import GUIDED, bundled_lessons
from paleo_desktop.model.spots import COST
from paleo_desktop.ui.art.controls import centred
from paleo_desktop.ui.art.glows import Glow
from paleo_desktop.ui.table.input import hit_test
from paleo_desktop.ui.table.input.touch_aim import aim_of_tap
from paleo_desktop.ui.table.nodes import Enlarge, Layer, UiCommand
from paleo_desktop.ui.widgets.touch.finger import FINGERTIP, REACH
from paleo_desktop.words.input_mode import Instruction
from paleo_desktop.words.table import instructions
from tests.support.mouse import LEFT, Hands, sit_down
from tests.support.timers import fire_timers
from tests.support.touch import Glass, WindowsGlass, sit_at_glass
from tests.ui.table.input.test_gestures import GAMES, decisions, kind_of
from tests.ui.table.input.test_pace import PAY, WOOD, acting, wood
from tests.ui.table.scenes import FULLEST, back, choosing, hunting, lane, move

NOT_FOR_A_FINGER = re.compile(r"\b(click|point at|Tab|Shift|F1)\b", re.IGNORECASE)


@pytest.fixture(params=[Glass, WindowsGlass])
def sit(request, qtbot, unpainted):
    return lambda game, **options: sit_at_glass(qtbot, game, request.param, **options)


def row(finger, number):
    return finger.at(lambda part: part.row and part.targets[0].group == 0 and part.targets[0].row == number)


def hot(finger):
    lights = [each for sprite in finger.table.table_scene.sprites.values() for each in sprite.highlights]
    return [each for each in lights if each.glow is Glow.HOT]


def test_every_kind_of_move_can_be_tapped_and_dragged(qtbot, unpainted):
    finger, seen = sit_at_glass(qtbot, GAMES["all rules"](2, 0), WindowsGlass), set()
    for game in decisions("all rules", 2):
        for each in game.legal_moves():
            if (kind := kind_of(game, each)[:3]) not in seen:
                seen.add(kind)
                for dragging in (True, False):
                    finger.swap(game.copy())
                    finger.make(each, dragging=dragging)


def test_a_tap_that_wobbles_makes_one_move_and_leaves_no_hover(sit):
    finger = sit(acting(PAY))
    finger.glass.down(finger.source(WOOD))
    assert hot(finger)
    finger.glass.slide(finger.source(WOOD) + QPoint(10, 10))
    finger.glass.up()
    fire_timers(finger.table)
    assert wood(finger) == 3
    assert not hot(finger) and not finger.said and not finger.table.is_in_motion
    finger.assert_at_rest()


def test_the_second_half_of_a_double_tap_makes_no_move_but_may_undo_again(sit):
    finger = sit(acting(PAY))
    for left in (3, 3, 2):
        finger.glass.tap(finger.source(WOOD), quickly=True)
        assert wood(finger) == left
    for _ in range(2):
        finger.glass.tap(finger.button(UiCommand.UNDO), quickly=True)
    assert not finger.game.history()


def test_a_near_miss_counts_but_a_wide_one_does_not(sit):
    finger = sit(choosing())
    corner = finger.layout.nodes["button", UiCommand.LOG].rect.topLeft()
    finger.click(finger.pixel(corner + QPointF(-24, 12)))
    assert not finger.table.controller.view_state.modals
    finger.click(finger.pixel(corner + QPointF(-9, 12)))
    assert finger.table.controller.view_state.modals == (UiCommand.LOG,)


def test_a_finger_is_never_drawn_off_a_thing_with_an_answer_of_its_own(qtbot, unpainted):
    layout = sit_down(qtbot, load_position(FULLEST)).layout
    for hit in layout.hits:
        point = hit.part.rect.topLeft() + QPointF(1, 1)
        node, part = layout.under(point)[0]
        if (part.row or part.sources or part.command) and not (part is node.body and node.parts):
            assert aim_of_tap(layout, None, point, REACH) == point


def test_a_token_is_carried_above_the_finger_and_dropped_where_the_finger_is(sit):
    finger = sit(acting(PAY))
    finger.lift(finger.source(WOOD), finger.target(COST))
    pointer, here = finger.table.pointer, finger.on_table(finger.target(COST))
    assert pointer._drag.sprite.rect.bottom() < here.y() - 10
    assert not pointer._tooltip_sprite.rect.intersects(centred(2 * FINGERTIP, 2 * FINGERTIP, here))
    assert finger.said.startswith("Pay") and not NOT_FOR_A_FINGER.search(finger.said)
    finger.glass.up()
    assert wood(finger) == 3


def test_a_second_tap_puts_down_what_was_picked_up(sit):
    finger = sit(hunting())
    finger.click(finger.source(lane(1)))
    assert finger.table.pointer.selection and "To put it down" in finger.said
    finger.click(finger.source(lane(1)))
    assert not finger.table.pointer.selection and not finger.game.history()
    finger.assert_at_rest()


def test_a_long_press_reads_slides_on_and_makes_no_move(sit):
    finger = sit(hunting())
    finger.glass.hold(row(finger, 0))
    assert "Heron" in finger.read
    finger.glass.slide(row(finger, 1))
    finger.glass.up()
    assert "1 wood" in finger.read and not hot(finger)
    assert not finger.game.history() and not finger.table.controller.view_state.modals
    assert finger.table.is_in_motion, "teammates wait while it is read"
    fire_timers(finger.table)
    assert finger.read and not finger.table.is_in_motion
    finger.click(row(finger, 1))
    assert finger.game.history() and not finger.read


def test_a_long_press_keeps_what_is_in_hand_and_previews_its_move(sit):
    finger = sit(hunting())
    finger.click(finger.source(lane(1)))
    finger.glass.long_press(finger.target(lane(0)))
    assert "Enough for" in finger.read and finger.table.pointer.selection and not finger.game.history()
    finger.click(finger.target(lane(0)))
    assert "help" in str(finger.game.history()[0].move)


def test_a_long_press_shows_all_that_pointing_does_clear_of_the_finger(qtbot, unpainted):
    finger = sit_at_glass(qtbot, load_position(FULLEST), WindowsGlass)
    pointer, tooltip, moves = finger.table.pointer, finger.table.touch.tooltip, finger.table.session.moves
    finger.glass.long_press(QPoint(1, 1))
    layout = finger.layout
    for hit in layout.hits:
        if (hit.part.tip or hit.part.enlarge) and hit.node.layer > Layer.BOARD:
            pixel = finger.pixel(layout.point_on(hit) or hit.part.rect.center())
            pointer.hover_at(point := finger.on_table(pixel))
            pointed = pointer.tooltip
            finger.glass.long_press(pixel)
            assert tooltip.tip and (pointed is None or tooltip.tip == pointed)
            assert ("Enlarge" in tooltip.buttons) == bool(hit_test.to_enlarge(layout, point))
            assert not tooltip.rect.intersects(centred(2 * FINGERTIP, 2 * FINGERTIP, point))
            assert layout.geometry.whole.contains(tooltip.rect)
            assert not NOT_FOR_A_FINGER.search(finger.read)
    assert finger.table.session.moves == moves and finger.layout is layout


def test_the_buttons_of_a_long_press_do_for_the_right_click_shift_and_f1(sit, qtbot):
    finger = sit(acting(PAY))
    finger.glass.long_press(finger.at(lambda part: part.enlarge and part.enlarge.card.title == "Arro"))
    finger.tap_offer("Enlarge")
    (enlarged,) = finger.table.controller.view_state.modals
    assert isinstance(enlarged, Enlarge) and enlarged.card.title == "Arro"
    finger.press_button(UiCommand.CLOSE)
    finger.glass.long_press(finger.source(WOOD))
    with qtbot.waitSignal(finger.table.rule_requested, timeout=0):
        finger.tap_offer(f"Read rule {finger.table.touch.tooltip.tip.rule}")
    finger.glass.long_press(finger.source(WOOD))
    finger.tap_offer("Pay 3 wood")
    assert wood(finger) == 1
    finger.assert_at_rest()


def test_a_tap_on_a_tooltip_or_a_refusal_only_puts_it_away(sit, qtbot):
    finger = sit(hunting())
    pointer, tooltip = finger.table.pointer, finger.table.touch.tooltip
    finger.glass.long_press(row(finger, 0))
    tooltip.rect = centred(80, 80, finger.on_table(row(finger, 1)))
    finger.click(row(finger, 1))
    assert not finger.read and not finger.game.history()
    finger.click(row(finger, 0))
    fire_timers(finger.table)
    assert finger.said.startswith("Not allowed")
    finger.click(finger.pixel(pointer.refusal_rect.topLeft() + QPointF(9, 9)))
    assert not finger.said and not pointer.selection
    finger.click(row(finger, 0))
    with qtbot.waitSignal(finger.table.rule_requested, timeout=0):
        finger.click(finger.pixel(pointer.link_rect.bottomRight() + QPointF(0, 8)))


@pytest.mark.parametrize("upset", ["second finger", "cancelled", "key", "resized", "question"])
@pytest.mark.parametrize("carrying", [True, False])
def test_an_upset_touch_makes_no_move_and_the_next_one_works(qtbot, unpainted, upset, carrying):
    finger = sit_at_glass(qtbot, choosing(), WindowsGlass)
    glass, start = finger.glass, finger.source(back(0, 0))
    glass.carry(start, finger.target(lane(0))) if carrying else glass.down(start)
    if upset == "second finger":
        glass.down(finger.source(back(1, 1)), finger=1)
        glass.up(finger=1)
    elif upset == "cancelled":
        glass.cancel()
    elif upset == "key":
        QTest.keyClick(glass.handle, Qt.Key.Key_Escape)
    elif upset == "resized":
        glass.window.resize(1300, 680)
    else:
        glass.window.ask("Sure?", "It cannot be undone.")
        glass.window.showing.escaped.emit()
    glass.slide(glass.fingers[0] + QPoint(1, 1))
    glass.up()
    assert not finger.game.history() and not finger.table.is_in_motion
    finger.assert_at_rest()
    finger.make(move(finger.game, "1: explore card 1"), dragging=carrying)


def test_a_hand_on_the_glass_does_not_disturb_the_mouse_nor_the_mouse_a_finger(qtbot, unpainted):
    finger = sit_at_glass(qtbot, choosing(), WindowsGlass)
    handle, end = finger.glass.handle, finger.target(lane(0))
    QTest.mousePress(handle, LEFT, pos=finger.source(back(0, 0)))
    QTest.mouseMove(handle, end)
    finger.click(finger.source(back(1, 0)))
    QTest.mouseRelease(handle, LEFT, pos=end)
    assert [each.move.group for each in finger.game.history()] == [0]
    finger.lift(finger.source(back(1, 0)), finger.target(lane(1)))
    QTest.mouseMove(handle, QPoint(5, 5))
    finger.glass.up()
    assert [each.move.group for each in finger.game.history()] == [0, 1]


def test_the_log_is_scrolled_and_the_replay_scrubbed_by_finger(sit):
    game, player = GAMES["level 1"](2, 0), PLAYERS["expert"](0)
    for _ in range(50):
        game.play(player.decide(game))
    finger = sit(game)
    controller = finger.table.controller
    finger.press_button(UiCommand.LOG)
    middle = finger.pixel(finger.layout.nodes["log"].rect.center())
    finger.glass.drag(middle, middle + QPoint(0, 90))
    assert controller.view_state.log_back == 4 and not controller.view_state.replay
    finger.glass.drag(middle, middle - QPoint(0, 200))
    assert controller.view_state.log_back == 0
    finger.click(middle)
    track, replay = finger.layout.nodes["track"].rect, controller.view_state.replay
    finger.click(finger.pixel(track.center()))
    assert abs(replay.position - replay.length / 2) <= 1
    finger.glass.drag(finger.pixel(track.center()), finger.pixel(track.bottomLeft()))
    assert replay.position == 0


def test_the_words_follow_the_finger_and_then_the_mouse(sit):
    finger = sit(hunting())
    finger.glass.long_press(row(finger, 1))
    assert "tap a lit action" in finger.layout.nodes["prompt"].body.name and finger.read
    Hands(finger.table).click(QPoint(2, 2))
    assert "click a lit action" in finger.layout.nodes["prompt"].body.name and not finger.read


def test_no_wording_for_a_finger_needs_a_mouse(qtbot, unpainted):
    for each in vars(instructions).values():
        if isinstance(each, Instruction):
            assert not NOT_FOR_A_FINGER.search(each.touch or each.pointer)
            assert set(re.findall("{.*?}", each.touch or each.pointer)) == set(
                re.findall("{.*?}", each.pointer)
            )
    finger = sit_at_glass(qtbot, begin(bundled_lessons()[GUIDED], ["Click", "Owl"]))
    while not finger.table.controller.view_state.note.move:
        finger.press_button(UiCommand.NEXT)
    assert "tap Click's forest" in finger.note
