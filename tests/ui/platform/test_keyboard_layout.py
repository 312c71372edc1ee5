"""Shortcuts on other keyboards, with each key event as that system's Qt makes it."""

# ruff: noqa: F811, RUF001
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from paleo_desktop import load_box
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.platform import system
from paleo_desktop.ui.platform.keyboard_layout import shortcut_of
from paleo_desktop.ui.screens.journal.ways_screen import WaysScreen
from paleo_desktop.ui.screens.settings import SettingsScreen
from tests.files.playing import small_game
from tests.ui.editor.driving import keys, new_set
from tests.ui.screens.driving import fields, make_moves
from tests.ui.screens.fixtures import launch, unpainted, window  # noqa: F401

M = Qt.KeyboardModifier
PLAIN, CTRL, SHIFT, ALT = M.NoModifier, M.ControlModifier, M.ShiftModifier, M.AltModifier
# For each cap of a US keyboard: X11's key code, and the Mac's. Windows uses the cap itself.
CODES = {
    **{"1": (10, 0x12), "2": (11, 0x13), "3": (12, 0x14), "4": (13, 0x15), "A": (38, 0x00), "D": (40, 0x02)},
    **{"E": (26, 0x0E), "G": (42, 0x05), "H": (43, 0x04), "J": (44, 0x26), "L": (46, 0x25), "M": (58, 0x2E)},
    **{"N": (57, 0x2D), "Q": (24, 0x0C), "S": (39, 0x01), "T": (28, 0x11), "V": (55, 0x09), "W": (25, 0x0D)},
    **{"Y": (29, 0x10), "Z": (52, 0x06), "/": (61, 0x2C), ",": (59, 0x2B)},
}


@pytest.fixture(params=["linux", "win32", "darwin"])
def each_system(request, monkeypatch):
    monkeypatch.setattr(system, "NAME", request.param)
    if request.param == "win32":  # There, inverting a flag keeps only the lower ones.
        monkeypatch.setattr(M, "__invert__", lambda flag: M((flag.value & -flag.value) - 1))


def key_event(cap, sign, modifiers=PLAIN):
    """`cap` is where the key is, and `sign` is what the layout has there."""
    (x11, mac), windows = CODES[cap], {"/": 0xBF, ",": 0xBC}.get(cap, ord(cap))
    scan, virtual = {"linux": (x11, ord(sign)), "darwin": (0, mac), "win32": (x11 - 8, windows)}[system.NAME]
    text = "" if modifiers & CTRL and not modifiers & ALT else sign
    return QKeyEvent(QEvent.Type.KeyPress, ord(sign.upper()), modifiers, scan, virtual, 0, text)


def strike(*key):
    QApplication.sendEvent(QApplication.focusWidget(), key_event(*key))


def name_of(*key):
    return QKeySequence(shortcut_of(key_event(*key))).toString()


@pytest.mark.parametrize(
    ("layout", "row"), [("French", "&é\"'"), ("Czech", "+ěšč"), ("Persian", "۱۲۳۴"), ("Thai", "ๅ/-ภ")]
)
def test_digits_need_no_shift_and_forgive_it(each_system, layout, row):
    for digit, sign in zip("1234", row, strict=True):
        assert name_of(digit, sign, CTRL) == name_of(digit, digit, CTRL | SHIFT) == f"Ctrl+{digit}"


@pytest.mark.parametrize(
    ("layout", "signs"),
    [("Russian", "фвупродьтыемня"), ("Greek", "αδεγηξλμνστωυζ"), ("Hindi", "ो्ाुपरतसलेूनबॆ")],
)
def test_a_letter_of_another_alphabet_stands_for_the_latin_one_on_its_key(each_system, layout, signs):
    for cap, sign in zip("ADEGHJLMNSTVYZ", signs, strict=True):
        assert (name_of(cap, sign), name_of(cap, sign, CTRL)) == (cap, f"Ctrl+{cap}")


@pytest.mark.parametrize(
    ("key", "name"),
    [
        (("Q", "a"), "A"),  # A Latin letter is itself, wherever the layout puts it.
        (("W", "z", CTRL), "Ctrl+Z"),
        (("W", "?", CTRL | ALT), "?"),  # AltGr, on Windows in Brazil
        (("W", "?", M.GroupSwitchModifier), "?"),
        (("A", "ą", CTRL | ALT), "ą".upper()),
        (("E", "€", CTRL | ALT), "€"),
        (("E", "€"), "€"),
        (("3", "#", CTRL | ALT), "#"),
        (("H", "h", CTRL | ALT), "Ctrl+Alt+H"),
        ((",", "б", CTRL), "Ctrl+,"),
        (("/", "؟", SHIFT), "Shift+?"),
    ],
)
def test_what_a_layout_types_is_not_taken_for_another_shortcut(each_system, key, name):
    assert name_of(*key) == name


def test_the_editor_on_a_french_keyboard(launch):
    window = launch(load_box())
    editor = window.pages.editor.show()
    new_set(editor, "A new module")
    keys("Ctrl+N")
    reached = set()
    for digit, sign in zip("14", "&'", strict=True):
        strike(digit, sign, CTRL)
        reached.add(field := QApplication.focusWidget())
        keys(f"Ctrl+{digit}")
        assert QApplication.focusWidget() is field
    assert len(reached) == 2


def test_the_table_and_its_pages_on_a_russian_keyboard(window):
    window.play(Session(small_game()))
    before = window.session.referee.view
    make_moves(window)
    strike("Z", "я", CTRL)
    assert window.session.referee.view == before
    strike("V", "м")
    assert isinstance(window.showing, WaysScreen)
    strike("V", "м")
    assert window.showing is window.table


def test_the_menus_when_the_only_layout_is_russian(window):
    strike(",", "б", CTRL)
    assert isinstance(window.showing, SettingsScreen)
    window.ask("Title", "Text")
    strike("N", "т", CTRL)
    assert isinstance(window.page, SettingsScreen)


def test_a_letter_typed_with_altgr_begins_a_search_of_the_rulebook(window):
    window.navigator.go_to(Route.RULEBOOK)
    (search,) = fields(window.showing).values()
    window.showing.keyPressEvent(key_event("S", "ś", CTRL | ALT))
    assert search.text() == "ś"
