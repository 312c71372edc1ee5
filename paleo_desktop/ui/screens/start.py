"""The first screen: the main menu, and the games that are not finished."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from paleo_desktop.files.shelf import Entry
from paleo_desktop.model.cards import Level
from paleo_desktop.ui.art.palette import DIM, GOLD
from paleo_desktop.ui.screens.game_list import ROW, GameList
from paleo_desktop.ui.screens.slabs import paint_panel
from paleo_desktop.ui.screens.stage import Screen
from paleo_desktop.ui.screens.title_scene import paint_name, paint_title_scene
from paleo_desktop.ui.screens.widgets import CENTRE, Button, Label
from paleo_desktop.words.language import _

_LEFT, _WIDTH = 72, 340
_MIDDLE, _STEP = 388, 70
_ROWS = QRectF(620, 74, 620, 3 * ROW)  # in the sky, clear of the mammoth


class StartScreen(Screen):
    continue_requested = Signal()
    new_game_requested = Signal()
    history_requested = Signal()
    rules_requested = Signal()
    open_requested = Signal()
    settings_requested = Signal()
    quit_requested = Signal()
    chosen = Signal(object)  # an Entry
    delete_requested = Signal(object)

    def __init__(self) -> None:
        super().__init__(_("Paleo Desktop"))
        self._continue = Button(_("Continue"), self.continue_requested.emit, icon="tent", primary=True)
        self._new = Button(_("New game"), self.new_game_requested.emit, icon="torch")
        self._buttons = (
            self._continue,
            self._new,
            Button(_("How to play"), self.rules_requested.emit, icon="help"),
            Button(_("History"), self.history_requested.emit, icon="victory"),
        )
        line = _("Outlast the night. Leave your mark on the wall.")
        self.place(Label(line, 19, align=CENTRE), 32, 194, 420, 30)
        for button in self._buttons:
            self.place(button, _LEFT, 0, _WIDTH, _STEP)
        lesser = (
            Button(_("Open…"), self.open_requested.emit),
            Button(_("Settings"), self.settings_requested.emit),
            Button(_("Quit"), self.quit_requested.emit),
        )
        for column, button in enumerate(lesser):
            self.place(button, _LEFT + column * _WIDTH / len(lesser), 556, _WIDTH / len(lesser), 50)
        self._heading = Label(_("Unfinished games"), 24, GOLD, heading=True)
        self.place(self._heading, _ROWS.left() + 8, _ROWS.top() - 44, 330, 36)
        self._games = GameList(self, _ROWS, self.chosen.emit, self.delete_requested.emit)
        credit = _(
            "An unofficial edition. Paleo is by Peter Rustemeyer and Hans im Glück. "
            "The cards here are this project’s own."
        )
        self.place(Label(credit, 15, DIM, align=CENTRE), 20, 628, 1240, 26)
        self._rows = 0
        self.offer((), (), can_continue=False)

    def offer(self, games: Sequence[Entry], levels: Sequence[Level], *, can_continue: bool) -> None:
        self._continue.setVisible(can_continue)
        self._new.primary = not can_continue
        shown = self._buttons if can_continue else self._buttons[1:]
        for row, button in enumerate(shown):
            self.place(button, _LEFT, _MIDDLE + (row - len(shown) / 2) * _STEP, _WIDTH, _STEP)
        self.first_focus = shown[0]
        self._heading.setVisible(bool(games))
        self._games.show(games, levels)
        self._rows = min(len(games), int(_ROWS.height() // ROW))
        self.update()

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_title_scene(painter, whole)
        paint_name(painter, 62, 70, 100)

    def paint_changing(self, painter: QPainter) -> None:
        if self._rows:
            rows = QRectF(_ROWS.left(), _ROWS.top(), _ROWS.width(), self._rows * ROW)
            paint_panel(painter, rows.adjusted(-12, -56, 12, 8))
