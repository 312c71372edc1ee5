"""The computer players, by name. None of them sees a hidden card."""

from collections.abc import Callable
from typing import Protocol

from ..model.cards import RED
from ..model.chance import SEEDS, Chance
from ..model.game import Game
from ..model.moves import Move, Verb
from ..model.piles import piece_at
from .acting import Acting
from .appraisal import Appraisal
from .expert import Expert
from .prices import Prices
from .single_moves import SingleMoves


class Player(Protocol):
    def decide(self, game: Game) -> Move:
        """One of the legal moves. The game is left as it was."""


class RandomPlayer:
    def __init__(self, seed: int) -> None:
        # Offset, so that it does not draw the numbers that shuffled a deal of the same seed.
        self._chance = Chance((seed + SEEDS // 3) % SEEDS)

    def decide(self, game: Game) -> Move:
        moves = game.legal_moves()
        return moves[self._chance.below(len(moves))]


class Greedy:
    """Explores the first back that is not red and takes the best gain at face value. It never helps."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def decide(self, game: Game) -> Move:
        legal = game.legal_moves()
        if len(legal) == 1:
            return legal[0]
        state = game.imagined(self._seed).state
        if choices := [move for move in legal if move.verb in (Verb.EXPLORE, Verb.SLEEP)]:
            own = [move for move in choices if move.group == choices[0].group]
            for move in own[:-1]:
                if (piece := piece_at(state, move.source)) and piece.card.back != RED:
                    return move
            only_red = all(piece.card.back == RED for piece in state.groups[own[0].group].deck)
            return own[-1] if only_red else own[0]
        single = SingleMoves(Acting(state, Appraisal(Prices(state))))
        selfish = [move for move in legal if move.verb not in (Verb.HELP, Verb.CALL)]
        return max(selfish, key=lambda move: sum(reason.share for reason in single.reasons(move)))


PLAYERS: dict[str, Callable[[int], Player]] = {"random": RandomPlayer, "greedy": Greedy, "expert": Expert}
