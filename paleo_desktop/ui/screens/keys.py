"""Every key, as this platform names it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QPainter

from paleo_desktop.ui.art.palette import GOLD
from paleo_desktop.ui.screens.scenery import paint_heading, paint_wall
from paleo_desktop.ui.screens.slabs import paint_panel
from paleo_desktop.ui.screens.stage import Screen
from paleo_desktop.ui.screens.widgets import CENTRE, Button, Label
from paleo_desktop.words.keys import key_list
from paleo_desktop.words.language import _

_TABLE, _ANYWHERE = QRectF(24, 84, 780, 488), QRectF(818, 84, 438, 488)
_Key = QKeySequence.StandardKey


def _named(*keys: QKeySequence.StandardKey | str) -> str:
    return ", ".join(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys)


def _anywhere() -> list[tuple[str, str]]:
    return [
        (_("Tab, Arrows"), _("Move between buttons")),
        (_("Space"), _("Press the button")),
        (_("Esc"), _("Go back")),
        (_named(_Key.New), _("New game")),
        (_named(_Key.Open), _("Open a game")),
        (_named(_Key.Save), _("Save a copy of the game")),
        (_named("Ctrl+,"), _("Settings")),
        (_named(_Key.ZoomIn), _("Larger text")),
        (_named(_Key.ZoomOut), _("Smaller text")),
        (_named("F11"), _("Full screen")),
        (_named("F1"), _("Rulebook")),
        (_named("Ctrl+Q"), _("Quit")),
    ]


class KeysScreen(Screen):
    def __init__(self) -> None:
        super().__init__(_("Keys"))
        self.place(Label(_("Keys"), 38, heading=True, align=CENTRE), 490, 22, 300, 52)
        self._add(_TABLE, _("At the table"), key_list(_named(_Key.Undo), _named(_Key.Redo)), 210)
        self._add(_ANYWHERE, _("Anywhere"), _anywhere(), 140)
        self.first_focus = back = Button(_("Back"), self.escaped.emit, primary=True)
        self.place(back, 19, 585, 160, 58)

    def _add(self, panel: QRectF, title: str, rows: Sequence[tuple[str, str]], column: float) -> None:
        room = panel.adjusted(24, 52, -16, -10)
        self.place(Label(title, 26, GOLD, heading=True), room.left(), 94, room.width(), 38)
        height = room.height() / len(rows)
        for index, (keys, means) in enumerate(rows):
            top = room.top() + index * height
            self.place(Label(keys, 18, heading=True), room.left(), top, column - 8, height)
            self.place(Label(means, 18), room.left() + column, top, room.width() - column, height)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
        paint_panel(painter, _TABLE)
        paint_panel(painter, _ANYWHERE)
