"""The first screen, and the menu during a game."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from paleo_desktop.ui.art.palette import DIM
from paleo_desktop.ui.screens.stage import Screen
from paleo_desktop.ui.screens.title_scene import paint_name, paint_title_scene
from paleo_desktop.ui.screens.widgets import CENTRE, Button, Label, Switch
from paleo_desktop.words.language import _

_LEFT, _WIDTH = 72, 340
_MIDDLE, _STEP = 386, 70


class StartScreen(Screen):
    resume_requested = Signal()
    new_game_requested = Signal()
    rules_requested = Signal()
    quit_requested = Signal()

    def __init__(self) -> None:
        super().__init__(_("Paleo Desktop"))
        self._resume = Button("", self.resume_requested.emit, icon="tent")
        self._new = Button(_("New game"), self.new_game_requested.emit, icon="torch")
        self._buttons = (
            self._resume,
            self._new,
            Button(_("How to play"), self.rules_requested.emit, icon="help"),
            Button(_("Quit"), self.quit_requested.emit, icon="night"),
        )
        self.motion = Switch(_("Motion"))
        line = _("Outlast the night. Leave your mark on the wall.")
        self.place(Label(line, 19, align=CENTRE), 32, 194, 420, 30)
        for button in self._buttons:
            self.place(button, _LEFT, 0, _WIDTH, _STEP)
        self.place(self.motion, _LEFT + 75, 556, _WIDTH - 150, 48)
        credit = _(
            "An unofficial edition. Paleo is by Peter Rustemeyer and Hans im Glück. "
            "The cards here are this project’s own."
        )
        self.place(Label(credit, 15, DIM, align=CENTRE), 20, 628, 1240, 26)
        self.offer_game(exists=False, running=False)

    def offer_game(self, *, exists: bool, running: bool) -> None:
        """Show the way back to a game that is running, or to the end of one that is over."""
        self._resume.setText(_("Back to the game") if running else _("The last game"))
        self._resume.setVisible(exists)
        self._resume.primary, self._new.primary = running, not running
        shown = self._buttons if exists else self._buttons[1:]
        for row, button in enumerate(shown):
            self.place(button, _LEFT, _MIDDLE + (row - len(shown) / 2) * _STEP, _WIDTH, _STEP)
        self.first_focus = self._resume if running else self._new

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_title_scene(painter, whole)
        paint_name(painter, 62, 70, 100)
