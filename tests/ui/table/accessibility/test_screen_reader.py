"""The table by ear, through the tree that Qt hands to screen readers. tests/by_ear.py asks a real client."""

import gc
from itertools import islice

import pytest
from attrs import evolve
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from paleo_desktop import Game, load_position
from paleo_desktop.files.preferences import Guidance
from paleo_desktop.ui.table.accessibility import tree as reader
from paleo_desktop.ui.table.accessibility.names import name_of
from paleo_desktop.ui.table.input.keyboard_focus import focus_key_of
from paleo_desktop.ui.table.nodes import UiCommand
from paleo_desktop.words.letters import SOFT_HYPHEN
from tests.support.keyboard import Fingers
from tests.support.mouse import sit_down
from tests.support.random_play import random_moves
from tests.ui.table.input.test_gestures import GAMES, decisions
from tests.ui.table.scenes import FULLEST, choosing, hunting, move
from tests.ui.table.test_whole_games import deal, line_that_ends

Key, Text = Qt.Key, QAccessible.Text


class Ears(Fingers):
    """Keys go to whatever has the focus, as they do from a keyboard."""

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.table.focusWidget() or self.table, key, modifier)
        QApplication.processEvents()

    def tree(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        holder = QAccessible.queryAccessibleInterface(self.table).child(0).child(0)
        return [holder.child(index) for index in range(holder.childCount())]

    def names(self):
        return [node.text(Text.Name) for node in self.tree()]

    @property
    def focus(self):
        node = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
        assert node.state().focused
        return f"{node.text(Text.Name)} {node.text(Text.Description)}"


@pytest.fixture
def heard(unpainted, monkeypatch):
    said = []
    monkeypatch.setattr(reader, "is_listening", lambda: True)
    monkeypatch.setattr(reader, "announce", lambda _source, text: said.append(text))
    return said


def listen(qtbot, game, **options):
    table = sit_down(qtbot, game, **options).table
    table.activateWindow()
    qtbot.waitUntil(table.hasFocus)
    QApplication.processEvents()
    return Ears(table)


def test_soft_hyphens_are_not_spoken(qtbot, heard):
    state = choosing().state
    state.deal = evolve(state.deal, names=(f"Rot{SOFT_HYPHEN}fuchs", "Reiher"))
    ears = listen(qtbot, Game(state))
    for key in (Key.Key_Tab, Key.Key_Return):
        ears.key(key)
    for said in (" ".join(ears.names()), " ".join(heard)):
        assert "Rotfuchs" in said and SOFT_HYPHEN not in said


def test_nothing_is_made_until_a_reader_runs(qtbot, unpainted, monkeypatch):
    ears = listen(qtbot, choosing())
    ears.key(Key.Key_Tab)
    assert not ears.table.viewport().children()
    monkeypatch.setattr(reader, "is_listening", lambda: True)
    ears.key(Key.Key_Tab)
    assert ears.focus.startswith("Fox's card 2 of 3: Mountain back")


def test_names_say_whose_what_and_how(qtbot, heard):
    names = listen(qtbot, load_position(FULLEST)).names()
    for wanted in (
        "Fox's Brakka, 1 strength, 3 of 4 hearts",
        "Waiting: Standing Stone, holding 2 stone",
        "Heron: 2 torches",
        "Storage: 14 food",
        "Bison's card: Raging Tusker, a danger",
        "Skulls: 2 of 5",
        "Lynx's deck: 4 cards",
        "The last roll: 2 strength and 1 skill",
    ):
        assert any(name.startswith(wanted) for name in names), wanted


def test_a_shut_action_says_why_and_lies_where_it_is_drawn(qtbot, heard):
    ears = listen(qtbot, hunting(), size=(1920, 990))
    (row,) = (node for node in ears.tree() if "elk, action 1 of 2" in node.text(Text.Name))
    assert "Shut. Has 1 of 2 strength: ask Heron" in row.text(Text.Name)
    assert row.role() == QAccessible.Role.Button
    point = ears.table.mapToScene(ears.table.mapFromGlobal(row.rect().center()))
    assert ears.layout.under(point)[0].part.targets[0].row == 0


@pytest.mark.parametrize("groups", [1, 3])
def test_every_thing_has_a_name_and_tab_stops_only_on_those(qtbot, unpainted, groups):
    hands = sit_down(qtbot, GAMES["all rules"](groups, 0))
    for game in decisions("all rules", groups):
        hands.swap(game.copy())
        told = hands.table.keyboard_focus.in_reading_order()
        assert all(name_of(hands.layout.context, hit) for hit in told)
        assert {focus_key_of(hit) for hit in hands.table.keyboard_focus.tab_stops()} <= {
            focus_key_of(hit) for hit in told
        }


def test_a_whole_game_is_played_by_ear_and_every_line_of_its_story_is_heard(qtbot, heard):
    seed, planned = line_that_ends("won", 2)
    ears, moves = listen(qtbot, deal(2, seed)), [played.move for played in planned.history()]
    while (played := len(ears.game.history())) < len(moves):
        ears.make(moves[played], dragging=False)
        if hit := ears.table.keyboard_focus.hit:
            assert ears.focus.startswith(name_of(ears.layout.context, hit))
    story = " ".join(heard)
    for entry in ears.table.session.log[1:]:
        story = story[story.index(entry.line.text) + 1 :]
    assert ears.game.outcome == "won"


def test_prompts_refusals_notes_questions_and_undo_are_announced(qtbot, heard):
    ears = listen(qtbot, hunting())
    assert "Tab to an action" in heard[-1]
    ears.key(Key.Key_Tab)
    assert "1 wood" in ears.focus
    ears.key(Key.Key_Up)
    ears.key(Key.Key_Return)
    assert heard[-1].startswith("Not allowed.")
    ears.key(Key.Key_E)
    assert heard[-1].startswith("elk.")
    ears.key(Key.Key_Escape)
    ears.key(Key.Key_S)
    assert "Skulls: 0 of 5" in heard[-1]
    ears.make(move(ears.game, "action 2 of elk"), dragging=False)
    ears.key(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert heard[-1].startswith("Taken back.")
    ears.key(Key.Key_H)
    qtbot.waitUntil(lambda: bool(ears.note) and ears.note in heard[-1], timeout=20_000)
    ears.swap(choosing())
    ears.click(ears.at(lambda part: part.name == "Sleep early"))
    assert ears.layout.nodes["question"].body.name in heard[-1]
    assert ears.focus.startswith("Not now")


def test_n_reads_through_the_whole_table(qtbot, heard):
    ears = listen(qtbot, hunting())
    for name in ears.names():
        ears.key(Key.Key_N)
        assert ears.focus.startswith(name)


def test_a_reader_can_press_a_thing(qtbot, heard):
    ears = listen(qtbot, choosing())
    (back,) = (node for node in ears.tree() if node.text(Text.Name).startswith("Heron's card 3"))
    back.actionInterface().doAction("Press")
    qtbot.waitUntil(lambda: any(name.startswith("Heron's chosen card") for name in ears.names()))


def test_a_stand_in_may_be_pressed_after_its_thing_has_gone(qtbot, heard):
    ears = listen(qtbot, GAMES["all rules"](2, 0), motion=True, guidance=Guidance.TEACHING)
    for next_move in islice(random_moves(ears.game, 2), 25):
        stale = [each for each in ears.table.findChildren(QPushButton) if "action" in each.accessibleName()]
        ears.table.controller.make_move(ears.layout.gestures.for_move(next_move), confirmed=True)
        ears.table.controller.execute(UiCommand.LOG)
        played = ears.table.session.moves
        for each in stale:
            each.click()
        assert ears.table.session.moves == played
        ears.key(Key.Key_Escape)
        assert len(ears.tree()) == len(ears.table.keyboard_focus.in_reading_order())
    gc.collect()
    ears.assert_at_rest()


def test_a_move_by_mouse_is_on_the_screen_before_it_is_put_into_words(qtbot, heard, monkeypatch):
    monkeypatch.setattr(reader, "_POINTING_DELAY", 600_000)
    hands = sit_down(qtbot, choosing())
    QApplication.processEvents()
    heard.clear()
    hands.make(hands.game.legal_moves()[0], dragging=True)
    QApplication.processEvents()
    assert heard == []
    hands.table.accessible_tree._update_timer.timeout.emit()
    assert heard
