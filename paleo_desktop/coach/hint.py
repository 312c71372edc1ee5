"""The move that `expert` would make, and why."""

from typing import NamedTuple

from ..model.game import Game
from ..model.moves import Move
from .expert import Expert


class Hint(NamedTuple):
    move: Move
    why: str


def hint(game: Game, group: int | None = None) -> Hint:
    return Hint(Expert(0).decide(game), "")
