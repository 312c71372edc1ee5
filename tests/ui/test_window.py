import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from paleo_desktop import Game, load_box
from paleo_desktop.ui.screens.end import EndScreen
from paleo_desktop.ui.screens.new_game import NewGameScreen
from paleo_desktop.ui.screens.question import Question
from paleo_desktop.ui.screens.rules import RulesScreen
from paleo_desktop.ui.screens.start import StartScreen
from paleo_desktop.ui.table.widget import TableWidget
from paleo_desktop.ui.window import Window
from tests.ui.screens.driving import buttons, click, lost_game, press, shown

Key = Qt.Key


@pytest.fixture
def window(qtbot):
    return shown(qtbot, Window(load_box(), motion=False))


@pytest.fixture
def at_the_menu(window):
    window.play(Game.new(load_box(), seed=3))
    window.table.menu_requested.emit()
    return window


@pytest.fixture
def at_the_end(window):
    window.play(lost_game())
    window.table.game_over.emit()
    return window


def test_it_opens_no_larger_than_the_screen_allows(qtbot):
    window = Window(load_box())
    qtbot.addWidget(window)
    room = window.screen().availableSize()
    assert window.width() <= max(min(1280, room.width()), window.minimumWidth())
    assert window.height() <= min(660, room.height())


def test_a_game_begins_by_mouse(window):
    assert list(buttons(window)) == ["New game", "How to play", "Quit", "Motion"]
    assert not window.windowIcon().isNull()
    click(window, "New game")
    click(window, "Solo")
    click(window, "Begin")
    assert window.showing is window.table
    assert len(window.session.referee.view.groups) == 1


def test_the_keys_alone_lead_through_the_rules_to_a_game(window):
    press(Key.Key_Down, Key.Key_Return)
    assert isinstance(window.showing, RulesScreen)
    press(Key.Key_Escape, Key.Key_Return)
    assert isinstance(window.showing, NewGameScreen)
    press(Key.Key_Space)
    assert window.showing is window.table
    assert window.table.hasFocus()


def test_the_menu_leads_back_to_the_same_table(at_the_menu):
    table = at_the_menu.table
    assert isinstance(at_the_menu.showing, StartScreen)
    click(at_the_menu, "Back to the game")
    assert at_the_menu.showing is table


def test_starting_over_asks_first(at_the_menu):
    window, session = at_the_menu, at_the_menu.session
    click(window, "New game")
    click(window, "Begin")
    assert isinstance(window.showing, Question)
    press(Key.Key_Return)
    assert window.session is session
    assert isinstance(window.showing, NewGameScreen)

    click(window, "Begin")
    click(window, "Start over")
    assert window.session is not session
    assert window.showing is window.table


def test_nothing_behind_a_question_can_be_reached(at_the_menu):
    window = at_the_menu
    click(window, "Quit")
    question = window.showing
    click(window, "Back to the game")
    for _ in range(5):
        press(Key.Key_Tab)
        assert question.isAncestorOf(QApplication.focusWidget())
    press(Key.Key_Escape)
    assert isinstance(window.showing, StartScreen)
    assert buttons(window)["Quit"].hasFocus()


def test_closing_in_mid_game_asks_first(window):
    window.play(Game.new(load_box()))
    window.close()
    window.close()
    click(window, "Keep the game")
    assert window.isVisible()
    assert window.showing is window.table
    window.close()
    click(window.showing, "Quit")
    assert not window.isVisible()


def test_with_nothing_to_lose_it_closes_at_once(at_the_end):
    assert at_the_end.close()


def test_the_end_leads_to_the_table_and_back(at_the_end):
    window = at_the_end
    click(window, "Look at the table")
    assert window.showing is window.table
    window.table.menu_requested.emit()
    assert "Back to the game" not in buttons(window)
    click(window, "The last game")
    assert isinstance(window.showing, EndScreen)
    click(window, "New game")
    click(window, "Begin")
    assert window.game_is_running


def test_same_deal_again_is_the_same_deal(at_the_end):
    click(at_the_end, "Same deal again")
    game = at_the_end.session.game
    assert game.position() == Game.new(load_box(), groups=2, seed=4071).position()
    assert game.state.deal.names == ("<b>x</b>", "Owls & Co")


def test_the_second_half_of_a_double_click_presses_nothing_on_the_end_screen(at_the_end):
    button = buttons(at_the_end)["Same deal again"]
    QTest.mouseDClick(button, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(button, Qt.MouseButton.LeftButton)
    assert isinstance(at_the_end.showing, EndScreen)


def test_old_tables_are_let_go(window, qtbot):
    for seed in range(3):
        window.play(Game.new(load_box(), seed=seed))
    qtbot.waitUntil(lambda: window.findChildren(TableWidget) == [window.table])


def test_the_switch_reaches_the_table(at_the_menu, monkeypatch):
    told = []
    monkeypatch.setattr(at_the_menu.table, "set_motion", told.append)
    click(at_the_menu, "Motion")
    press(Key.Key_Space)
    assert told == [True, False]


def test_f11_goes_to_full_screen_and_back(window):
    QTest.keyClick(window, Key.Key_F11)
    assert window.isFullScreen()
    QTest.keyClick(window, Key.Key_F11)
    assert not window.isFullScreen()
