"""This module says which moves make up one amount: a cost, a gain, some healing, or a bundle of roots.

The rules move such tokens one at a time, and each of those moves is a piece of its amount. No piece is played
past the end of its amount, so no answer depends on a hidden card or on a roll.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from typing import NamedTuple

from attrs import evolve, frozen

from paleo_desktop.model.events import Cause, TokensMoved
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.warnings import Consequences
from paleo_desktop.model.rules import damage, engine, healing
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.model.state import State
from paleo_desktop.model.steps import Commit

PIECE_VERBS = frozenset({Verb.PAY, Verb.TAKE, Verb.HEAL})
_MOST_WAYS = 4  # With more ways than this to settle an amount, only those of one kind are worth listing.
_MOST_PARTS = 32  # An amount that can be begun in more ways than this is given up on early.
_NODES_AHEAD = 600  # The search for warnings on later pieces makes at most this many moves in all.
_Determinize = Callable[[State, int], State]


@frozen
class WholeAmount:
    """A whole amount is a run of pieces that can be played as one gesture."""

    moves: tuple[Move, ...]
    tokens: tuple[TokensMoved, ...]  # These include any last pieces that play themselves.
    settles: bool  # Nothing of the amount is left to decide.

    @property
    def pieces(self) -> int:
        """The number of tokens that it pays, takes or heals."""
        return sum(moved.count for moved in self.tokens if moved.cause is not Cause.SPENT)


class _Progress(NamedTuple):
    """Some pieces have been played on `state`, which is a copy. `next_pieces` could follow them."""

    state: State
    moves: tuple[Move, ...] = ()
    tokens: tuple[TokensMoved, ...] = ()
    next_pieces: tuple[Move, ...] = ()

    def as_whole(self) -> WholeAmount:
        return WholeAmount(self.moves, summed(self.tokens), not self.next_pieces)


def summed(tokens: Iterable[TokensMoved]) -> tuple[TokensMoved, ...]:
    """Return one event for all the tokens that went the same way, in the order of their first."""
    totals: dict[tuple[str, Spot, Spot, Cause], TokensMoved] = {}
    for moved in tokens:
        way = moved.kind, moved.source, moved.target, moved.cause
        totals[way] = evolve(moved, count=moved.count + totals[way].count) if way in totals else moved
    return tuple(totals.values())


def _amount_asked(state: State) -> tuple[int, int]:
    """Return figures that stay the same for just as long as the pending steps ask about the same amount."""
    top = state.pending[-1] if state.pending else None
    return len(state.pending), len(top.owed) if isinstance(top, Commit) else 0


def _play_piece_of_step(state: State, move: Move) -> list[Move]:
    """Play the piece and, as the engine would, those that then leave no choice. Return the next choice."""
    amount = _amount_asked(state)
    engine.apply(state, move)
    while _amount_asked(state) == amount:
        handler = engine.HANDLERS[type(state.pending[-1])]
        legal = engine.legal(handler.offers(state, state.pending[-1]))
        pieces = [each for each in legal if each.verb is move.verb]
        if len(legal) > 1 or legal != pieces:
            return pieces
        if legal:
            engine.apply(state, legal[0])
        else:
            handler.run(state, state.pending.pop())
    return []


def _play_piece_of_roots(state: State, move: Move) -> list[Move]:
    """W7: play the piece, and return the uses of what is left. Another bundle is another amount."""
    engine.apply(state, move)
    if not state.groups[move.group].healing:
        return []
    left = Spot(Zone.HEALING, move.group)
    return engine.legal(healing.roots_offers(state, left, damage.hurt_humans(state)))


def _after(progress: _Progress, move: Move) -> _Progress:
    state = progress.state.copy()
    state.events = []
    next_pieces = (_play_piece_of_step if state.pending else _play_piece_of_roots)(state, move)
    moved = (event for event in state.events if isinstance(event, TokensMoved))
    return _Progress(state, (*progress.moves, move), (*progress.tokens, *moved), tuple(next_pieces))


def repeats(move: Move, later: Move) -> bool:
    """Return whether `later` does as `move` did. Roots heal first as a tool, and then as what is left."""
    return later == move or (move.verb is later.verb is Verb.HEAL and later.target == move.target)


def pieces_after(state: State, move: Move) -> tuple[Move, ...]:
    """Return the moves that could go on with the amount after this legal move. Most moves have none."""
    return _after(_Progress(state), move).next_pieces if move.verb in PIECE_VERBS else ()


def whole_of(state: State, moves: Sequence[Move]) -> WholeAmount:
    """Return as many of these moves, from the first, as are pieces of one amount. The first must be legal."""
    progress = _after(_Progress(state), moves[0])
    for move in moves[1:]:
        if move not in progress.next_pieces:
            break
        progress = _after(progress, move)
    return progress.as_whole()


def _repeated(state: State, move: Move) -> WholeAmount:
    progress = _after(_Progress(state), move)
    while again := next((each for each in progress.next_pieces if repeats(move, each)), None):
        progress = _after(progress, again)
    return progress.as_whole()


def _outcome(tokens: Iterable[TokensMoved]) -> frozenset[tuple[tuple[str, Spot, Spot], int]]:
    totals: Counter[tuple[str, Spot, Spot]] = Counter()
    for moved in tokens:
        totals[moved.kind, moved.source, moved.target] += moved.count
    return frozenset(totals.items())


def _every_way(state: State, pieces: Sequence[Move]) -> list[WholeAmount]:
    """Return each different way to settle the amount, or nothing if there are too many."""
    ways, seen, unfinished = [], set(), [_Progress(state, next_pieces=tuple(pieces))]
    while unfinished:
        before = unfinished.pop(0)
        for progress in (_after(before, move) for move in before.next_pieces):
            if (outcome := _outcome(progress.tokens)) in seen:
                continue
            seen.add(outcome)
            if progress.next_pieces:
                unfinished.append(progress)
            else:
                ways.append(progress.as_whole())
        if len(ways) > _MOST_WAYS or len(seen) > _MOST_PARTS:
            return []
    return ways


class WholeAmounts(NamedTuple):
    """These are the whole amounts of one decision. Each moves two tokens or more."""

    repeating: dict[Move, WholeAmount]  # Each makes its move for as long as the amount allows.
    listed: tuple[WholeAmount, ...]  # These answer the pending step, each differently, the plainest first.


class _WarningsAhead:
    """This class finds the whole amounts with a piece that would be marked when its turn came."""

    def __init__(self, state: State, marked: Container[Move], determinize: _Determinize) -> None:
        self._nodes_left, self._determinize = _NODES_AHEAD, determinize
        self._after: dict[tuple[Move, ...], tuple[_Progress, Container[Move]]] = {
            (): (_Progress(state), marked)
        }

    def _marked_after(self, moves: tuple[Move, ...]) -> Container[Move]:
        if moves not in self._after:
            progress = _after(self._after[moves[:-1]][0], moves[-1])
            marked: Container[Move] = ()
            # Roots are on offer all day, which is too often to search ahead for them.
            if progress.state.pending and self._nodes_left > 0:
                legal = engine.legal(engine.offers(progress.state))
                budget = min(self._nodes_left, _NODES_AHEAD // 4)
                search = Consequences(progress.state, legal, self._determinize, budget)
                marked = search.warnings
                self._nodes_left -= search.nodes_used
            self._after[moves] = progress, marked
        return self._after[moves][1]

    def is_unmarked(self, whole: WholeAmount) -> bool:
        return not any(move in self._marked_after(whole.moves[:at]) for at, move in enumerate(whole.moves))


def whole_amounts(
    state: State, legal: Sequence[Move], marked: Container[Move], determinize: _Determinize
) -> WholeAmounts:
    """Return the whole amounts, but none with a piece that carries a warning, which must be seen on its own.

    `marked` holds the legal moves that carry one. The search for later pieces is brief and may miss one, so
    whoever plays a whole amount must still stop at a marked piece.
    """
    pieces = [move for move in legal if move.verb in PIECE_VERBS]
    ahead = _WarningsAhead(state, marked, determinize)

    def is_offered(whole: WholeAmount) -> bool:
        return whole.pieces > 1 and ahead.is_unmarked(whole)

    repeating = {move: whole for move in pieces if is_offered(whole := _repeated(state, move))}
    if not state.pending:
        return WholeAmounts(repeating, ())
    every_way = list(filter(is_offered, _every_way(state, pieces)))
    # Where every way to settle it is listed, a part of the amount would only be one more thing to read.
    plain = [whole for whole in repeating.values() if whole.settles or not every_way]
    different: dict[object, WholeAmount] = {}
    for whole in plain + every_way:
        different.setdefault(_outcome(whole.tokens), whole)
    listed = sorted(different.values(), key=lambda whole: (not whole.settles, len(whole.tokens)))
    return WholeAmounts(repeating, tuple(listed))
