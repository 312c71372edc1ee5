"""Every kind of event is seen to happen, in its order; and nothing needs a right button."""

from itertools import islice

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from paleo_desktop import load_position
from paleo_desktop.files.preferences import Preferences
from paleo_desktop.model.events import (
    ActionBegun,
    CardMoved,
    Cause,
    Deed,
    DiceRolled,
    GroupDid,
    Time,
    TimePassed,
    TokensMoved,
)
from paleo_desktop.model.spots import FACE_UP, SUPPLY, Spot, Zone
from paleo_desktop.session.session import Session
from paleo_desktop.ui.table.animation.timeline import Timeline
from paleo_desktop.ui.table.context import ViewState
from paleo_desktop.ui.table.geometry import SMALLEST
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import UiCommand
from tests.support.mouse import LEFT, sit_down
from tests.support.random_play import random_moves
from tests.support.sessions import game_in
from tests.ui.table.input.test_gestures import GAMES
from tests.ui.table.scenes import FULLEST, choosing, lane


def laid_out(session):
    return Layout(session, SMALLEST, ViewState(), Preferences())


def beginnings(plan):
    return [flight.time for flight in plan.flights] + [journey.time for journey in plan.journeys.values()]


def test_every_kind_of_event_brings_motion_after_the_one_before(qapp):
    table = laid_out(Session(load_position(FULLEST)))
    view = table.context.view
    seen, human = view.groups[1].lane, Spot(Zone.HUMANS, 0, 0)
    roll = DiceRolled(view.dice, 0, False, origin=None)
    events = [
        roll,
        ActionBegun(1, (1,), seen.face, lane(1).at_row(0)),
        *(GroupDid(deed, 1, seen.face, 2, origin=None) for deed in Deed),
        *(CardMoved(seen, lane(1), FACE_UP, cause, origin=None) for cause in Cause),
        *(TokensMoved("damage", 1, human, SUPPLY, cause, origin=None) for cause in Cause),
        TokensMoved("victory", 1, SUPPLY, Spot(Zone.VICTORY), Cause.GAINED, origin=None),
        *(TimePassed(time, 2) for time in Time if time is not Time.TURN_ENDED),  # seen in the next fans
    ]
    first = Timeline(table, table, [roll])
    for event in events:
        later = beginnings(Timeline(table, table, [roll, event]))[len(first.flights) :]
        assert later, event
        assert min(later) > max(beginnings(first)), event


@pytest.mark.parametrize("groups", [1, 3])
def test_in_real_games_all_that_flies_stays_on_the_table(qapp, groups):
    session, dawns = Session(GAMES["all rules"](groups, 1)), 0
    before = laid_out(session)
    for move in islice(random_moves(game_in(session), 1), 120):
        events = session.play(move)
        after = laid_out(session)
        plan = Timeline(before, after, events)
        assert beginnings(plan) or all(getattr(event, "time", 0) is Time.TURN_ENDED for event in events)
        for flight in plan.flights:
            assert after.geometry.whole.contains(flight.start.center()), flight
            assert after.geometry.whole.contains(flight.end.center()), flight
        if any(isinstance(event, TimePassed) and event.time is Time.DAWN for event in events):
            dawns += 1
            for index in range(groups):
                deck = after.nodes["deck", index]
                assert any(deck.rect.contains(flight.end.center()) for flight in plan.flights)
                assert plan.turned_at < plan.changes_at(deck) <= plan.dealt_at
        before = after
    assert dawns


def test_pressing_and_holding_enlarges_every_small_card(qtbot, unpainted):
    hands = sit_down(qtbot, load_position(FULLEST))
    hands.table.pointer._long_press_timer.setInterval(1)
    viewport, focus = hands.table.viewport(), hands.table.controller.view_state
    small = [node for node in hands.layout.nodes.values() if node.body.enlarge and not node.parts]
    for node in {node.anchors[0].zone: node for node in small}.values():
        point = hands.pixel(node.rect.center())
        QTest.mousePress(viewport, LEFT, pos=point)
        qtbot.waitUntil(lambda: bool(focus.modals))
        hands.drop(point)
        assert focus.modals == (node.body.enlarge,)
        hands.click(QPoint(3, 3))
        assert not focus.modals
    assert len(small) > 40
    assert not hands.game.history()


def test_undo_stays_in_sight_while_the_first_move_is_shown(qtbot):
    hands = sit_down(qtbot, choosing(), motion=True)
    scene, key = hands.table.table_scene, ("button", UiCommand.UNDO)
    assert hands.layout.nodes[key].body.command is None
    hands.table.controller.make_move(hands.layout.gestures.for_move(hands.game.legal_moves()[0]))
    assert scene.animator.running and scene.sprites[key].item.opacity() == 1
    hands.table.finish_animations()
    assert hands.layout.nodes[key].body.command is UiCommand.UNDO
    assert scene.sprites[key].look == hands.layout.nodes[key].look
