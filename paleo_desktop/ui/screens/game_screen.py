"""Holds what a running game's menu and a game's ending share, and the panel of the first."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.model.cards import Box
from paleo_desktop.model.view import View
from paleo_desktop.ui.art.palette import DIM, WARNING_ON_DARK
from paleo_desktop.ui.screens.end_scene import paint_rest
from paleo_desktop.ui.screens.game_words import marks, scenario_name
from paleo_desktop.ui.widgets.controls import BODY, TOP, Button, Label
from paleo_desktop.ui.widgets.panels import paint_dots, paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _, pgettext

LEFT, WIDTH = 830, 394
_PANEL = QRectF(806, 30, 442, 602)


def has_deal_number(view: View) -> bool:
    """Return whether a deal number would give a friend this same game.

    A position was never dealt, the guided game is stacked, and a friend lacks the user's own cards.
    """
    return bool(view.deal.modules) and not (view.deal.lesson or view.deal.own_cards)


class GameMenu(Screen):
    """Has the signals of a game's menu, whether it is running or over. Esc leads back to the table."""

    new_game_requested = Signal()
    again_requested = Signal()
    replay_requested = Signal()
    copy_requested = Signal()
    save_requested = Signal()
    start_requested = Signal()


class GameScreen(GameMenu):
    """Shows a running game's headline facts beside its cave."""

    toast_across = 0.32

    def __init__(
        self, box: Box, view: View, summary: Summary, headline: str, sentence: str, colour: str
    ) -> None:
        super().__init__(headline)
        self.setAccessibleDescription(sentence)
        self.view = view
        labels = marks(summary)
        if labels:
            self.place(Label(" · ".join(labels), BODY, WARNING_ON_DARK, most=18), LEFT, 40, WIDTH, 22)
        self.place(Label(headline, 34, colour, heading=True), LEFT, 62 if labels else 52, WIDTH, 42)
        self.place(Label(sentence, 19, align=TOP), LEFT, 104, WIDTH, 70)
        facts = [
            (_("Day"), str(view.day), 52),
            (
                _("Scenario"),
                scenario_name(box.levels, summary),
                156 if has_deal_number(view) else 340,
            ),
        ]
        if has_deal_number(view):
            facts.append((_("Deal number"), str(summary.seed), 114))
            copy = Button(pgettext("small button beside the deal number", "Copy"), self.copy_requested.emit)
            copy.setAccessibleName(_("Copy the deal number"))
            self.place(copy, LEFT + WIDTH - 77, 199, 82, 48)
        x = LEFT
        for name, value, width in facts:
            self.place(Label(name, BODY, DIM, most=18), x, 188, width - 6, 24)
            self.place(Label(value, 22, heading=True), x, 210, width - 6, 44)
            x += width

    def place_row(self, top: float, height: float, *buttons: Button) -> None:
        width = (WIDTH + 10) / len(buttons)
        for column, button in enumerate(buttons):
            self.place(button, LEFT - 5 + column * width, top, width, height)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_rest(painter, whole, self.view)
        paint_panel(painter, _PANEL)
        for y in (178, 260):
            paint_dots(painter, LEFT, LEFT + WIDTH, y)
