"""Chooses the moves of `expert`, which knows which cards are in the game but not where they lie."""

from enum import Enum

from paleo_desktop.coach.expert import night_choice
from paleo_desktop.coach.expert.cache import EvaluationCache
from paleo_desktop.coach.expert.reasons import Reason, ReasonKind, ScoredMove, scored_move
from paleo_desktop.coach.expert.single_moves import SingleMoves
from paleo_desktop.coach.expert.teamwork import Teamwork, is_free_move
from paleo_desktop.model import visibility
from paleo_desktop.model.config import Phase
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.rules.decision import decision
from paleo_desktop.model.spots import TEAM
from paleo_desktop.model.state import State

WORTH_DOING = 0.2  # a free action must beat this, or it is left for a better moment


class Effort(Enum):
    """How many cards deep the expert searches a deck, and whether it recomputes every price for each move."""

    SIMULATION = 4, False
    TABLE = 24, True

    def __init__(self, depth: int, afresh: bool) -> None:
        self.depth, self.afresh = depth, afresh


class Expert:
    """The computer player that scores every legal move, and gives reasons for each score."""

    def __init__(self, seed: int = 0, effort: Effort = Effort.SIMULATION) -> None:
        self._seed, self._effort = seed, effort
        self._cache: EvaluationCache | None = None

    def decide(self, game: Game) -> Move:
        legal = game.legal_moves()
        return legal[0] if len(legal) == 1 else self.weigh(game)[0].move

    def weigh(self, game: Game, group: int | None = None) -> list[ScoredMove]:
        """Return the legal moves with their scores, best first: all of them, or only those of `group`."""
        if not (legal := game.legal_moves()):
            return []
        state = visibility.determinize(game.state, self._seed)
        # Rounded, so that equal moves keep the model's order on every platform.
        order = {move: index for index, move in enumerate(legal)}
        ranked = sorted(self._weigh(state, legal), key=lambda each: (-round(each.score, 6), order[each.move]))
        return ranked if group is None else [each for each in ranked if _owner(state, each.move) == group]

    def _weigh(self, state: State, legal: list[Move]) -> list[ScoredMove]:
        if self._cache is None or self._effort.afresh:
            self._cache = EvaluationCache(state, self._effort.depth)
        else:
            self._cache.update(state)
        scorer = self._cache.scorer()
        single = SingleMoves(scorer)
        if state.pending:
            return [scored_move(move, single.reasons(move)) for move in legal]
        if state.phase is Phase.NIGHT and not state.found:
            return night_choice.weigh(scorer, legal)
        extras = [move for move in legal if is_free_move(state, move)]
        main = [move for move in legal if move not in extras] if extras else legal
        if main[0].verb in (Verb.REVEAL, Verb.END_TURN, Verb.FEED):
            result = [scored_move(move, ()) for move in main]
        elif state.phase is Phase.CHOOSE and not state.found:
            result = self._cache.exploration.weigh(state, main)
        else:
            result = Teamwork(scorer, main).weigh()
        rest = Reason(ReasonKind.OTHERS, max(each.score for each in result) - WORTH_DOING)
        return result + [scored_move(move, [*single.reasons(move), rest]) for move in extras]


def _owner(state: State, move: Move) -> int:
    """Return the group that makes the move. Within an action, the team's moves belong to the acting group."""
    return decision(state).leader if move.group == TEAM and state.pending else move.group
