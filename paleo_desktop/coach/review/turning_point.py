"""Looks for the place in a lost game where the odds last fell. What it finds is a lead, and not a claim."""

from collections.abc import Sequence
from typing import NamedTuple

from paleo_desktop.coach.review.recorded_moves import RecordedMove
from paleo_desktop.coach.review.trials import Start, Trials, rough_odds

_COPIES = 4
_GOOD_ODDS = 0.35
_UNCLEAR = 0.2  # Odds this near to good ones are measured again on twice as many copies.
_FIRST_STRIDE = 2


class TurningPoint(NamedTuple):
    """The odds looked good once `good` had been chosen, and poor once `poor` had."""

    good: RecordedMove | None  # This is None if no good odds were found.
    poor: RecordedMove | None  # This is None if no poor odds were found before the end.
    is_narrow: bool  # No reveal, and no move that `expert` disputes, lies between the two.


def _has_good_odds(trials: Trials, recorded: RecordedMove) -> bool:
    start = [Start(recorded.moves, recorded.move).shortened()]
    odds = rough_odds(trials.results(start, range(_COPIES))[0])
    if abs(odds - _GOOD_ODDS) < _UNCLEAR:
        odds = rough_odds(trials.results(start, range(2 * _COPIES))[0])
    return odds >= _GOOD_ODDS


def find_turning_point(trials: Trials, recorded: Sequence[RecordedMove], work_limit: float) -> TurningPoint:
    """Step back from the end, where play-outs are short, in growing strides. Then halve the last stride."""
    # The odds stay as they are while nothing is revealed and the people play as `expert` would.
    points = [each for each in recorded if each.reveals or each.regret or each is recorded[0]]
    good, poor, stride = -1, len(points), _FIRST_STRIDE
    while poor - good > 1 and trials.work < work_limit:
        probe = max(poor - stride, 0) if good < 0 else (good + poor) // 2
        if _has_good_odds(trials, points[probe]):
            good = probe
        else:
            poor, stride = probe, 2 * stride
    return TurningPoint(
        points[good] if good >= 0 else None, points[poor] if poor < len(points) else None, poor - good == 1
    )
