"""Going from screen to screen by keys, and what a screen reader is told on the way."""

# ruff: noqa: F811
import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from paleo_desktop import load_box
from paleo_desktop.files.preferences import Speed
from paleo_desktop.files.settings import SKULL_WARNING, SPEED
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.widgets import screen as stage
from paleo_desktop.ui.widgets import toast
from paleo_desktop.ui.widgets.dialog import Answer
from tests.ui.screens.driving import buttons, click, fields, press, texts, type_into
from tests.ui.screens.fixtures import launch, window  # noqa: F401


@pytest.fixture
def heard(monkeypatch):
    said = []
    for module in (stage, toast):
        monkeypatch.setattr(module, "is_listening", lambda: True)
        monkeypatch.setattr(module, "announce", lambda _source, text: said.append(text))
    return said


def test_the_focus_goes_straight_to_a_control_and_the_screen_is_named(window, heard):
    holders, screen = [], window.showing

    def note(_old, new):
        holders.append(new)

    buttons(screen)["New game"].setFocus()
    QApplication.instance().focusChanged.connect(note)
    press(Qt.Key.Key_Return)
    QApplication.instance().focusChanged.disconnect(note)
    assert [each.text() for each in holders if each] == ["Begin"]
    window.ask("Sure?", "It cannot be undone.", Answer("No"))
    window.toast.say("Saved.")
    assert heard == ["New game", "Sure?\nIt cannot be undone.", "Saved."]


@pytest.mark.parametrize("by_keys", [True, False])
def test_the_table_goes_on_in_the_manner_in_which_the_game_was_begun(window, by_keys):
    click(window.showing, "New game")
    for stone in ("Begin", "Set out"):
        press(Qt.Key.Key_Return) if by_keys else click(window.showing, stone)
    assert ("Enter" in window.table.current_layout.nodes["prompt"].body.name) == by_keys
    assert (window.table.keyboard_focus.hit is not None) == by_keys


def test_the_groups_names_are_there_at_the_next_start(launch, home):
    window = launch()
    click(window.showing, "New game")
    type_into(window.showing, "Name of group 2", "<b>Zoe & Co")
    click(window.showing, "Begin")
    assert json.loads(home.settings.read_text("utf-8"))["group_names"] == ["", "<b>Zoe & Co", "", ""]
    window = launch()
    for route in (Route.NEW_GAME, Route.GUIDED_GAME):
        window.navigator.go_to(route)
        assert [fields(window.showing)[f"Name of group {n}"].text() for n in (1, 2)] == ["Fox", "<b>Zoe & Co"]


def test_a_screen_readers_toggle_does_what_a_click_does(launch):
    window = launch(load_box())

    def toggle(text):
        QAccessible.queryAccessibleInterface(buttons(window.showing)[text]).actionInterface().doAction(
            "Toggle"
        )

    window.navigator.go_to(Route.SETTINGS)
    toggle("Slow")
    toggle("Skull warning")
    assert (window.settings[SPEED], window.settings[SKULL_WARNING]) == (Speed.SLOW, False)
    window.navigator.go_to(Route.NEW_GAME)
    toggle(name := load_box().levels[1].name)
    assert name in texts(window.showing)
    click(window.showing, "Mix your own…")
    toggle(next(text for text, tile in buttons(window.showing).items() if tile.isChecked()))
    assert "Choose two modules" in texts(window.showing)
