"""Notes, tags and panels leave clear what the players read."""

import pytest
from PySide6.QtCore import Qt

from paleo_desktop import load_position
from paleo_desktop.coach.teaching.lesson_check import begin
from paleo_desktop.files.lessons import GUIDED, bundled_lessons
from paleo_desktop.files.puzzles import bundled_puzzles
from paleo_desktop.ui.art.night_camp import moon_place
from paleo_desktop.ui.table.boards.choosing import question_plate
from paleo_desktop.ui.table.nodes import Layer, Play
from tests.support.mouse import sit_down
from tests.support.table import STRONG, group, position
from tests.ui.table.scenes import HEARTH, HILL, move

PUZZLE = next(iter(bundled_puzzles().values()))
pytestmark = pytest.mark.usefixtures("unpainted")


def note_of(layout):
    return next(node.rect for node in layout.nodes.values() if node.layer == Layer.NOTE)


@pytest.mark.parametrize("groups", [2, 3, 4])
def test_the_guided_game_opens_in_the_morning_with_its_questions_in_view(qtbot, groups):
    layout = sit_down(qtbot, begin(bundled_lessons()[GUIDED], [""] * groups)).layout
    assert layout.nodes["dusk"].opacity == layout.nodes["sunset"].opacity == 0
    for index in range(groups):
        assert not note_of(layout).intersects(question_plate(layout.nodes["lane", index].rect))


def test_the_log_makes_way_for_a_note(qtbot):
    layout = sit_down(qtbot, begin(PUZZLE.lesson)).layout
    assert note_of(layout).intersects(layout.geometry.side)
    assert not note_of(layout).intersects(layout.nodes["log panel"].rect)


def test_a_failed_puzzle_asks_for_no_next_turn(qtbot):
    hands = sit_down(qtbot, begin(PUZZLE.lesson))
    while "Not quite" not in hands.note:
        hands.table.controller.execute(Play(hands.game.legal_moves()[-1], confirmed=True))
    assert hands.game.legal_moves()
    assert not {"prompt", ("lane", 0), ("lane", 1)} & hands.layout.nodes.keys()
    assert not any(isinstance(hit.part.command, Play) for hit in hands.layout.hits)


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
def test_the_meal_is_clear_of_the_moon(qtbot, groups):
    seats = [{"humans": ["ox", "tuvi", "gale"], "asleep": True}] * groups
    layout = sit_down(qtbot, load_position({"step": "feed", "storage": {"food": 1}, "group": seats})).layout
    assert not layout.nodes["meal"].rect.intersects(moon_place(layout.geometry.stage))


@pytest.mark.parametrize("groups", [1, 2, 4])
def test_the_enter_tag_covers_nothing_else_in_the_tray(qtbot, groups):
    seats, storage = [group(HEARTH), *[group(HILL)] * (groups - 1)], {"food": 2, "wood": 2, "stone": 2}
    hands = sit_down(qtbot, load_position(position(*seats, storage=storage, human_deck=[STRONG])))
    hands.table.resize(1093, 530)
    hands.table.controller.execute(Play(move(hands.game, "of hearth"), confirmed=True))
    focus = hands.table.keyboard_focus
    for _button in range(3):
        hands.key(Qt.Key.Key_Tab)
        pieces = hands.layout.nodes.values()
        others = [each.rect for each in pieces if each.layer == Layer.IN_TRAY and each is not focus.hit.node]
        assert focus.hit.node.layer == Layer.IN_TRAY
        assert not any(map(focus._sprites[-1].rect.intersects, others))
