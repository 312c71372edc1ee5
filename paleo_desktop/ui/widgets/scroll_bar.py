"""Paints a scroll bar as a row of fingertip marks with a bone on it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QScrollBar, QStyle, QStyleOptionSlider

from paleo_desktop.ui.art.illustration.strokes import tint
from paleo_desktop.ui.art.palette import OCHRE

_WIDTH = 16
_SHAPE = """
QScrollBar {{ width: {width}px; background: transparent; }}
QScrollBar::handle {{ min-height: {least}px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
"""


class ScrollBar(QScrollBar):
    """A scroll bar keeps its room with nothing to scroll, so the text beside it never jumps."""

    def __init__(self, colour: str) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._colour = colour

    def set_scale(self, scale: float) -> int:
        """Size the bar for the screen's scale, and return its width."""
        width = round(_WIDTH * scale)
        self.setStyleSheet(_SHAPE.format(width=width, least=3 * width))
        return width

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.maximum() == self.minimum():
            return
        option = QStyleOptionSlider()
        self.initStyleOption(option)
        handle = self.style().subControlRect(
            QStyle.ComplexControl.CC_ScrollBar, option, QStyle.SubControl.SC_ScrollBarSlider, self
        )
        side = self.width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tint(OCHRE, 0.55))
            for y in range(side // 2, self.height(), max(side, 1)):
                painter.drawEllipse(QPointF(side / 2, y), side * 0.11, side * 0.11)
            painter.setBrush(QColor(self._colour))
            painter.setPen(QPen(QColor(self._colour).darker(170), 1))
            bone = QRectF(handle).adjusted(side * 0.2, 1, -side * 0.2, -1)
            painter.drawRoundedRect(bone, side * 0.3, side * 0.3)
