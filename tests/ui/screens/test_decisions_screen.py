# ruff: noqa: F811
import multiprocessing
import threading
from functools import partial

import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar

from paleo_desktop.coach.review import background
from paleo_desktop.coach.review.search import find_what_decided
from paleo_desktop.coach.simulation.pool import Cancelled, InThisProcess
from paleo_desktop.files.preferences import TextSize
from paleo_desktop.session.decision_review import DecisionReview
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.app.pages import decision_pages
from paleo_desktop.ui.screens.new_game.seats import LONGEST_NAME
from paleo_desktop.ui.screens.review.decisions import DecisionsScreen
from paleo_desktop.words.review_findings import Decline, Doubt
from tests.support.decided_games import QUICK, doomed, named, thrown_away, unlucky_reveal
from tests.ui.screens import test_every_screen as checks
from tests.ui.screens.driving import buttons, click, press, said, shown, texts, use_keys, visible
from tests.ui.screens.fixtures import launch, unpainted, window  # noqa: F401

Key = Qt.Key
RETRY = "Try it again from here"
DEPTHS = QUICK, QUICK._replace(tries=32)


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(decision_pages, "DecisionReview", partial(DecisionReview, depths=DEPTHS))


@pytest.fixture
def gate(monkeypatch):
    """The search needs no processes, and waits for as long as the gate is cleared."""
    gate = threading.Event()

    class Workers(InThisProcess):
        def __init__(self, shared, _jobs, cancelled):
            super().__init__(shared)
            self.cancelled = cancelled

        def map(self, work, tasks):
            while not gate.wait(0.005):
                if self.cancelled():
                    raise Cancelled
            return super().map(work, tasks)

        def close(self):
            pass

    monkeypatch.setattr(background, "WorkerPool", Workers)
    yield gate
    gate.set()


def ask(window, game):
    window.play(Session(game))
    click(window, "Review the game")
    click(window, "What decided the game?")
    return window.pages.game.decisions.review


def wait_for(qtbot, window, words):
    qtbot.waitUntil(lambda: words in said(window), timeout=60_000)


def test_a_mistake_is_shown_watched_and_tried_again(qtbot, window):
    ask(window, named(thrown_away(), "<b>x</b>"))
    wait_for(qtbot, window, "One decision cost you dearly.")
    wanted = {"<b>x</b>: Paint it (Last Mammoth)", "Won 24 of 24 tries", "Won 0 of 24 tries"}
    assert wanted <= set(texts(window.showing))
    click(window, "Watch it")
    assert (window.showing, window.table.controller.view_state.replay.position) == (window.table, 0)
    press(Key.Key_Escape)
    lost = window.session
    click(window, RETRY)
    assert window.showing is window.table and lost.referee.view.outcome == "lost"
    assert window.session.referee.view.groups[0].lane.face.title == "Last Mammoth"


def test_quitting_midway_leaves_no_process_behind(qtbot, window):
    before = set(multiprocessing.active_children())
    review = ask(window, thrown_away().game)
    qtbot.waitUntil(lambda: bool(set(multiprocessing.active_children()) - before), timeout=60_000)
    window.close()
    assert not review.is_running
    qtbot.waitUntil(lambda: set(multiprocessing.active_children()) <= before, timeout=60_000)


def test_it_can_be_stopped_resumed_and_made_to_look_harder(qtbot, window, gate):
    ask(window, thrown_away().game)
    assert visible(window, QProgressBar) and RETRY not in buttons(window)
    click(window, "Stop")
    assert "Stopped before the end." in said(window)
    gate.set()
    press(Key.Key_Return)
    wait_for(qtbot, window, "One decision cost you dearly.")
    gate.clear()
    click(window, "Look harder (some minutes)")
    assert "Stop" in buttons(window) and "Won 24 of 24 tries" in said(window)
    gate.set()
    wait_for(qtbot, window, "One decision cost you dearly.")
    assert "Won 32 of 32 tries" in said(window) and "Look harder (some minutes)" not in buttons(window)


def test_leaving_stops_the_search_but_a_look_at_the_rules_does_not(qtbot, window, gate):
    review = ask(window, thrown_away().game)
    use_keys(window, "F1")
    press(Key.Key_Escape)
    assert review.is_running and isinstance(window.showing, DecisionsScreen)
    press(Key.Key_Escape)
    assert not review.is_running
    click(window, "What decided the game?")
    assert review.is_running
    window.navigator.go_to(Route.START)
    assert not review.is_running


def test_a_failure_is_told_and_the_search_can_start_again(qtbot, window, gate, monkeypatch):
    def refuse(*_):
        raise OSError("no more processes")

    with monkeypatch.context() as patch:
        patch.setattr(background, "WorkerPool", refuse)
        ask(window, doomed().game)
        wait_for(qtbot, window, "no more processes")
    gate.set()
    click(window, "Start again")
    wait_for(qtbot, window, "No decision can be shown to have cost the game.")
    assert "does not make it bad luck" in said(window)


def test_the_keys_reach_each_kind_of_finding_and_each_fits(qtbot, gate, monkeypatch):
    game = named(thrown_away(), "W" * LONGEST_NAME)
    report = find_what_decided(game, QUICK)
    (mistake,), (luck,) = report.findings, find_what_decided(unlucky_reveal().game, QUICK).findings
    doubt = Doubt(mistake.view, mistake.played, mistake.better)
    decline = Decline(2, mistake.view, luck.higher, luck.lower, 12, False, doubt)
    monkeypatch.setattr(DecisionReview, "report", evolve(report, findings=(decline, luck, mistake)))
    screen, asked = shown(qtbot, DecisionsScreen(DecisionReview(Session(game)))), []
    screen.replay_requested.connect(asked.append)
    checks.labels_are_plain_and_stand_out_from_the_paint_behind_them(screen)
    checks.tab_reaches_every_control_and_each_has_a_name_and_shows_its_focus(screen)
    screen.set_text_scale(TextSize.LARGEST.scale)
    for finding in (mistake, luck, decline):
        checks.everything_fits_at_every_size(screen)
        checks.no_words_on_a_stone_are_cut_short(screen, monkeypatch)
        assert (RETRY in buttons(screen)) == (finding is not luck)
        stone = next(each for each in buttons(screen).values() if each.isChecked())
        click(screen, "Watch it")
        stone.setFocus()
        press(Key.Key_Down)
    assert asked == [0, 1, 2]
