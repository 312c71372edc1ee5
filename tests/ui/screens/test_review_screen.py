from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QListWidget

from paleo_desktop.coach.teaching.review import review
from paleo_desktop.session.session import Session
from paleo_desktop.ui.screens.review.screen import ReviewScreen
from tests.ui.screens.driving import click, click_on, press, shown, texts, visible
from tests.ui.screens.review_games import STORIES

Key = Qt.Key


def opened(qtbot, name="eight in a day", size=(1280, 660)):
    game = STORIES[name]()
    screen, asked = shown(qtbot, ReviewScreen(Session(game).review()), size), []
    screen.replay_requested.connect(asked.append)
    return screen, asked, [moment.moves for moment in review(game).moments]


def tokens(screen):
    return [button for button in visible(screen, QAbstractButton) if not button.text()]


def test_a_click_on_a_row_or_on_its_token_asks_for_the_replay(qtbot):
    screen, asked, moves = opened(qtbot)
    (rows,) = visible(screen, QListWidget)
    place = rows.viewport().mapTo(screen, rows.visualItemRect(rows.item(2)).center())
    QTest.mouseClick(screen.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    for token in tokens(screen):
        click_on(token)
    assert asked == [moves[2], *moves]


def test_the_keys_reach_every_moment_and_bring_it_into_view(qtbot):
    screen, asked, moves = opened(qtbot, size=(1093, 530))
    (rows,) = visible(screen, QListWidget)
    for _moment in moves:
        assert rows.viewport().rect().contains(rows.visualItemRect(rows.currentItem()))
        press(Key.Key_Return, Key.Key_Down)
    assert asked == moves
    focused = rows.grab().toImage()
    press(Key.Key_Tab)
    assert screen.focusWidget().text() == "Back"
    assert rows.grab().toImage() != focused


def test_pointing_at_a_token_lights_its_row(qtbot):
    screen, _asked, _moves = opened(qtbot)
    QTest.mouseMove(screen.windowHandle(), tokens(screen)[6].geometry().center())
    assert visible(screen, QListWidget)[0].currentRow() == 6


@pytest.mark.parametrize("name", ["not begun", "short"])
def test_escape_and_back_leave(qtbot, name):
    screen, _asked, _moves = opened(qtbot, name)
    left = []
    screen.escaped.connect(lambda: left.append(True))
    press(Key.Key_Escape)
    click(screen, "Back")
    assert left == [True, True]


def test_a_name_stays_text_for_the_eye_and_the_screen_reader(qtbot):
    screen, _asked, _moves = opened(qtbot)
    first = "Day 2: a victory token. <b>x</b> earned a piece of the painting with “Standing Stones”."
    assert visible(screen, QListWidget)[0].item(0).text() == first
    assert QAccessible.queryAccessibleInterface(tokens(screen)[0]).text(QAccessible.Text.Name) == first
    assert "Won on day 4" in texts(screen)


@pytest.mark.parametrize("name", STORIES)
def test_every_story_fits_and_no_token_hides_another(qtbot, name):
    screen, _asked, moves = opened(qtbot, name)
    assert len(tokens(screen)) == len(moves)
    for size in ((1093, 530), (3840, 2160)):
        screen.resize(*size)
        assert all(label.shows_all() for label in visible(screen, QLabel))
        assert all(screen.rect().contains(token.geometry()) for token in tokens(screen))
        for one, other in combinations(tokens(screen), 2):
            shared = one.geometry() & other.geometry()
            assert min(shared.width(), shared.height()) <= 2
