"""Lists the computer players by name. None of them sees a hidden card."""

from collections.abc import Callable
from typing import Protocol

from paleo_desktop.coach.expert.action_value import ActionEvaluator
from paleo_desktop.coach.expert.player import Expert
from paleo_desktop.coach.expert.repetition import toll
from paleo_desktop.coach.expert.scorer import ActionScorer
from paleo_desktop.coach.expert.single_moves import SingleMoves, row_at
from paleo_desktop.coach.expert.teamwork import is_free_move
from paleo_desktop.coach.expert.valuation import Prices
from paleo_desktop.coach.learner import Learner
from paleo_desktop.model.cards import RED
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.rng import SEEDS, Rng
from paleo_desktop.model.rules.piles import piece_at


class Player(Protocol):
    """Anything that can choose a move."""

    def decide(self, game: Game) -> Move:
        """Return one of the legal moves, without changing the game."""


class RandomPlayer:
    """Plays any legal move, each with the same chance."""

    def __init__(self, seed: int) -> None:
        # The offset keeps it from drawing the numbers that shuffled a deal of the same seed.
        self._rng = Rng((seed + SEEDS // 3) % SEEDS)

    def decide(self, game: Game) -> Move:
        moves = game.legal_moves()
        return moves[self._rng.below(len(moves))]


class Greedy:
    """Explores the first back that is not red and takes the best gain at face value. It never helps."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def decide(self, game: Game) -> Move:
        legal = game.legal_moves()
        if len(legal) == 1:
            return legal[0]
        state = game.determinize(self._seed).state
        if choices := [move for move in legal if move.verb in (Verb.EXPLORE, Verb.SLEEP)]:
            own = [move for move in choices if move.group == choices[0].group]
            for move in own[:-1]:
                if (piece := piece_at(state, move.source)) and piece.card.back != RED:
                    return move
            only_red = all(piece.card.back == RED for piece in state.groups[own[0].group].deck)
            return own[-1] if only_red else own[0]
        single = SingleMoves(ActionScorer(state, ActionEvaluator(Prices(state))))
        selfish = [move for move in legal if move.verb not in (Verb.HELP, Verb.CALL)]

        def worth(move: Move) -> float:
            free = move.verb is Verb.ACT and not state.pending and is_free_move(state, move)
            charge = toll(game, move, row_at(state, move.target).action) if free else 0.0
            return sum(reason.share for reason in single.reasons(move)) - charge

        return max(selfish, key=worth)


PLAYERS: dict[str, Callable[[int], Player]] = {
    "random": RandomPlayer,
    "greedy": Greedy,
    "expert": Expert,
    "learner": Learner,
}
