"""Whole amounts by click, drag, keys and screen reader, and the Reveal that a lone group is spared."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.spots import COST, Spot, Zone
from paleo_desktop.ui.table.animation.popups import paint_popup
from paleo_desktop.ui.table.animation.timeline import Timeline
from paleo_desktop.ui.table.nodes import Confirm, Layer, Play, PlayAll, UiCommand
from tests.support.keyboard import Fingers
from tests.support.mouse import sit_down
from tests.support.table import BLANK, card, group, human, sleeper, table
from tests.support.timers import fire_timers
from tests.ui.table.accessibility.test_screen_reader import heard, listen  # noqa: F401
from tests.ui.table.boards.test_text_fit import proofs  # noqa: F401
from tests.ui.table.guidance.test_hints_and_teammates import PATIENCE, run_by_computer
from tests.ui.table.input.test_gestures import GAMES, decisions
from tests.ui.table.scenes import ELK, move

SHIFT = Qt.KeyboardModifier.ShiftModifier
WOOD = Spot(Zone.STORAGE, token="wood")
CAIRN = card("cairn", 'when = "free", stored.wood = 3, gain.victory = 1')
CAIRN["title"] = "The Great Cairn"
PAY, STORE = "pay.any_resource = 3", "gain.wood = 3"


def acting(action, groups=2, helped=False):
    ours = group(card("camp", action), humans=[human("Arro"), human("Bura")], damage=[2, 1])
    others = [group(BLANK) for _ in range(groups - 1)]
    game = table(ours, *others, storage={"food": 5, "wood": 4, "stone": 3}, waiting=[CAIRN])
    return game.play(*["group 2: help with camp"] * helped, "action 1 of camp").game


def wood(hands):
    return hands.game.position()["storage"]["wood"]


def story(hands):
    return [entry.line.text for entry in hands.table.session.log[2:]]


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
@pytest.mark.parametrize("way", ["click", "drag", "keys"])
def test_a_cost_is_paid_undone_and_redone_in_one_gesture_each(qtbot, unpainted, groups, way):
    hands = sit_down(qtbot, acting(PAY, groups), motion=True)
    if way == "drag":
        hands.lift(hands.whole_amount("Pay 3 wood"), hands.target(COST))
        assert hands.said == "Pay 3 wood The storage would then have 1 wood."
        hands.drop(hands.target(COST))
    else:
        player = Fingers(hands.table) if way == "keys" else hands
        player.click(player.whole_amount("Pay 3 wood"))
    assert (wood(hands), story(hands)) == (1, ["Fox paid 3 wood."])
    hands.undo()
    assert (wood(hands), story(hands)) == (4, [])
    hands.press_button(UiCommand.REDO)
    assert (wood(hands), story(hands)) == (1, ["Fox paid 3 wood."])
    hands.assert_at_rest()


def test_a_screen_reader_names_presses_and_hears_a_whole_amount(qtbot, heard):  # noqa: F811
    ears = listen(qtbot, acting(PAY))
    (button,) = (node for node in ears.tree() if node.text(QAccessible.Text.Name).startswith("Pay 3 wood"))
    assert button.role() == QAccessible.Role.Button
    button.actionInterface().doAction("Press")
    qtbot.waitUntil(lambda: "Fox paid 3 wood." in " ".join(heard))
    assert wood(ears) == 1


def test_a_heap_still_pays_one_piece_and_the_buttons_follow(qtbot, unpainted):
    hands = sit_down(qtbot, acting(PAY))
    hands.click(hands.source(WOOD))
    assert (wood(hands), story(hands)) == (3, ["Fox paid 1 wood."])
    hands.click(hands.whole_amount("Pay 2 stone"))
    assert story(hands) == ["Fox paid 1 wood and 2 stone."]


@pytest.mark.parametrize("way", ["click", "drag", "keys"])
def test_shift_repeats_a_piece_and_says_so_first(qtbot, unpainted, way):
    hands = sit_down(qtbot, acting(PAY))
    for place in (hands.target(COST), hands.source(WOOD)):
        hands.hover(place)
    fire_timers(hands.table)
    assert "With Shift: Pay 3 wood." in hands.said
    if way == "click":
        hands.click(hands.source(WOOD), modifier=SHIFT)
    elif way == "drag":
        hands.lift(hands.source(WOOD), hands.target(COST))
        hands.drop(hands.target(COST), SHIFT)
    else:
        for _ in hands.table.keyboard_focus.tab_stops():
            if not ((hit := hands.table.keyboard_focus.hit) and WOOD in hit.part.sources):
                hands.key(Qt.Key.Key_Tab)
        hands.key(Qt.Key.Key_Return, SHIFT)
    assert wood(hands) == 1


def test_a_gain_is_stored_by_a_drag_and_a_wrong_drop_says_where_it_goes(qtbot, unpainted):
    hands, title = sit_down(qtbot, acting(STORE)), "Store 3 wood on The Great Cairn"
    hands.drag(hands.whole_amount(title), hands.target(Spot(Zone.GROUP, 1)))
    assert hands.said == f"It does not go there It has these uses: {title}" and not story(hands)
    hands.drag(hands.whole_amount(title), hands.target(Spot(Zone.WAITING, slot=0)))
    assert story(hands) == ["Fox stored 3 wood on The Great Cairn."]


def test_healing_two_points_shows_one_popup(qtbot, unpainted):
    hands = sit_down(qtbot, acting("gain.heal = 2"))
    before = hands.layout
    hands.click(hands.whole_amount("Heal 2 on Arro"))
    events = [event for played in hands.game.history()[1:] for event in played.events]
    flights = Timeline(before, hands.layout, events).flights
    assert story(hands) == ["Arro was healed of 2 damage."]
    assert sum(flight.look.painter is paint_popup for flight in flights) == 1


def test_a_whole_amount_stops_before_a_piece_that_needs_confirming(qtbot, unpainted, monkeypatch):
    def ask_about_the_last(gesture, *_):
        last = gesture.referee.view.decision.amount.count == 1
        return Confirm("Really?", "Yes", Play(gesture.move, confirmed=True)) if last else None

    monkeypatch.setattr("paleo_desktop.ui.table.controller.confirmation_for", ask_about_the_last)
    hands = sit_down(qtbot, acting(PAY))
    hands.click(hands.whole_amount("Pay 3 wood"))
    (question,) = hands.table.controller.view_state.modals
    assert wood(hands) == 2
    hands.press_button(question.command)
    assert story(hands) == ["Fox paid 3 wood."]


def test_a_hint_offers_the_whole_amount(qtbot, unpainted):
    hands = sit_down(qtbot, acting("gain.heal = 3"))
    hands.press_button(UiCommand.HINT)
    qtbot.waitUntil(lambda: bool(hands.note), timeout=PATIENCE)
    assert hands.note.startswith("Fox: Heal 2 on Arro and 1 on Bura.")
    hands.click(hands.at(lambda part: isinstance(part.command, PlayAll)))
    assert story(hands) == ["Arro was healed of 2 damage. Bura was healed of 1 damage."]


def test_a_teammate_says_a_whole_amount_once_and_pays_it_after_one_pause(qtbot, unpainted):
    hands = sit_down(qtbot, run_by_computer(acting(PAY), 0))
    view_state = hands.table.controller.view_state
    qtbot.waitUntil(lambda: any(each.move for each in view_state.talk.remarks), timeout=PATIENCE)
    things = view_state.talk.remarks[0].says.removeprefix("I'll pay ").removesuffix(".")
    fire_timers(hands.table, rounds=1)
    assert sum(hands.game.position()["storage"].values()) == 12 - 3
    assert hands.table.session.log[1].line.text == f"Fox paid {things}."


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
def test_the_buttons_are_legible_and_lie_apart_inside_the_tray(qtbot, proofs, unpainted, groups):  # noqa: F811
    actions = (PAY, STORE, "pay.wood_or_stone = 3", "gain.any_resource = 3", "gain.heal = 2")
    games = [acting(action, groups) for action in actions]
    games += [acting("gain.spear = 2", groups, helped=True)] if groups > 1 else []
    hands = sit_down(qtbot, games[0].copy())
    for game in games:
        hands.swap(game)
        tray = hands.layout.nodes["tray"].rect
        inside = [node for node in hands.layout.nodes.values() if node.layer == Layer.IN_TRAY]
        assert sum(node.body.sources[0].zone is Zone.PROMPT for node in inside if node.body.sources) >= 2
        assert hands.layout.geometry.stage.adjusted(-1, -1, 1, 1).contains(tray)
        for node in inside:
            assert tray.contains(node.rect)
            assert not any(node.rect.intersects(other.rect) for other in inside if other is not node)
            proofs.read(node.look, node.rect.size(), node.body.name)
    proofs.assert_clean(15)


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
def test_every_button_of_the_trial_games_plays_just_its_own_moves(qtbot, unpainted, groups):
    hands, pressed = sit_down(qtbot, GAMES["all rules"](groups, 0)), 0
    for game in decisions("all rules", groups):
        hands.swap(game.copy())
        for gesture in [each for each in hands.layout.gestures.all if each.whole]:
            for dragging in (True, False):
                hands.swap(game.copy())
                if (button := hands.find(lambda part, spot=gesture.source: spot in part.sources)) is None:
                    continue
                hands.drag(button, hands.target(gesture.target)) if dragging else hands.click(button)
                made = [each.move for each in hands.game.history()[len(game.history()) :]]
                assert tuple(each for each in made if each != Move(Verb.END_TURN)) == gesture.moves
                pressed += 1
    assert pressed


def is_revealed(hands, index=0):
    lane = hands.table.session.referee.view.groups[index].lane
    return bool(lane and lane.face) and not hands.has_button(Play(Move(Verb.REVEAL)))


@pytest.mark.parametrize("sleepers", [0, 1, 3])
def test_the_only_group_awake_needs_no_reveal(qtbot, unpainted, sleepers):
    hands = sit_down(qtbot, table(group(deck=[ELK]), *[sleeper() for _ in range(sleepers)]).game)
    hands.make(move(hands.game, "explore"), dragging=False)
    assert is_revealed(hands)


@pytest.mark.parametrize("has_chosen", [True, False])
def test_a_chosen_card_is_revealed_when_the_last_other_group_sleeps(qtbot, unpainted, has_chosen):
    hands = sit_down(qtbot, table(group(deck=[ELK]), group()).game)
    sleep = move(hands.game, "group 2: sleep")
    for words in ["group 1: explore", *["group 2: explore"] * has_chosen]:
        hands.make(move(hands.game, words), dragging=False)
    hands.make_by_clicking(sleep)
    assert is_revealed(hands)


@pytest.mark.parametrize("computer", [0, 1])
def test_nobody_presses_reveal_for_a_lone_group_beside_a_teammate(qtbot, unpainted, computer):
    hands = sit_down(qtbot, run_by_computer(table(group(deck=[ELK] * 3), sleeper()).game, computer))
    if computer:
        hands.make(move(hands.game, "explore card 1"), dragging=False)
    else:
        qtbot.waitUntil(lambda: bool(hands.game.history()), timeout=PATIENCE)
    assert is_revealed(hands)
