"""The table speaks of the mouse or of the keys, whichever was used last."""

import re

import pytest
from PySide6.QtCore import Qt

from paleo_desktop.coach.teaching.lesson_check import begin
from paleo_desktop.files.lessons import GUIDED, bundled_lessons
from paleo_desktop.files.preferences import TextSize
from paleo_desktop.ui.table.input.highlights import playable
from paleo_desktop.words.input_mode import InputMode, Instruction
from paleo_desktop.words.table import instructions
from tests.support.keyboard import Fingers
from tests.support.mouse import sit_down
from tests.ui.table.input.test_gestures import GAMES, decisions
from tests.ui.table.scenes import choosing, move

Key = Qt.Key
MOUSE = re.compile(r"\b(click|drag|drop it|point at|press and hold)\b", re.IGNORECASE)


def asked(hands):
    return hands.layout.nodes["prompt"].body.name


def test_the_prompt_follows_what_was_last_used_but_not_a_shortcut(qtbot, unpainted):
    hands = sit_down(qtbot, choosing())
    hands.key(Key.Key_Escape)
    assert "click" in asked(hands)
    hands.key(Key.Key_Tab)
    assert "Enter" in asked(hands) and hands.table.keyboard_focus.hit
    hands.make(move(hands.game, "1: explore card 1"), dragging=False)
    assert "click" in asked(hands)


def test_nothing_on_a_table_tells_a_player_at_the_keys_to_use_the_mouse(qtbot, unpainted):
    fingers = Fingers(sit_down(qtbot, GAMES["all rules"](3, 0)).table)
    fingers.key(Key.Key_Tab)
    for game in decisions("all rules", 3):
        fingers.swap(game.copy())
        parts = [hit.part for hit in fingers.layout.hits]
        tips = [line for part in parts if part.tip for line in (part.tip.title, *part.tip.lines)]
        assert not list(filter(MOUSE.search, [*tips, *(part.name for part in parts)]))
    fingers.swap(GAMES["all rules"](3, 0))
    assert fingers.table.keyboard_focus.hit, "the focus comes back after a table with no move on it"


def test_no_wording_for_the_keys_needs_a_mouse_or_eyes():
    for each in vars(instructions).values():
        if isinstance(each, Instruction):
            assert not MOUSE.search(each.keys) and not re.search(r"\b(lit|marked)\b", each.keys)
            assert set(re.findall("{.*?}", each.keys)) == set(re.findall("{.*?}", each.pointer))


def test_a_lesson_says_choose_and_leaves_the_groups_names_alone(qtbot, unpainted):
    game = begin(bundled_lessons()[GUIDED], ["Click", "Owl"])
    hands = sit_down(qtbot, game)
    for _ in range(30):
        hands.key(Key.Key_Return)
        if hands.table.controller.view_state.note.move:
            break
    assert "choose Click's forest" in hands.note


@pytest.mark.parametrize("input_mode", [InputMode.KEYS, InputMode.TOUCH])
def test_no_lesson_asks_for_a_mouse_that_is_not_in_use(input_mode):
    wrong = r"(click|point at%s)" % ("|drag" * (input_mode is InputMode.KEYS))
    for lesson in bundled_lessons().values():
        goal = lesson.goal
        texts = [step.wrong for step in lesson.steps]
        texts += [goal.advice, goal.praise, *(each.say for each in goal.mistakes)] if goal else []
        for part in filter(None, (*lesson.steps, goal)):
            texts.append(
                (part.say_for_keys if input_mode is InputMode.KEYS else part.say_for_touch) or part.say
            )
        assert not [text for text in texts if re.search(wrong, re.sub("“.*?”", "", text), re.IGNORECASE)]


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
@pytest.mark.parametrize("text_size", [TextSize.NORMAL, TextSize.LARGEST])
def test_the_bubble_hides_none_of_the_backs_that_are_chosen_among(qtbot, unpainted, groups, text_size):
    hands = sit_down(qtbot, GAMES["all rules"](groups, 0), text_size=text_size)
    for _ in range(3 * groups):
        hands.key(Key.Key_Tab)
        spot, bubble = hands.table.keyboard_focus.hit.part.sources[:1], hands.table.pointer._tooltip_sprite
        for hit in playable(hands.layout):
            backs = [each for each in hit.part.sources if each.slot >= 0]
            if spot and backs and backs[0][:2] == spot[0][:2]:
                assert not bubble.rect.intersects(hit.part.rect)
