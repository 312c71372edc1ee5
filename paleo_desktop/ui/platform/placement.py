"""Sizes and places the window, at the first start and as it was last left."""

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMainWindow

from paleo_desktop.files.settings import Placement

_OPENING, _SMALLEST = QSize(1280, 660), QSize(900, 460)  # of a page, under the menu bar
_BORDER = QMargins(4, 32, 4, 4)  # a guess, as the window has no border to measure until it is shown


def placement_of(window: QMainWindow) -> Placement:
    place = window.normalGeometry() if window.normalGeometry().isValid() else window.geometry()
    return Placement(
        place.x(), place.y(), place.width(), place.height(), window.isMaximized(), window.isFullScreen()
    )


def put_in_place(window: QMainWindow, last: Placement | None) -> None:
    bar = window.menuBar()
    extra = QSize(0, 0 if bar.isNativeMenuBar() else bar.sizeHint().height())
    window.setMinimumSize(_SMALLEST + extra)
    if last is None:
        window.resize((_OPENING + extra).boundedTo(window.screen().availableSize().shrunkBy(_BORDER)))
        return
    wanted = QRect(last.x, last.y, last.width, last.height)
    wanted.setSize(wanted.size().expandedTo(window.minimumSize()))
    window.setGeometry(on_a_screen(wanted, [each.availableGeometry() for each in QGuiApplication.screens()]))
    state = Qt.WindowState.WindowMaximized if last.maximised else Qt.WindowState.WindowNoState
    window.setWindowState(state | Qt.WindowState.WindowFullScreen if last.full_screen else state)


def on_a_screen(wanted: QRect, screens: list[QRect]) -> QRect:
    """Move the window wholly onto the screen that holds most of it, or else onto the first."""
    screen = max(screens, key=lambda each: (each & wanted).width() * (each & wanted).height())
    room = screen.adjusted(0, _BORDER.top(), 0, 0)
    place = QRect(wanted.topLeft(), wanted.size().boundedTo(room.size()))
    if not screen.intersects(wanted):
        place.moveCenter(room.center())
    place.moveLeft(max(room.left(), min(place.left(), room.right() + 1 - place.width())))
    place.moveTop(max(room.top(), min(place.top(), room.bottom() + 1 - place.height())))
    return place
