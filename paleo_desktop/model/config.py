"""What is settled about a game before it starts, and the figures that every game shares."""

from enum import StrEnum

from attrs import frozen

GOAL = 5  # G1: of victory tokens, and of skulls
MAX_GROUPS = 4
CHOICES = 3  # T1
CARDS_FOR_A_DIE = 2  # T8


class Phase(StrEnum):
    """What a position calls its `step`."""

    CHOOSE = "choose"
    RESOLVE = "resolve"
    FEED = "feed"
    NIGHT = "night"
    OVER = "over"


# For the rules that are asked at every decision: Python 3.11 is slow to look up the member of an enum.
CHOOSE, RESOLVE, FEED, NIGHT, OVER = Phase.CHOOSE, Phase.RESOLVE, Phase.FEED, Phase.NIGHT, Phase.OVER


class HouseRule(StrEnum):
    NONE = "none"
    EASIER = "easier"
    HARDER = "harder"


@frozen
class Deal:
    """A game that starts from a position has no modules."""

    modules: tuple[str, ...] = ()
    seed: int = 0
    names: tuple[str, ...] = ()
    dice: bool = False
    assisted: bool = False  # the players have gone back past something that was revealed
    house_rule: HouseRule = HouseRule.NONE
    computer: tuple[int, ...] = ()  # the groups that the computer player runs
    lesson: str = ""  # the id of the lesson or guided game that it began as
    own_cards: bool = False  # the user's own cards or tools are in it, so it is none of the bundled games
