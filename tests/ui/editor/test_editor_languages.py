"""The editor and the printed cards in other languages than English."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QAbstractButton, QLabel, QListWidget, QWidget

from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.custom import local_shorthand
from paleo_desktop.files.custom.shorthand import read_line
from paleo_desktop.ui.editor import form_rows
from paleo_desktop.ui.editor.keys import EditorCommand
from paleo_desktop.ui.printing import card_painter
from paleo_desktop.ui.printing.content import sets_of_box
from paleo_desktop.ui.printing.paper import Paper
from paleo_desktop.ui.printing.pdf import PrintJob
from paleo_desktop.words.catalogue import LANGUAGES
from paleo_desktop.words.i18n import _, in_language
from tests.support.pseudo_language import pseudo_language, unmarked_words
from tests.ui.editor.driving import fill, keys, new_set, pick
from tests.ui.screens.driving import click, visible

# Keys of the keyboard, the words that an example leaves to the user, and ids.
NOT_OURS = re.compile(r"(Ctrl|Alt)\+\w+|PgDown|\bwolf\b|\bID\b|\S*[/\\]\S*|\S+-\S+")


def texts_on(screen):
    for widget in visible(screen, QWidget):
        yield from (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        if isinstance(widget, QListWidget):
            yield from (widget.item(row).text() for row in range(widget.count()))
        if spec := getattr(widget, "spec", None):
            yield from (spec.caption, spec.help, spec.example)
            yield from (text for each in spec.choices for text in (each.label, each.text))


@pytest.fixture
def pseudo():
    with pseudo_language():
        yield


def test_the_editor_shows_no_unmarked_text(pseudo, window):
    click(window.showing, _("My cards"))
    editor, seen = window.page, set()

    def go(*steps):
        for step, label in steps:
            step(editor.showing if step is click else editor, _(label))
            seen.update(texts_on(editor.showing))

    go((click, "New set"), (pick, "A new module"))
    document = editor.document
    editor.showing.execute(EditorCommand.ADD)
    for path, value in (
        (("action", 0, "gain"), {"zzz": 1}),
        (("action", 0, "pay"), {"?": 1}),
        (("action", 0, "needs"), "1 zz / 2 b"),
        (("danger",), True),
    ):
        editor.showing.put(path, value)
    document.check()
    assert len(document.errors[document.entry]) == 4
    seen.update(texts_on(editor.showing))
    go((click, "Photos…"), (click, "Back"), (click, "Print…"), (click, "Back"), (click, "Back"))
    for template in ("The tool table", "The levels"):
        go((click, "New set"), (pick, template))
        editor.document.open(0)
        seen.update(texts_on(editor.showing))
        go((click, "Back"))
    go((click, "My boxes"), (pick, "A new box"))
    assert len(seen) > 500
    own = {level.name for level in load_box().levels}  # A copy of the levels is the user's own text.
    texts = (text for text in seen if not any(text.startswith(name) for name in own))
    assert [text for text in texts if unmarked_words(re.sub(r"\b[AEI]\b", "", NOT_OURS.sub("", text)))] == []


def test_each_example_in_the_help_parses_in_every_language(editor, monkeypatch):
    document = new_set(editor, "A new module")
    editor.showing.execute(EditorCommand.ADD)
    shown = []

    def recording(function):
        def record(line, part, *tools):
            shown.append((line, part, function(line, part, *tools)))
            return shown[-1][-1]

        return record

    for name in ("example", "short_example"):
        monkeypatch.setattr(form_rows, name, recording(getattr(local_shorthand, name)))
    for code in LANGUAGES:
        shown.clear()
        with in_language(code):
            form_rows.form_rows(document)
            assert len(shown) > 15
            for english, part, typed in shown:
                table = read_line(english, part, document.tools)
                assert isinstance(table, dict)
                assert local_shorthand.read_typed(typed, part, document.tools) == table, (code, typed)


def test_typed_words_are_stored_as_english_keys(pseudo, window):
    click(window.showing, _("My cards"))
    editor = window.page
    click(editor.showing, _("New set"))
    pick(editor, _("A new module"))
    keys("Ctrl+N")
    name = editor.showing.form.fields["action", 0, "gain"].accessibleName()
    fill(editor, name, "2 torches")
    keys("Return")
    assert editor.document.draft.get(1, ("action", 0, "gain")) == {"torch": 2}
    assert editor.showing.form.fields["action", 0, "gain"].text() == "2 törchés"
    assert editor.document.draft.get(1, ("title",)) == _("New card")


def test_bundled_cards_are_printed_in_the_language(pseudo, qapp, monkeypatch):
    painted = []
    monkeypatch.setattr(
        card_painter, "paint_text", lambda _painter, _rect, text, *_a, **_k: painted.append(text)
    )
    for name in ("paint_action", "paint_vitals", "stamp_icon"):
        monkeypatch.setattr(card_painter, name, lambda *_values: None)
    monkeypatch.setattr(card_painter, "_picture", lambda *_values: QImage())
    job = PrintJob(sets_of_box(load_box(), Path())[:1], Paper.A4)
    image = QImage(10, 10, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for face in dict.fromkeys(card.front for card in job.cards):
            card_painter.paint_side(painter, QRectF(), face, 10)
    assert len(painted) > 50
    assert [text for text in painted if unmarked_words(text)] == []
