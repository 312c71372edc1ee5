"""Shows the first screen: the main menu, with the unfinished games or the offer of a first one."""

from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QHideEvent, QPainter, QShowEvent

from paleo_desktop.files.saves.listing import ListedGame
from paleo_desktop.model.cards import Level
from paleo_desktop.ui.art.backdrops.start_picture import StartPicture
from paleo_desktop.ui.art.palette import DIM, GOLD
from paleo_desktop.ui.screens.game_list import ROW, GameList, SideButton
from paleo_desktop.ui.widgets.controls import CENTRE, Button, Label
from paleo_desktop.ui.widgets.panels import paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _

_LEFT, _WIDTH = 72, 340
_MIDDLE, _STEP, _ROOM = 392, 62, 327
_GAMES_SHOWN = 3
_ROWS = QRectF(620, 74, 620, 204)  # in the sky, clear of the mammoth
_OFFER = QRectF(640, 62, 520, 198)


def credit() -> str:
    return _(
        "An unofficial edition. Paleo is by Peter Rustemeyer and Hans im Glück. "
        "The cards here are this project’s own."
    )


class StartScreen(Screen):
    """Shows the main menu, and signals what the player picks."""

    continue_requested = Signal()
    new_game_requested = Signal()
    learn_requested = Signal()
    guide_requested = Signal()
    guide_declined = Signal()
    daily_requested = Signal()
    map_requested = Signal()
    journal_requested = Signal()
    cards_requested = Signal()
    rules_requested = Signal()
    open_requested = Signal()
    settings_requested = Signal()
    quit_requested = Signal()
    chosen = Signal(object)  # a ListedGame
    delete_requested = Signal(object)
    toast_across, toast_above = 0.69, 0.66  # in the sky

    def __init__(self) -> None:
        super().__init__(_("Paleo Desktop"))
        self._picture = StartPicture()
        self._add_offer()
        self._continue = Button(_("Continue"), self.continue_requested.emit, icon="tent", primary=True)
        self._new = Button(_("New game"), self.new_game_requested.emit, icon="torch")
        self._rows: tuple[tuple[Button, ...], ...] = (
            (self._continue,),
            (self._new,),
            (Button(_("Deal of the day"), self.daily_requested.emit, icon="die"),),
            (Button(_("Learn and puzzles"), self.learn_requested.emit, icon="help"),),
            (
                Button(_("Map"), self.map_requested.emit, icon="victory"),
                Button(_("Journal"), self.journal_requested.emit, icon="cards"),
            ),
            (
                Button(_("Rulebook"), self.rules_requested.emit, icon="awareness"),
                Button(_("My cards"), self.cards_requested.emit, icon="craft"),
            ),
        )
        line = _("Outlast the night. Leave your mark on the wall.")
        self.place(Label(line, 19, align=CENTRE), 32, 194, 420, 30)
        for button in chain(*self._rows):
            self.place(button, _LEFT, 0, _WIDTH, _STEP)
        lesser = (
            # Translators: these three buttons are narrow.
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
        """List the unfinished games, or offer the guided game in their place."""
        self._continue.setVisible(can_continue)
        self._new.primary = not (can_continue or guide)
        shown = self._rows if can_continue else self._rows[1:]
        step = min(_STEP, _ROOM / len(shown))
        for row, buttons in enumerate(shown):
            top, width = _MIDDLE + (row - len(shown) / 2) * step, _WIDTH / len(buttons)
            for column, button in enumerate(buttons):
                self.place(button, _LEFT + column * width, top, width, step)
        self.first_focus = self._teach if guide else shown[0][0]
        for part in self._offer:
            part.setVisible(guide)
        self._heading.setVisible(bool(games))
        self._panel = _OFFER if guide else QRectF()
        if games or self._games:
            self._list(games, levels)
        self.update()

    def _list(self, games: Sequence[ListedGame], levels: Sequence[Level]) -> None:
        delete = SideButton(_("Delete this game"), "close", self.delete_requested.emit)
        self._games = self._games or GameList(self, _ROWS, self.chosen.emit, delete)
        self._games.show(games, levels)
        if games:
            rows = QRectF(_ROWS.left(), _ROWS.top(), _ROWS.width(), min(len(games), _GAMES_SHOWN) * ROW)
            self._panel = rows.adjusted(-12, -56, 12, 8)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._backdrop is None:
            self._picture.read_ahead(self.scale * self.devicePixelRatioF())

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._picture.forget()

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        self._picture.paint(painter, whole)

    def paint_changing(self, painter: QPainter) -> None:
        if not self._panel.isEmpty():
            paint_panel(painter, self._panel)
