"""Checks hints against the table and against their scores, over every level and number of groups."""

import sys
from argparse import ArgumentParser
from itertools import count, islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from paleo_desktop import load_box
from paleo_desktop.model.config import MAX_GROUPS
from tests.support.hint_audit import sweep


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=2000, help="(default: 2000)")
    parser.add_argument("--seed", type=int, default=1, help="the first deal (default: 1)")
    parser.add_argument("--show", action="store_true", help="print every hint")
    options, box = parser.parse_args(), load_box()
    games = (
        sweep(box, box.levels[seed % len(box.levels)].modules, 1 + seed % MAX_GROUPS, seed, one_in=4)
        for seed in count(options.seed)
    )
    faulty = longest = 0
    for text, faults in islice((each for game in games for each in game), options.hints):
        faulty, longest = faulty + bool(faults), max(longest, len(text))
        if faults or options.show:
            print(text, *faults, sep="\n    ")
    print(f"{options.hints} hints, {faulty} with a fault; the longest has {longest} characters.")
    return int(faulty > 0)


if __name__ == "__main__":
    sys.exit(main())
