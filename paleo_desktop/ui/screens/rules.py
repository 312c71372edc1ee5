"""How to play, on one page."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from paleo_desktop.model.deal import CHOICES, GOAL
from paleo_desktop.ui.art.palette import GOLD
from paleo_desktop.ui.screens import rule_pictures
from paleo_desktop.ui.screens.scenery import paint_heading, paint_wall
from paleo_desktop.ui.screens.slabs import chipped, paint_panel, paint_slab
from paleo_desktop.ui.screens.stage import Screen
from paleo_desktop.ui.screens.widgets import CENTRE, TOP, Button, Label
from paleo_desktop.words.language import _

_COLUMNS = 3


def _topics() -> list[tuple[str, str, Callable[[QPainter], None]]]:
    goal = _(
        "You all win or lose together. Earn the {goal} pieces of the cave painting "
        "before the tribe takes {goal} skulls. The cards will show you how: explore, and remember."
    )
    turn = _(
        "Each group picks one of its top {choices} cards by the back. Reveal, then take one action: have the "
        "abilities, pay the cost, take the gain. Cards paid from your deck shorten your day."
    )
    helping = _(
        "Instead of acting, use your card to help another group. Strength, awareness and skill add up, "
        "and a helper may share the gains and the damage."
    )
    damage = _(
        "Red backs warn of dangers, which cannot be ignored. Paying a red back hurts too. Damage goes on one "
        "human, unless a pelt stops it. Too much kills, and each death is a skull."
    )
    night = _(
        "A group sleeps when its deck is empty, or sooner. When all sleep, each human eats one food or "
        "costs a skull. Then meet each mission’s demand, and a new day is dealt."
    )
    gestures = _(
        "What is lit can move: drag it to a lit place, or click it and then the place. Click an action to "
        "take it. Drop your card on another to help. Right-click anything to read it large."
    )
    return [
        (_("The goal"), goal.format(goal=GOAL), rule_pictures.goal),
        (_("A turn"), turn.format(choices=CHOICES), rule_pictures.turn),
        (_("Helping"), helping, rule_pictures.helping),
        (_("Damage"), damage, rule_pictures.damage),
        (_("The night"), night, rule_pictures.night),
        (_("At the table"), gestures, rule_pictures.gestures),
    ]


def _panel(index: int) -> QRectF:
    return QRectF(28 + index % _COLUMNS * 413, 86 + index // _COLUMNS * 284, 398, 270)


class RulesScreen(Screen):
    def __init__(self) -> None:
        super().__init__(_("How to play"))
        self.place(Label(_("How to play"), 38, heading=True, align=CENTRE), 490, 22, 300, 52)
        for index, (title, text, _picture) in enumerate(_topics()):
            panel = _panel(index)
            self.place(Label(title, 23, GOLD, heading=True), panel.x() + 20, panel.y() + 134, 358, 32)
            self.place(Label(text, align=TOP), panel.x() + 20, panel.y() + 168, 362, 96)
        back = Button(_("Back"), self.escaped.emit, primary=True)
        self.place(back, 23, 24, 150, 56)
        self.first_focus = back

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
        for index, (_title, _text, picture) in enumerate(_topics()):
            panel = _panel(index)
            paint_panel(painter, panel)
            painter.save()
            painter.translate(panel.x() + 12, panel.y() + 12)
            paint_slab(
                painter, chipped(rule_pictures.FRAME, 10, index), QColor("#ecd3a0"), QColor("#cfa76a"), 2
            )
            picture(painter)
            painter.restore()
