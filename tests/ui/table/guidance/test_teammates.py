"""Computer teammates at the table: when they speak, when they wait, and how they are asked."""

import pytest
from attrs import evolve
from PySide6.QtCore import QSizeF, Qt

from paleo_desktop import Game, load_position
from paleo_desktop.coach.teammates.remarks import Remark
from paleo_desktop.coach.teammates.requests import Request, RequestKind, tokens_to_keep
from paleo_desktop.files.preferences import Preferences, TextSize
from paleo_desktop.model.spots import Zone
from paleo_desktop.session.session import Session
from paleo_desktop.ui.table.context import ViewState
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import (
    AskFor,
    ChangeSeat,
    Confirm,
    Layer,
    Note,
    TeamTalk,
    UiCommand,
    Withdraw,
)
from tests.support.mouse import sit_down
from tests.support.table import BLANK, LONE, STRONG, card, danger, group, position
from tests.support.timers import fire_timers
from tests.ui.table.scenes import FULLEST, HILL, back, choosing, hunting, lane, move

PATIENCE = 60_000
HELP_ME, WOOD = Request(RequestKind.HELP, 1, 0), Request(RequestKind.GATHER, token="wood")
BEAR = card("bear", "needs.strength = 2, gain.food = 6")

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr("paleo_desktop.ui.table.guidance.pauses._LONGEST", 0)
    monkeypatch.setattr("paleo_desktop.ui.table.guidance.coach_worker._POLL", 1)


def with_computer(game, *groups):
    game.state.deal = evolve(game.state.deal, computer=groups)
    return Game(game.state)


def beside(qtbot, own, teammates, keys=None, **preferences):
    game = load_position(
        position(group(own, humans=[STRONG]), group(teammates, humans=[STRONG]), **keys or {})
    )
    return sit_down(qtbot, with_computer(game, 1), **preferences)


def speech(hands):
    return " ".join(node.body.name for node in hands.layout.nodes.values() if node.layer == Layer.SPEECH)


def played(hands):
    return [str(each.move) for each in hands.game.history()]


def settle(hands):
    """Give the teammates every chance to move. The coach answers in order, so theirs comes before this."""
    hands.table.session.request_hint(None).result(60)
    for _ in range(2):
        fire_timers(hands.table)


def test_a_teammate_offers_help_and_waits_to_be_told(qtbot):
    hands = beside(qtbot, BEAR, BLANK)
    settle(hands)
    assert speech(hands).startswith("Heron says: I'll help you with bear.") and not played(hands)
    assert hands.layout.nodes["prompt"].body.name.startswith("Heron offers to help.")
    hands.press_button(UiCommand.GO_AHEAD)
    assert played(hands) == ["group 2: help with bear (group 1)"]


def test_a_teammate_plays_once_the_person_has(qtbot):
    hands = beside(qtbot, LONE, HILL)
    settle(hands)
    assert not played(hands)
    hands.make(move(hands.game, "ignore lone"), dragging=True)
    qtbot.waitUntil(lambda: hands.game.position()["storage"]["stone"] == 1, timeout=PATIENCE)


def test_a_teammate_owns_up_to_a_change_of_plan(qtbot):
    hands = beside(qtbot, BEAR, HILL)
    settle(hands)
    hands.table.controller.advice.hold()
    hands.make(move(hands.game, "ignore bear"), dragging=True)
    settle(hands)
    assert speech(hands).startswith("Heron says: Change of plan. I'll choose")
    assert hands.layout.nodes["prompt"].body.name.startswith("Heron is waiting for you.")


def test_told_not_to_wait_a_teammate_plays_unless_it_wants_help(qtbot):
    hands = beside(qtbot, LONE, HILL, teammates_wait=False)
    qtbot.waitUntil(lambda: bool(played(hands)), timeout=PATIENCE)
    hands = beside(qtbot, BLANK, BEAR, teammates_wait=False)
    settle(hands)
    assert "Will you help me with bear?" in speech(hands) and not played(hands)
    hands.key(Qt.Key.Key_G)
    assert played(hands) == ["group 2: ignore bear"]


def test_a_card_dropped_on_a_remark_helps_the_speaker(qtbot):
    hands = beside(qtbot, BLANK, BEAR)
    settle(hands)
    hands.drag(hands.source(lane(0)), hands.at(lambda part: part.name.startswith("Heron says")))
    qtbot.waitUntil(lambda: hands.game.position()["storage"]["food"] == 6, timeout=PATIENCE)


def test_refusing_a_help_that_the_game_hangs_on_is_asked_about(qtbot):
    lion = danger("lion", "needs.strength = 2", "negative = true, suffer.skull = 1", help=False)
    hands = beside(qtbot, BLANK, lion, {"skulls": 4})
    settle(hands)
    hands.press_button(UiCommand.GO_AHEAD)
    assert isinstance(hands.table.controller.view_state.modals[-1], Confirm)
    hands.key(Qt.Key.Key_Return)
    settle(hands)
    assert "Will you help me with lion?" in speech(hands) and not played(hands)


def test_a_teammate_chooses_after_the_person_and_again_if_that_choice_changes(qtbot):
    hands = sit_down(qtbot, with_computer(choosing(), 1))
    settle(hands)
    assert speech(hands) == "Heron says: I'll choose after you." and not played(hands)
    for slot in (0, 1):
        hands.click(hands.source(back(0, slot)))
        qtbot.waitUntil(lambda: len(played(hands)) == 2, timeout=PATIENCE)
        assert played(hands)[0].startswith(f"group 1: explore card {slot + 1}")


def test_a_teammate_can_be_let_choose_first_and_does_not_repeat_an_undone_move(qtbot):
    hands = sit_down(qtbot, with_computer(choosing(), 1))
    hands.press_button(UiCommand.GO_AHEAD)
    qtbot.waitUntil(lambda: bool(played(hands)), timeout=PATIENCE)
    hands.undo()
    settle(hands)
    assert not played(hands)
    hands.press_button(UiCommand.GO_AHEAD)
    qtbot.waitUntil(lambda: bool(played(hands)), timeout=PATIENCE)


def test_after_an_undo_a_teammate_waits_though_it_need_not(qtbot):
    hands = beside(qtbot, LONE, HILL, teammates_wait=False)
    qtbot.waitUntil(lambda: bool(played(hands)), timeout=PATIENCE)
    hands.undo()
    settle(hands)
    assert not played(hands)
    hands.press_button(UiCommand.GO_AHEAD)
    assert len(played(hands)) == 1


def test_a_teammate_never_pulls_a_card_from_a_players_hand(qtbot):
    hands = beside(qtbot, LONE, HILL, teammates_wait=False)
    hands.lift(hands.source(lane(0)), hands.target(lane(1)))
    settle(hands)
    assert hands.table.pointer.dragging and not played(hands)


def test_help_takes_two_clicks(qtbot):
    hands = beside(qtbot, BLANK, HILL)
    hands.press_button(UiCommand.TEAMMATES)
    hands.press_button(AskFor(HELP_ME))
    assert played(hands) == ["group 2: help with blank (group 1)"]
    assert speech(hands) == "Heron says: I'm with you."


def test_a_refusal_is_said_in_the_dialog(qtbot):
    hands = beside(qtbot, BEAR, LONE)
    hands.press_button(UiCommand.TEAMMATES)
    hands.press_button(AskFor(HELP_ME))
    assert hands.layout.nodes["answer"].body.name == "Heron: “I can't help: my card has no Help on it.”"
    assert not played(hands)


def test_a_request_is_made_seen_and_withdrawn_by_keys(qtbot):
    hands = sit_down(qtbot, with_computer(choosing(), 1))
    hands.key(Qt.Key.Key_A)
    focus = hands.table.keyboard_focus
    for _ in range(20):
        if not (focus.hit and focus.hit.part.command == AskFor(WOOD)):
            hands.key(Qt.Key.Key_Tab)
    hands.key(Qt.Key.Key_Return)
    assert hands.table.session.requests == (WOOD,) and focus.hit.part.command == Withdraw(WOOD)
    hands.key(Qt.Key.Key_Escape)
    assert speech(hands).endswith("We are gathering wood: 0 of 3.")
    assert hands.layout.nodes["button", ("ask", 1)].body.name == "Ask (1)"
    hands.key(Qt.Key.Key_A)
    hands.press_button(Withdraw(WOOD))
    assert hands.table.session.requests == ()


def test_a_seat_passes_to_the_computer_and_back(qtbot):
    hands = sit_down(qtbot, hunting())
    hands.key(Qt.Key.Key_A)
    hands.press_button(ChangeSeat(1, computer=True))
    assert not hands.has_button(ChangeSeat(0, computer=True))  # The last person's seat is asked about.
    hands.key(Qt.Key.Key_Escape)
    qtbot.waitUntil(lambda: speech(hands).startswith("Heron says: I'll"), timeout=PATIENCE)
    hands.press_button(UiCommand.TEAMMATES)
    hands.press_button(ChangeSeat(1, computer=False))
    hands.key(Qt.Key.Key_Escape)
    hands.key(Qt.Key.Key_G)
    settle(hands)
    assert not (speech(hands) or played(hands) or hands.game.state.deal.computer)


@pytest.mark.parametrize("size", [TextSize.NORMAL, TextSize.LARGEST])
def test_no_remark_and_no_note_covers_a_human_on_the_fullest_table(qapp, size):
    session = Session(with_computer(load_position(FULLEST), 1, 2, 3))
    reasons = ("Together we can try “Dare the great hunt”, for 9 food and a victory token.",) * 2
    talk = TeamTalk(
        tuple(Remark(group, "Will you help me with The Matriarch?", reasons) for group in (1, 2, 3))
    )
    for subject in range(4):
        view_state = ViewState(talk=talk, note=Note("A hint", reasons[0], (lane(subject),)))
        nodes = Layout(session, QSizeF(1280, 660), view_state, Preferences(text_size=size)).nodes.values()
        humans = [node for node in nodes if any(spot.zone is Zone.HUMANS for spot in node.body.sources)]
        notes = [node for node in nodes if node.layer in (Layer.SPEECH, Layer.NOTE)]
        assert len(humans) == 24 and len(notes) == 4
        assert not any(
            note.rect.isEmpty() or note.rect.intersects(human.rect) for note in notes for human in humans
        )


def test_the_dialog_fits_on_the_fullest_table(qapp):
    session = Session(with_computer(load_position(FULLEST), 3))
    layout = Layout(session, QSizeF(1280, 660), ViewState(modals=(UiCommand.TEAMMATES,)), Preferences())
    frame = layout.nodes["modal"].rect
    inside = [node.rect for node in layout.nodes.values() if node.layer >= Layer.ON_MODAL]
    assert layout.geometry.whole.contains(frame) and all(map(frame.contains, inside))


def test_a_list_of_requests_that_is_too_long_turns_its_pages(qtbot, monkeypatch):
    monkeypatch.setattr("paleo_desktop.ui.table.overlays.teammates_dialog._WIDTH", 700)
    hands, offered = sit_down(qtbot, with_computer(load_position(FULLEST), 3)), set()
    hands.key(Qt.Key.Key_A)
    for _ in range(4):
        commands = [hit.part.command for hit in hands.layout.hits if isinstance(hit.part.command, AskFor)]
        offered |= {each.request.token for each in commands if each.request.kind is RequestKind.KEEP}
        hands.press_button(UiCommand.MORE_REQUESTS)
    assert offered == set(tokens_to_keep(hands.table.session.referee.view))


def test_giving_up_the_last_seat_is_asked_about_and_can_be_reversed(qtbot):
    hands = sit_down(qtbot, with_computer(choosing(), 1))
    hands.key(Qt.Key.Key_A)
    hands.click(hands.at(lambda part: part.name == "Give Fox to the computer"))
    assert "demonstration" in hands.layout.nodes["question"].body.name
    hands.press_button(ChangeSeat(0, computer=True))
    qtbot.waitUntil(lambda: bool(played(hands)), timeout=PATIENCE)
    hands.key(Qt.Key.Key_A)
    hands.press_button(ChangeSeat(0, computer=False))
    assert hands.game.state.deal.computer == (1,) and hands.table.session.summary().is_demonstration
