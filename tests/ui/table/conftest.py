import pytest
from PySide6.QtGui import QPixmap

from paleo_desktop.ui.art.cache import PixmapCache
from paleo_desktop.ui.table import prerender


@pytest.fixture
def unpainted(qapp, monkeypatch):
    """For sweeps of thousands of gestures, where painting would take most of the time."""
    blank = QPixmap(1, 1)
    monkeypatch.setattr(PixmapCache, "pixmap", lambda *_: blank)
    monkeypatch.setattr(PixmapCache, "reserve", lambda *_: None)
    monkeypatch.setattr(prerender, "prepare_stamps", lambda *_: 0)
