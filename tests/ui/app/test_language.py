"""Choosing a language: by the system, in Settings, and with --language."""

# ruff: noqa: F811

import json

import pytest
from PySide6.QtCore import QDate, QEvent, QLocale, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from paleo_desktop import load_box, save_game
from paleo_desktop.cli import main
from paleo_desktop.files.settings import LANGUAGE, Settings
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app import startup
from paleo_desktop.ui.app.language import apply_language
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.platform.key_names import key_name
from paleo_desktop.ui.platform.system_language import system_language
from paleo_desktop.ui.screens.learn import LessonTile
from paleo_desktop.words.i18n import language, set_language
from tests.files.own import MODULE, put
from tests.files.playing import play_on, small_box, small_game
from tests.support.pseudo_language import OPEN, PSEUDO, pseudo, pseudo_language
from tests.ui.screens.driving import (
    buttons,
    click,
    click_on,
    fields,
    make_moves,
    open_menu,
    press,
    shown,
    type_into,
    use_keys,
    visible,
)
from tests.ui.screens.fixtures import launch, unpainted, window  # noqa: F401


@pytest.fixture(autouse=True)
def offered():
    """The made-up language is among the choices, so that these tests do not depend on a translation."""
    with pseudo_language():
        set_language("en")
        yield


def settle():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # The old pages really go.


def change_to(window, name):
    use_keys(window, "Ctrl+,")
    click(window.page, name)
    settle()
    press(Qt.Key.Key_Escape)


def speaking(monkeypatch, *tags):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _self: list(tags))


@pytest.mark.parametrize(
    ("tags", "code"),
    [(("it-IT", "fr-CA", "de"), "fr"), (("en-GB", "de-DE"), "en"), (("de-Latn-CH",), "de"), (("C",), "en")],
)
def test_the_systems_language_is_the_first_that_we_have(monkeypatch, tags, code):
    speaking(monkeypatch, *tags)
    assert system_language() == code


def test_qts_words_dates_and_keys_follow(qapp):
    def qt_says():
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        return box.buttons()[0].text().replace("&", ""), QLocale().toString(QDate(2026, 5, 1), "MMMM")

    apply_language("de")
    assert qt_says() == ("Abbrechen", "Mai") and key_name("Ctrl+N") in ("Strg+N", "⌘N")
    apply_language("en")
    assert qt_says() == ("Cancel", "May")


def test_a_choice_is_stored_and_the_flag_overrules_it_without_changing_it(window, qtbot, home, monkeypatch):
    speaking(monkeypatch, "fr-FR")
    change_to(window, "Deutsch")
    set_language("en")
    qtbot.addWidget(MainWindow(small_box()))
    assert language() == "de"
    asked = shown(qtbot, MainWindow(small_box(), language="en"))
    use_keys(asked, "Ctrl+,")
    assert buttons(asked.page)["English"].isChecked() and Settings(home)[LANGUAGE] == "de"
    click(asked.page, "The system’s")
    settle()
    assert (language(), Settings(home)[LANGUAGE]) == ("fr", "")
    for code in ("en", "de"):
        press(Qt.Key.Key_Right)
        settle()
        assert language() == code and asked.focusWidget().isChecked()


def test_a_game_goes_on_in_the_new_language(window):
    window.play(Session(play_on(small_game(), 9)))
    table, moves, items = window.table, window.session.moves, len(window.menus.findChildren(QAction))
    change_to(window, "Pseudo")
    assert window.page is table and window.session.moves == moves
    assert table.accessibleName() == pseudo("The table") and pseudo("Fox") in window.windowTitle()
    assert all(OPEN in entry.line.text for entry in window.session.log)
    assert window.menuBar().actions()[0].text() == pseudo("&Game")
    assert len(window.menus.findChildren(QAction)) == items
    make_moves(window)
    open_menu(window)
    change_to(window, "English")
    click(window.page, "Main menu")
    assert "Continue" in buttons(window.page) and window.windowTitle() == "Paleo Desktop"


def test_a_lesson_and_the_pages_beneath_it_go_on(window):
    window.navigator.go_to(Route.LESSONS)
    click_on(visible(window.page, LessonTile)[1])
    table = window.lesson_table
    change_to(window, "Pseudo")
    assert window.page is table is window.lesson_table
    for name in ("Learn", "Paleo Desktop"):
        window.navigator.go_back()
        assert window.page.accessibleName() == pseudo(name)


def test_every_open_page_is_made_again_with_what_was_entered(launch):
    window = launch(load_box())
    routes = (Route.MAP, Route.HISTORY, Route.JOURNAL, Route.DAILY_DEAL, Route.GUIDED_GAME, Route.RULEBOOK)
    for route in (*routes, Route.KEYS, Route.ABOUT, Route.NEW_GAME):
        window.navigator.go_to(route)
    click(window.page, "3 groups")
    click(window.page, "Random")
    type_into(window.page, "Name of group 1", "Owls")
    modules = window.page.modules
    click(window.page, "Mix your own…")
    names = [page.accessibleName() for page in window.navigator.pushed]
    change_to(window, "Pseudo")
    assert [page.accessibleName() for page in window.navigator.pushed] == [*map(pseudo, names)]
    assert set(window.page.modules) == set(modules)
    press(Qt.Key.Key_Escape)
    assert window.page.modules == modules and window.page.seats.names == ["Owls", "", ""]
    assert pseudo("Heron") in [field.text() for field in fields(window.page).values()]


def test_the_editor_keeps_its_card_and_what_can_be_undone(window, home):
    path = put(home.cards, "k/set.toml", MODULE)
    editor = window.pages.editor.show()
    click(editor.showing, "Edit")
    click(editor.showing, "Add a card")
    document, entry = editor.document, editor.document.entry
    change_to(window, "Pseudo")
    assert editor.showing.accessibleName() == pseudo("Card editor")
    assert editor.document is document and document.entry == entry and path.read_text("utf-8") != MODULE
    use_keys(window, "Ctrl+Z")
    assert document.draft.text == MODULE


def test_the_flag(tmp_path, capsys, monkeypatch, home):
    save_game(small_game(), path := tmp_path / "game.paleo")
    hints = []
    for flag in ((), ("--language", PSEUDO)):
        assert main([*flag, "hint", str(path), "--json"]) == 0
        hints.append(json.loads(capsys.readouterr().out))
    english, other = hints
    assert other.keys() == english.keys() and other["move"] == english["move"]
    assert OPEN in other["reason"] and OPEN not in english["reason"]
    assert main(["hint", str(path), "--language", "tlh"]) == 2
    assert "there is no language 'tlh'; choose from en, de, es, fr" in capsys.readouterr().err
    asked = []
    monkeypatch.setattr(startup, "run", lambda first, language: asked.append(language) or 0)
    assert main(["--language", "DE"]) == 0 and asked == ["de"] and not home.settings.exists()


@pytest.mark.parametrize("words", [["--language=de", "check"], ["--language", "de", "check"]])
def test_the_flag_may_come_first_and_lasts_for_one_command(capsys, words):
    assert main(words) == 0
    assert capsys.readouterr().out.startswith("Keine Fehler")
    assert language() == "en"


def test_a_bad_setting_is_reported_in_the_stored_language(home):
    home.settings.parent.mkdir(parents=True, exist_ok=True)
    home.settings.write_text('{"format": 1, "language": "de", "speed": "zz"}')
    notice = Settings(home).notice
    assert "zz" in notice and "Datei" in notice and "cannot be" not in notice
