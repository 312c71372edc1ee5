"""Using the editor as its user does, with the keys and the mouse."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from paleo_desktop.ui.editor.card_editor import CardEditor
from tests.ui.screens.driving import click, click_on, visible


def keys(*sequences: str) -> None:
    for sequence in sequences:
        combination = QKeySequence(sequence)[0]
        QTest.keyClick(QApplication.focusWindow(), combination.key(), combination.keyboardModifiers())
        delete_closed_widgets()


def write(text: str) -> None:
    """A line end is Enter."""
    for letter in text:
        if letter == "\n":
            keys("Return")
        else:
            QTest.keyClicks(QApplication.focusWidget(), letter)


def delete_closed_widgets() -> None:
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def click_at(widget: QWidget, point, button=Qt.MouseButton.LeftButton) -> None:
    window = widget.window()
    QTest.mouseClick(window.windowHandle(), button, pos=widget.mapTo(window, point))
    delete_closed_widgets()


def field(editor: CardEditor, name: str) -> QWidget:
    (found,) = [each for each in visible(editor.showing, QWidget) if each.accessibleName() == name]
    return found


def click_field(editor: CardEditor, name: str) -> None:
    editor.showing.form.ensureWidgetVisible(field(editor, name))
    click_on(field(editor, name))


def fill(editor: CardEditor, name: str, text: str) -> None:
    click_field(editor, name)
    keys("Ctrl+A", "Backspace")
    write(text)


def pick(editor: CardEditor, label: str) -> None:
    grid = editor.showing.grid
    (item,) = grid.findItems(label, Qt.MatchFlag.MatchExactly)
    grid.scrollToItem(item)
    click_at(grid.viewport(), grid.visualItemRect(item).center())


def click_icon(editor: CardEditor, name: str, button=Qt.MouseButton.LeftButton) -> None:
    help_bar = editor.showing.help_bar
    (rect,) = [rect for rect, choice in help_bar.tiles() if choice.value == name]
    click_at(help_bar, rect.center().toPoint(), button)


def new_set(editor: CardEditor, *labels: str):
    click(editor.showing, "New set")
    for label in labels:
        pick(editor, label)
    return editor.showing.document
