"""Shows the journal: every card that the player has met, sorted by back, with blanks for the rest."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from paleo_desktop.ui.art.backdrops.cave import paint_heading, paint_wall
from paleo_desktop.ui.art.cards.face import paint_face
from paleo_desktop.ui.art.cards.small import paint_card_back
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.palette import BONE, DIM
from paleo_desktop.ui.screens.journal.card_grid import CardGrid
from paleo_desktop.ui.screens.journal.entries import Entry, sections
from paleo_desktop.ui.screens.journal.reading import RulesText, paint_large
from paleo_desktop.ui.widgets.box_button import BoxButton
from paleo_desktop.ui.widgets.choices import Choice, Choices
from paleo_desktop.ui.widgets.controls import CENTRE, Button, Field, Label
from paleo_desktop.ui.widgets.panels import paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _, ngettext

_LIST, _READING = QRectF(24, 84, 604, 488), QRectF(642, 84, 614, 488)
_CARD = QRectF(658, 108, 330, 440)
_SCOPE = QRectF(346, 92, 274, 50)


class JournalScreen(Screen):
    """Lists the journal's cards with a search, and shows the current one at reading size."""

    ways_requested = Signal()

    def __init__(self) -> None:
        super().__init__(_("Journal"))
        self._all: Sequence[Entry] = ()
        self._in_game: Sequence[Entry] = ()
        self._found: Sequence[Entry] = ()
        self._games_read: int | None = None
        self.place(Label(_("Journal"), 38, heading=True, align=CENTRE), 490, 22, 300, 52)
        self._search = Field(_("Search"), _("Search titles and rules"), 80)
        self._search.textChanged.connect(self._list)
        self.place(self._search, 0, 0, 1, 1)
        self._scope = Choices(self, [Choice(_("This game")), Choice(_("All cards"))], _SCOPE)
        self._scope.picked.connect(self._list)
        self.first_focus = self.grid = CardGrid()
        self.place(self.grid, 34, 144, 586, 418)
        self._nothing = Label(_("No card that you have met has those words."), 20, DIM, align=CENTRE)
        self.place(self._nothing, _READING.x() + 40, 290, _READING.width() - 80, 70)
        self._rules = RulesText()
        self.place(self._rules, 998, 100, 250, 456)
        self._status = Label(size=18, colour=BONE, align=CENTRE, most=21)
        self.place(self._status, 380, 584, 520, 54)
        self._ways = Button(_("Ways to a victory token"), self.ways_requested.emit, icon="victory")
        self.place(self._ways, 911, 585, 350, 58)
        self.place(Button(_("Back"), self.escaped.emit, primary=True), 19, 585, 160, 58)
        self.box_button = BoxButton(self)
        self.grid.entry_changed.connect(self._read)
        self.grid.opened.connect(self._rules.setFocus)
        self.grid.typed.connect(self._type)

    def begin_with(self, entries: Sequence[Entry], in_game: Sequence[Entry] = ()) -> None:
        """Start afresh, on the cards of the open game if there are any."""
        self._scope.pick(0 if in_game else 1)
        for widget in (*self._scope.buttons(), self._ways):
            widget.setVisible(bool(in_game))
        self.place(self._search, 40, 97, 302 if in_game else 572, 38)
        self._search.blockSignals(True)
        self._search.clear()
        self._search.blockSignals(False)
        self.show_entries(entries, in_game)

    def show_entries(self, entries: Sequence[Entry], in_game: Sequence[Entry] = ()) -> None:
        """Show these entries, and keep the search and the current card."""
        self._all, self._in_game = entries, in_game
        self._list()

    def show_progress(self, games_read: int | None) -> None:
        """Say how many earlier games have been read so far, or nothing for None."""
        self._games_read = games_read
        self._tell_status()

    @property
    def _entries(self) -> Sequence[Entry]:
        return self._in_game if self._scope.checkedId() == 0 else self._all

    def _list(self) -> None:
        self._found = [entry for entry in self._entries if entry.matches(self._search.text())]
        self.grid.show_sections(sections(self._found), searching=bool(self._search.text().split()))
        self._tell_status()

    def _tell_status(self) -> None:
        met, count = sum(entry.card is not None for entry in self._entries), len(self._entries)
        if self._search.text().split():
            said = ngettext(
                "Found {found} of the {met} card that you have met.",
                "Found {found} of the {met} cards that you have met.",
                met,
            )
        elif self._entries is self._in_game:
            said = ngettext(
                "You have met {met} of this game’s {count} card.",
                "You have met {met} of this game’s {count} cards.",
                count,
            )
        else:
            said = ngettext(
                "You have met {met} of {count} card.", "You have met {met} of {count} cards.", count
            )
        sentences = [said.format(found=len(self._found), met=met, count=count)]
        if self._games_read is not None:
            sentences.append(_("Reading your earlier games: {count} so far.").format(count=self._games_read))
        self._status.setText(" ".join(sentences))
        self.setAccessibleDescription(sentences[0])

    def _read(self, entry: Entry | None) -> None:
        self._nothing.setVisible(entry is None)
        self._rules.setVisible(entry is not None)
        self._rules.show_paragraphs(entry.paragraphs if entry else ())
        self.update()

    def _type(self, text: str) -> None:
        self._search.setFocus()
        self._search.end(False)
        if text:
            self._search.insert(text)
        else:
            self._search.backspace()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        leads_on = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down)
        if leads_on and not self.grid.hasFocus() and (self._search.hasFocus() or self._rules.hasFocus()):
            self.grid.setFocus()
        else:
            super().keyPressEvent(event)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
        paint_panel(painter, _LIST)
        paint_panel(painter, _READING)

    def paint_changing(self, painter: QPainter) -> None:
        if entry := self.grid.entry:
            back = look(paint_card_back, entry.back, entry.hint)
            paint_large(painter, _CARD, look(paint_face, entry.card) if entry.card else back)
