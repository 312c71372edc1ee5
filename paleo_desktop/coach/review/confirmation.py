"""Tests on fresh copies whether one start really wins more often than another."""

from collections.abc import Sequence
from math import ceil, comb
from typing import NamedTuple

from paleo_desktop.coach.review.trials import FRESH, Start, Trials
from paleo_desktop.coach.simulation.fair_playout import FairPlayout

FEWEST_TRIES = 12
_BATCH = 4
_BENEFIT_OF_THE_DOUBT = 1.25


class Confirmed(NamedTuple):
    """The results of two starts on the same fresh copies."""

    higher: list[FairPlayout]
    lower: list[FairPlayout]


def sign_test(ahead: int, behind: int) -> float:
    """Return the chance that a fair coin gives `ahead` heads or more in `ahead + behind` throws."""
    throws = ahead + behind
    return sum(comb(throws, heads) for heads in range(ahead, throws + 1)) / (1 << throws)


def _splits(higher: Sequence[FairPlayout], lower: Sequence[FairPlayout]) -> tuple[int, int]:
    """Count the copies that only the first start won, and those that only the second won."""
    pairs = [(one.outcome == "won", other.outcome == "won") for one, other in zip(higher, lower, strict=True)]
    return pairs.count((True, False)), pairs.count((False, True))


def _is_hopeless(ahead: int, behind: int, done: int, tries: int, risk: float) -> bool:
    """Return whether the test would fail even if its other copies went rather better than these."""
    left = tries - done
    more_ahead = min(ceil((ahead + _BENEFIT_OF_THE_DOUBT) * left / done), left)
    more_behind = min(behind * left // (2 * done), left - more_ahead)
    return sign_test(ahead + more_ahead, behind + more_behind) > risk


def affordable_tries(work: float, work_of_a_pair: float, most: int) -> int:
    return min(int(work / work_of_a_pair), most) // _BATCH * _BATCH


def confirm(trials: Trials, higher: Start, lower: Start, tries: int, risk: float) -> Confirmed | None:
    """Return the results if `higher` wins more by a margin that chance gives less often than `risk`.

    The test may be given up early, which cannot make a false claim. It is never passed early, which could.
    """
    if tries < FEWEST_TRIES:
        return None
    for done in (*range(_BATCH, tries, _BATCH), tries):
        results = Confirmed(*trials.results((higher, lower), range(FRESH, FRESH + done)))
        ahead, behind = _splits(*results)
        if _is_hopeless(ahead, behind, done, tries, risk):
            return None
    return results
