"""Provides the scaling and font sizes that the editor's widgets share."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from paleo_desktop.ui.art.palette import DIM
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.widgets.controls import TOP
from paleo_desktop.ui.widgets.screen import SMALLEST_TEXT, Screen

SMALL_TEXT, NORMAL_TEXT = 15, 17  # These are in the screen's unscaled units.
_MAX_TEXT_SCALE = 1.25


def _screen_of(widget: QWidget) -> Screen | None:
    parent = widget.parentWidget()
    while parent and not isinstance(parent, Screen):
        parent = parent.parentWidget()
    return parent if isinstance(parent, Screen) else None


def screen_scale(widget: QWidget) -> float:
    screen = _screen_of(widget)
    return screen.scale if screen else 1.0


def font_pixels(widget: QWidget, size: float) -> int:
    """Return a font size in pixels, following the text size setting as far as a field has room."""
    screen = _screen_of(widget)
    scale = screen.scale * min(screen.text_scale, _MAX_TEXT_SCALE) if screen else 1.0
    return max(SMALLEST_TEXT, round(size * scale))


class WrappedLabel(QLabel):
    """This label wraps plain text, and scales it with the screen that contains it."""

    def __init__(self, size: float = SMALL_TEXT + 1, colour: str = DIM) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.colour, self._size = colour, size

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            size = font_pixels(self, self._size)
            paint_text(
                painter,
                QRectF(self.rect()),
                self.text(),
                size,
                self.colour,
                align=TOP,
                wrap=True,
                smallest=12,
            )
