"""A yes-or-no question, laid over whatever the window shows."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from paleo_desktop.ui.art.palette import GOLD
from paleo_desktop.ui.art.picture_strokes import tint
from paleo_desktop.ui.screens.scenery import SOOT, glow, paint_figure
from paleo_desktop.ui.screens.slabs import paint_panel
from paleo_desktop.ui.screens.stage import Screen
from paleo_desktop.ui.screens.widgets import TOP, Button, Label
from paleo_desktop.words.language import _


class Question(Screen):
    """Asks before a game is given up. Esc, and the button that has the focus, keep it."""

    agreed = Signal()

    def __init__(self, title: str, text: str, yes: str) -> None:
        super().__init__(title)
        self.setAccessibleDescription(text)
        self.place(Label(title, 30, GOLD, heading=True), 520, 222, 410, 44)
        self.place(Label(text, 21, align=TOP), 520, 272, 410, 76)
        keep = Button(_("Keep the game"), self.escaped.emit, primary=True)
        self.place(keep, 515, 358, 220, 60)
        self.place(Button(yes, self.agreed.emit), 739, 358, 196, 60)
        self.first_focus = keep

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        painter.fillRect(whole, tint(SOOT, 0.72))
        paint_panel(painter, QRectF(320, 198, 640, 244), "#3a291c", "#241811")
        glow(painter, 422, 320, 100, 116, "#e08a34", 0.55)
        paint_figure(painter, "watcher", 420, 416, 192)
