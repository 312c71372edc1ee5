"""What the window asks the speaker to play, as the mouse and the keys are used."""

import json
import socket
import sys
from tempfile import TemporaryDirectory

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from paleo_desktop import Game, load_box, self_test
from paleo_desktop.model.moves import Verb
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.platform.system import missing_sound_libraries
from paleo_desktop.ui.sound import game_sound, hung_server, output
from paleo_desktop.ui.sound.catalogue import Sound
from paleo_desktop.ui.widgets.controls import Switch
from paleo_desktop.ui.widgets.slider import Slider
from tests.support.mouse import LEFT, Hands
from tests.support.timers import fire_timers
from tests.ui.screens.driving import texts, visible

WIND, FIRE = {Sound.WIND: 0.25}, {Sound.FIRE: 0.25}


def a_moment_passes(window):
    """Long enough for all that waits on a timer, but not for the table to count as left alone."""
    fire_timers(window.pages.app.sound, 4)
    if (looking := window.pages.app.sound._ambience._looking).isActive():
        looking.timeout.emit()


def sit_down(window):
    window.play(Session(Game.new(load_box(), ["A", "B"], 1, 1)))
    a_moment_passes(window)
    return Hands(window.table)


def make(hands, verb):
    hands.make(next(move for move in hands.game.legal_moves() if move.verb is verb), dragging=False)
    a_moment_passes(hands.table.window())


def press(window, key):
    QTest.keyClick(window.windowHandle(), key)
    a_moment_passes(window)


def test_a_move_is_heard_and_its_undoing_is_not_and_the_ambience_follows_the_sun(window, speaker):
    a_moment_passes(window)
    assert speaker.opened == 0
    hands = sit_down(window)
    assert (speaker.opened, speaker.played, speaker.loops) == (1, [], WIND)
    make(hands, Verb.SLEEP)
    assert {sound for sound, _ in speaker.played} >= {Sound.CARD, Sound.DUSK}
    assert all(0.39 < gain <= 0.49 for _, gain in speaker.played)
    assert speaker.loops == FIRE
    speaker.played.clear()
    hands.undo()
    a_moment_passes(window)
    assert (speaker.played, speaker.loops) == ([], WIND)
    speaker.loops.clear()
    speaker.device_changed.emit()
    assert speaker.loops == WIND
    window.close()
    assert speaker.playing() == []


def test_the_ambience_ends_when_left_alone_or_behind_another_page_or_window(window, speaker, qtbot):
    sit_down(window)
    fire_timers(window.pages.app.sound._ambience)
    timers = window.pages.app.sound.findChildren(QTimer) + window.pages.app.sound._ambience.findChildren(
        QTimer
    )
    assert (speaker.loops, [timer for timer in timers if timer.isActive()]) == ({}, [])
    QTest.mouseMove(window.windowHandle(), QPoint(600, 300))
    a_moment_passes(window)
    assert speaker.loops == WIND
    for go, loops in ((window.navigator.link(Route.KEYS), {}), (window.navigator.go_back, WIND)):
        go()
        a_moment_passes(window)
        assert speaker.loops == loops
    qtbot.addWidget(other := QWidget())
    with qtbot.waitActive(other):
        other.show()
        other.activateWindow()
    a_moment_passes(window)
    assert speaker.loops == {}


def test_one_key_mutes_at_once_and_is_remembered_and_shown(window, speaker, home):
    (item,) = (each for each in window.findChildren(QAction) if each.text() == "M&ute\tQ")
    assert not [each for each in window.findChildren(QAction) if "&q" in each.text().lower()]
    hands = sit_down(window)
    make(hands, Verb.SLEEP)
    press(window, Qt.Key.Key_Q)
    assert speaker.playing() == [] and item.isChecked()
    assert window.toast.text() == "Sound is off. Q turns it on again."
    assert json.loads(home.settings.read_text())["muted"] is True
    speaker.played.clear()
    hands.undo()
    make(hands, Verb.EXPLORE)
    assert (speaker.played, speaker.loops) == ([], {})
    item.trigger()
    assert (speaker.loops, item.isChecked(), window.toast.text()) == (WIND, False, "Sound is on.")


def test_the_key_works_on_any_page_but_types_in_a_field_and_a_muted_game_loads_nothing(window, speaker):
    window.navigator.go_to(Route.NEW_GAME)
    field = next(each for each in window.page.findChildren(QLineEdit) if each.isVisible())
    field.setFocus()
    press(window, Qt.Key.Key_Q)
    assert field.text().endswith("q") and not window.toast.isVisible()
    window.navigator.go_to(Route.START)
    press(window, Qt.Key.Key_Q)
    make(sit_down(window), Verb.EXPLORE)
    assert speaker.opened == 0


def test_each_volume_is_set_by_mouse_keys_or_screen_reader_and_is_tried_aloud(window, speaker, home):
    window.navigator.go_to(Route.SETTINGS)
    effects, ambience = window.page.findChildren(Slider)
    (switch,) = (each for each in window.page.findChildren(Switch) if each.text() == "Sound")
    QTest.mouseClick(switch, LEFT)
    assert json.loads(home.settings.read_text())["muted"] is True
    QTest.mouseClick(effects, LEFT, pos=QPoint(effects.width() - 20, 20))  # on the figure
    assert effects.value() == 70
    QTest.mousePress(effects, LEFT, pos=QPoint(30, 20))
    QTest.mouseMove(effects, QPoint(round(effects.width() * 0.395), 20))
    QTest.mouseRelease(effects, LEFT)
    a_moment_passes(window)
    assert switch.isChecked()
    assert speaker.played == [(Sound.WOOD, pytest.approx(0.225, abs=0.025))] and speaker.loops == {}
    QTest.keyClick(ambience, Qt.Key.Key_End)
    assert speaker.loops == {Sound.WIND: 1}
    QAccessible.queryAccessibleInterface(ambience).valueInterface().setCurrentValue(20)
    QApplication.processEvents()
    stored = json.loads(home.settings.read_text())
    assert (stored["effects_volume"], stored["ambience_volume"], stored["muted"]) == (50, 20, False)
    fire_timers(window.pages.app.sound._ambience)
    assert speaker.loops == {}


def test_with_no_library_the_game_is_silent_and_unharmed(window, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    monkeypatch.delitem(sys.modules, "paleo_desktop.ui.sound.speaker", raising=False)
    monkeypatch.setattr(game_sound, "open_speaker", output.open_speaker)
    hands = sit_down(window)
    make(hands, Verb.SLEEP)
    press(window, Qt.Key.Key_Q)
    assert hands.game.history() and window.pages.app.sound.speaker is None and not window.is_asking
    assert "the game is silent" in self_test.CHECKS["sounds"]()


def test_the_settings_say_when_there_is_no_device_until_one_is_plugged_in(window, speaker):
    speaker.device_name, silent = "", "No sound device was found, so the game is silent."
    window.navigator.go_to(Route.SETTINGS)
    a_moment_passes(window)
    assert silent in texts(window.page) and not visible(window.page, Slider)
    speaker.device_name = "headphones"
    speaker.device_changed.emit()
    assert silent not in texts(window.page) and len(visible(window.page, Slider)) == 2


@pytest.mark.skipif(sys.platform != "linux" or bool(missing_sound_libraries()), reason="it needs libpulse")
def test_a_sound_server_that_never_answers_is_given_up(monkeypatch):
    monkeypatch.setattr(hung_server, "_PATIENCE", 0.1)
    with TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as server:
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/pulse")
        assert not hung_server.sound_server_hangs()
        server.bind(f"{folder}/pulse")
        server.listen()
        assert output.open_speaker() is None
