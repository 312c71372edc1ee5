"""A game: the state, the moves that it allows, and the record of those that were played."""

from collections.abc import Iterable, Iterator, Sequence, Set
from typing import Any, NamedTuple

from attrs import frozen

from paleo_desktop.model import position, visibility
from paleo_desktop.model.cards import Box
from paleo_desktop.model.events import Event, FinaleBegan, FinaleEnded, Time, TimePassed
from paleo_desktop.model.moves import Move, Offer
from paleo_desktop.model.refusals import IllegalMove, Refusal
from paleo_desktop.model.rules import engine, setup, why_not
from paleo_desktop.model.state import State

_SEED_BITS = 2048  # However Python is set, it turns a number of this size into text and back.


@frozen
class Played:
    """One move and what came of it. A move that brought the dawn keeps the state just after it."""

    move: Move
    events: tuple[Event, ...]
    checkpoint: State | None = None


class _Record(NamedTuple):
    """Copies of a game share the part of the record that they have in common."""

    last: Played
    earlier: "_Record | None"


def _ends_at_dawn(events: list[Event]) -> bool:
    for event in reversed(events):
        if (
            type(event) is not FinaleBegan and type(event) is not FinaleEnded
        ):  # M2: these may follow the dawn.
            return type(event) is TimePassed and event.time is Time.DAWN
    return False


def _check_arguments(box: object, modules: object, groups: object, seed: object, names: object) -> None:
    """Refuse now the arguments of `Game.new` that would deal the wrong game, or fail only at saving."""
    if not isinstance(box, Box):
        raise ValueError(f"box is what load_box() returns; got {box!r:.60}")
    if isinstance(modules, bytes) or not isinstance(modules, Iterable):
        raise ValueError(f'modules is a list of ids, such as ["A", "B"]; got {modules!r:.60}')
    if isinstance(groups, bool):
        raise ValueError(f"groups is a whole number; got {groups!r}")
    if isinstance(seed, bool):
        raise ValueError(f"the seed is a whole number; got {seed!r}")
    if isinstance(seed, int) and seed.bit_length() > _SEED_BITS:
        raise ValueError(f"the seed is too long to save; the limit is {_SEED_BITS} bits")
    # A set has no order in which the groups could take its names.
    if isinstance(names, str | bytes | Set) or not isinstance(names, Iterable):
        raise ValueError(f'names is a list with a name for each group, such as ["Bob"]; got {names!r:.60}')


class Game:
    """One game of Paleo, from its deal to its end.

    Its public members are `new`, `outcome`, `legal_moves`, `play`, `copy`, `position` and `view`.
    The other members serve this package, and may change.
    """

    __slots__ = ("_current_offers", "_legal", "_offers", "_record", "start", "state", "undone")

    def __init__(self, state: State, start: State | None = None, history: Iterable[Played] = ()) -> None:
        """Take over `state`. `history` holds the moves that led to it from `start`."""
        self.state = state
        self._advance()
        state.events = []
        self.start = start or state.copy()
        self.undone: tuple[Move, ...] = ()  # taken back, and ready to be played again; the next is first
        self._record: _Record | None = None
        for played in history:
            self._record = _Record(played, self._record)

    @classmethod
    def new(
        cls,
        box: Box,
        modules: Iterable[str] = ("A", "B"),
        groups: int = 2,
        seed: int = 0,
        *,
        names: Sequence[str] = (),
    ) -> "Game":
        """Set up a scenario. The same box, scenario and seed always give the same deal."""
        _check_arguments(box, modules, groups, seed, names)
        names = tuple(names)
        if wrong := [name for name in names if not isinstance(name, str)]:
            raise ValueError(f"each of the names is a string; got {wrong[0]!r:.60}")
        return cls(setup.new_state(box, modules, groups, seed, names))

    def _advance(self) -> None:
        self._legal, self._current_offers = engine.advance_to_offers(self.state)
        self._offers: list[Offer] | None = None

    @property
    def outcome(self) -> str | None:
        """The result, "won" or "lost", or None while the game goes on."""
        return engine.outcome(self.state)

    def legal_moves(self) -> list[Move]:
        """Return the moves that may be played now. There are none only when the game is over."""
        return self._legal.copy()

    def play(self, move: Move) -> list[Event]:
        """Make the move and all that follows from it without a choice."""
        try:
            # The listed move, since one that only equals it may have been built from plain strings.
            move = self._legal[self._legal.index(move)]
        except ValueError:
            refusal = self._refusal(move)
            raise IllegalMove(refusal.rule, refusal.reason) from None
        state = self.state
        if self.undone:
            self.undone = self.undone[1:] if move == self.undone[0] else ()
        engine.apply(state, move)
        self._advance()
        events, state.events = state.events, []
        dawned = _ends_at_dawn(events)
        self._record = _Record(Played(move, tuple(events), state.copy() if dawned else None), self._record)
        return events

    def _refusal(self, move: object) -> Refusal:
        if not isinstance(move, Move) or self.outcome:
            return why_not.what_comes_first(self.state)
        same_verb = [offer for offer in self.offers() if offer[0].verb is move.verb]
        return why_not.why_not(self.state, same_verb, move.source, move.target)

    def copy(self) -> "Game":
        twin = object.__new__(Game)
        twin.state, twin.start, twin._record = self.state.copy(), self.start, self._record
        twin._offers, twin._legal, twin.undone = self._offers, self._legal, self.undone
        twin._current_offers = self._current_offers
        return twin

    __copy__ = copy

    def __deepcopy__(self, _: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[type["Game"], tuple[State, State, list[Played]]]:
        """Pickle the record as a list, since it is too deep to be followed link by link."""
        return Game, (self.state, self.start, self.history())

    def position(self) -> dict[str, Any]:
        """Return the table as plain data, hidden cards included."""
        return position.position_of(self.state)

    def view(self) -> dict[str, Any]:
        """Return only what the players may know, as plain data."""
        return visibility.plain_view(self.state)

    def offers(self) -> Sequence[Offer]:
        """Return the legal moves, and the near misses with what forbids each."""
        if self._offers is None:
            self._offers = engine.offers(self.state, self._current_offers)
        return self._offers

    def history(self) -> list[Played]:
        return [*self.latest_first()][::-1]

    def latest_first(self) -> Iterator[Played]:
        record = self._record
        while record:
            yield record.last
            record = record.earlier

    def determinize(self, seed: int) -> "Game":
        """Return a game with no past that looks the same, but whose hidden cards are dealt afresh."""
        return Game(visibility.determinize(self.state, seed))
