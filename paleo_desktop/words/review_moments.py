"""These classes hold the facts of a game's review.

`coach.teaching.review` finds the facts, and `words.review` puts them into sentences.
"""

from enum import Enum, auto

from attrs import frozen

from paleo_desktop.model.cards import Card
from paleo_desktop.model.view import View


class Turn(Enum):
    """A `Turn` is the kind of a turning point: the reason why the score changed."""

    VICTORY = auto()
    SKULL_BACK = auto()
    HUNGER = auto()
    MISSION = auto()  # The skull was printed on a mission.
    CARD = auto()  # The skull was printed on any other card.
    WOUNDS = auto()  # A human died of an action's damage.
    RED_BACKS = auto()  # A human died of the red backs that were paid.
    DEATH = auto()  # A human died of the harm "death".


@frozen
class Moment:
    """A moment is one change of the score. It came with the move that followed the first `moves` moves."""

    turn: Turn
    day: int
    night: bool
    moves: int
    count: int
    total: int  # The tribe then had this many victory tokens, or skulls.
    card: Card | None = None  # The action was this card's. Hunger and a call for help have none.
    party: tuple[int, ...] = ()  # These groups took the action, or lost the human who died.
    human: Card | None = None
    setback: bool = False
    damage: int = 0
    mouths: int = 0
    food: int = 0

    @property
    def is_skull(self) -> bool:
        return self.turn not in (Turn.VICTORY, Turn.SKULL_BACK)


@frozen
class Review:
    """A review holds a game's moments. A game from a position may start on a later day, and with a score."""

    view: View
    days: range
    moments: tuple[Moment, ...]
    victory_at_start: int
    skulls_at_start: int
    helps: int
