"""The settings, and where the player's files are."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QKeySequence, QPainter

from paleo_desktop.files.home import Home
from paleo_desktop.files.settings import MOTION, Setting, Settings
from paleo_desktop.ui.art.palette import DIM, GOLD
from paleo_desktop.ui.screens.scenery import paint_figure, paint_fire, paint_heading, paint_wall
from paleo_desktop.ui.screens.slabs import paint_dots, paint_panel
from paleo_desktop.ui.screens.stage import Screen
from paleo_desktop.ui.screens.widgets import CENTRE, RIGHT, TOP, Button, Label, Switch
from paleo_desktop.words.language import _

_CHOICES, _FACTS = QRectF(48, 84, 604, 486), QRectF(672, 84, 560, 486)
_TOP, _STEP = 146, 62
_Key = QKeySequence.StandardKey


def _switches() -> list[tuple[Setting[bool], str, str]]:
    """A line here gives a setting its row."""
    return [
        (MOTION, _("Motion"), _("Cards and tokens travel across the table. When off, they arrive at once."))
    ]


def _keys() -> list[tuple[str, QKeySequence]]:
    return [
        (_("Undo"), QKeySequence(_Key.Undo)),
        (_("Redo"), QKeySequence(_Key.Redo)),
        (_("Back out of an action"), QKeySequence("Esc")),
        (_("Save a copy of the game"), QKeySequence(_Key.Save)),
        (_("Open a game"), QKeySequence(_Key.Open)),
        (_("Full screen"), QKeySequence("F11")),
    ]


class SettingsScreen(Screen):
    changed = Signal(object, object)  # the Setting, and its value
    folder_requested = Signal()

    def __init__(self, settings: Settings, home: Home) -> None:
        super().__init__(_("Settings"))
        self.place(Label(_("Settings"), 38, heading=True, align=CENTRE), 490, 22, 300, 52)
        self.place(Label(_("At the table"), 26, GOLD, heading=True), 72, 98, 500, 38)
        for row, (setting, name, explanation) in enumerate(_switches()):
            switch = Switch(name)
            switch.setChecked(settings[setting])
            switch.setAccessibleDescription(explanation)
            switch.toggled.connect(partial(self._change, setting))
            self.place(switch, 67, _TOP + row * _STEP, 210, 54)
            self.place(Label(explanation), 290, _TOP + row * _STEP, 340, 50)
        self._add_facts(home)
        back = Button(_("Back"), self.escaped.emit, primary=True)
        self.place(back, 43, 585, 170, 58)
        self.first_focus = back

    def _change(self, setting: Setting[bool], on: bool) -> None:
        self.changed.emit(setting, on)

    def _add_facts(self, home: Home) -> None:
        left, width = _FACTS.left() + 24, _FACTS.width() - 48
        self.place(Label(_("Keys"), 26, GOLD, heading=True), left, 98, width, 38)
        for row, (name, keys) in enumerate(_keys()):
            written = keys.toString(QKeySequence.SequenceFormat.NativeText)
            self.place(Label(name, 19), left, _TOP + row * 32, 320, 30)
            self.place(
                Label(written, 19, heading=True, align=RIGHT), left + 322, _TOP + row * 32, width - 322, 30
            )
        self.place(Label(_("Your games"), 26, GOLD, heading=True), left, 370, width, 38)
        self.place(
            Label(_("Every game is saved after every move, in this folder:"), 19), left, 410, width, 28
        )
        self.place(Label(str(home.data), colour=DIM, align=TOP), left, 440, width, 64)
        self.place(Button(_("Show the folder"), self.folder_requested.emit), left - 5, 506, 220, 52)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
        paint_panel(painter, _CHOICES)
        paint_panel(painter, _FACTS)
        paint_dots(painter, _FACTS.left() + 24, _FACTS.right() - 24, 356)
        middle, foot = _CHOICES.center().x(), _CHOICES.bottom() - 30
        if _TOP + len(_switches()) * _STEP < foot - 190:
            paint_fire(painter, middle, foot, 84)
            paint_figure(painter, "knapper", middle - 130, foot, 130)
            paint_figure(painter, "weaver", middle + 130, foot, 130, flip=True)
