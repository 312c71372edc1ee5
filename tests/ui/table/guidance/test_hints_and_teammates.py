"""Hints, and the demonstration, at the table."""

import threading

import pytest
from attrs import evolve
from PySide6.QtCore import Qt

from paleo_desktop import Game, load_box
from paleo_desktop.coach.teaching.hint import hint
from paleo_desktop.ui.table.nodes import Layer, Play, UiCommand
from tests.support.mouse import sit_down
from tests.support.timers import fire_timers
from tests.ui.table.scenes import hunting, move

PATIENCE = 60_000


def run_by_computer(game, *groups):
    game.state.deal = evolve(game.state.deal, computer=groups)
    return Game(game.state)


def let_the_coach_finish(hands):
    """The coach answers in order, so every earlier question is answered once this one is."""
    hands.table.session.request_hint(None).result(60)
    fire_timers(hands.table)


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr("paleo_desktop.ui.table.guidance.pauses._LONGEST", 0)
    monkeypatch.setattr("paleo_desktop.ui.table.guidance.coach_worker._POLL", 1)


def test_a_hint_is_lit_with_its_reason_and_can_be_played(qtbot, unpainted):
    hands = sit_down(qtbot, hunting())
    hands.press_button(UiCommand.HINT)
    qtbot.waitUntil(lambda: bool(hands.note), timeout=PATIENCE)
    assert hands.note.startswith("Heron: Help Fox. Together you have 2 strength")
    assert sum(node.layer == Layer.POINTING for node in hands.layout.nodes.values()) == 4
    helping = move(hands.game, "group 2: help")
    hands.press_button(Play(helping, confirmed=True))
    assert ([played.move for played in hands.game.history()], hands.note) == ([helping], "")


def test_the_table_answers_while_a_hint_is_thought_of_and_a_stale_one_is_dropped(
    qtbot, unpainted, monkeypatch
):
    asked, may_answer = threading.Event(), threading.Event()
    slow = lambda *question: (asked.set(), may_answer.wait(60), hint(*question))[2]  # noqa: E731
    monkeypatch.setattr("paleo_desktop.session.session.hint", slow)
    hands = sit_down(qtbot, hunting())
    hands.key(Qt.Key.Key_H)
    assert asked.wait(60)
    hands.make(move(hands.game, "of hill"), dragging=False)
    may_answer.set()
    let_the_coach_finish(hands)
    assert hands.note == ""


def test_a_slow_hint_says_so_and_can_be_cancelled(qtbot, unpainted, hasty, monkeypatch):
    may_answer = threading.Event()
    slow = lambda *question, **keys: (may_answer.wait(60), hint(*question, **keys))[1]  # noqa: E731
    monkeypatch.setattr("paleo_desktop.session.session.hint", slow)
    hands = sit_down(qtbot, hunting())
    try:
        hands.key(Qt.Key.Key_H)
        qtbot.waitUntil(lambda: hands.note.startswith("Thinking…"), timeout=PATIENCE)
        hands.press_button(UiCommand.DISMISS_NOTE)
    finally:
        may_answer.set()
    let_the_coach_finish(hands)
    assert hands.note == ""


def test_with_every_group_run_by_the_computer_it_is_a_demonstration(qtbot, unpainted, hasty):
    hands = sit_down(qtbot, run_by_computer(Game.new(load_box(), ["A", "B"], 2, 1), 0, 1))
    qtbot.waitUntil(lambda: hands.game.state.day == 2 or bool(hands.game.outcome), timeout=4 * PATIENCE)
    assert len(hands.game.history()) > 30
