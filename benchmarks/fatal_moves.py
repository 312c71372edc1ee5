"""Judges the warnings of real turns near five skulls against an exhaustive search.

It exits with 1 if a move is missed or falsely marked. This file cannot be called `warnings.py`, which would
hide Python's own module from every script in this folder.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from paleo_desktop.model.queries.warnings import BUDGET, Consequences
from paleo_desktop.model.visibility import determinize
from tests.support.oracle import decisions_near_the_end, judge


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=14, help="for each player and each number of groups")
    parser.add_argument("--seed", type=int, default=0, help="the first deal")
    parser.add_argument("--limit", type=int, default=50_000, help="the oracle's moves for one decision")
    options = parser.parse_args()
    counts, nodes, times = Counter(), [], []
    for player in ("random", "expert"):
        for groups in (1, 2, 3, 4):
            for seed in range(options.seed, options.seed + options.games):
                for game in decisions_near_the_end(player, groups, seed):
                    search = Consequences(game.state, game.legal_moves(), determinize)
                    started = time.process_time()
                    counts["with a warning"] += bool(search.warnings)
                    times.append(1000 * (time.process_time() - started))
                    nodes.append(search.nodes_used)
                    counts += (verdict := judge(game, options.limit))
                    if any(name.endswith(("missed", "false")) for name in verdict):
                        print(
                            f"{player}, {groups} groups, deal {seed}, move {len(game.history())}: {verdict}"
                        )
    print(
        f"{counts['decisions']} decisions with {counts['moves']} moves were judged; "
        f"{counts['too large']} more were too large for the oracle."
    )
    for mark in ("loss", "skull"):
        marked, missed, false = (counts[f"{mark} {how}"] for how in ("marked", "missed", "false"))
        print(f"{mark}: marked {marked}, missed {missed}, falsely marked {false}")
    for name, figures in (("nodes", nodes), ("ms of CPU", times)):
        cuts = statistics.quantiles(figures, n=100)
        print(
            f"{name}: median {cuts[49]:.0f}, p95 {cuts[94]:.0f}, p99 {cuts[98]:.0f}, most {max(figures):.0f}"
        )
    print(f"{nodes.count(BUDGET)} decisions used the whole budget of {BUDGET} nodes.")
    return int(any(name.endswith(("missed", "false")) for name in counts))


if __name__ == "__main__":
    sys.exit(main())
