"""How near a group is to its next death. One source of damage goes on one human, so it is not a sum."""

from functools import lru_cache

BLOWS = ((1, 0.5), (2, 0.32), (3, 0.18))  # their sizes, and how common each is
BLOWS_TO_A_DEATH = 2.4  # of a human who is drawn to replace the last
MOST = 6  # of health, and of humans, that make a difference
SCRATCH = 0.35  # the cost of a point of damage that brings no death nearer


def peril(healths: tuple[int, ...], blows: float) -> float:
    """The deaths to expect, if about so many blows are still to come and each is placed well."""
    return _peril(tuple(sorted(min(health, MOST) for health in healths))[-MOST:], blows)


@lru_cache(maxsize=65536)
def _peril(healths: tuple[int, ...], blows: float) -> float:
    if not healths:
        return blows / BLOWS_TO_A_DEATH
    total = 0.0
    for size, share in BLOWS:
        outcomes = []
        for slot, health in enumerate(healths):
            others = healths[:slot] + healths[slot + 1 :]
            if health > size:
                outcomes.append(_peril(tuple(sorted((*others, health - size))), blows))
            else:
                outcomes.append(1 + _peril(others, blows))
        total += share * min(outcomes)
    return total * blows / (blows + 1)
