"""The guided game and the lessons, as the window offers and keeps them."""

# ruff: noqa: F811
import pytest
from PySide6.QtCore import Qt

from paleo_desktop import load_box
from paleo_desktop.files.lessons import GUIDED, bundled_lessons
from paleo_desktop.files.saves import library
from paleo_desktop.files.settings import LESSONS_DONE, NOTES_SEEN, Settings
from paleo_desktop.session.session import Session
from paleo_desktop.ui.screens.journal.ways_screen import WaysScreen
from paleo_desktop.ui.screens.learn import LearnScreen
from paleo_desktop.ui.table.nodes import UiCommand
from paleo_desktop.words.nouns import group_names
from tests.files.playing import small_game
from tests.support.mouse import Hands
from tests.support.sessions import game_in
from tests.ui.screens.driving import (
    buttons,
    click,
    make_moves,
    menu_item,
    open_menu,
    press,
    rows,
    texts,
    type_into,
)
from tests.ui.screens.fixtures import launch, unpainted, window  # noqa: F401

FIRST, SECOND, THIRD, *_OTHERS = (each for each in bundled_lessons().values() if each.id != GUIDED)


def pass_the_lesson(window):
    hands = Hands(window.lesson_table)
    lesson_guide = window.lesson_table.controller.advice.lesson_guide
    for _ in range(60):
        if hands.has_button(UiCommand.NEXT_LESSON):
            hands.press_button(UiCommand.NEXT_LESSON)
            return
        if hands.has_button(UiCommand.NEXT):
            hands.press_button(UiCommand.NEXT)
        else:
            hands.make(lesson_guide.progress.solution_move(), dragging=False)
    pytest.fail("the lesson did not end")


def lesson_on_show(window):
    assert window.showing is window.lesson_table
    return window.lesson_table.session.referee.view.deal.lesson


def test_the_guided_game_is_offered_until_it_is_declined_and_can_be_found_again(launch):
    assert buttons(launch())["Teach me"].hasFocus()
    click(launch(), "Not now")
    window = launch()
    assert "Teach me" not in buttons(window)
    click(window, "Learn and puzzles")
    press(Qt.Key.Key_Return, Qt.Key.Key_Return)
    assert window.session.referee.view.deal.lesson == GUIDED


@pytest.mark.parametrize(
    ("people", "names"), [("1 person", ("Zoe", "Heron")), ("3 people", ("Zoe", "Heron", "Bison"))]
)
def test_the_guided_game_is_a_saved_game_with_names_and_no_deal_number(launch, people, names):
    window = launch()
    click(window, "Teach me")
    click(window, people)
    type_into(window, "Name of group 1", "Zoe")
    press(Qt.Key.Key_Return)
    open_menu(window)
    assert "Guided" in texts(window.showing) and "Copy" not in buttons(window)
    window.close()
    window = launch()
    assert "Teach me" not in buttons(window) and "Guided" in rows(window)[0].accessibleName()
    for stone in ("Learn and puzzles", bundled_lessons()[GUIDED].title, "Resume the one you began"):
        click(window, stone)
    view = window.session.referee.view
    called = tuple(group_names(view, range(len(view.groups))))
    assert (called, window.showing) == (names, window.table)


def test_the_guided_game_ends_at_the_journal_with_its_plan_on_top(launch, home):
    window = launch(load_box())
    click(window, "Teach me")
    click(window, "Begin")
    hands = Hands(window.table)
    while "Choose the painting" not in hands.note:
        if wanted := window.table.controller.view_state.note.move:
            hands.make(wanted, dragging=False)
        else:
            hands.press_button(UiCommand.NEXT)
    assert GUIDED not in Settings(home)[LESSONS_DONE]
    hands.click(hands.at(lambda part: part.name.startswith("Painting")))
    assert isinstance(window.showing, WaysScreen)
    way = window.showing.ways.way
    assert (way.card.title, [need.names for need in way.needs if need.short]) == ("Cliff Drive", [("torch",)])
    assert GUIDED in Settings(home)[LESSONS_DONE] and {"G1", "H1", "N4"} <= Settings(home)[NOTES_SEEN]
    click(window, "Back")
    assert (window.showing, hands.note) == (window.table, "") and hands.has_button(UiCommand.HINT)


def test_a_lesson_leaves_the_running_game_alone_and_leads_to_the_next_not_passed(window, home):
    window.settings.add(LESSONS_DONE, frozenset({SECOND.id}))
    window.play(Session(small_game()))
    make_moves(window)
    table, state = window.table, game_in(window.session).state.copy()
    menu_item(window, "Lessons").trigger()
    click(window, FIRST.title)
    assert not menu_item(window, "Save as…").isEnabled()
    pass_the_lesson(window)
    assert lesson_on_show(window) == THIRD.id
    assert Settings(home)[LESSONS_DONE] == {FIRST.id, SECOND.id}
    menu_item(window, "Keys").trigger()
    press(Qt.Key.Key_Escape)
    assert lesson_on_show(window) == THIRD.id
    Hands(window.lesson_table).press_button(UiCommand.MENU)
    click(window, "All lessons")
    assert buttons(window)[FIRST.title].passed and window.lesson_table is None
    click(window, "Back")
    assert (window.showing, game_in(window.session).state) == (table, state)
    window.close()
    assert len(library.unfinished(home)) == 1 and not home.history.exists()


def test_the_last_lesson_to_be_passed_leads_back_to_the_list(window, home):
    window.settings.add(LESSONS_DONE, frozenset(bundled_lessons()) - {FIRST.id})
    click(window, "Learn and puzzles")
    press(Qt.Key.Key_Return)
    pass_the_lesson(window)
    assert isinstance(window.showing, LearnScreen)
    assert "You have passed every lesson." in texts(window.showing)
    assert not home.games.exists()
