"""A player of sound, simple play. It knows which cards are in the game, but not where they lie."""

from ..model import piles
from ..model.cards import When
from ..model.deal import Phase
from ..model.game import Game
from ..model.moves import Move, Verb
from ..model.state import State
from . import single_moves
from .appraisal import Appraisal
from .backs import Backs
from .prices import PlannedPrices
from .teamwork import Teamwork

WORTH_DOING = 0.3


def _is_extra(state: State, move: Move) -> bool:
    """Roots and free actions, which cost no group its option."""
    if move.verb is not Verb.ACT:
        return move.verb is Verb.HEAL
    piece = piles.piece_at(state, move.target)
    return piece is not None and piece.card.actions[move.target.row].when is When.FREE


class Expert:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._backs: Backs | None = None  # read once a turn, as that is the slow part

    def decide(self, game: Game) -> Move:
        legal = game.legal_moves()
        if len(legal) == 1:
            return legal[0]
        return self._decide(game.imagined(self._seed).state, legal)

    def _decide(self, state: State, legal: list[Move]) -> Move:
        appraisal = Appraisal(PlannedPrices(state))
        if state.pending or state.phase is Phase.NIGHT:
            return single_moves.best(appraisal, legal)
        if extras := [move for move in legal if _is_extra(state, move)]:
            extra = single_moves.best(appraisal, extras)
            if single_moves.worth(appraisal, extra) > WORTH_DOING:
                return extra
        for move in legal:
            if move.verb in (Verb.REVEAL, Verb.END_TURN):
                return move
        choices = [move for move in legal if move.verb in (Verb.EXPLORE, Verb.SLEEP)]
        if self._backs is None or (choices and not any(group.lane for group in state.groups)):
            self._backs = Backs(appraisal)
        if choices:
            return self._backs.choose(state, [move for move in choices if move.group == choices[0].group])
        return Teamwork(appraisal, self._backs, legal).decide()
