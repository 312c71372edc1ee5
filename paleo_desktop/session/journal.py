"""Remembers the cards that this player has met, in this game and in earlier ones."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from queue import SimpleQueue

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.journal import CardName, JournalContent, JournalFile
from paleo_desktop.files.saves.met_cards import cards_met_in, counts_for_journal, saved_games
from paleo_desktop.model.cards import Box, Card
from paleo_desktop.model.events import CardMoved
from paleo_desktop.model.game import Game
from paleo_desktop.model.queries.known_cards import KnownCards, scenario_cards, shown_cards
from paleo_desktop.model.view import View
from paleo_desktop.session.session import Session
from paleo_desktop.words.i18n import _

_GATHER_SECONDS = 1.0
_STALL_SECONDS = 3.0  # A write that takes longer than this is no longer waited for.


class Journal:
    """Records the cards that the open game shows, and says what is known of the cards at a table.

    Each box has a journal of its own. The file is read once, and is written on another thread
    a moment after a card is met for the first time.
    """

    def __init__(self, home: UserDirs) -> None:
        self.notice = ""  # This tells the player why the file could not be used.
        # The writing thread calls this once when saving starts to fail, and not for each later failure.
        self.on_failure: Callable[[str], object] = lambda fault: None
        self.games_read, self._box = 0, home.box
        self._file, self._writer = JournalFile(home), ThreadPoolExecutor(1, "journal")
        self._writing: Future[None] | None = None
        self._unsaved: list[Callable[[], None]] = []  # Only the writing thread uses this.
        self._gathered: SimpleQueue[frozenset[CardName]] = SimpleQueue()
        self._hurry = threading.Event()
        self._is_failing = False
        try:
            content = self._file.read()
            self.notice = self._file.notice
        except FileError as fault:
            content, self._is_failing = JournalContent(), True
            message = _("{fault}. It is left as it is, and the cards that you meet are kept until you quit.")
            self.notice = message.format(fault=fault)
        self._met = set(content.cards)
        self._unread: Iterator[Path] | None = None if content.filled else saved_games(home)
        self._session: Session | None = None
        self._moves_seen = 0
        self._cards: tuple[Card, ...] = ()
        self._known: KnownCards | None = None

    def has_met(self, card: Card) -> bool:
        return (card.id, card.title) in self._met

    def known_cards(self, view: View) -> KnownCards:
        """Return what is known of the followed game's cards in this view, which may be a replay's."""
        if self._known is None or self._known.view is not view:
            self._known = KnownCards(view, self._cards, self.has_met)
        return self._known

    def follow(self, session: Session, box: Box) -> None:
        """Record the cards that this session shows from now on, in place of the last one's."""
        self.stop_following()
        game, view = session._game, session.referee.view
        printed = _printed_cards(game)
        self._cards = tuple(printed.get(card.id, card) for card in scenario_cards(box, view.deal.modules))
        deal = view.deal
        if counts_for_journal(dealt=bool(deal.modules), lesson=bool(deal.lesson), own_cards=deal.own_cards):
            self._session, self._moves_seen = session, session.moves
            session._listeners.append(self._record)
            if view.outcome is None:  # Looking back at a finished game must not undo a clearing.
                self._record(game)

    def stop_following(self) -> None:
        if self._session:
            self._session._listeners.remove(self._record)
        self._session, self._cards, self._known = None, (), None

    @property
    def is_filling(self) -> bool:
        """Whether some of the games from before the journal have yet to be read."""
        return self._unread is not None

    def read_next_game(self) -> bool:
        """Read one more earlier game and return whether it had new cards. After the last, store them all."""
        if self._unread is None:
            return False
        if path := next(self._unread, None):
            self.games_read += 1
            return bool(self._add(cards_met_in(path, self._box)))
        self._unread = None
        self._store(partial(self._file.fill, frozenset(self._met)))
        return False

    def clear(self) -> None:
        """Forget every card for good, or raise a `FileError` and forget none."""
        self._submit_at_once(self._clear_file).result()
        self._met, self._unread, self._known = set(), None, None

    def flush(self) -> None:
        """Wait until all that has been met is on disk, unless the disk fails or stalls."""
        if self._file.has_gone:
            self._store(partial(self._file.add, frozenset()))
        if self._writing:
            wait([self._submit_at_once(self._write)], _STALL_SECONDS)

    def _record(self, game: Game) -> None:
        assert self._session is not None
        # A card may be drawn and be gone again within one move, so the events count as well as the view.
        events = (event for played in self._session._history[self._moves_seen :] for event in played.events)
        cards = [event.card.face for event in events if isinstance(event, CardMoved) and event.card.face]
        cards += [shown.card for shown in shown_cards(self._session.referee.view)]
        self._moves_seen = self._session.moves
        if new := self._add(CardName(card.id, card.title) for card in cards):
            self._gathered.put(new)
            self._writing = self._writer.submit(self._write_gathered, time.monotonic() + _GATHER_SECONDS)

    def _add(self, names: Iterable[CardName]) -> frozenset[CardName]:
        if new := frozenset(names) - self._met:
            self._met |= new
            self._known = None
        return new

    def _store(self, change: Callable[[], None]) -> None:
        self._writing = self._writer.submit(self._write, change)

    def _write_gathered(self, when: float) -> None:
        """Write all the cards that have been met by `when`. Writing at once would slow their reveal."""
        self._hurry.wait(max(when - time.monotonic(), 0))
        if batches := [self._gathered.get() for _batch in range(self._gathered.qsize())]:
            self._write(partial(self._file.add, frozenset().union(*batches)))

    def _submit_at_once(self, job: Callable[[], None]) -> Future[None]:
        """Queue a job that someone waits for, and cut short the gathering that is ahead of it."""
        self._hurry.set()
        self._writer.submit(self._hurry.clear)
        return self._writer.submit(job)

    def _write(self, *changes: Callable[[], None]) -> None:
        """Make these changes to the file, after any earlier ones that failed."""
        self._unsaved += changes
        try:
            while self._unsaved:
                self._unsaved[0]()
                del self._unsaved[0]
        except FileError as fault:
            was_failing, self._is_failing = self._is_failing, True
            if not was_failing:
                self.on_failure(str(fault))
        else:
            self._is_failing = False

    def _clear_file(self) -> None:
        self._file.clear()
        self._unsaved.clear()


def _printed_cards(game: Game) -> dict[str, Card]:
    """Return the game's own printing of each card by its id. The box may have changed since the deal."""
    start = game.start
    piles = [start.missions, start.waiting, start.workbench, start.secrets, start.river_deck]
    piles += [start.human_deck, start.dream_deck, start.idea_deck, start.face_down]
    piles += [group.deck + group.humans for group in start.groups]
    return {piece.card.id: piece.card for pile in piles for piece in pile}
