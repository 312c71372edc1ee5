"""Shows the known ways to a victory token in the open game."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from paleo_desktop.model.config import GOAL
from paleo_desktop.model.queries.known_cards import KnownCards
from paleo_desktop.model.queries.victory_ways import victory_ways
from paleo_desktop.ui.art.backdrops.cave import glow, paint_figure, paint_roof, paint_wall
from paleo_desktop.ui.art.cards.face import paint_face
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, DIM
from paleo_desktop.ui.platform.keyboard_layout import shortcut_of
from paleo_desktop.ui.screens.journal.reading import RulesText, paint_large
from paleo_desktop.ui.screens.journal.way_list import WayList
from paleo_desktop.ui.widgets.controls import CENTRE, Button, Label
from paleo_desktop.ui.widgets.panels import paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.card_text import action_label, action_sentence
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.journal import way_title

_LIST, _READING = QRectF(24, 84, 884, 488), QRectF(922, 84, 334, 488)
_CARD = QRectF(962, 96, 254, 338)


class WaysScreen(Screen):
    """Lists the ways to a victory token, nearest first, and shows the current one's card."""

    journal_requested = Signal()

    def __init__(self, known: KnownCards) -> None:
        title = _("Ways to a victory token")
        super().__init__(title)
        found = victory_ways(known)
        self.place(Label(title, 38, heading=True, align=CENTRE), 340, 22, 600, 52)
        said = [
            _("The painting has {count} of its {goal} tokens.").format(count=known.view.victory, goal=GOAL)
        ]
        if found.finale:
            said.append(_("They win only with the finale."))
        if found.ways or found.leads or found.finale:
            said.append(_("The figures count every group together."))
        if found.unmet:
            unmet = ngettext(
                "The one card that you have not met may hold another way.",
                "The {count} cards that you have not met may hold other ways.",
                found.unmet,
            )
            said.append(unmet.format(count=found.unmet))
        self.setAccessibleDescription(" ".join(said))
        self.place(Label(" ".join(said), 18, BONE, align=CENTRE, most=20), 200, 584, 860, 54)
        self.ways, self._rules = WayList(known, found), RulesText()
        if self.ways.rows:
            self.place(self.ways, 34, 94, 866, 468)
            self.place(self._rules, 932, 440, 316, 124)
            self.ways.currentRowChanged.connect(self._read)
            self._read()
        else:
            nothing = _(
                "You have not met a card that can still give a victory token. "
                "Explore, and each one that you turn up will be listed here."
            )
            self.place(Label(nothing, 22, DIM, align=CENTRE), 330, 440, 620, 96)
        self.place(Button(_("Journal"), self.journal_requested.emit), 1081, 585, 180, 58)
        self.default = back = Button(_("Back"), self.escaped.emit, primary=True)
        self.place(back, 19, 585, 160, 58)
        self.first_focus = self.ways if self.ways.rows else back

    def _read(self) -> None:
        if way := self.ways.way:
            steps = (step for step in way.earlier if step.action.gain.secret)
            earlier = [(way_title(step), action_sentence(step.action)) for step in steps]
            self._rules.show_paragraphs(
                [(action_label(way.action, way.card), action_sentence(way.action)), *earlier]
            )
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = shortcut_of(event).key()
        if key == Qt.Key.Key_V and not event.isAutoRepeat():
            self.escaped.emit()
        elif key == Qt.Key.Key_J:
            self.journal_requested.emit()
        else:
            super().keyPressEvent(event)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_roof(painter, whole, 26)
        if self.ways.rows:
            paint_panel(painter, _LIST)
            paint_panel(painter, _READING)
        else:
            paint_panel(painter, _LIST.united(_READING))
            glow(painter, 640, 300, 210, 150, "#e08a34", 0.4)
            paint_figure(painter, "painter", 640, 414, 230)

    def paint_changing(self, painter: QPainter) -> None:
        if way := self.ways.way:
            paint_large(painter, _CARD, look(paint_face, way.card))
