"""Joins the journal to the window: its two screens, its setting, and its filling from earlier games."""

from functools import cached_property, partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.settings import BOX, JOURNAL
from paleo_desktop.model.cards import Card
from paleo_desktop.model.queries.known_cards import KnownCards
from paleo_desktop.session.journal import Journal
from paleo_desktop.ui.app.context import AppContext
from paleo_desktop.ui.app.navigator import Route, ShowPage
from paleo_desktop.ui.screens.journal.entries import Entry, entry_for, set_names
from paleo_desktop.ui.screens.journal.screen import JournalScreen
from paleo_desktop.ui.screens.journal.ways_screen import WaysScreen
from paleo_desktop.ui.screens.start import StartScreen
from paleo_desktop.ui.table.widget import TableWidget
from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.journal import place_phrase

_PAUSE_BETWEEN_GAMES = 40  # ms, while the journal is not on show
_LISTING_PAUSE = 700  # ms between listings of the journal while it fills


class JournalPages(QObject):
    """Shows the route `JOURNAL` and the ways to a victory token.

    The journal is opened when a table or one of these pages first needs it. Earlier games are read on the
    window's own thread, one between events: a second thread would hold the interpreter's lock, and so would
    slow every call into Qt.
    """

    _saving_failed = Signal(str)

    def __init__(self, app: AppContext) -> None:
        super().__init__(app.frame)
        self._app = app
        self._journals: dict[str, Journal] = {}  # Each box has its own, by the box's id.
        self._box = ""  # The journal on show, or else the open game's, is this box's.
        self._table: TableWidget | None = None
        self._ways: WaysScreen | None = None
        self._is_on, self._for_game = app.settings[JOURNAL], False
        self._has_found_cards = False  # Reading the earlier games has added some.
        self._listed: list[Entry] = []
        self._filling, self._listing = QTimer(self), QTimer(self, interval=_LISTING_PAUSE)
        self._filling.timeout.connect(self._read_next_game)
        self._listing.timeout.connect(self._list_again)
        self._saving_failed.connect(self._warn_of_saving, Qt.ConnectionType.QueuedConnection)
        app.navigator.register(Route.JOURNAL, self._show_journal)
        app.settings_store.changed.connect(self._follow_setting)
        app.frame.showing_changed.connect(self._delete_ways_if_left)
        app.settings_store.language_changed.connect(self._renew)

    def _renew(self) -> None:
        self._app.navigator.renew(vars(self).pop("_screen", None), lambda: self._list_box(self._box))
        if (ways := self._ways) and (known := self._known_cards()):
            self._ways = new = self._make_ways(known)
            self._app.navigator.renew(ways, lambda: new)

    @property
    def journal(self) -> Journal:
        """The current box's journal, which is read from its file when it is first asked for."""
        if self._box not in self._journals:
            journal = self._journals[self._box] = Journal(self._app.home.in_box(self._box))
            journal.on_failure = self._saving_failed.emit
            if journal.notice:
                # The page that needs the journal is shown first, and the message is laid over it.
                tell = partial(self._app.frame.ask, _("The journal could not be read"), journal.notice)
                QTimer.singleShot(0, self, tell)
            self._resume_filling()
        return self._journals[self._box]

    @property
    def _journal(self) -> Journal | None:
        return self._journals.get(self._box)

    @property
    def _table_box(self) -> str | None:
        return self._table.session.referee.view.deal.box if self._table else None

    def _turn_to_usual_box(self) -> None:
        """Turn to the open game's box or, between games, to the box that was last chosen."""
        in_game = self._table_box is not None and not isinstance(self._app.navigator.base, StartScreen)
        self._turn_to(
            self._table_box or "" if in_game else self._app.user_box.existing(self._app.settings[BOX])
        )

    def _turn_to(self, box_id: str) -> None:
        self._box = box_id
        self._resume_filling()

    def join(self, table: TableWidget) -> None:
        """Record the cards of the open game's table, and answer its requests."""
        self._table = table
        table.journal_requested.connect(self._show_journal)
        table.victory_ways_requested.connect(self._show_ways)
        self._follow_table()

    def leave(self) -> None:
        """Let go of the table, and finish writing."""
        self._table = None
        for journal in self._journals.values():
            journal.stop_following()
            journal.flush()

    def close(self) -> None:
        self._filling.stop()
        self._listing.stop()
        self.leave()

    def _follow_table(self) -> None:
        for journal in self._journals.values():
            journal.stop_following()
        if self._table and self._is_on:
            session = self._table.session
            self._turn_to(session.referee.view.deal.box)
            self.journal.follow(session, self._app.user_box.of_deal(session.referee.view.deal))
        if self._table:
            self._table.set_journal(self._journal if self._is_on else None)

    def _follow_setting(self) -> None:
        if self._is_on == self._app.settings[JOURNAL]:
            return
        self._is_on = not self._is_on
        self._follow_table()
        self._resume_filling()

    def _resume_filling(self) -> None:
        if self._journal and self._journal.is_filling and self._is_on:
            self._filling.start(0)
            self._listing.start()
        else:
            self._filling.stop()
            self._listing.stop()

    def _read_next_game(self) -> None:
        table, page = self._table, self._app.frame.page
        self._filling.setInterval(0 if isinstance(page, JournalScreen) else _PAUSE_BETWEEN_GAMES)
        if isinstance(page, TableWidget) and page.is_in_motion:
            return
        self._has_found_cards |= self.journal.read_next_game()
        if not self.journal.is_filling:
            self._resume_filling()
            self._list_again()
            if table and self._has_found_cards and self._box == self._table_box:
                table.set_journal(self.journal)

    def _known_cards(self) -> KnownCards | None:
        in_game = self._table and self._box == self._table_box
        return self.journal.known_cards(self._table.shown_view) if self._table and in_game else None

    def _entries(self) -> tuple[list[Entry], list[Entry]]:
        """Return the entries of all cards, and those of the open game if the journal was opened from it."""
        app, journal = self._app, self.journal
        names = set_names([app.box()] * (not self._box) + [app.user_box.box(self._box)])
        entries = [entry_for(card, name, met=journal.has_met(card)) for card, name in names.values()]
        if not self._for_game or (known := self._known_cards()) is None:
            return entries, []

        def place(card: Card) -> str:
            return place_phrase(card, known.whereabouts(card).place)

        def set_name(card: Card) -> str:
            return names.get((card.id, card.title), (card, ""))[1]

        return entries, [
            entry_for(card, set_name(card), met=card.id in known.met, place=place) for card in known.cards
        ]

    @cached_property
    def _screen(self) -> JournalScreen:
        screen = JournalScreen()
        screen.escaped.connect(self._app.navigator.go_back)
        screen.ways_requested.connect(self._show_ways)
        screen.box_button.chosen.connect(self._list_box)
        return screen

    def _show_journal(self) -> None:
        if self._offer_to_turn_on(self._show_journal):
            return
        self._for_game = not isinstance(self._app.navigator.base, StartScreen)
        self._turn_to_usual_box()
        self._list_box(self._box)
        self._app.navigator.push(self._screen)

    def _list_box(self, box_id: str) -> JournalScreen:
        self._turn_to(box_id)
        self._listed, in_game = self._entries()
        self._screen.begin_with(self._listed, in_game)
        # From a game, the journal is that game's.
        self._screen.box_button.offer({} if self._for_game else self._app.user_box.names(), box_id)
        self._show_progress()
        return self._screen

    def _show_progress(self) -> None:
        journal = self.journal
        self._screen.show_progress(journal.games_read if journal.is_filling and journal.games_read else None)

    def _list_again(self) -> None:
        if not any(isinstance(page, JournalScreen) for page in self._app.navigator.pushed):
            return
        entries, in_game = self._entries()
        if entries != self._listed:  # Listing afresh would make a screen reader lose its place.
            self._listed = entries
            self._screen.show_entries(entries, in_game)
        self._show_progress()

    def _show_ways(self) -> None:
        if self._offer_to_turn_on(self._show_ways):
            return
        self._turn_to_usual_box()
        if self._ways is None and (known := self._known_cards()):
            ways = self._make_ways(known)
            self._app.navigator.push(ways)
            self._ways = ways
        elif self._ways:
            self._app.navigator.push(self._ways)

    def _make_ways(self, known: KnownCards) -> WaysScreen:
        ways = WaysScreen(known)
        ways.escaped.connect(self._app.navigator.go_back)
        ways.journal_requested.connect(self._show_journal)
        return ways

    def _delete_ways_if_left(self) -> None:
        if (ways := self._ways) and ways not in self._app.navigator.pushed:
            self._ways = None
            self._app.frame.delete_page(ways)

    def _offer_to_turn_on(self, then: ShowPage) -> bool:
        """Ask whether to turn the journal on, and return False if it is on already."""

        def turn_on() -> None:
            self._app.settings_store.choose(JOURNAL, True)
            then()

        if not self._is_on:
            self._app.frame.ask(
                _("The journal is turned off"),
                _("It remembers each card that you have seen face up, and the ways to win that they show."),
                Answer(pgettext("the journal", "Leave it off")),
                Answer(pgettext("the journal", "Turn it on"), turn_on),
            )
        return not self._is_on

    def ask_to_clear(self) -> None:
        self._turn_to_usual_box()
        names = self._app.user_box.names()
        if self._box:
            # Translators: {box} is the name that the player gave a box of cards.
            title = _("Clear the journal of {box}?").format(box=names.get(self._box, self._box))
        else:
            title = _("Clear the journal of the bundled box?") if names else _("Clear the journal?")
        self._app.frame.ask(
            title,
            _(
                "Every card becomes a blank until you see it face up again. This cannot be undone. "
                "Your games and your history are kept."
            ),
            Answer(pgettext("the journal", "Keep it")),
            Answer(pgettext("the journal", "Clear it"), self._clear),
        )

    def _clear(self) -> None:
        try:
            self.journal.clear()
        except FileError as fault:
            self._app.frame.ask(_("The journal was not cleared"), str(fault))
            return
        self._resume_filling()
        self._list_again()
        if self._ways:  # It lies beneath the settings, and would still show what has been forgotten.
            self._app.navigator.pushed.remove(self._ways)
            self._delete_ways_if_left()
        if self._table and self._is_on and self._box == self._table_box:
            self._table.set_journal(self.journal)
        self._app.frame.toast.say(_("The journal is empty."))

    def _warn_of_saving(self, fault: str) -> None:
        message = _("{fault}. The journal keeps its new cards until you quit.")
        self._app.frame.toast.say_in_turn(message.format(fault=fault))
