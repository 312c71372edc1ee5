"""The strongest player. It knows which cards are in the game, but not where they lie."""

from enum import IntEnum

from ..model.deal import Phase
from ..model.game import Game
from ..model.moves import Move, Verb
from ..model.spots import TEAM
from ..model.state import State
from ..model.steps import Commit, Failed
from . import nights
from .acting import Acting
from .appraisal import Appraisal
from .backs import Backs, Menus
from .exploring import Exploring
from .knowledge import Knowledge
from .plan import Plan
from .reasons import Because, Reason, Weighed, weighed
from .single_moves import SingleMoves
from .teamwork import Teamwork, is_extra

WORTH_DOING = 0.2  # a free action must beat this, or it is left for a better moment


class Effort(IntEnum):
    """How many cards deep it searches a deck. The cards below are estimated. Any number from 1 will do."""

    SIMULATION = 4
    TABLE = 24


class Expert:
    def __init__(self, seed: int = 0, effort: int = Effort.SIMULATION) -> None:
        if effort < 1:
            raise ValueError(f"the effort must be at least 1; got {effort}")
        self._seed, self._effort = seed, int(effort)
        self._last: tuple[object, Menus] | None = None  # saves time, and changes no answer

    def decide(self, game: Game) -> Move:
        legal = game.legal_moves()
        return legal[0] if len(legal) == 1 else self.weigh(game)[0].move

    def weigh(self, game: Game, group: int | None = None) -> list[Weighed]:
        """The legal moves, best first: all of them, or those that are one group's to make."""
        if not (legal := game.legal_moves()):
            return []
        state = game.imagined(self._seed).state
        # Rounded, so that equal moves keep the model's order on every platform.
        order = {move: index for index, move in enumerate(legal)}
        ranked = sorted(self._weigh(state, legal), key=lambda each: (-round(each.score, 6), order[each.move]))
        return ranked if group is None else [each for each in ranked if _owner(state, each.move) == group]

    def move_for(self, game: Game, group: int) -> Move | None:
        """As a teammate: the group's best move, or None if it may leave things as they are and had better."""
        ranked, state = self.weigh(game), game.state
        own = [each for each in ranked if _owner(state, each.move) == group]
        if not own:
            return None
        optional = state.pending or is_extra(state, own[0].move)
        return None if optional and own[0] is not ranked[0] else own[0].move

    def _menus(self, state: State) -> Menus:
        knowledge = Knowledge(state)
        key = knowledge.key()
        if self._last is None or self._last[0] != key:
            self._last = key, Menus(Appraisal(Plan(knowledge)))
        return self._last[1]

    def _weigh(self, state: State, legal: list[Move]) -> list[Weighed]:
        menus = self._menus(state)
        backs = Backs(menus, state, self._effort)
        acting = Acting(state, menus.appraisal, backs)
        single = SingleMoves(acting)
        if state.pending:
            return [weighed(move, single.reasons(move)) for move in legal]
        if state.phase is Phase.NIGHT and not state.found:
            return nights.weigh(acting, legal)
        extras = [move for move in legal if is_extra(state, move)]
        main = [move for move in legal if move not in extras]
        if main[0].verb in (Verb.REVEAL, Verb.END_TURN, Verb.FEED):
            result = [weighed(move, ()) for move in main]
        elif state.phase is Phase.CHOOSE and not state.found:
            result = Exploring(backs, main).weigh()
        else:
            result = Teamwork(acting, main).weigh()
        rest = Reason(Because.OTHERS, max(each.score for each in result) - WORTH_DOING)
        return result + [weighed(move, [*single.reasons(move), rest]) for move in extras]


def _owner(state: State, move: Move) -> int:
    """Within an action, what the model leaves to the team is left to the group that acts."""
    if move.group != TEAM or not state.pending:
        return move.group
    step = state.pending[-1]
    party = step.act.party if isinstance(step, Commit | Failed) else getattr(step, "party", None)
    return party.leader if party else TEAM
