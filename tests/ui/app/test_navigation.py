"""The ways between the screens."""

# ruff: noqa: F811

import pytest
from attrs import evolve
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAction, QKeySequence, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from paleo_desktop import Game, load_game
from paleo_desktop.coach.teaching.review import review
from paleo_desktop.files.preferences import Guidance, Preferences, Speed, TextSize
from paleo_desktop.files.saves import library
from paleo_desktop.files.settings import NOTES_SEEN, WINDOW, Settings
from paleo_desktop.model.cards import Level
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.platform.placement import on_a_screen
from paleo_desktop.ui.rulebook import RulebookScreen
from paleo_desktop.ui.screens.end import EndScreen
from paleo_desktop.ui.screens.history import HistoryScreen
from paleo_desktop.ui.screens.new_game.screen import NewGameScreen
from paleo_desktop.ui.screens.pause import PauseScreen
from paleo_desktop.ui.screens.start import StartScreen
from paleo_desktop.ui.table.nodes import OpenRule, UiCommand
from paleo_desktop.ui.table.widget import TableWidget
from tests.files.playing import autosave_once, ended, play_on, small_box, small_game
from tests.support.mouse import Hands
from tests.support.sessions import game_in
from tests.ui.screens.driving import (
    buttons,
    click,
    click_on,
    fields,
    lost_game,
    make_moves,
    menu_item,
    open_menu,
    press,
    rows,
    said,
    shown,
    texts,
    type_into,
    use_keys,
)
from tests.ui.screens.fixtures import launch, unpainted, window  # noqa: F401

Key = Qt.Key


@pytest.fixture
def at_the_menu(window):
    window.play(Session(play_on(small_game(groups=3, seed=3), 5)))
    open_menu(window)
    return window


@pytest.fixture
def at_the_end(window):
    window.play(Session(lost_game()))
    return window


def replay_of(window):
    return window.table.controller.view_state.replay


def test_it_opens_no_larger_than_the_screen_allows(qtbot):
    window = MainWindow(small_box())
    qtbot.addWidget(window)
    room = window.screen().availableSize()
    assert window.width() <= max(min(1280, room.width()), window.minimumWidth())
    assert window.height() <= min(660 + window.menuBar().sizeHint().height(), room.height())


def test_a_game_begins_by_mouse(window, home):
    assert not window.windowIcon().isNull()
    click(window, "New game")
    click(window, "Solo")
    assert not home.data.exists()
    click(window, "Begin")
    click(window, "Set out")
    assert window.showing is window.table
    assert len(window.session.referee.view.groups) == 1


def test_the_keys_alone_lead_through_the_rules_to_a_game(window):
    press(Key.Key_Tab, Key.Key_Return, *[Key.Key_Down] * 5, Key.Key_Return)
    assert isinstance(window.showing, RulebookScreen)
    press(Key.Key_Escape, Key.Key_Return)
    assert isinstance(window.showing, NewGameScreen)
    press(Key.Key_Space, Key.Key_Return)
    assert window.showing is window.table
    assert window.table.hasFocus()


def test_the_menu_leads_back_to_the_same_table(at_the_menu):
    window, table = at_the_menu, at_the_menu.table
    for aside in ("Rulebook", "Settings", "New game"):
        click(window, aside)
        click(window, "Back")
        assert isinstance(window.showing, PauseScreen)
    click(window, "Back to the game")
    assert window.showing is table
    open_menu(window)
    click(window, "Main menu")
    for go_on in (lambda: click(window, "Continue"), lambda: click_on(rows(window)[0])):
        go_on()
        assert window.showing is table
        open_menu(window)
        click(window, "Main menu")


def test_nothing_behind_a_question_can_be_reached(at_the_menu):
    window = at_the_menu
    click(window, "Main menu")
    click(window, "Delete this game")
    question = window.showing
    click(window, "Continue")
    for _ in range(5):
        press(Key.Key_Tab)
        assert question.isAncestorOf(QApplication.focusWidget())
    press(Key.Key_Escape)
    assert isinstance(window.showing, StartScreen)
    assert buttons(window)["Delete this game"].hasFocus()


def test_questions_wait_their_turn(window):
    for text in ("one", "two", "one"):
        window.ask("News", text)
    for text in ("one", "two"):
        assert text in texts(window.showing)
        press(Key.Key_Return)
    assert isinstance(window.showing, StartScreen)


def test_the_last_move_brings_the_end_and_files_the_game_in_the_history(window, home):
    whole = lost_game()
    game = Game(whole.start.copy())
    for played in whole.history()[:-1]:
        game.play(played.move)
    window.play(Session(game))
    Hands(window.table).make(whole.history()[-1].move, dragging=False)
    assert isinstance(window.showing, EndScreen)
    click(window, "Main menu")
    assert (rows(window), "Continue" in buttons(window)) == ([], False)
    click(window, "Map")
    click(window, "Past games")
    (row,) = rows(window)
    assert load_game(row.entry.path).state == whole.state


def test_the_end_leads_to_the_table_and_the_replay_and_back(at_the_end):
    window = at_the_end
    click(window, "Look at the table")
    open_menu(window)
    click(window, "Replay")
    assert (window.showing, replay_of(window).position) == (window.table, 0)
    press(Key.Key_Escape)
    assert isinstance(window.showing, EndScreen)


def test_same_deal_again_is_the_same_deal(at_the_end):
    click(at_the_end, "Same deal again")
    assert game_in(at_the_end.session).state == small_game(2, 4071, ("<b>x</b>", "Owls & Co")).state


def test_a_running_game_is_replayed_and_played_on_beside_itself(at_the_menu, home):
    window, game = at_the_menu, game_in(at_the_menu.session)
    click(window, "Replay")
    press(Key.Key_Escape)
    assert (window.showing, replay_of(window)) == (window.table, None)
    open_menu(window)
    click(window, "Replay")
    press(Key.Key_Right)
    Hands(window.table).press_button(UiCommand.PLAY_ON)
    assert (window.showing, game_in(window.session).history()) == (window.table, game.history()[:1])
    window.close()
    games = {(entry.summary.moves, entry.summary.assisted) for entry in library.unfinished(home)}
    assert games == {(5, False), (1, True)}


def test_a_copied_deal_gives_a_friend_the_same_game(at_the_menu, launch):
    click(at_the_menu, "Copy")
    assert QApplication.clipboard().text() == "3-marsh+shore-3"
    friend = launch()
    click(friend, "New game")
    click_on(field := fields(friend)["Deal number"])
    QTest.keyClick(field, Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    click(friend, "Begin")
    assert game_in(friend.session).position() == small_game(groups=3, seed=3).position()


def test_the_house_rule_goes_with_the_deal(window, launch, home):
    click(window, "New game")
    for stone in ("Harder start", "Begin", "Set out"):
        click(window, stone)
    start = game_in(window.session).position()
    open_menu(window)
    assert "Harder start" in texts(window.showing)
    click(window, "Copy")
    click(window, "Same deal again")
    assert game_in(window.session).position() == start and window.session.referee.view.skulls == 1
    window.close()
    friend = launch()
    assert all("Harder start" in row.accessibleName() for row in rows(friend))
    click(friend, "New game")
    type_into(friend, "Deal number", QApplication.clipboard().text())
    click(friend, "Begin")
    assert game_in(friend.session).position() == start


def test_the_history_counts_wins_offers_the_next_level_and_opens_a_replay(launch, home):
    box = small_box()
    tarn = evolve(next(each for each in box.sets if each.id == "shore"), id="tarn")
    box = evolve(box, sets=(*box.sets, tarn), levels=(box.levels[0], Level("Tarn", ("marsh", "tarn"))))
    for game in (ended("won", groups=1, assisted=True), ended("won"), lost := lost_game()):
        autosave_once(home, game)
    window = launch(box)
    click(window, "Map")
    click(window, "Past games")
    assert {"Won 2 of 3", "Won 1 of 1", "Won 1 of 2", "1 with aid", "Not played"} <= set(
        texts(window.showing)
    )
    assert sorted("Assisted" in row.accessibleName() for row in rows(window)) == [False, False, True]
    click_on(next(row for row in rows(window) if row.entry.summary.outcome == "lost"))
    click(window, "Watch it all")
    assert (replay_of(window).position, replay_of(window).length) == (0, len(lost.history()))
    press(Key.Key_Escape, Key.Key_Escape)
    assert isinstance(window.showing, HistoryScreen)
    assert len(rows(window)) == 3
    click(window, "Next: Tarn")
    click(window, "Begin")
    assert window.session.referee.view.deal.modules == ("marsh", "tarn")


def test_every_unfinished_game_can_be_reached(launch, home):
    for seed in range(7):
        autosave_once(home, small_game(seed=seed))
    window, seen = launch(), []
    for _ in range(3):
        seen += [row.entry.summary.seed for row in rows(window)]
        click(window, "Next page")
    assert sorted(seen) == list(range(7))
    click(window, "Previous page")
    click_on(rows(window)[0])
    assert window.session.summary().seed == seen[-1]


def test_a_name_shows_as_typed_in_the_title_the_tooltip_and_a_question(window):
    window.play(Session(small_game(names=("<b>x</b>", "[*] &amp;"))))
    typed = "<b>x</b>, [*] &amp;"
    assert window.windowHandle().title() == f"{typed} – Paleo Desktop"
    open_menu(window)
    click(window, "Main menu")
    tip = QTextDocument()
    tip.setHtml(rows(window)[0].toolTip())
    assert typed in tip.toPlainText()
    click(window, "Delete this game")
    assert typed in said(window)


def test_the_second_half_of_a_double_click_presses_nothing_on_the_next_page(at_the_end):
    window, left = at_the_end, Qt.MouseButton.LeftButton
    button = buttons(window)["Same deal again"]
    QTest.mouseDClick(button, left)
    QTest.mouseRelease(button, left)
    assert isinstance(window.showing, EndScreen)
    click(window, "Same deal again")
    hands = Hands(window.table)
    at = hands.pixel(hands.button(UiCommand.MENU))
    QTest.mouseDClick(window.table.viewport(), left, pos=at)
    QTest.mouseRelease(window.table.viewport(), left, pos=at)
    assert window.showing is window.table
    make_moves(window)
    assert window.session.moves


def test_old_tables_and_menus_are_let_go(window, qtbot):
    for seed in range(3):
        window.play(Session(small_game(seed=seed)))
        open_menu(window)
    qtbot.waitUntil(lambda: window.findChildren(TableWidget) == [window.table])
    assert len(window.findChildren(PauseScreen)) == 1


def test_each_setting_reaches_the_table_and_is_remembered(at_the_menu, home):
    window, advice = at_the_menu, at_the_menu.table.controller.advice
    window.settings.add(NOTES_SEEN, frozenset({"A1"}))
    click(window, "Settings")
    for stone in ("None", "Slow", "Skull warning", "Show them again", "Large"):
        click(window, stone)
    press(Key.Key_Right)
    wanted = Preferences(Guidance.NONE, Speed.SLOW, TextSize.LARGEST, skull_warning=False)
    assert advice.preferences == Settings(home).preferences == wanted
    assert window.page.text_scale == TextSize.LARGEST.scale
    use_keys(window, QKeySequence.StandardKey.ZoomOut)
    assert buttons(window)["Large"].isChecked()
    click(window, "Full screen")
    assert window.isFullScreen()
    use_keys(window, "F11")
    assert not buttons(window)["Full screen"].isChecked()


def test_a_warning_turned_off_at_the_table_stays_off(window, home):
    window.play(Session(small_game()))
    window.table.controller.advice.disable_skull_warning()
    assert not Settings(home).preferences.skull_warning


def test_a_moment_of_the_review_opens_the_replay_there_and_returns(at_the_end):
    window, moments = at_the_end, review(game_in(at_the_end.session)).moments
    press(Key.Key_Return, Key.Key_Down, Key.Key_Return)
    assert (window.showing, replay_of(window).position) == (window.table, moments[1].moves)
    press(Key.Key_Escape)
    assert window.showing.moment == 1
    press(Key.Key_Escape)
    assert isinstance(window.showing, EndScreen)


def test_the_menu_bar_steps_aside_from_any_page_and_comes_back(window):
    assert not any(menu_item(window, text).isEnabled() for text in ("Undo", "Save as…"))
    window.play(Session(small_game()))
    use_keys(window, "F1")
    assert isinstance(window.showing, RulebookScreen)
    use_keys(window, "Ctrl+,")
    menu_item(window, "Keys").trigger()
    for name in ("Keys", "Settings", "Rulebook"):
        assert window.showing.accessibleName() == name
        press(Key.Key_Escape)
    assert window.showing is window.table and window.table.hasFocus()
    window.ask("News", "Some")
    use_keys(window, QKeySequence.StandardKey.New)
    press(Key.Key_Escape)
    assert window.showing is window.table


def test_a_rule_asked_for_at_the_table_is_marked_in_the_rulebook(window):
    window.play(Session(small_game()))
    window.table.controller.execute(OpenRule("A5"))
    assert QApplication.focusWidget().marked == "A5"


def test_the_size_and_the_state_are_remembered(qtbot, launch):
    first = launch()
    first.showNormal()
    first.setGeometry(0, 40, 950, 520)
    first.set_full_screen(True)
    first.close()
    qtbot.addWidget(second := MainWindow(small_box()))
    assert second.isFullScreen()
    assert (second.settings[WINDOW].width, second.height()) == (950, 520)


@pytest.mark.parametrize(
    ("left_at", "opens_at"),
    [
        ((100, 100, 1000, 600), (100, 100, 1000, 600)),
        ((2000, 50, 1000, 600), (2000, 50, 1000, 600)),
        ((-3000, 0, 1000, 600), (460, 256, 1000, 600)),
        ((-500, -300, 2400, 1500), (0, 32, 1920, 1048)),
    ],
)
def test_a_window_is_brought_back_from_a_monitor_that_has_gone(left_at, opens_at):
    screens = [QRect(0, 0, 1920, 1080), QRect(1920, 0, 1280, 720)]
    assert on_a_screen(QRect(*left_at), screens) == QRect(*opens_at)


def test_a_real_start_offers_continue_at_once_and_lists_the_games_a_moment_later(qtbot, home):
    autosave_once(home, small_game())
    window = shown(qtbot, MainWindow())
    assert buttons(window)["Continue"].hasFocus()
    qtbot.waitUntil(lambda: len(rows(window)) == 1)


@pytest.mark.parametrize("route", Route)
def test_every_route_shows_a_page_from_which_escape_leads_on(window, route):
    window.play(Session(small_game()))
    window.navigator.go_to(Route.START if route is Route.GAME else Route.GAME)
    before = window.page
    window.navigator.go_to(route, *([window.navigator.link(Route.GAME)] if route is Route.REVIEW else []))
    shown = window.page
    assert shown is not before
    press(Key.Key_Escape)
    assert (window.page is shown) == (route in (Route.START, Route.GAME))


def test_f11_goes_to_full_screen_and_back(window):
    QTest.keyClick(window, Key.Key_F11)
    assert window.isFullScreen()
    QTest.keyClick(window, Key.Key_F11)
    assert not window.isFullScreen()


def test_escape_from_the_history_returns_to_the_table(window):
    window.play(Session(small_game()))
    window.navigator.go_to(Route.HISTORY)
    press(Key.Key_Escape)
    assert window.showing is window.table


def test_the_edit_menu_offers_no_hint_in_a_replay(window):
    window.play(Session(small_game()))
    (hint,) = (each for each in window.menus.findChildren(QAction) if "hint" in each.text())
    assert hint.isEnabled()
    window.table.replay()
    hint.associatedObjects()[0].aboutToShow.emit()
    assert not hint.isEnabled()


def test_the_ending_says_copied_clear_of_its_buttons(window):
    window.settings._chosen["speed"] = Speed.NORMAL
    window.play(Session(lost_game()))
    for size in ((900, 482), (1280, 660), (1024, 768), (1920, 1080)):
        window.resize(*size)
        click(window.page, "Copy deal")
        again = buttons(window.page)["Tell it again"]
        assert window.toast.isVisible()
        assert window.toast.geometry().bottom() < again.mapTo(window, again.rect().topLeft()).y()
