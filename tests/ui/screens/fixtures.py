"""Fixtures that the tests of the screens and of the window share."""

import pytest
from PySide6.QtGui import QPixmap

from paleo_desktop.files.preferences import Guidance, Speed
from paleo_desktop.files.settings import GUIDANCE, SPEED
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.art.cache import PixmapCache
from paleo_desktop.ui.widgets.screen import Screen
from tests.files.playing import small_box
from tests.ui.screens.driving import shown


def paint_nothing(screen, event):
    """PySide goes on calling an override without owning it, so this must outlive each test."""


@pytest.fixture
def unpainted(qapp, monkeypatch):
    """Backdrops and cards would take most of the time."""
    blank = QPixmap(1, 1)
    monkeypatch.setattr(PixmapCache, "pixmap", lambda *_: blank)
    monkeypatch.setattr(Screen, "paintEvent", paint_nothing)


@pytest.fixture
def launch(qtbot, unpainted):
    """Each call starts another copy of the program, on the test's profile."""
    windows = []

    def launched(box=None):
        window = shown(qtbot, MainWindow(box or small_box()))
        window.settings._chosen |= {SPEED.key: Speed.OFF, GUIDANCE.key: Guidance.LEGAL_MOVES}
        windows.append(window)
        return window

    yield launched
    for window in windows:
        window.current_game.close()


@pytest.fixture
def window(launch):
    return launch()
