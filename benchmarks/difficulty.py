"""Measures how often `expert` wins, and rewrites assets/difficulty.toml for the new-game screen.

    uv run python benchmarks/difficulty.py --games 40 --level-games 200 --seed 1 --jobs 2

Every scenario is played at two groups, and each level at one to four. `--jobs` changes only the time taken.
"""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from itertools import combinations
from multiprocessing import get_context

from paleo_desktop import load_box
from paleo_desktop.coach.simulate import cores, simulate
from paleo_desktop.files.difficulty import (
    USUAL_GROUPS,
    Measure,
    Measured,
    difficulty_file,
    difficulty_text,
    fingerprint,
    scenario_key,
)
from paleo_desktop.files.disk import write_whole
from paleo_desktop.model.cards import SetKind
from paleo_desktop.model.deal import MAX_GROUPS


def scenarios(box):
    modules = [each for each in box.sets if each.kind is SetKind.MODULE]
    thirds = [(), *((each.id,) for each in modules if each.third)]
    pairs = combinations([each.id for each in modules if not each.third], 2)
    return [scenario_key(box, pair + third) for pair in pairs for third in thirds]


def measure(job):
    box, key, groups, games, seed = job
    return Measure(groups, games, simulate(box, key.split("+"), groups, "expert", games, seed).wins)


def count(text):
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=count, default=40, help="for each scenario (default: 40)")
    parser.add_argument(
        "--level-games", type=count, default=200, help="for each level and number of groups (default: 200)"
    )
    parser.add_argument("--seed", type=int, default=1, help="the first deal (default: 1)")
    parser.add_argument("--jobs", type=count, default=cores(), help="processes (default: one for each core)")
    options = parser.parse_args()

    box = load_box()
    levels = {scenario_key(box, level.modules) for level in box.levels}
    jobs = [
        (box, key, groups, options.level_games if key in levels else options.games, options.seed)
        for key in scenarios(box)
        for groups in (range(1, MAX_GROUPS + 1) if key in levels else [USUAL_GROUPS])
    ]
    results = {}
    with get_context("spawn").Pool(options.jobs) as pool:
        for (_, key, *_), result in zip(jobs, pool.imap(measure, jobs), strict=True):
            results.setdefault(key, []).append(result)
            print(f"{key}, groups {result.groups}: won {result.wins} of {result.games}", file=sys.stderr)
    table = {key: Measured(fingerprint(box, key.split("+")), tuple(each)) for key, each in results.items()}
    write_whole(difficulty_file(), difficulty_text(table, options.seed).encode())
    print(f"{len(table)} scenarios written to {difficulty_file()}")


if __name__ == "__main__":
    main()
