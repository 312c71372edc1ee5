"""Lays out every way to play the rest of a turn, from what the players can see.

The hidden cards are dealt afresh before the search begins, and each draw is then tried with every card
that it could bring. So the result is the same wherever the cards really lie.
"""

from collections.abc import Hashable
from typing import NamedTuple

from attrs import frozen

from paleo_desktop.coach.puzzles.chance import Outcome, outcomes
from paleo_desktop.model.cards import Action, Needs, When
from paleo_desktop.model.config import CHOOSE, NIGHT_PHASES, OVER, RESOLVE
from paleo_desktop.model.events import Event
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.rules import engine, night, requirements
from paleo_desktop.model.spots import TEAM
from paleo_desktop.model.state import Pile, State
from paleo_desktop.model.steps import MakeRoom, ShareHuman
from paleo_desktop.model.visibility import fair_deal

MOST_MOVES = 20_000


class TooLarge(Exception):
    """The search ran out of moves, or met a line that could go round for ever."""


class Score(NamedTuple):
    """How the tribe stands at the end of a line."""

    outcome: str | None
    victory: int
    skulls: int


class Branch(NamedTuple):
    """A legal move, with what happens and where play then stands for each way that chance can fall."""

    move: Move
    results: tuple[tuple[list[Event], "Choice | Score"], ...]


@frozen(eq=False)
class Choice:
    """A moment at which the players decide. Lines that reach the same table share one."""

    branches: tuple[Branch, ...]


def score_of(state: State) -> Score:
    return Score(engine.outcome(state), state.victory, state.skulls)


def _ids(pile: Pile) -> tuple[str, ...]:
    return tuple([piece.card.id for piece in pile])


def _key(state: State) -> Hashable:
    """Return all that the rest of the day can depend on. The order of hidden cards is no part of it."""
    groups = [
        (
            _ids(group.humans + group.kept),
            group.damage,
            frozenset(group.tools.items()),
            tuple([piece.card.back for piece in group.deck]),
            (group.lane is None, group.asleep, group.helping, frozenset(group.partners)),
            (group.healing, group.tried),
        )
        for group in state.groups
    ]
    top = type(state.pending[-1]) if state.pending else None
    return (
        tuple(groups),
        tuple(state.storage.values()),
        frozenset(state.stored.items()),
        tuple(state.pending),
        (state.phase, state.victory, state.skulls, state.night_due, state.missions_done),
        tuple([piece.card for piece in state.missions + state.waiting + state.workbench]),
        frozenset(_ids(state.graveyard)),
        (top is ShareHuman and _ids(state.human_deck[:1]), top is MakeRoom and _ids(state.idea_deck[:1])),
        (state.found, state.secrets_due, frozenset(_ids(state.secrets)), len(state.dream_deck)),
        (state.dice, state.called, state.finale, state.finale_over),
        (len(state.waiting_humans), state.waiting_damage, len(state.waiting_face_down)),
    )


def _only_takes_tokens(action: Action) -> bool:
    """Return whether the action asks for nothing but tokens, and brings nothing but skulls."""
    asks_more = action.needs != Needs(holding=action.needs.holding)
    brings_more = action.gained or action.gains or action.becomes or action.then
    return not (asks_more or brings_more) and all(effect.name == "skull" for effect, _ in action.harms)


def _night_key(state: State) -> Hashable:
    """Return what the night depends on. For plain missions that is so little that most turns share one."""
    cards = list(night.night_cards(state))
    actions = [piece.card.actions[row] for _, piece in cards for row in piece.card.rows[When.NIGHT]]
    if any(spot.group != TEAM for spot, _ in cards) or not all(map(_only_takes_tokens, actions)):
        return _key(state)
    pool = requirements.pool(state, range(len(state.groups)))
    amounts = [amount for action in actions for amount in action.pay.tokens + action.needs.holding]
    kinds = {"food", *(kind for amount in amounts for kind in amount.kinds)}
    held = frozenset((kind, pool.get(kind, 0)) for kind in kinds)
    return held, night.mouths(state), state.victory, state.skulls, _ids(state.missions)


def bedtime_moves(state: State, legal: list[Move]) -> list[Move]:
    """Return the moves that a puzzle allows once its turn is over: no further card is explored."""
    return [move for move in legal if move.verb is Verb.SLEEP] if state.phase is CHOOSE else legal


def _badness(score: Score) -> tuple[bool, int, int]:
    return score.outcome != "won", score.skulls, -score.victory


class Search:
    """Plays every line of one turn. With `to_dawn`, each is scored after the best night that can follow."""

    def __init__(self, *, to_dawn: bool, most_moves: int = MOST_MOVES) -> None:
        self.moves = 0  # This many have been played so far.
        self._to_dawn, self._most_moves = to_dawn, most_moves
        self._choices: dict[Hashable, Choice | None] = {}  # None stands for one that is being laid out.
        self._nights: dict[Hashable, Score] = {}

    def lay_out(self, known: State) -> Choice | Score:
        """Return the lines from this table. At night, each move leads straight to its best score."""
        state = fair_deal(known, 0)
        legal = engine.advance(state)
        if state.phase in (RESOLVE, OVER) or not self._to_dawn:
            return self._after(Outcome(state, legal))
        return Choice(
            tuple(
                Branch(
                    move, tuple((each.state.events, self._night(each)) for each in self._play(state, move))
                )
                for move in bedtime_moves(state, legal)
            )
        )

    def best_dawn(self, known: State) -> Score:
        """Return the best score that the night allows, once the turn is over."""
        state = fair_deal(known, 0)
        return self._best_night(Outcome(state, engine.advance(state)))

    def _play(self, state: State, move: Move) -> list[Outcome]:
        results = list(outcomes(state, move))
        self.moves += len(results)
        if self.moves > self._most_moves:
            raise TooLarge
        return results

    def _after(self, outcome: Outcome) -> Choice | Score:
        state = outcome.state
        if state.phase is RESOLVE:
            return self._choice(outcome)
        if state.phase is OVER or not self._to_dawn:
            return score_of(state)
        if (key := _night_key(state)) not in self._nights:
            self._nights[key] = self._best_night(outcome)
        return self._nights[key]

    def _choice(self, outcome: Outcome) -> Choice:
        if (key := _key(outcome.state)) not in self._choices:
            self._choices[key] = None
            self._choices[key] = Choice(tuple(self._branch(outcome.state, move) for move in outcome.legal))
        if (choice := self._choices[key]) is None:
            raise TooLarge
        return choice

    def _branch(self, state: State, move: Move) -> Branch:
        return Branch(move, tuple((each.state.events, self._after(each)) for each in self._play(state, move)))

    def _night(self, outcome: Outcome) -> Score:
        """Return the best score at dawn, from a table on the way there."""
        state = outcome.state
        has_dawned = state.phase is CHOOSE and not any(group.asleep for group in state.groups)
        if state.phase is OVER or has_dawned:
            return score_of(state)
        return self._best_night(outcome)

    def _best_night(self, outcome: Outcome) -> Score:
        state, moves = outcome.state, bedtime_moves(*outcome)
        if state.phase not in NIGHT_PHASES:
            moves = moves[:1]  # The order in which the groups lie down makes no difference.
        worst_luck = (max(map(self._night, self._play(state, move)), key=_badness) for move in moves)
        return min(worst_luck, key=_badness)
