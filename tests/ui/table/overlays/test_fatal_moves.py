"""A fatal move looks fatal before it is made, and the question before it defaults to the safe answer."""

from itertools import islice

import pytest
from PySide6.QtCore import Qt

from paleo_desktop.files.preferences import Guidance, Preferences
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.spots import FACE_UP, Spot, Zone, lane_of
from paleo_desktop.session.session import Session
from paleo_desktop.ui.art.cards.face import Omen
from paleo_desktop.ui.table.accessibility.names import name_of
from paleo_desktop.ui.table.boards import solo_call
from paleo_desktop.ui.table.context import ViewState
from paleo_desktop.ui.table.geometry import SMALLEST
from paleo_desktop.ui.table.layout import Layout
from paleo_desktop.ui.table.nodes import MoveButton, Play, UiCommand
from paleo_desktop.ui.table.overlays import danger_marks
from paleo_desktop.ui.table.overlays.confirm import confirmation_for
from tests.support.fatal_table import on_the_brink
from tests.support.keyboard import Fingers
from tests.support.mouse import sit_down
from tests.support.oracle import decisions_near_the_end
from tests.support.table import BLANK, FRAIL, LONE, PLAIN, RED, STRONG, card, danger, group, table
from tests.ui.table.boards.test_text_fit import proofs  # noqa: F401

IGNORE = MoveButton(lane_of(1), Verb.IGNORE)
BITE = danger("bite", "negative = true, suffer.damage = 1", help=False)


def asked(hands):
    modals = hands.table.controller.view_state.modals
    return modals[-1] if modals else None


def face_of(hands, group):
    """The rows and the options with which a group's card is painted."""
    node = next(node for node in hands.layout.nodes.values() if node.parts and lane_of(group) in node.anchors)
    return node.look.args[1:3]


def spoken(hands, wanted):
    return name_of(hands.layout.context, next(hit for hit in hands.layout.hits if wanted(hit.part)))


@pytest.mark.parametrize("guidance", Guidance)
def test_rows_and_buttons_show_their_marks_at_every_guidance(qtbot, unpainted, guidance):
    hands = sit_down(qtbot, on_the_brink().game, guidance=guidance)
    (gather,), options = face_of(hands, 1)
    assert (gather.omen, gather.note) == (Omen.LOSS, "1 red: 1 damage kills maker\nLoses the game")
    assert [option.omen for option in options] == [Omen.NONE, Omen.LOSS]
    assert [row.omen for row in face_of(hands, 0)[0]] == [Omen.NONE, Omen.LOSS]


def test_a_screen_reader_and_a_drag_are_told_of_the_mark(qtbot, unpainted):
    hands = sit_down(qtbot, on_the_brink().game)
    assert "This loses the game. walker would then die" in spoken(hands, lambda part: part.command == IGNORE)
    assert "kills maker. Loses the game." in spoken(hands, lambda part: lane_of(1).at_row(0) in part.targets)
    assert "loses" not in spoken(hands, lambda part: part.command == MoveButton(lane_of(1), Verb.HELP))
    hands.lift(hands.source(lane_of(1)), hands.target(FACE_UP))
    assert "walker would then die this turn. This loses the game" in hands.said


def test_a_loss_is_asked_about_with_the_warning_off_and_enter_is_safe(qtbot, unpainted):
    hands = sit_down(qtbot, on_the_brink().game, skull_warning=False)
    hands.press_button(IGNORE)
    assert (asked(hands).heading, asked(hands).can_be_turned_off) == ("This loses the game", False)
    assert asked(hands).question == (
        "You chose “Ignore pine”. walker would then die this turn. The tribe would have its fifth skull. "
        "It can be avoided if Heron chooses “Help Fox”."
    )
    assert [hit.part.command for hit in hands.layout.hits if hit.part.primary] == [UiCommand.CLOSE]
    hands.key(Qt.Key.Key_Return)
    assert asked(hands) is None and not hands.game.history()


def test_by_keys_the_focus_starts_on_the_safe_answer_and_can_reach_the_other(qtbot, unpainted):
    game = on_the_brink()
    fingers = Fingers(sit_down(qtbot, game.game).table)
    fingers.press_button(IGNORE)
    assert fingers.table.keyboard_focus.hit.part.command is UiCommand.CLOSE
    fingers.press_button(Play(ignore := game.offer("ignore pine"), confirmed=True))
    assert [played.move for played in fingers.game.history()] == [ignore]


@pytest.mark.parametrize("warning", [True, False])
def test_a_needless_skull_is_asked_about_only_while_the_warning_is_on(qtbot, unpainted, warning):
    hands = sit_down(qtbot, on_the_brink(skulls=0).game, skull_warning=warning)
    assert face_of(hands, 1)[1][1].omen is Omen.SKULL
    hands.press_button(IGNORE)
    assert (hands.has_button(UiCommand.STOP_WARNING), bool(hands.game.history())) == (warning, not warning)


def test_when_every_move_loses_only_the_last_skull_is_asked_about(qtbot, unpainted):
    hands = sit_down(qtbot, table(group(BITE, humans=[FRAIL]), group(LONE), skulls=4).game)
    hands.press_button(IGNORE)
    assert asked(hands) is None and len(hands.game.history()) == 1
    hands.click(hands.target(lane_of(0).at_row(0)))
    assert "frail would die" in asked(hands).question and "No move" in asked(hands).question


def test_a_lesson_lets_a_losing_move_be_made(qtbot, unpainted):
    hands = sit_down(qtbot, on_the_brink().game)
    gesture = next(each for each in hands.layout.gestures.all if each.move in each.referee.warnings)
    assert confirmation_for(gesture, Preferences()) is not None
    assert confirmation_for(gesture, Preferences(), in_a_lesson=True) is None


def test_a_human_whom_the_damage_would_kill_bears_a_skull(qtbot, unpainted):
    game = table(group(BITE, humans=[PLAIN, FRAIL]), skulls=4).play("action 1")
    hands, frail = sit_down(qtbot, game.game), Spot(Zone.HUMANS, 0, 1)
    nodes = hands.layout.nodes
    (badge,) = danger_marks.build_nodes(hands.layout.context, list(nodes.values()))
    assert frail in nodes[badge.key[1]].body.targets
    assert "This loses the game. frail would die." in spoken(hands, lambda part: frail in part.targets)


@pytest.mark.parametrize(
    ("action", "keys", "note"),
    [
        ("pay.cards = 1, suffer.damage = 2", {}, "1 red: 3 damage in all"),
        ("pay.cards = 1, suffer.damage = 4", {}, "1 red: 5 damage kills plain"),
        ("gain.victory = 1", {"victory": 4}, "Wins the game"),
        ("gain.victory = 1", {"victory": 3}, ""),
        ("needs.dice = 1, gain.victory = 1", {"victory": 4}, "0% chance\nSuccess wins the game"),
        ("suffer.skull = 1", {}, "Brings a skull"),
        ("suffer.skull = 1", {"skulls": 4}, "Loses the game"),
        ("gain.craft = 1", {}, "Nothing can be crafted"),
        ("gain = { wood = 1, craft = 1 }", {}, ""),
        ("pay.wood = 1, gain.craft = 1", {"storage": {"wood": 1}}, "Nothing can be crafted"),
        ("gain.wood = 1", {"storage": {"wood": 12}}, "Storage full: no more wood"),
    ],
)
def test_a_row_says_all_that_would_come_of_it(qtbot, unpainted, action, keys, note):
    hands = sit_down(qtbot, table(group(card("deed", action), deck=[RED]), **keys).game)
    assert face_of(hands, 0)[0][0].note == note


def test_a_full_storage_says_so(qtbot, unpainted):
    hands = sit_down(qtbot, table(group(BLANK), storage={"wood": 12, "food": 1}).game)
    assert [hands.layout.nodes["storage", kind].look.args[-1] for kind in ("wood", "food")] == ["full", ""]
    assert spoken(hands, lambda part: part.name == "12 wood") == "Storage: 12 wood, full"


def test_the_solo_call_shows_its_odds_and_its_red_backs(qtbot, unpainted):
    elk = card("elk", "needs.strength = 3, gain.food = 3", "needs.strength = 2, pay.cards = 2")
    game = table(group(elk, humans=[STRONG, PLAIN], deck=[BLANK, RED, RED, BLANK]))
    hands = sit_down(qtbot, game.game)
    odds = [row.note.splitlines()[1:] for row in face_of(hands, 0)[0]]
    assert odds == [
        ["Call 1 die: 17%, 1 red in all", "Call 2 dice: 33%, 2 red in all"],
        ["Call 1 die: 33%, 2 red in all"],
    ]
    assert solo_call.label_of_call(game.referee, game.offer("two dice")) == "4 cards, 2 red"
    name = spoken(hands, lambda part: game.offer("one die").source in part.sources)
    assert "2 cards, one of them red: 1 damage" in name and "1 in 6 (17%)" in name


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
def test_the_marks_of_real_turns_fit_on_their_cards(proofs, groups):  # noqa: F811
    games = (game for seed in range(14) for game in decisions_near_the_end("random", groups, seed, skulls=1))
    marked = (session for session in map(Session, games) if session.referee.warnings)
    for session in islice(marked, 40):
        for guidance in (Guidance.TEACHING, Guidance.LEGAL_MOVES):
            layout = Layout(session, SMALLEST, ViewState(), Preferences(guidance))
            for node in (node for node in layout.nodes.values() if node.parts and node.body.enlarge):
                proofs.read(node.look, node.rect.size(), f"{node.body.enlarge.card.id}, {guidance}")
    proofs.assert_clean(200)


def pointing_at_a_row_of_two_groups(qtbot, row, *humans):
    groups = (group(BLANK, humans=each, deck=[BLANK]) for each in humans)
    game = table(*groups, waiting=[card("den", f'when = "help", {row}')]).game
    hands, den = sit_down(qtbot, game), Spot(Zone.WAITING, slot=0)
    hands.click(hands.source(den))
    hands.hover(hands.at(lambda part: part.row and part.targets[0] == den.at_row(0)))
    qtbot.waitUntil(lambda: "takes this action" in hands.said)
    return [line for line in hands.table.pointer.tooltip.lines if "takes this action" in line]


def test_a_row_that_several_groups_could_take_gives_the_odds_of_each(qtbot, unpainted):
    row = "needs = { strength = 1, dice = 1 }, gain.food = 3"
    assert pointing_at_a_row_of_two_groups(qtbot, row, [STRONG, STRONG], [STRONG] * 3) == [
        "If Fox takes this action: 1 in 6 (17%).",
        "If Heron takes this action: 2 in 6 (33%).",
    ]


def test_a_row_that_is_fatal_for_some_groups_names_them(qtbot, unpainted):
    (line,) = pointing_at_a_row_of_two_groups(qtbot, "suffer.damage = 1, gain.food = 3", [STRONG], [FRAIL])
    assert line.startswith("If Heron takes this action: This brings a skull.")
