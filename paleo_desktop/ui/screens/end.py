"""Shows how a game ended: the painting, the skulls, and who is left to see them."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.model.cards import Box
from paleo_desktop.model.view import View
from paleo_desktop.ui.art.icons import paint_marker
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD
from paleo_desktop.ui.screens.game_screen import LEFT, WIDTH, GameScreen
from paleo_desktop.ui.widgets.controls import BODY, Button, Label
from paleo_desktop.ui.widgets.panels import paint_bands
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import group_name, join_commas
from paleo_desktop.words.table.labels import ending

_SURVIVORS = QRectF(LEFT, 294, WIDTH, 176)


class EndScreen(GameScreen):
    """Shows the result of a finished game, and offers its review, its replay or another game."""

    review_requested = Signal()

    def __init__(self, box: Box, view: View, summary: Summary) -> None:
        super().__init__(box, view, summary, *ending(view), GOLD if view.outcome == "won" else BONE)
        self._add_survivors()
        review = Button(_("Review the game"), self.review_requested.emit, primary=True)
        self.place_row(470, 54, review, Button(_("New game"), self.new_game_requested.emit))
        replay = Button(_("Replay"), self.replay_requested.emit)
        self.place_row(522, 52, replay, Button(_("Same deal again"), self.again_requested.emit))
        start = Button(_("Main menu"), self.start_requested.emit)
        self.place_row(572, 52, Button(_("Look at the table"), self.escaped.emit), start)
        self.first_focus = review

    def _add_survivors(self) -> None:
        self.place(Label(_("Survivors"), BODY, DIM, most=18), LEFT, 269, 194, 24)
        for index, group in enumerate(self.view.groups):
            row = self._row(index)
            name = Label(group_name(self.view, index), 19, heading=True)
            humans = join_commas(human.card.title for human in group.humans) or _("Nobody")
            self.place(name, row.x() + 40, row.y(), 124, row.height())
            self.place(Label(humans, 19), row.x() + 170, row.y(), row.width() - 170, row.height())

    def _row(self, group: int) -> QRectF:
        height = min(_SURVIVORS.height() / len(self.view.groups), 54)
        return QRectF(LEFT, _SURVIVORS.top() + group * height, WIDTH, height)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        super().paint_backdrop(painter, whole)
        groups = len(self.view.groups)
        paint_bands(painter, self._row(0).united(self._row(groups - 1)).adjusted(-6, 0, 6, 0), groups)
        for group in range(groups):
            paint_marker(painter, group, QRectF(LEFT, self._row(group).center().y() - 18, 32, 36))
