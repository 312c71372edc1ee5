"""The table without a mouse."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from paleo_desktop import load_position
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.ui.table.input.keyboard_focus import focus_key_of, readable
from paleo_desktop.ui.table.nodes import Play, UiCommand
from tests.support.keyboard import Fingers
from tests.support.mouse import sit_down
from tests.support.table import STRONG, card, group, position
from tests.ui.table.input.test_gestures import GAMES, decisions
from tests.ui.table.scenes import FULLEST, HILL, back, choosing, hunting, lane, move
from tests.ui.table.test_whole_games import deal, line_that_ends

Key = Qt.Key


def at_the_keys(qtbot, game, **options):
    return Fingers(sit_down(qtbot, game, **options).table)


def test_a_whole_game_by_keys_alone(qtbot, unpainted):
    seed, planned = line_that_ends("won", 2)
    fingers, moves = at_the_keys(qtbot, deal(2, seed)), [played.move for played in planned.history()]
    while (played := len(fingers.game.history())) < len(moves):
        fingers.make(moves[played], dragging=False)
    assert fingers.game.outcome == "won"


@pytest.mark.parametrize("groups", [1, 3])
def test_every_legal_move_can_be_made_by_keys(qtbot, unpainted, groups):
    fingers = at_the_keys(qtbot, GAMES["all rules"](groups, 0))
    for game in decisions("all rules", groups):
        for each in {
            (each.verb, each.source.zone, each.target.zone): each for each in game.legal_moves()
        }.values():
            fingers.swap(game.copy())
            fingers.make(each, dragging=False)


def test_enter_alone_goes_from_one_choice_to_the_next_and_on_to_the_reveal(qtbot, unpainted):
    fingers = at_the_keys(qtbot, choosing())
    for expected in (back(0, 0), back(1, 0)):
        fingers.key(Key.Key_Return)
        assert fingers.table.keyboard_focus.hit.part.sources == (expected,)
    fingers.key(Key.Key_Return)
    assert fingers.table.keyboard_focus.hit.part.command == Play(Move(Verb.REVEAL))
    fingers.assert_at_rest()


def test_a_held_key_does_not_answer_prompt_after_prompt(qtbot, unpainted):
    fingers = at_the_keys(qtbot, choosing())
    fingers.key(Key.Key_Tab)
    QApplication.sendEvent(
        fingers.table,
        QKeyEvent(QEvent.Type.KeyPress, Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", True),
    )
    assert not fingers.game.history()


def test_the_arrows_reach_everything_on_the_fullest_table(qtbot, unpainted):
    fingers = at_the_keys(qtbot, load_position(FULLEST))
    cursor, layout = fingers.table.keyboard_focus, fingers.layout
    fingers.key(Key.Key_Tab)
    reached, edge = {focus_key_of(cursor.hit)}, [cursor.hit]
    while edge:
        here = edge.pop()
        for arrow in (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down):
            cursor.go_to(here, with_tooltip=False)
            fingers.key(arrow)
            if focus_key_of(cursor.hit) not in reached:
                reached.add(focus_key_of(cursor.hit))
                edge.append(cursor.hit)
    assert {focus_key_of(hit) for hit in readable(layout)} - reached == set()


def test_the_focus_explains_enlarges_and_opens_the_rule(qtbot, unpainted):
    fingers = at_the_keys(qtbot, hunting())
    fingers.key(Key.Key_Tab)
    assert fingers.table.keyboard_focus.hit.part.targets == (lane(0).at_row(1),)
    assert "1 wood" in fingers.said
    fingers.key(Key.Key_Up)
    assert "2 strength" in fingers.said
    with qtbot.waitSignal(fingers.table.rule_requested):
        fingers.key(Key.Key_F1)
    fingers.key(Key.Key_E)
    assert fingers.table.controller.view_state.modals[0].card.id == "elk"
    assert fingers.table.keyboard_focus.hit.part.command is UiCommand.CLOSE


def test_the_keys_are_listed_and_the_mouse_hides_the_focus(qtbot, unpainted):
    hands = sit_down(qtbot, hunting())
    hands.key(Key.Key_Question)
    assert any("Tab" in hit.part.name for hit in hands.layout.hits)
    hands.key(Key.Key_Escape)
    hands.key(Key.Key_Tab)
    hands.make(move(hands.game, "action 2 of elk"), dragging=False)
    assert hands.table.keyboard_focus.hit is None


def test_one_enter_places_damage_or_takes_the_token_that_is_wanted(qtbot, unpainted):
    thorns = card("thorns", "gain.any_resource = 1, suffer.damage = 1")
    game = load_position(position(group(thorns, humans=[STRONG, STRONG]), group(HILL)))
    fingers = at_the_keys(qtbot, game)
    fingers.key(Key.Key_Tab)
    for _ in range(3):
        fingers.key(Key.Key_Return)
    assert {played.move.verb for played in fingers.game.history()[:3]} == {Verb.ACT, Verb.TAKE, Verb.HURT}


def test_the_focus_names_its_key_only_where_that_does_something(qtbot, unpainted):
    fingers = at_the_keys(qtbot, hunting())
    fingers.key(Key.Key_Tab)
    assert len(fingers.table.keyboard_focus._sprites) == 2
    fingers.key(Key.Key_Up)  # to an action that is out of reach
    assert len(fingers.table.keyboard_focus._sprites) == 1


def test_the_focus_waits_for_its_thing_to_arrive(qtbot, unpainted):
    fingers = at_the_keys(qtbot, choosing(), motion=True)
    for _ in range(2):
        qtbot.keyClick(fingers.table, Key.Key_Return)
    corners = fingers.table.keyboard_focus._sprites[0].item
    assert fingers.table.table_scene.animator.running and not corners.isVisible()
    fingers.table.finish_animations()
    assert corners.isVisible()
