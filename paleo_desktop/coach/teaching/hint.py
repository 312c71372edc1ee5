"""Suggests the move that `expert` would make, and says why."""

from typing import NamedTuple

from paleo_desktop.coach.expert.player import Effort, Expert
from paleo_desktop.coach.expert.wishes import NO_WISHES, Wishes
from paleo_desktop.coach.teaching.hint_text import explanation
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.view import NO_PINS, Pins


class Hint(NamedTuple):
    """A suggested move, with the sentences that explain it."""

    move: Move
    why: str


def hint(
    game: Game,
    group: int | None = None,
    pins: Pins = NO_PINS,
    *,
    wishes: Wishes = NO_WISHES,
    deep: bool = True,
) -> Hint:
    """Return a hint for the whole table, or among one group's moves. The game must not be over."""
    expert = Expert(effort=Effort.TABLE, wishes=wishes)
    best, *others = expert.weigh(game, group) or expert.weigh(game)
    return Hint(best.move, explanation(Referee(game, pins).view, best, others))
