"""One card on a table of its own. The game is not saved, and counts for nothing."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QResizeEvent

from paleo_desktop.files.preferences import Preferences
from paleo_desktop.session.session import Session
from paleo_desktop.ui.art.backdrops.cave import paint_wall
from paleo_desktop.ui.table.widget import TableWidget
from paleo_desktop.ui.widgets.controls import Button, Label
from paleo_desktop.ui.widgets.screen import STAGE, Screen
from paleo_desktop.words.i18n import _

_BAR = 42


class SandboxScreen(Screen):
    """Lets the user try a card from the editor on a real table."""

    game_requested = Signal(Session)
    rule_requested = Signal(str)

    def __init__(self, title: str, deal: Callable[[int], Session], preferences: Preferences) -> None:
        super().__init__(_("Trying a card"))
        self._deal, self._preferences, self._deals = deal, preferences, 0
        self.table: TableWidget | None = None
        self.place(Button(_("Back to the card"), self.escaped.emit, primary=True), 3, -2, 190, _BAR + 4)
        said = _("Trying {title}. This game is not saved.").format(title=title)
        self.place(Label(said, 19, heading=True), 204, 0, 700, _BAR)
        self.place(Button(_("Deal again"), self._lay_out), 967, -2, 140, _BAR + 4)
        self.place(Button(_("Keep this game"), self._keep), 1103, -2, 174, _BAR + 4)
        self._lay_out()

    def _lay_out(self) -> None:
        old = self.table
        self._deals += 1
        self.first_focus = self.table = TableWidget(self._deal(self._deals), self._preferences)
        self.table.setParent(self)
        self.table.menu_requested.connect(self.escaped)
        self.table.controller.escaped.connect(self.escaped)
        self.table.rule_requested.connect(self.rule_requested)
        self._fit()
        self.table.show()
        self.table.setFocus()
        if old:
            old.hide()
            old.deleteLater()

    def _keep(self) -> None:
        assert self.table is not None
        self.table.finish_animations()
        self.game_requested.emit(self.table.session.copy())

    def _fit(self) -> None:
        if self.table:
            top = round((self.height() - STAGE.height() * self.scale) / 2 + _BAR * self.scale)
            self.table.setGeometry(0, top, self.width(), self.height() - top)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
