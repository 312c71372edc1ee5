"""Fits the weights of `expert` to games, or measures what some of them win.

    uv run python benchmarks/tune.py --pairs 4000 --write
    uv run python benchmarks/tune.py --pairs 1000 --without pacing,raft

Each deal is played twice, with every weight nudged up in one game and down in the other, at random. A weight
moves toward the side that does better, once its lead is larger than noise would often give.
"""

import inspect
import json
import math
import random
import re
import statistics
import sys
from argparse import ArgumentParser
from functools import cache
from multiprocessing import get_context
from operator import mul
from pathlib import Path

from attrs import evolve, fields

from paleo_desktop import Game, load_box
from paleo_desktop.coach.expert.player import Expert
from paleo_desktop.coach.expert.weights import WEIGHTS, Share, Weights
from paleo_desktop.coach.simulation.playout import play_out
from paleo_desktop.coach.simulation.pool import cores
from paleo_desktop.model.config import GOAL

NUDGE = 0.35  # A nudge multiplies a weight, or the odds of a share, by e to this power.
RATE = 0.045  # how many nudges a weight moves for each point of its lead
DOUBT = 0.7  # A lead counts only beyond this many standard deviations of noise.
DAY = 0.035  # A day costs this much of a win, so that the player does not learn to dawdle.
BATCH = 40  # The weights move after this many pairs.
# (level, groups), in turn. The hard levels tell the most, and the others keep the weights general.
SCENARIOS = [(4, 2), (6, 2), (7, 2), (6, 2)] * 2 + [(1, 2), (2, 1), (3, 3), (5, 2), (6, 1)]

SHARES = {each.name for each in fields(Weights) if each.type == Share}
bundled_box = cache(load_box)


def numbers(weights):
    """Return each number by its field's name and, in a tuple, its index."""
    found = {}
    for each in fields(Weights):
        value = getattr(weights, each.name)
        found |= (
            {(each.name, i): one for i, one in enumerate(value)}
            if isinstance(value, tuple)
            else {(each.name, None): value}
        )
    return found


def nudged(weights, nudges):
    changes = {}
    for ((name, index), value), count in zip(numbers(weights).items(), nudges, strict=True):
        scaled = value * math.exp(NUDGE * count)
        moved = scaled / (scaled + 1 - value) if name in SHARES else scaled
        changes[name] = moved if index is None else (*changes.get(name, ()), moved)
    return evolve(weights, **changes)


def result(weights, seed):
    """Return whether the deal is won, and a score that also counts how narrowly, which is less noisy."""
    level, groups = SCENARIOS[seed % len(SCENARIOS)]
    game = Game.new(bundled_box(), bundled_box().levels[level - 1].modules, groups, seed)
    won = play_out(game, Expert(seed, weights=weights)).outcome == "won"
    score = 1 + 0.04 * (GOAL - 1 - game.state.skulls) if won else 0.13 * game.state.victory
    return won, score - DAY * min(game.state.day, 12)


def play_pair(job):
    one, other, seed = job
    return result(one, seed), result(other, seed)


def tune(pool, seeds, log, fixed):
    free = [name not in fixed for name, _ in numbers(WEIGHTS)]
    count = len(free)
    leads, moved, noise, wins = [0.0] * count, [0.0] * count, 0.0, []
    for start in range(0, len(seeds), BATCH):
        batch, centre = seeds[start : start + BATCH], nudged(WEIGHTS, moved)
        signs = [list(map(mul, free, random.Random(seed).choices((-1, 1), k=count))) for seed in batch]
        jobs = [
            (nudged(centre, up), nudged(centre, [-sign for sign in up]), seed)
            for up, seed in zip(signs, batch, strict=True)
        ]
        for seed, up, (one, other) in zip(batch, signs, pool.map(play_pair, jobs, 1), strict=True):
            lead = (one[1] - other[1]) / 2
            leads = [total + sign * lead for total, sign in zip(leads, up, strict=True)]
            noise, wins = noise + lead**2, [*wins[-998:], one[0], other[0]]
            if log:
                print(json.dumps([seed, one, other]), file=log, flush=True)
        moved = [RATE * math.copysign(max(abs(lead) - DOUBT * noise**0.5, 0), lead) for lead in leads]
        print(
            f"{start + len(batch)} pairs; nudged players won {statistics.mean(wins):.1%} lately",
            file=sys.stderr,
        )
        yield nudged(WEIGHTS, moved)


def write(weights):
    path = Path(inspect.getfile(Weights))
    text = path.read_text(encoding="utf-8")
    for each in fields(Weights):
        value = getattr(weights, each.name)
        short = (
            tuple(float(f"{one:.3g}") for one in value) if isinstance(value, tuple) else float(f"{value:.3g}")
        )
        text = re.sub(rf"(?m)^(    {each.name}: [^=]+= )(\([^)]*\)|\S+)", rf"\g<1>{short}", text)
    path.write_text(text, encoding="utf-8")


def compare(pool, seeds, names):
    without = evolve(WEIGHTS, **dict.fromkeys(names, 0.0))
    pairs = pool.map(play_pair, [(WEIGHTS, without, seed) for seed in seeds], 1)
    gains = [100 * (one[0] - other[0]) for one, other in pairs]
    margin = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
    print(f"Together they win {statistics.mean(gains):+.1f} ± {margin:.1f} points, over {len(gains)} deals.")


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--pairs", type=int, default=4000, help="deals to play (default: 4000)")
    parser.add_argument("--seed", type=int, default=5_000_000, help="the first deal (default: 5000000)")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes; they change only the time")
    parser.add_argument("--write", action="store_true", help="rewrite weights.py as the weights move")
    parser.add_argument("--log", type=Path, help="add each pair's results to this file")
    parser.add_argument("--fixed", default="", help="weights to leave as they are, as a,b")
    parser.add_argument("--without", help="do not tune, but compare with these weights at 0, as a,b")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.pairs)
    with get_context("spawn").Pool(options.jobs) as pool:
        if options.without:
            compare(pool, seeds, options.without.split(","))
            return
        for weights in tune(pool, seeds, options.log and options.log.open("a"), options.fixed.split(",")):
            if options.write:
                write(weights)
    print(weights)


if __name__ == "__main__":
    main()
