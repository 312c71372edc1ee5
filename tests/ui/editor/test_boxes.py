"""Starting, filling and playing an owner's box, with the mouse and the keys."""

import shutil

import pytest
from PySide6.QtWidgets import QApplication

from paleo_desktop.files.custom.owners_boxes import box_names
from paleo_desktop.files.journal import read_journal
from paleo_desktop.files.settings import BOX
from paleo_desktop.ui.editor.box_screen import BoxScreen
from paleo_desktop.ui.editor.sandbox_screen import SandboxScreen
from tests.files.own import MODULE, put
from tests.files.playing import SAMPLES
from tests.ui.editor.driving import click_at, field, keys, pick, write
from tests.ui.screens.driving import click, click_on, texts


def status(editor):
    return next(text for text in texts(editor.showing) if text.startswith("You have entered"))


def choose_box(screen, name):
    click_on(screen.box_button)
    menu = QApplication.activePopupWidget()
    (action,) = [each for each in menu.actions() if each.text() == name]
    click_at(menu, menu.actionGeometry(action).center())


def test_a_box_is_started_filled_and_played(window, editor, tmp_path):
    click(editor.showing, "My boxes")
    pick(editor, "A new box")
    keys("Ctrl+A")
    write("Ours\n")
    assert "needs the tools, base cards, humans and two modules" in status(editor)
    click(editor.showing, "Play")
    assert window.page is editor
    click(editor.showing, "Module A")
    keys("PgDown", "Ctrl+T")
    assert isinstance(editor.showing, SandboxScreen)
    while not isinstance(editor.showing, BoxScreen):
        keys("Escape")
    assert "1 of 9" in texts(editor.showing)
    editor.take_in(
        put(tmp_path, "friend.toml", MODULE.replace('"K"', '"B"').replace("picture =", "setting ="))
    )
    for part in ("Tools", "Base cards", "Humans", "Dreams", "Ideas"):
        click(editor.showing, f"Borrow ours: {part}")
    assert status(editor) == "You have entered 3 of the printed game’s 222 cards. 1 level is ready to play."
    click(editor.showing, "Play")
    assert "This scenario lacks 17 printed cards." in texts(window.showing)
    click(window.showing, "Begin")
    deal = window.current_game.session.referee.view.deal
    assert (deal.modules, deal.box_name, window.settings[BOX]) == (("A", "B"), "Ours", deal.box)
    keys("Escape")
    window.pages.journal.journal.flush()
    assert ("spring-tide", "Spring Tide") in read_journal(window.home.in_box(deal.box).journal).cards
    assert not window.home.journal.exists()


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # There is no screen for a menu.
def test_the_box_is_chosen_on_the_new_game_screen_and_the_other_screens_follow(window):
    shutil.copytree(SAMPLES / "owners-box", window.home.in_box("ours").cards)
    put(window.home.in_box("empty").cards, "box.toml", '[box]\nname = "Empty"')
    click(window.showing, "New game")
    choose_box(window.showing, "Empty")
    assert "This box cannot be played yet" in texts(window.showing)
    click(window.showing, "Not now")
    choose_box(window.showing, "Our printed box")
    assert "I · The Reed People" in texts(window.showing)
    click(window.showing, "Back")
    click(window.showing, "Map")
    click(window.showing, "Past games")
    assert "1. B + I" in texts(window.showing)
    choose_box(window.showing, "The bundled box")
    assert "1. First Steps" in texts(window.showing)
    click(window.showing, "Back")
    click(window.showing, "Back")
    click(window.showing, "Journal")
    assert "You have met 0 of 95 cards." in texts(window.showing)
    choose_box(window.showing, "The bundled box")
    assert "You have met 0 of 95 cards." not in texts(window.showing)


def test_a_deleted_box_is_kept_aside(window, editor):
    shutil.copytree(SAMPLES / "owners-box", window.home.in_box("ours").cards)
    click(editor.showing, "My boxes")
    pick(editor, "Our printed box")
    click(editor.showing, "All its sets")
    assert editor.showing.set_list.count() == 3
    keys("Escape")
    assert field(editor, "Name of the box").text() == "Our printed box"
    click(editor.showing, "Delete the box")
    click(window.showing, "Delete")
    assert not box_names(window.home) and list(window.home.aside.glob("ours-*/raiders/set.toml"))
    assert editor.showing.set_list.count() == 0


def test_a_friends_module_with_the_same_id_works_beside_mine(window, editor, tmp_path):
    put(window.home.cards, "k/set.toml", MODULE)
    editor.take_in(
        put(
            tmp_path,
            "friend.toml",
            MODULE.replace("The Shore", "The Cliff").replace("picture =", "setting ="),
        )
    )
    assert [(each.card_set.id, each.in_use) for each in editor._merged_box.results] == [
        ("L", True),
        ("K", True),
    ]
