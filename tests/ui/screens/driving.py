"""Using the screens as a player does: by what is written on them, with the mouse and the keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QWidget

from paleo_desktop import Game, load_position
from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.coach.simulation.playout import play_out
from paleo_desktop.ui.app.startup import application
from paleo_desktop.ui.screens.game_list import GameRow
from paleo_desktop.ui.table.nodes import UiCommand
from paleo_desktop.ui.widgets.screen import Screen
from tests.files.playing import MODULES, small_box
from tests.support.mouse import Hands
from tests.support.sessions import game_in


def shown(qtbot, widget: QWidget, size=(1280, 660)) -> QWidget:
    application()
    qtbot.addWidget(widget)
    widget.resize(*size)
    with qtbot.waitActive(widget):
        widget.show()
        widget.activateWindow()
    if isinstance(widget, Screen):
        widget.setFocus()
    return widget


def visible(page: QWidget, kind: type) -> list:
    return [child for child in page.findChildren(kind) if child.isVisible()]


def buttons(page: QWidget) -> dict[str, QAbstractButton]:
    return {button.text(): button for button in visible(page, QAbstractButton)}


def rows(page: QWidget) -> list[GameRow]:
    return visible(page, GameRow)


def fields(page: QWidget) -> dict[str, QLineEdit]:
    return {field.accessibleName(): field for field in visible(page, QLineEdit)}


def texts(page: QWidget) -> list[str]:
    return [label.text() for label in visible(page, QLabel)]


def click_on(widget: QWidget) -> None:
    """Through the window, so that whatever covers the widget takes the click."""
    window = widget.window()
    QTest.mouseClick(
        window.windowHandle(), Qt.MouseButton.LeftButton, pos=widget.mapTo(window, widget.rect().center())
    )


def click(page: QWidget, text: str) -> None:
    click_on(buttons(page)[text])


def press(*keys: Qt.Key) -> None:
    for key in keys:
        QTest.keyClick(QApplication.focusWindow(), key)


def use_keys(window, keys) -> None:
    with_modifiers = QKeySequence(keys)[0]
    QTest.keyClick(window.windowHandle(), with_modifiers.key(), with_modifiers.keyboardModifiers())


def menu_item(window, text: str) -> QAction:
    return next(each for each in window.menus.findChildren(QAction) if each.text().replace("&", "") == text)


def type_into(page: QWidget, name: str, text: str) -> None:
    field = fields(page)[name]
    click_on(field)
    QTest.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    press(Qt.Key.Key_Backspace)
    QTest.keyClicks(field, text)


def contrast(one: QColor, other: QColor) -> float:
    def luminance(colour: QColor) -> float:
        parts = (colour.redF(), colour.greenF(), colour.blueF())
        red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in parts)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def lost_game(seed: int = 4071, names=("<b>x</b>", "Owls & Co")) -> Game:
    game = Game.new(small_box(), MODULES, groups=len(names), seed=seed, names=names)
    play_out(game, PLAYERS["random"](1))
    assert game.outcome == "lost"
    return game


def won_game() -> Game:
    """With sixteen humans alive, which is as full as the end screen gets."""
    fowler = {"id": "fowler", "title": "Fowler", "back": "human", "human": {"health": 3}}
    groups = [{"humans": ["fowler"] * 4}] * 4
    return load_position({"step": "over", "day": 12, "victory": 5, "group": groups, "card": [fowler]})


def make_moves(window, count: int = 1) -> None:
    """On the table, with the mouse."""
    for _ in range(count):
        Hands(window.table).make(game_in(window.session).legal_moves()[0], dragging=False)


def open_menu(window) -> None:
    Hands(window.table).press_button(UiCommand.MENU)


def said(window) -> str:
    return " ".join(texts(window.showing))
