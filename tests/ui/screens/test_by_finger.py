"""The screens by finger, and the wording that follows whatever was used last."""

# ruff: noqa: F811
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QLabel, QListWidget, QPlainTextEdit

from paleo_desktop import load_box
from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.model.referee import Referee
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.rulebook.page_view import PageView
from paleo_desktop.ui.screens.end import EndScreen
from paleo_desktop.ui.screens.game_list import GameRow
from paleo_desktop.ui.screens.review.moment_list import MomentList
from paleo_desktop.ui.table.nodes import UiCommand
from paleo_desktop.ui.widgets.touch.scrolling import Scroller
from paleo_desktop.ui.widgets.touch.tooltip import TouchTooltip
from tests.files.playing import small_game
from tests.support.mouse import Hands
from tests.support.timers import fire_timers
from tests.support.touch import Fingertip, Glass, WindowsGlass, framed
from tests.ui.screens.driving import buttons, click, fields, lost_game, press, rows, shown, visible
from tests.ui.screens.fixtures import launch, paint_nothing, window  # noqa: F401
from tests.ui.screens.test_every_screen import crowded_history
from tests.ui.table.test_whole_games import deal

each_glass = pytest.mark.parametrize("kind", [Glass, WindowsGlass])


@pytest.fixture
def queried(monkeypatch):
    """Windows asks about the window for its touch keyboard, and Qt then takes a screen reader to be there."""
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)


def tap(glass, *labels):
    for label in labels:
        glass.tap_on(buttons(glass.window.showing)[label])


def asked(window):
    fire_timers(window.table)
    return window.table.current_layout.nodes["prompt"].body.name


def short_game():
    """The first deal in which careless players last fifty moves and a night, and their game."""
    for seed in range(60):
        game, player = deal(2, seed), PLAYERS["random"](seed)
        while game.outcome is None:
            game.play(Referee(game).auto_move() or player.decide(game))
        if game.state.day > 1 and len(game.history()) > 50:
            return seed, game
    raise AssertionError("no game lasted so long")


def test_a_whole_game_by_finger_from_the_start_screen_to_the_end(launch):
    window, (seed, planned) = launch(load_box()), short_game()
    glass = WindowsGlass(window)
    tap(glass, "New game")
    fields(window.showing)["Deal number"].setText(str(seed))  # Otherwise each run would play another game.
    tap(glass, "Begin", "Set out")
    finger, moves = Fingertip(window.table, glass), [played.move for played in planned.history()]
    while (played := len(finger.game.history())) < len(moves):
        finger.make(moves[played], dragging=played % 2 == 0)
    QApplication.processEvents()
    assert isinstance(window.showing, EndScreen) and finger.game.state.day > 1
    tap(glass, "Main menu", "New game")


@each_glass
def test_full_screen_is_left_by_finger(window, kind):
    window.play(Session(small_game()))
    window.set_full_screen(True)
    QApplication.processEvents()
    glass = kind(window)
    Fingertip(window.table, glass).press_button(UiCommand.MENU)
    tap(glass, "Settings", "Full screen")
    assert not window.isFullScreen()


@each_glass
def test_a_tap_leaves_no_button_lit_and_the_mouse_lights_it_again(window, kind):
    window.navigator.go_to(Route.SETTINGS)
    glass, switch = kind(window), buttons(window.showing)["Full screen"]
    QTest.mouseMove(glass.handle, glass.middle_of(switch))
    assert switch.underMouse()
    glass.long_press(glass.middle_of(switch))
    assert not (switch.underMouse() or switch.isDown() or switch.isChecked())
    QTest.mouseMove(glass.handle, glass.middle_of(switch) - QPoint(9, 0))
    assert switch.underMouse()


@each_glass
def test_a_button_forgives_a_near_miss_and_a_slip_but_not_a_slide_away_or_a_double_tap(window, kind):
    glass, start = kind(window), window.showing
    button = buttons(start)["New game"]
    middle = glass.middle_of(button)
    glass.drag(middle, middle + QPoint(0, 120))
    assert window.showing is start and not button.isDown()
    glass.drag(middle, middle + QPoint(30, 0))
    back = buttons(window.showing)["Back"]
    glass.tap(glass.middle_of(back) - QPoint(back.width() // 2 + 6, 0))
    assert "Begin" not in buttons(window.showing)
    window.navigator.go_to(Route.NEW_GAME)
    glass.tap(
        glass.middle_of(buttons(window.showing)["Back"]) - QPoint(back.width() // 2 - 6, 0), quickly=True
    )
    assert "Begin" in buttons(window.showing)


@each_glass
@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
def test_the_menu_bar_and_a_text_field_are_left_to_the_system(window, kind):
    window.navigator.go_to(Route.NEW_GAME)
    glass, bar = kind(window), window.menuBar()
    glass.tap_on(fields(window.showing)["Deal number"])
    assert not window.touch_router._has_touch
    if not bar.isNativeMenuBar():
        glass.down(bar.actionGeometry(bar.actions()[0]).center())
        glass.up()
        QApplication.activePopupWidget().close()


@each_glass
def test_saved_games_are_read_by_a_long_press_and_paged_by_a_swipe(qtbot, kind, monkeypatch):
    monkeypatch.setattr(GameRow, "paintEvent", paint_nothing)
    frame = framed(qtbot, screen := crowded_history())
    glass, first = kind(frame), rows(screen)[0].entry
    row, opened = rows(screen)[2], []
    row.clicked.connect(opened.append)
    glass.long_press(middle := glass.middle_of(row))
    (tooltip,) = visible(frame, TouchTooltip)
    assert tooltip.text() == row.toolTip() and tooltip.geometry().bottom() < middle.y() - 20
    glass.drag(middle, middle - QPoint(0, 100))
    assert rows(screen)[0].entry is not first
    assert not opened and not tooltip.isVisible()


@pytest.mark.parametrize(
    ("route", "part"),
    [(Route.RULEBOOK, PageView), (Route.JOURNAL, QListWidget), (Route.ABOUT, QPlainTextEdit)],
)
def test_texts_and_lists_follow_the_finger(launch, route, part, monkeypatch):
    monkeypatch.setattr(Scroller, "glide", lambda *_: None)
    window = launch(load_box())
    window.navigator.go_to(route, *["A5"] * (route is Route.RULEBOOK))
    fire_timers(window.showing)
    glass, (area,) = WindowsGlass(window), visible(window.showing, part)
    if part is QPlainTextEdit:
        area.setPlainText("A line\n" * 200)
    bar, middle = area.verticalScrollBar(), glass.middle_of(area)
    bar.setValue(0)
    chosen = area.currentRow() if part is QListWidget else area.textCursor().selectedText()
    glass.drag(middle, middle - QPoint(0, 100))
    step = area.fontMetrics().lineSpacing() if part is QPlainTextEdit else 1
    assert bar.value() == round(100 / step)
    assert chosen == (area.currentRow() if part is QListWidget else area.textCursor().selectedText())


def test_a_flick_glides_until_a_finger_stops_it(qtbot):
    area = QAbstractScrollArea()
    shown(qtbot, area).verticalScrollBar().setRange(0, 5000)
    scroller, bar = Scroller(area), area.verticalScrollBar()
    scroller.take(area)
    scroller.glide(-2)
    fire_timers(area)
    assert (reached := bar.value()) > 60 and scroller.take(area)
    fire_timers(area)
    assert bar.value() == reached


def test_a_link_in_the_rulebook_is_followed_though_just_missed(window, qtbot):
    window.navigator.go_to(Route.RULEBOOK)
    fire_timers(window.showing)
    (page,) = visible(window.showing, PageView)
    page.setFocus()
    press(Qt.Key.Key_Tab)  # This finds the first link, and scrolls to it.
    above = page.cursorRect().topLeft() - QPoint(8, 7)
    assert not page.anchorAt(above)
    with qtbot.waitSignal(page.followed, timeout=0):
        WindowsGlass(window).tap(page.viewport().mapTo(window, above))


def test_a_moment_of_the_review_is_lit_by_a_long_press_and_opened_by_a_tap(window):
    window.play(Session(lost_game()))
    window.navigator.go_to(Route.REVIEW, lambda: None)
    glass, (moments,) = WindowsGlass(window), visible(window.showing, MomentList)
    second = moments.viewport().mapTo(window, moments.visualItemRect(moments.item(1)).center())
    glass.long_press(second)
    assert moments.currentRow() == 1 and moments.isVisible()
    glass.tap(second)
    assert window.table.controller.view_state.replay


def test_a_game_opened_from_a_file_does_not_speak_of_tab_when_windows_has_asked(window, queried):
    window.play(Session(small_game()))
    assert "click" in asked(window) and window.table.keyboard_focus.hit is None
    assert any("Tab" in each.accessibleName() for each in visible(window.table, QLabel)), "a reader is told"


@pytest.mark.parametrize(("way", "word"), [("mouse", "click"), ("finger", "tap")])
def test_the_wording_follows_the_input_last_used_when_windows_has_asked(window, queried, way, word):
    glass = WindowsGlass(window)

    def use(*labels):
        for label in labels:
            tap(glass, label) if way == "finger" else click(window.showing, label)

    use("New game", "Begin", "Set out")
    hands = Fingertip(window.table, glass) if way == "finger" else Hands(window.table)
    assert word in asked(window)
    press(Qt.Key.Key_Tab)
    assert "Tab" in asked(window)
    hands.make(hands.game.legal_moves()[0], dragging=False)
    assert word in asked(window) and window.table.keyboard_focus.hit is None
    press(Qt.Key.Key_Tab, Qt.Key.Key_M)
    use("Back to the game")
    assert word in asked(window) and window.table.keyboard_focus.hit is None


def test_leaving_a_page_by_escape_keeps_the_wording_for_the_mouse(window):
    for label in ("New game", "Begin", "Set out"):
        click(window.showing, label)
    Hands(window.table).press_button(UiCommand.MENU)
    press(Qt.Key.Key_Escape)
    assert window.showing is window.table and "click" in asked(window)
