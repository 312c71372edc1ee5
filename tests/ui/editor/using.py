"""Using the editor as its user does, with the keys and the mouse."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from paleo_desktop.ui.editor.navigator import Studio
from tests.ui.screens.driving import click, click_on, visible


def keys(*sequences: str) -> None:
    for sequence in sequences:
        combination = QKeySequence(sequence)[0]
        QTest.keyClick(QApplication.focusWindow(), combination.key(), combination.keyboardModifiers())
        settle()


def write(text: str) -> None:
    """A line end is Enter."""
    for letter in text:
        if letter == "\n":
            keys("Return")
        else:
            QTest.keyClicks(QApplication.focusWidget(), letter)


def settle() -> None:
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def click_at(widget: QWidget, point, button=Qt.MouseButton.LeftButton) -> None:
    window = widget.window()
    QTest.mouseClick(window.windowHandle(), button, pos=widget.mapTo(window, point))
    settle()


def field(studio: Studio, name: str) -> QWidget:
    (found,) = [each for each in visible(studio.showing, QWidget) if each.accessibleName() == name]
    return found


def click_field(studio: Studio, name: str) -> None:
    studio.showing.form.ensureWidgetVisible(field(studio, name))
    click_on(field(studio, name))


def fill(studio: Studio, name: str, text: str) -> None:
    click_field(studio, name)
    keys("Ctrl+A", "Backspace")
    write(text)


def pick(studio: Studio, label: str) -> None:
    grid = studio.showing.grid
    (item,) = grid.findItems(label, Qt.MatchFlag.MatchExactly)
    grid.scrollToItem(item)
    click_at(grid.viewport(), grid.visualItemRect(item).center())


def click_icon(studio: Studio, name: str, button=Qt.MouseButton.LeftButton) -> None:
    strip = studio.showing.strip
    (rect,) = [rect for rect, choice in strip.tiles() if choice.value == name]
    click_at(strip, rect.center().toPoint(), button)


def begin(studio: Studio, *labels: str):
    click(studio.showing, "New set")
    for label in labels:
        pick(studio, label)
    return studio.showing.work
