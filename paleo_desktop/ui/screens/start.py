"""The first screen: the main menu, and the games that are not finished or the offer of a first one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap

from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.ui.art.backdrops.title_scene import paint_name, title_scene_steps
from paleo_desktop.ui.art.palette import DIM, GOLD
from paleo_desktop.ui.widgets.controls import CENTRE, Button, Label
from paleo_desktop.ui.widgets.idle_task import IdleTask
from paleo_desktop.ui.widgets.panels import paint_panel
from paleo_desktop.ui.widgets.screen import STAGE, Screen
from paleo_desktop.words.i18n import _

if TYPE_CHECKING:
    from paleo_desktop.files.saves.listing import ListedGame
    from paleo_desktop.model.cards import Level
    from paleo_desktop.ui.screens.game_list import GameList

_LEFT, _WIDTH = 72, 340
_MIDDLE, _STEP, _ROOM = 392, 62, 327
_GAMES_SHOWN = 3
_ROWS = QRectF(620, 74, 620, 204)  # in the sky, clear of the mammoth
_OFFER = QRectF(640, 62, 520, 198)
POSTER = bundled("assets") / "start.jpg"
_MOST_STRETCH = 0.1
_SETTLE_MS = 15  # for the first frame to reach the screen


def credit() -> str:
    return _(
        "An unofficial edition. Paleo is by Peter Rustemeyer and Hans im Glück. "
        "The cards here are this project’s own."
    )


def _backdrop_steps(painter: QPainter, whole: QRectF) -> Iterator[None]:
    yield from title_scene_steps(painter, whole)
    paint_name(painter, 62, 70, 100)


class StartScreen(Screen):
    continue_requested = Signal()
    new_game_requested = Signal()
    learn_requested = Signal()
    guide_requested = Signal()
    guide_declined = Signal()
    history_requested = Signal()
    cards_requested = Signal()
    rules_requested = Signal()
    open_requested = Signal()
    settings_requested = Signal()
    quit_requested = Signal()
    chosen = Signal(object)  # an Entry
    delete_requested = Signal(object)
    arrived = Signal()  # it has been on show for a moment, so slow work may begin
    settled = Signal()  # after that, it has no painting left to do
    news_at, news_above = 0.69, 0.66  # in the sky

    def __init__(self) -> None:
        super().__init__(_("Paleo Desktop"))
        self._add_offer()
        self._continue = Button(_("Continue"), self.continue_requested.emit, icon="tent", primary=True)
        self._new = Button(_("New game"), self.new_game_requested.emit, icon="torch")
        self._buttons = (
            self._continue,
            self._new,
            Button(_("Learn"), self.learn_requested.emit, icon="help"),
            Button(_("Rulebook"), self.rules_requested.emit, icon="awareness"),
            Button(_("History"), self.history_requested.emit, icon="victory"),
            Button(_("My cards"), self.cards_requested.emit, icon="craft"),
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
            self.place(button, _LEFT + column * _WIDTH / len(lesser), 560, _WIDTH / len(lesser), 50)
        self._heading = Label(_("Unfinished games"), 24, GOLD, heading=True)
        self.place(self._heading, _ROWS.left() + 8, _ROWS.top() - 44, 330, 36)
        self.place(Label(credit(), 15, DIM, align=CENTRE), 20, 628, 1240, 26)
        self._games: GameList | None = None
        self._panel = QRectF()
        self._has_been_seen = False
        self.offer((), (), can_continue=False)

    def _add_offer(self) -> None:
        said = _(
            "Learn by playing: a guide leads you through your first day and night, alone or with friends."
        )
        self._teach = Button(_("Teach me"), self.guide_requested.emit, icon="help", primary=True)
        self._teach.setAccessibleDescription(said)
        title, text = Label(_("New to Paleo?"), 30, GOLD, heading=True), Label(said, 20)
        decline = Button(_("Not now"), self.guide_declined.emit)
        self._offer = (title, text, self._teach, decline)
        left, top, width = _OFFER.left() + 26, _OFFER.top(), _OFFER.width() - 52
        self.place(title, left, top + 14, width, 42)
        self.place(text, left, top + 56, width, 64)
        self.place(self._teach, left - 5, top + 124, 290, 62)
        self.place(decline, left + 289, top + 128, width - 284, 54)

    def offer(
        self, games: Sequence[ListedGame], levels: Sequence[Level], *, can_continue: bool, guide: bool = False
    ) -> None:
        """The guided game is offered where the games would be listed."""
        self._continue.setVisible(can_continue)
        self._new.primary = not (can_continue or guide)
        shown = self._buttons if can_continue else self._buttons[1:]
        step = min(_STEP, _ROOM / len(shown))
        for row, button in enumerate(shown):
            self.place(button, _LEFT, _MIDDLE + (row - len(shown) / 2) * step, _WIDTH, step)
        self.first_focus = self._teach if guide else shown[0]
        for part in self._offer:
            part.setVisible(guide)
        self._heading.setVisible(bool(games))
        self._panel = _OFFER if guide else QRectF()
        if games or self._games:
            self._list(games, levels)
        self.update()

    def _list(self, games: Sequence[ListedGame], levels: Sequence[Level]) -> None:
        from paleo_desktop.ui.screens.game_list import ROW, GameList

        self._games = self._games or GameList(self, _ROWS, self.chosen.emit, self.delete_requested.emit)
        self._games.show(games, levels)
        if games:
            rows = QRectF(_ROWS.left(), _ROWS.top(), _ROWS.width(), min(len(games), _GAMES_SHOWN) * ROW)
            self._panel = rows.adjusted(-12, -56, 12, 8)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The scene is slow to paint, so the very first frame has a ready-made picture of it."""
        if not self._has_been_seen:
            self._has_been_seen = True
            stretch = self.width() / self.height() * STAGE.height() / STAGE.width()
            if abs(stretch - 1) < _MOST_STRETCH and not (poster := QPixmap(str(POSTER))).isNull():
                self.stand_in(poster)
                self.arrived.connect(self._sharpen)
            else:
                self.arrived.connect(self.settled)
            QTimer.singleShot(_SETTLE_MS, self, self.arrived.emit)
        super().paintEvent(event)

    def _sharpen(self) -> None:
        IdleTask(self, self.replace_stand_in(_backdrop_steps)).done.connect(self.settled)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        for _step in _backdrop_steps(painter, whole):
            pass

    def paint_changing(self, painter: QPainter) -> None:
        if not self._panel.isEmpty():
            paint_panel(painter, self._panel)
