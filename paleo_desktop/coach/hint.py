"""The move that `expert` would make, and why."""

from typing import NamedTuple

from ..model.game import Game
from ..model.moves import Move
from ..model.referee import Referee
from .expert import Effort, Expert
from .explaining import explanation


class Hint(NamedTuple):
    move: Move
    why: str


def hint(game: Game, group: int | None = None) -> Hint:
    """For the whole table, or among one group's moves. The game must not be over."""
    expert = Expert(effort=Effort.TABLE)
    best, *others = expert.weigh(game, group) or expert.weigh(game)
    return Hint(best.move, explanation(Referee(game).view, best, others))
