"""How a game ended: the painting, the skulls, and who is left to see them."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from paleo_desktop.model.cards import Box
from paleo_desktop.model.view import View
from paleo_desktop.ui.art.icons import paint_marker
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD
from paleo_desktop.ui.screens.end_scene import paint_end_scene
from paleo_desktop.ui.screens.slabs import paint_dots, paint_panel
from paleo_desktop.ui.screens.stage import Screen
from paleo_desktop.ui.screens.widgets import BODY, TOP, Button, Label
from paleo_desktop.words.language import _
from paleo_desktop.words.names import group_name, join_commas
from paleo_desktop.words.prompts import ending

_PANEL = QRectF(806, 30, 442, 602)
_LEFT, _WIDTH = 830, 394
_SURVIVORS = QRectF(_LEFT, 296, _WIDTH, 196)


class EndScreen(Screen):
    new_game_requested = Signal()
    again_requested = Signal()

    def __init__(self, box: Box, view: View) -> None:
        headline, sentence = ending(view)
        super().__init__(headline)
        self.setAccessibleDescription(sentence)
        self._view = view
        self._won = view.outcome == "won"
        self.place(Label(headline, 34, GOLD if self._won else BONE, heading=True), _LEFT, 46, _WIDTH, 50)
        self.place(Label(sentence, 19, align=TOP), _LEFT, 100, _WIDTH, 72)
        self._add_facts(box)
        self._add_survivors()
        new_game = Button(_("New game"), self.new_game_requested.emit, icon="torch", primary=True)
        self.place(new_game, _LEFT - 5, 498, _WIDTH + 10, 66)
        half = (_WIDTH + 10) / 2
        self.place(Button(_("Same deal again"), self.again_requested.emit), _LEFT - 5, 564, half, 54)
        self.place(Button(_("Look at the table"), self.escaped.emit), _LEFT - 5 + half, 564, half, 54)
        self.first_focus = new_game

    def _add_facts(self, box: Box) -> None:
        deal = self._view.deal
        facts = [
            (_("Days"), str(self._view.day), 64),
            (_("Scenario"), _scenario_name(box, deal.modules), 180),
        ]
        if deal.modules:
            facts.append((_("Deal number"), str(deal.seed), 150))
        x = _LEFT
        for name, value, width in facts:
            self.place(Label(name, BODY, DIM), x, 188, width - 6, 24)
            self.place(Label(value, 22, heading=True), x, 210, width - 6, 44)
            x += width

    def _add_survivors(self) -> None:
        self.place(Label(_("Survivors"), BODY, DIM), _LEFT, 270, _WIDTH, 24)
        for index, group in enumerate(self._view.groups):
            row = self._row(index)
            humans = join_commas(human.card.title for human in group.humans) or _("Nobody")
            self.place(
                Label(group_name(self._view, index), 19, heading=True),
                row.x() + 40,
                row.y(),
                124,
                row.height(),
            )
            self.place(Label(humans, 19), row.x() + 170, row.y(), row.width() - 170, row.height())

    def _row(self, group: int) -> QRectF:
        height = min(_SURVIVORS.height() / len(self._view.groups), 58)
        return QRectF(_LEFT, _SURVIVORS.top() + group * height, _WIDTH, height)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_end_scene(painter, whole, self._view)
        if self._won:
            paint_panel(painter, _PANEL)
        else:
            paint_panel(painter, _PANEL, "#1e2030", "#13131c")
        for y in (178, 260):
            paint_dots(painter, _LEFT, _LEFT + _WIDTH, y)
        for group in range(len(self._view.groups)):
            paint_marker(painter, group, QRectF(_LEFT, self._row(group).center().y() - 18, 32, 36))


def _scenario_name(box: Box, modules: tuple[str, ...]) -> str:
    level = next((level for level in box.levels if set(level.modules) == set(modules)), None)
    return level.name if level else " + ".join(modules) or _("A set position")
