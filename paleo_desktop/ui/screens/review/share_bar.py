"""Provides a bar that is filled to some share: of a search's work, or of the tries that were won."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QProgressBar

from paleo_desktop.ui.art.controls import rounded
from paleo_desktop.ui.art.palette import SHADE
from paleo_desktop.ui.widgets.theme import EDGE


class ShareBar(QProgressBar):
    """Paints a groove in the stone, and keeps Qt's role and value for a screen reader."""

    def __init__(self, name: str, colour: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.colour = colour

    def show_share(self, share: float) -> None:
        self.setValue(round(100 * share))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        groove = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        shape = rounded(groove, groove.height() / 3)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(shape, QColor(SHADE))
            painter.strokePath(shape, QPen(QColor(EDGE), 1))
            painter.setClipRect(QRectF(0, 0, self.width() * max(self.value(), 0) / 100, self.height()))
            painter.fillPath(shape, QColor(self.colour))
