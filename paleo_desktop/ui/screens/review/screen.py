"""Reviews a game with a chart by day, the cause of each skull and token, and links to the replay."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from paleo_desktop.ui.art.backdrops.cave import paint_figure, paint_heading, paint_wall
from paleo_desktop.ui.art.boards import paint_painting
from paleo_desktop.ui.art.controls import inset, rounded
from paleo_desktop.ui.art.palette import DIM, GOLD, INK
from paleo_desktop.ui.screens.review.chart import Chart
from paleo_desktop.ui.screens.review.moment_list import MomentList
from paleo_desktop.ui.widgets.controls import BODY, CENTRE, Button, Label
from paleo_desktop.ui.widgets.panels import paint_dots, paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _
from paleo_desktop.words.review import headline, observations, score
from paleo_desktop.words.review_moments import Review

_CHART = QRectF(24, 88, 764, 414)
_CLOSING = QRectF(24, 516, 764, 126)
_LIST = QRectF(802, 88, 454, 554)


class _Token(QAbstractButton):
    """Makes a token of the chart clickable. The keys reach the same moment in the list."""

    pointed_at = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed_at.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint nothing, since the chart is part of the backdrop."""


class ReviewScreen(Screen):
    """Shows a game's chart and moments. `replay_requested` gives the moves made before a moment."""

    replay_requested = Signal(int)
    decisions_requested = Signal()

    def __init__(self, review: Review, moment: int = 0) -> None:
        super().__init__(_("Looking back"))
        self._review = review
        self._chart = Chart(self._review, _CHART)
        self._list: MomentList | None = None
        self.setAccessibleDescription(f"{headline(self._review)}. {score(self._review)}")
        back = Button(_("Back"), self.escaped.emit)
        self.place(back, 19, 22, 150, 56)
        self.place(Label(_("Looking back"), 38, heading=True, align=CENTRE), 490, 22, 300, 52)
        self.place(Button(_("Watch it all"), partial(self.replay_requested.emit, 0)), 1081, 22, 180, 56)
        left, width = _LIST.left() + 20, _LIST.width() - 40
        self.place(Label(headline(self._review), 27, heading=True), left, _LIST.top() + 12, width, 36)
        self.place(Label(score(self._review), BODY, DIM), left, _LIST.top() + 48, width, 24)
        decisions = Button(_("What decided the game?"), self.decisions_requested.emit, primary=True)
        self.place(decisions, left - 4, _LIST.bottom() - 66, width + 8, 58)
        self._add_observations()
        if self._review.moments:
            self._add_moments()
        else:
            nothing = _("No skull and no victory token yet. Each will be listed here, with its cause.")
            self.place(Label(nothing, 19, align=CENTRE), left + 20, _LIST.top() + 310, width - 40, 76)
        if self._list:
            self._list.setCurrentRow(min(moment, self._list.count() - 1))
        self.first_focus = self._list or back

    @property
    def moment(self) -> int:
        """The index of the moment that is lit in the list."""
        return self._list.currentRow() if self._list else 0

    def _add_observations(self) -> None:
        said = observations(self._review)
        room = _CLOSING.adjusted(206, 4, -16, -4)
        height = room.height() / len(said)
        for index, sentence in enumerate(said):
            self.place(
                Label(sentence, 18, most=20),
                room.x(),
                room.y() + index * height + 3,
                room.width(),
                height - 6,
            )

    def _add_moments(self) -> None:
        self._list = moments = MomentList(self._review)
        self.place(moments, _LIST.left() + 10, _LIST.top() + 90, _LIST.width() - 18, _LIST.height() - 188)
        hint = Label(moments.accessibleDescription(), BODY, DIM, align=CENTRE)
        self.place(hint, _LIST.left() + 16, _LIST.bottom() - 95, _LIST.width() - 32, 26)
        moments.opened.connect(self._open)
        moments.currentRowChanged.connect(lambda _row: self.update())
        for index in range(moments.count()):
            token = _Token(moments.item(index).text())
            token.pointed_at.connect(partial(moments.setCurrentRow, index))
            token.clicked.connect(partial(self._open, index))
            box = self._chart.place(index)
            self.place(token, box.x(), box.y(), box.width(), box.height())

    def _open(self, index: int) -> None:
        self.replay_requested.emit(self._review.moments[index].moves)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
        self._chart.paint(painter)
        paint_panel(painter, _CLOSING)
        paint_painting(
            painter, QRectF(_CLOSING.left() + 16, _CLOSING.top() + 12, 172, 102), self._review.view.victory
        )
        paint_panel(painter, _LIST)
        paint_dots(painter, _LIST.left() + 20, _LIST.right() - 20, _LIST.top() + 81)
        if len(observations(self._review)) > 1:
            paint_dots(painter, _CLOSING.left() + 208, _CLOSING.right() - 20, _CLOSING.center().y())
        if not self._list:
            paint_figure(painter, "fire", _LIST.center().x(), _LIST.top() + 296, 96)

    def paint_changing(self, painter: QPainter) -> None:
        """Paint a ring round the tokens of the moment that is lit in the list."""
        if self._list:
            box = inset(self._chart.place(self._list.currentRow()), -4)
            for pen in (QPen(QColor(INK), 6), QPen(QColor(GOLD), 3)):
                painter.strokePath(rounded(box, box.width() / 2), pen)
