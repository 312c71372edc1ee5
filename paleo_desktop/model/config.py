"""What is settled about a game before it starts, and the figures that every game shares."""

from enum import StrEnum

from attrs import fields, frozen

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


@frozen(kw_only=True)
class PublicDeal:
    """What the players may know of how the game was set up. A game from a position has no modules."""

    modules: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    dice: bool = False
    assisted: bool = False  # The players have gone back past something that was revealed.
    house_rule: HouseRule = HouseRule.NONE
    computer: tuple[int, ...] = ()  # The computer plays these groups.
    lesson: str = ""  # The game began as the lesson or guided game with this id.
    own_cards: bool = False  # The user's own cards or tools are in the game.


@frozen(kw_only=True)
class Deal(PublicDeal):
    """How the game was set up, with the seed from which every hidden card could be worked out."""

    seed: int = 0

    def public(self) -> PublicDeal:
        return PublicDeal(**{each.name: getattr(self, each.name) for each in fields(PublicDeal)})
