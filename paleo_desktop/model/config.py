"""This module holds the settings that are fixed before a game starts, and the constants of every game."""

from enum import StrEnum

from attrs import fields, frozen

GOAL = 5  # G1: this many victory tokens win, and this many skulls lose.
MAX_GROUPS = 4
CHOICES = 3  # T1: a group chooses among this many cards at the top of its deck.
CARDS_FOR_A_DIE = 2  # T8


class Phase(StrEnum):
    """A phase is a part of the day or the night. A position file calls it `step`."""

    CHOOSE = "choose"
    RESOLVE = "resolve"
    FEED = "feed"
    NIGHT = "night"
    OVER = "over"


# The rules that run at every decision use these, since Python 3.11 is slow to look up an enum's member.
CHOOSE, RESOLVE, FEED, NIGHT, OVER = Phase.CHOOSE, Phase.RESOLVE, Phase.FEED, Phase.NIGHT, Phase.OVER
NIGHT_PHASES = FEED, NIGHT


class HouseRule(StrEnum):
    """A house rule makes a game easier or harder than the published rules do."""

    NONE = "none"
    EASIER = "easier"
    HARDER = "harder"


@frozen(kw_only=True)
class PublicDeal:
    """A public deal is what the players may know of the setup. A game from a position has no modules."""

    modules: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    dice: bool = False
    assisted: bool = False  # The players have gone back past something that was revealed.
    house_rule: HouseRule = HouseRule.NONE
    computer: tuple[int, ...] = ()  # The computer plays these groups.
    lesson: str = ""  # The game began as the lesson or guided game with this id.
    own_cards: bool = False  # The user's own cards or tools are in the game.
    box: str = ""  # The game was dealt from the owner's box with this id, and this name.
    box_name: str = ""


@frozen(kw_only=True)
class Deal(PublicDeal):
    """A deal is the whole setup, with the seed from which every hidden card could be worked out."""

    seed: int = 0

    def public(self) -> PublicDeal:
        return PublicDeal(**{each.name: getattr(self, each.name) for each in fields(PublicDeal)})
