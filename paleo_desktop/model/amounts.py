"""This module defines abilities, resources and die faces, and the amounts that cards ask for and give."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from attrs import frozen

ABILITIES = ("strength", "awareness", "skill")
RESOURCES = {"food": 20, "wood": 12, "stone": 8}  # B1
ANY_RESOURCE = "any_resource"
ANY_TOOL = "any_tool"


class Abilities(NamedTuple):
    """An `Abilities` holds the points of each of the three abilities."""

    strength: int = 0
    awareness: int = 0
    skill: int = 0

    @lru_cache(maxsize=4096)  # noqa: B019 (the instances are small shared values)
    def plus(self, other: "Abilities", times: int = 1) -> "Abilities":
        return Abilities(self[0] + other[0] * times, self[1] + other[1] * times, self[2] + other[2] * times)

    @lru_cache(maxsize=4096)  # noqa: B019
    def short_of(self, wanted: "Abilities") -> "Abilities":
        """Return how many points of each ability are missing from `wanted`."""
        return Abilities(
            max(wanted[0] - self[0], 0), max(wanted[1] - self[1], 0), max(wanted[2] - self[2], 0)
        )

    @staticmethod
    @lru_cache(maxsize=4096)
    def of(ability: str, count: int) -> "Abilities":
        return Abilities(**{ability: count})


class Face(NamedTuple):
    """A face is one side of a die."""

    ability: str
    count_shown: int

    def __str__(self) -> str:
        return f"{self.ability} {self.count_shown}"


@frozen
class Amount:
    """An amount is a count of one kind of thing, or of any of several kinds (A8).

    `kinds` holds abilities, resources, tools or tags. For `any_resource` and `any_tool` it holds every such
    kind, and `wild` holds that word.
    """

    kinds: tuple[str, ...]
    count: int
    wild: str = ""

    @property
    def name(self) -> str:
        """Return the amount's key as a card file spells it."""
        return "_or_".join(self.names)

    @property
    def names(self) -> tuple[str, ...]:
        """Return the names of the kinds, or the wildcard that stands for all of them."""
        return (self.wild,) if self.wild else self.kinds


def narrowest_first(amounts: tuple[Amount, ...]) -> tuple[Amount, ...]:
    """Sort the amounts so that those with the fewest kinds to choose from come first."""
    return tuple(sorted(amounts, key=lambda amount: len(amount.kinds)))


def compete(owed: tuple[Amount, ...]) -> bool:
    """A4: return whether one token could be wanted twice: by two costs, or as a cost and for its ability."""
    unclaimed = set(RESOURCES)
    for cost in owed:
        if not unclaimed.issuperset(cost.kinds):
            return True
        unclaimed.difference_update(cost.kinds)
    return False


@lru_cache(maxsize=4096)
def ways_to_meet(required: tuple[Amount, ...]) -> tuple[Abilities, ...]:
    """A8: return each set of abilities that meets the requirements. One ability meets the whole of each."""
    ways = []
    for choice in product(*(amount.kinds for amount in required)):
        way = Abilities()
        for ability, amount in zip(choice, required, strict=True):
            way = way.plus(Abilities.of(ability, amount.count))
        ways.append(way)
    return tuple(dict.fromkeys(ways))
