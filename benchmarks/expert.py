"""The CPU time that `expert` takes: for a game when simulating, and for a hint at the table.

It exits with 1 if a hint takes longer than its limit.
"""

import statistics
import sys
import time

from paleo_desktop import Game, load_box
from paleo_desktop.coach.expert.player import Expert
from paleo_desktop.coach.lookahead import hangs_in_the_balance
from paleo_desktop.coach.simulation.playout import play_out
from paleo_desktop.coach.teaching.hint import hint
from paleo_desktop.model.referee import Referee

GAMES = 20
HINTED_LEVELS = (1, 7)
ONE_IN = 3  # A hint is timed at every third decision.
LIMITS = {"ordinary": 0.3, "deep": 3.0}


def hint_times(game):
    """Yield the kind and the time of hints along one game."""
    expert, decisions = Expert(), 0
    while game.outcome is None:
        decisions += (is_a_choice := len(game.legal_moves()) > 1)
        if is_a_choice and decisions % ONE_IN == 0:
            kind = "deep" if hangs_in_the_balance(game.state, Referee(game).view) else "ordinary"
            started = time.process_time()
            hint(game)
            yield kind, time.process_time() - started
        game.play(expert.decide(game))


def main() -> int:
    box, too_slow = load_box(), False
    for groups in (1, 2, 3, 4):
        started = time.process_time()
        for seed in range(GAMES):
            play_out(Game.new(box, box.levels[0].modules, groups, seed), Expert(seed))
        print(f"groups {groups}: a simulated game {(time.process_time() - started) / GAMES:.2f} s")
        games = [Game.new(box, box.levels[level - 1].modules, groups, 0) for level in HINTED_LEVELS]
        timed = [each for game in games for each in hint_times(game)]
        for kind, limit in LIMITS.items():
            if times := [seconds for each, seconds in timed if each == kind]:
                too_slow |= max(times) >= limit
                median, slowest = statistics.median(times), max(times)
                print(f"  {len(times)} {kind} hints: median {median:.3f} s, slowest {slowest:.3f} s")
    return int(too_slow)


if __name__ == "__main__":
    sys.exit(main())
