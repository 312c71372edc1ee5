"""No game is lost: resuming, opening and saving, and what the player is told when the disk or we fail."""

# ruff: noqa: F811
import errno
import shutil
import signal
import sys

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from paleo_desktop import Game, cli, load_game, save_game
from paleo_desktop.files.saves import library
from paleo_desktop.files.saves.format import previous_of
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app import application, startup
from paleo_desktop.ui.app.crash_handler import CrashHandler
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.platform.file_open import FileOpener
from paleo_desktop.ui.table.nodes import UiCommand
from tests.files.conftest import disk  # noqa: F401
from tests.files.playing import autosave_once, ended, in_an_action_on_day_two, play_on, small_game
from tests.support.mouse import Hands
from tests.support.sessions import game_in
from tests.ui.screens.driving import (
    click,
    click_on,
    make_moves,
    open_menu,
    press,
    rows,
    said,
    use_keys,
    visible,
)
from tests.ui.screens.fixtures import launch, unpainted, window  # noqa: F401

Keys = QKeySequence.StandardKey
# The offscreen platform says this of any dialog.
with_a_chooser = pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")


def choose(qtbot, window, path):
    (chooser,) = visible(window, QFileDialog)
    name = chooser.focusWidget()
    name.setText(str(path))
    QTest.keyClick(name, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: not window.findChildren(QFileDialog))
    with qtbot.waitActive(window):
        window.activateWindow()


def notice(window):
    return window.table.controller.view_state.notice


def cut_off(home):
    """A game on the shelf whose file is cut short, with its previous copy one move in."""
    path = autosave_once(home, play_on(small_game(), 2))
    save_game(play_on(small_game()), previous_of(path))
    path.write_bytes(path.read_bytes()[:900])
    return path


def test_closing_asks_nothing_and_continue_resumes_exactly(launch):
    first = launch()
    first.play(Session(in_an_action_on_day_two()))
    make_moves(first)
    use_keys(first, Keys.Undo)
    game, log = game_in(first.session), first.session.log
    assert game.undone and game.state.pending
    assert first.close()

    second = launch()
    press(Qt.Key.Key_Return)
    resumed = game_in(second.session)
    assert (resumed.state, resumed.undone, second.session.log) == (game.state, game.undone, log)
    moves = second.session.moves
    use_keys(second, Keys.Redo)
    assert second.session.moves > moves
    use_keys(second, Keys.Undo)
    assert game_in(second.session).state == game.state


def test_beginning_another_game_asks_nothing_and_keeps_the_first(window):
    window.play(Session(small_game(seed=8)))
    make_moves(window)
    state = game_in(window.session).state
    open_menu(window)
    click(window, "New game")
    click(window, "Begin")
    click(window, "Set out")
    open_menu(window)
    click(window, "Main menu")
    assert len(rows(window)) == 2
    click_on(rows(window)[1])
    assert game_in(window.session).state == state


def test_deleting_asks_and_the_open_game_does_not_come_back(window, home):
    window.play(Session(small_game()))
    make_moves(window)
    open_menu(window)
    click(window, "Main menu")
    click(window, "Delete this game")
    press(Qt.Key.Key_Return)
    assert len(rows(window)) == 1
    click(window, "Delete this game")
    click(window, "Delete")
    assert (rows(window), window.session, window.windowTitle()) == ([], None, "Paleo Desktop")
    window.close()
    assert not list(home.games.iterdir())


def test_two_copies_on_one_game_lose_nothing(launch, home):
    one = launch()
    one.play(Session(small_game()))
    assert one.current_game.is_saved()
    other = launch()
    click(other, "Delete this game")
    click(other, "Delete")
    assert "open in another window" in said(other)
    click(other, "Close")
    click(other, "Continue")
    assert "another window" in said(other)
    click(other, "Play on")
    make_moves(other, 2)
    make_moves(one)
    states = [game_in(one.session).state, game_in(other.session).state]
    one.close()
    other.close()
    saved = [load_game(entry.path).state for entry in library.unfinished(home)]
    assert saved in (states, states[::-1])


@with_a_chooser
def test_save_as_and_open_by_their_keys(window, qtbot, tmp_path):
    window.play(Session(game := play_on(small_game(), 3)))
    use_keys(window, Keys.Save)
    choose(qtbot, window, tmp_path / "Zoë")
    path = tmp_path / "Zoë.paleo"
    assert str(path) in window.toast.text()
    saved = path.read_bytes()
    window.play(Session(small_game(seed=9)))
    use_keys(window, Keys.Open)
    choose(qtbot, window, path)
    assert game_in(window.session).state == game.state
    make_moves(window)
    window.close()
    assert path.read_bytes() == saved


def test_a_file_dropped_on_the_table_opens_and_is_never_moved(window, qtbot, tmp_path):
    window.play(Session(small_game()))
    save_game(game := small_game(seed=9), path := tmp_path / "a #1.paleo")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    how = actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    drop = QDropEvent(QPointF(600, 400), *how)
    for event in (QDragEnterEvent(QPoint(600, 400), *how), drop):
        QApplication.sendEvent(window.windowHandle(), event)
    qtbot.waitUntil(lambda: game_in(window.session).state == game.state)
    assert drop.dropAction() == Qt.DropAction.CopyAction


def test_the_command_and_the_macos_event_open_a_file(qapp, unpainted, home, tmp_path, monkeypatch):
    shelved = autosave_once(home, small_game(seed=1))
    save_game(small_game(seed=2), clicked := tmp_path / "clicked.paleo")
    seeds = []

    def loop():
        window = next(
            each for each in qapp.topLevelWidgets() if isinstance(each, MainWindow) and each.isVisible()
        )
        seeds.append(window.session.summary().seed)
        assert window.current_game.saves_to(shelved)
        qapp.sendEvent(qapp, QFileOpenEvent(str(clicked)))
        seeds.append(window.session.summary().seed)
        qapp.removeEventFilter(window.findChild(FileOpener))
        window.close()
        return 0

    monkeypatch.setattr(startup, "application", lambda: qapp)
    monkeypatch.setattr(application, "is_mac", lambda: True)
    monkeypatch.setattr(qapp, "exec", loop)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    assert cli.main([str(shelved)]) == 0
    assert seeds == [1, 2]
    assert isinstance(sys.excepthook.__self__, CrashHandler)


def test_the_command_opens_a_window_on_a_bad_file_only_where_that_helps(home, capsys, monkeypatch):
    path, asked = cut_off(home), []
    monkeypatch.setattr(startup, "run", lambda first, language: asked.append(first) or 0)
    assert cli.main([str(path)]) == 0
    previous_of(path).unlink()
    assert cli.main([str(path)]) == 1
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert cli.main([str(path)]) == 0
    assert asked == [path, path]
    assert capsys.readouterr().err.count("cut off") == 3


def test_a_bad_save_is_named_and_kept_and_its_previous_copy_is_offered(launch, home):
    path = cut_off(home)
    spoilt, window = path.read_bytes(), launch()
    click(window, "Continue")
    assert str(path) in said(window) and "cut off" in said(window)
    click(window, "Open the previous copy")
    assert window.session.moves == 1
    window.close()
    assert [file.read_bytes() for file in home.aside.iterdir()] == [spoilt]
    assert len(load_game(path).history()) == 1


def test_a_foreign_file_leaves_the_open_game_as_it_is(window, tmp_path):
    window.play(Session(small_game()))
    table, path = window.table, tmp_path / "notes.paleo"
    path.write_text("Buy milk")
    window.open(path)
    assert f"{path}: this is not a saved game" in said(window)
    click(window, "Close")
    assert window.showing is table and table.hasFocus()


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_refuses_warns_once_and_only_then_does_closing_ask(window, qtbot, disk, fault):
    disk.fault = fault
    window.play(Session(small_game()))
    qtbot.waitUntil(lambda: "not being saved" in notice(window))
    Hands(window.table).press_button(UiCommand.DISMISS_NOTICE)
    make_moves(window, 3)
    assert not window.close()
    click(window, "Keep playing")
    QApplication.processEvents()
    assert (notice(window), window.showing) == ("", window.table)

    game = game_in(window.session)
    window.play(Session(small_game(seed=5)))
    press(Qt.Key.Key_Escape)
    assert game_in(window.session) is game
    window.close()
    click(window, "Lose them")
    assert not window.isVisible()


@with_a_chooser
def test_a_game_that_cannot_be_saved_at_home_is_saved_elsewhere_on_the_way_out(window, qtbot, disk, tmp_path):
    disk.fault = errno.EROFS
    window.play(Session(game := play_on(small_game())))
    open_menu(window)
    assert "could not be saved" in window.page.accessibleDescription()
    while window.is_asking:
        press(Qt.Key.Key_Escape)
    window.close()
    click(window.showing, "Save as…")
    (chooser,) = visible(window, QFileDialog)
    chooser.focusWidget().setText(str(tmp_path / "safe.paleo"))
    chooser.accept()
    assert not window.isVisible()
    assert load_game(tmp_path / "safe.paleo").state == game.state


def test_broken_settings_and_history_are_set_aside_and_told_of_once(launch, home):
    autosave_once(home, ended()).write_text("{")
    autosave_once(home, ended("won"))
    home.settings.write_text("motion = no")
    window = launch()
    assert str(home.settings) in said(window)
    click(window, "Close")
    click(window, "Map")
    assert str(home.aside) in said(window)
    click(window, "Close")
    click(window, "Past games")
    assert (len(rows(window)), len(list(home.aside.iterdir()))) == (1, 2)
    click(window, "Back")
    click(window, "Past games")
    assert not window.is_asking


@pytest.mark.qt_no_exception_capture
def test_an_error_in_mid_move_saves_the_game_and_says_where_it_and_the_log_are(
    window, qtbot, home, monkeypatch
):
    def half_a_move(game, move, play=Game.play):
        if game is not game_in(window.session):
            return play(game, move)
        game.state.skulls += 1
        raise KeyError("flint")

    monkeypatch.setattr(sys, "excepthook", CrashHandler(window).hook)
    window.play(Session(small_game()))
    make_moves(window)
    whole = game_in(window.session).copy()
    for attempt in range(2):
        with monkeypatch.context() as patch:
            patch.setattr(Game, "play", half_a_move)
            QTimer.singleShot(0, lambda: window.session.play(whole.legal_moves()[0]))
            qtbot.waitUntil(lambda: window.is_asking)
        (log,), (entry,) = home.logs.iterdir(), library.unfinished(home)
        assert str(log) in said(window) and str(entry.path) in said(window)
        assert "KeyError: 'flint'" in log.read_text("utf-8")
        assert load_game(entry.path).state == whole.state
        if attempt:
            click(window, "Open the previous copy")
            assert window.session.moves == 0
        else:
            click(window, "Close")
            click(window, "Continue")
            assert game_in(window.session).state == whole.state


def test_a_screen_that_cannot_paint_is_told_of_once(window, qtbot, home):
    def paintEvent():
        raise ValueError("soot")

    hook = CrashHandler(window).hook
    for expected in (True, False):
        with pytest.raises(ValueError, match="soot") as caught:
            paintEvent()
        hook(caught.type, caught.value, caught.tb)
        QApplication.processEvents()
        assert window.is_asking == expected
        press(Qt.Key.Key_Escape)
    assert len(list(home.logs.iterdir())) == 1


def test_a_game_whose_folder_is_deleted_is_written_again_for_the_menu_and_for_closing(window, home):
    window.play(Session(game := play_on(small_game(), 3)))
    for rely_on_it in (lambda: open_menu(window), window.close):
        assert window.current_game.is_saved()
        shutil.rmtree(home.data, ignore_errors=True)  # Windows keeps the lock's file.
        rely_on_it()
        assert [load_game(entry.path).state for entry in library.unfinished(home)] == [game.state]
    assert not window.isVisible()


def test_a_deleted_game_that_cannot_be_written_again_is_not_called_saved(window, qtbot, home, disk):
    window.play(Session(small_game()))
    assert window.current_game.is_saved()
    shutil.rmtree(home.games)
    disk.fault = errno.EROFS
    open_menu(window)
    assert "could not be saved" in window.page.accessibleDescription()
    qtbot.waitUntil(lambda: window.is_asking)
    press(Qt.Key.Key_Escape)
    click(window, "Same deal again")
    click(window, "Lose them")
    window.pages.journal._warn_of_saving("The disk is read-only")
    assert "were not saved" in window.toast.text()
    window.toast._timer.timeout.emit()
    assert "The journal keeps its new cards" in window.toast.text()


def test_the_warning_goes_when_saving_works_again(window, qtbot, disk):
    disk.fault = errno.ENOSPC
    window.play(Session(small_game()))
    qtbot.waitUntil(lambda: "not being saved" in notice(window))
    disk.fault = 0
    make_moves(window)
    qtbot.waitUntil(lambda: notice(window) == "")


def test_the_question_about_lost_moves_goes_when_saving_works_again(window, qtbot, disk):
    disk.fault = errno.ENOSPC
    window.play(Session(small_game()))
    qtbot.waitUntil(lambda: "not being saved" in notice(window))
    assert not window.close() and window.is_asking
    disk.fault = 0
    assert window.current_game.is_saved()
    qtbot.waitUntil(lambda: not window.is_asking)


def test_the_menu_and_its_warning_follow_when_saving_works_again(window, qtbot, home, disk):
    window.play(Session(small_game()))
    assert window.current_game.is_saved()
    shutil.rmtree(home.games)
    disk.fault = errno.ENOSPC
    open_menu(window)
    qtbot.waitUntil(lambda: "not being saved" in said(window))
    disk.fault = 0
    assert window.current_game.is_saved()
    qtbot.waitUntil(lambda: "This game is saved" in said(window))


@with_a_chooser
def test_the_menu_says_when_only_a_copy_is_saved(window, qtbot, disk, tmp_path):
    disk.fault = errno.EROFS
    window.play(Session(small_game()))
    qtbot.waitUntil(lambda: "not being saved" in notice(window))
    open_menu(window)
    click(window, "Save as…")
    choose(qtbot, window, tmp_path / "safe.paleo")
    assert "your copy of it is up to date" in said(window)


def test_the_previous_copy_is_offered_by_its_own_day_and_move(window, tmp_path):
    save_game(game := in_an_action_on_day_two(), previous_of(path := tmp_path / "a.paleo"))
    path.write_text("{")
    window.open(path)
    assert f"(Day 2, move {len(game.history())})" in said(window)


def test_a_name_cannot_turn_the_windows_title(window):
    window.play(Session(small_game(names=["\u202eFox", "שועל"])))
    assert window.windowTitle().startswith("Fox, שועל")
