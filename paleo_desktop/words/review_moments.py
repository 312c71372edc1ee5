"""What a review tells of. `coach.review` finds these facts, and `words.review` puts them into sentences."""

from enum import Enum, auto

from attrs import frozen

from paleo_desktop.model.cards import Card
from paleo_desktop.model.view import View


class Turn(Enum):
    """How the game took a turn for the better or the worse."""

    VICTORY = auto()
    SKULL_BACK = auto()
    HUNGER = auto()
    MISSION = auto()  # a skull printed on a mission
    CARD = auto()  # a skull printed on any other card
    WOUNDS = auto()  # death from an action's damage
    RED_BACKS = auto()  # death from the red backs that were paid
    DEATH = auto()  # the harm "death"


@frozen
class Moment:
    """After `moves` moves it is about to happen: the next move brings it."""

    turn: Turn
    day: int
    night: bool
    moves: int
    count: int
    total: int  # of victory tokens or of skulls, afterwards
    card: Card | None = None  # whose action it was; none for hunger and for a call for help
    party: tuple[int, ...] = ()  # who took the action, or the group of the human who died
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
    """A game that began from a position may have begun on a later day, and with tokens."""

    view: View
    days: range
    moments: tuple[Moment, ...]
    victory_at_start: int
    skulls_at_start: int
    helps: int
