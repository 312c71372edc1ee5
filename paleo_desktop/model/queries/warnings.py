"""This module marks the moves that are certain to lose the game, or to bring a skull that could be avoided.

A mark rests on a proof. A move whose search runs out of nodes is left unmarked.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from paleo_desktop.model.config import GOAL
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.futures import futures
from paleo_desktop.model.queries.marks import Fate, Mark, MoveWarning
from paleo_desktop.model.queries.preview import Preview, preview_move
from paleo_desktop.model.queries.threats import is_calm
from paleo_desktop.model.queries.turn_search import ANY_SKULLS, Deaths, Horizon, NoWay, TurnSearch, Way
from paleo_desktop.model.rules import damage
from paleo_desktop.model.spots import TEAM
from paleo_desktop.model.state import State

BUDGET = 8000  # A decision's search makes at most this many moves.
_GLANCE = 60  # Each move gets this many nodes before any gets more.


def _can_harm(move: Move, preview_of: Callable[[Move], Preview]) -> bool:
    """Return whether the move starts or places any harm of its own."""
    if move.verb in (Verb.HURT, Verb.DIE, Verb.FEED, Verb.GIVE_UP):
        return True
    if move.verb not in (Verb.ACT, Verb.CRAFT, Verb.GO_ON, Verb.CALL):
        return False
    preview = preview_of(move)
    if preview.red or preview.starts_finale:
        return True
    return bool(
        preview.action and (preview.action.harms or preview.action.needs.dice or preview.action.becomes)
    )


def _fate(state: State, deaths: Deaths) -> Fate:
    """Return who dies on these failed ways. A human who has yet to be drawn is never named."""
    # Those who face a danger come first, since a long list of names is cut short.
    safe = [not (group.lane and state.revealed and group.lane.card.danger) for group in state.groups]
    humans = sorted(damage.humans(state), key=lambda human: safe[human[0].group])
    cards = {piece.handle: piece.card for piece in (*(piece for _, piece in humans), *state.waiting_humans)}
    ways = {way.intersection(cards) for way in deaths}
    # Nobody would let more humans die than must.
    ways = {way for way in ways if not any(other and other < way for other in ways)}
    always = frozenset.intersection(*ways) if ways else frozenset()
    sometimes = frozenset().union(*ways) - always
    return Fate(
        tuple(card for handle, card in cards.items() if handle in always),
        tuple(card for handle, card in cards.items() if handle in sometimes),
        or_a_skull=bool(sometimes) and always in ways,
    )


def _remoteness(move: Move, other: Move, way: Way) -> tuple[int, ...]:
    """Rank `other` as an answer to `move`. A move that only leaves the choice for later has a longer way."""
    if move.verb is Verb.HURT:
        # Placing all the damage elsewhere is preferred, since placing one point may only put the death off.
        return way.by_luck, other.source != move.source, way.moves
    own = {move.group, move.target.group} - {TEAM}
    return (
        way.by_luck,
        # At night an option of another card only puts this card off.
        move.verb is other.verb is Verb.ACT and other.target.whole_card != move.target.whole_card,
        own.isdisjoint((other.group, other.target.group)),
        way.moves,
        other.group != move.group,
    )


def _ways_among(answers: dict[Move, Way | NoWay]) -> dict[Move, Way]:
    return {move: answer for move, answer in answers.items() if isinstance(answer, Way)}


class Consequences:
    """This class works out the consequences of one decision's moves, when they are first asked for."""

    def __init__(
        self,
        state: State,
        legal: Sequence[Move],
        determinize: Callable[[State, int], State],
        budget: int = BUDGET,
    ) -> None:
        """The search never sees `state` itself, but only what `determinize` makes of it."""
        self._state, self._legal, self._determinize, self._budget = state, legal, determinize, budget
        self._previews: dict[Move, Preview] = {}

    def plain_preview(self, move: Move) -> Preview:
        """Return what the move would do, as far as can be told with no search."""
        if move not in self._previews:
            self._previews[move] = preview_move(self._state, move)
        return self._previews[move]

    @cached_property
    def _search(self) -> TurnSearch:
        return TurnSearch(self._determinize(self._state, 0), self._budget)

    @property
    def nodes_used(self) -> int:
        return self._budget - self._search.nodes_left

    def _settle(self, moves: Iterable[Move], allowance: int, horizon: Horizon) -> dict[Move, Way | NoWay]:
        """Search each move briefly and then in full, so that one hard move cannot starve the easy ones."""
        answers: dict[Move, Way | NoWay] = {}
        waiting = list(moves)
        for nodes in (_GLANCE, self._budget):
            for move in waiting:
                if move not in answers and (
                    answer := self._search.way_after(move, allowance, horizon, nodes)
                ):
                    answers[move] = answer
        return answers

    @cached_property
    def _doubtful(self) -> list[Move]:
        """Return the legal moves that cannot be seen at a glance to be safe."""
        calm = is_calm(self._state)
        return [move for move in self._legal if not calm or _can_harm(move, self.plain_preview)]

    @cached_property
    def _own_harm(self) -> dict[Move, tuple[Fate, bool]]:
        """Map each move whose own action must bring a skull to who dies, and to whether that loses.

        An action with dice is taken to succeed.
        """
        found = {}
        for move in self._doubtful:
            if not (self._state.pending or _can_harm(move, self.plain_preview)):
                continue
            horizon = Horizon.SUCCESS if self.plain_preview(move).rolls else Horizon.ACTION
            for allowance in range(max(GOAL - self._state.skulls, 1)):
                answer = self._search.way_after(move, allowance, horizon, 4 * _GLANCE)
                if not isinstance(answer, NoWay) or not answer.deaths:
                    break
                found[move] = _fate(self._state, answer.deaths), self._state.skulls + allowance + 1 >= GOAL
        return found

    def fate_of_action(self, move: Move) -> Fate | None:
        """Return who is certain to die before the move's action ends, or None if it need bring no skull."""
        own = self._own_harm.get(move)
        return own[0] if own else None

    @cached_property
    def warnings(self) -> Mapping[Move, MoveWarning]:
        """Return the warning of each marked move."""
        if not self._doubtful:
            return {}
        own_harm = {
            move: loses for move, (_, loses) in self._own_harm.items() if not self.plain_preview(move).rolls
        }
        survival = self._settle(self._doubtful, ANY_SKULLS, Horizon.TURN_OR_SECRET)
        lost = {move: answer for move, answer in survival.items() if isinstance(answer, NoWay)}
        ways = {move: Way(0, False) for move in self._legal if move not in self._doubtful}
        ways |= _ways_among(survival)
        best, needless = self._needless_skulls(ways)
        return {
            move: self._warning(move, Mark.LOSS, lost[move], best or ways, own_harm.get(move, False))
            if move in lost
            else self._warning(move, Mark.SKULL, needless[move], best, move in own_harm)
            for move in self._legal
            if move in lost or move in needless
        }

    def _needless_skulls(self, ways: dict[Move, Way]) -> tuple[dict[Move, Way], dict[Move, NoWay]]:
        """Return the moves with the fewest skulls, and those that are certain to bring more."""
        if len(ways) < 2 or not any(way.skulls for way in ways.values()):
            return {}, {}
        sure = {move: way for move, way in ways.items() if not way.skulls and not way.by_luck}
        fewest, best = 0, sure
        while not best and fewest < GOAL:
            best = _ways_among(self._settle(ways, fewest, Horizon.TURN_OR_SECRET))
            if self._search.hoped_for_a_secret:  # That hope is no reason to call a skull needless.
                best = _ways_among(self._settle(best, fewest, Horizon.TURN))
            fewest += not best
        if not best:
            return {}, {}
        worse = [move for move, way in ways.items() if way.skulls > fewest and move not in best]
        answers = self._settle(worse, fewest, Horizon.TURN_OR_SECRET)
        best = best | {move: way for move, way in answers.items() if isinstance(way, Way) and not way.by_luck}
        return best, {move: answer for move, answer in answers.items() if isinstance(answer, NoWay)}

    def _warning(self, move: Move, mark: Mark, proof: NoWay, ways: dict[Move, Way], own: bool) -> MoveWarning:
        others = [other for other in self._legal if other in ways]
        safer = min(others, key=lambda other: _remoteness(move, other, ways[other]), default=None)
        return MoveWarning(
            mark,
            self._own_harm[move][0] if own else _fate(self._state, proof.deaths),
            later=not own,
            safer=safer,
            by_luck=safer is not None and ways[safer].by_luck,
            only_fewer=mark is Mark.SKULL and safer is not None and ways[safer].skulls > 0,
            last_skull=mark is Mark.LOSS
            and self._state.skulls < GOAL <= next(futures(self._search.state, move)).state.skulls,
        )
