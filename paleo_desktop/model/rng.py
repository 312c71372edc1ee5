"""The game has its own random number generator, so that a deal number means the same game everywhere.

It is SplitMix64 over a 63-bit counter, which a position file can hold as its `seed`.
"""

from collections.abc import Iterable
from typing import TypeVar

from attrs import define

T = TypeVar("T")

SEEDS = 1 << 63
_WORD = (1 << 64) - 1


@define
class Rng:
    """An `Rng` is a random number generator whose whole state is `seed`."""

    seed: int

    def below(self, limit: int) -> int:
        """Return a random integer that is at least 0 and less than `limit`."""
        self.seed = mixed = (self.seed + 0x9E3779B97F4A7C15) % SEEDS
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _WORD
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _WORD
        return ((mixed ^ (mixed >> 31)) * limit) >> 64

    def shuffled(self, things: Iterable[T]) -> list[T]:
        order = list(things)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
