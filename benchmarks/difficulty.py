"""Measures the computer players on the whole box, for the new-game screen and for docs/cards.md.

    uv run python benchmarks/difficulty.py

It rewrites assets/difficulty.toml and docs/images/difficulty.svg, and prints the tables. `--jobs` changes
only the time taken.
"""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections import defaultdict
from functools import cache
from itertools import combinations
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from difficulty_report import Score, chart, tables

from paleo_desktop import Game, load_box
from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.coach.simulation.playout import play_out
from paleo_desktop.coach.simulation.pool import cores
from paleo_desktop.files.base.disk import atomic_write
from paleo_desktop.files.difficulty import (
    USUAL_GROUPS,
    ScenarioResults,
    WinCount,
    difficulty_file,
    difficulty_text,
    fingerprint,
    scenario_key,
)
from paleo_desktop.model.cards import SetKind
from paleo_desktop.model.config import MAX_GROUPS

CHART = Path(__file__).resolve().parent.parent / "docs" / "images" / "difficulty.svg"
BATCH, MOST_BATCHES = 10, 20  # A scenario with no win gets further batches of deals.

bundled_box = cache(load_box)


class Series(NamedTuple):
    scenario: str
    groups: int = USUAL_GROUPS
    player: str = "expert"


def scenarios(box):
    modules = [each for each in box.sets if each.kind is SetKind.MODULE]
    thirds = [(), *((each.id,) for each in modules if each.third)]
    pairs = combinations([each.id for each in modules if not each.third], 2)
    return [scenario_key(box, pair + third) for pair in pairs for third in thirds]


@cache
def cards_of(scenario):
    return fingerprint(bundled_box(), scenario.split("+"))


def play(deal):
    """Return the deal, and the day on which it was won, or 0 if it was not won."""
    (scenario, groups, player), seed = deal
    result = play_out(Game.new(bundled_box(), scenario.split("+"), groups, seed), PLAYERS[player](seed))
    return deal, result.days if result.outcome == "won" else 0


class Results:
    def __init__(self, seed, log):
        self._seed, self._log, self._days = seed, log, {}
        for line in log.read_text().splitlines() if log and log.exists() else ():
            *series, cards, number, day = json.loads(line)
            if cards == cards_of(series[0]):
                self._days[Series(*series), number] = day

    def _deals(self, series, games):
        return [(series, number) for number in range(self._seed, self._seed + games)]

    def measure(self, wanted, pool):
        deals = [deal for each in wanted.items() for deal in self._deals(*each) if deal not in self._days]
        deals.sort(key=lambda deal: (deal[1] - self._seed) / wanted[deal[0]])  # All series advance together.
        for played, ((series, number), day) in enumerate(pool.imap_unordered(play, deals), 1):
            self._days[series, number] = day
            if self._log:
                with self._log.open("a") as log:
                    print(json.dumps([*series, cards_of(series.scenario), number, day]), file=log)
            print(f"\r{played} of {len(deals)} games", end="\n" * (played == len(deals)), file=sys.stderr)
        return {
            series: Score(games, [day for deal in self._deals(series, games) if (day := self._days[deal])])
            for series, games in wanted.items()
        }


def games_wanted(options, levels):
    wanted = {Series(key): options.games for key in scenarios(bundled_box())}
    for key in levels:
        at_an_end = key in (levels[0], levels[-1])
        games = options.end_games if at_an_end else options.middle_games
        wanted |= {Series(key, groups): games for groups in range(1, MAX_GROUPS + 1)}
        if not at_an_end:
            wanted[Series(key)] = options.level_games
        wanted[Series(key, player="greedy")] = options.middle_games
        wanted[Series(key, player="random")] = options.level_games
    return wanted


def for_the_screen(scores):
    results = defaultdict(list)
    for series, score in sorted(scores.items()):
        if series.player == "expert":
            results[series.scenario].append(WinCount(series.groups, score.games, score.wins))
    return {key: ScenarioResults(cards_of(key), tuple(each)) for key, each in results.items()}


def count(text):
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def read_options():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    for flag, default, meaning in (
        ("--games", 10, "for each scenario"),
        ("--level-games", 100, "for each middle level at two groups, and for random"),
        ("--end-games", 300, "for the first and last levels, at each number of groups"),
        ("--middle-games", 50, "for the middle levels at one, three and four groups, and for greedy"),
        ("--seed", 2_000_000, "the first deal"),
        ("--jobs", cores(), "processes"),
    ):
        parser.add_argument(flag, type=count, default=default, help=f"{meaning} (default: {default})")
    parser.add_argument(
        "--log",
        type=Path,
        help="keep each result in this file, and play only what it lacks; delete it when a player changes",
    )
    return parser.parse_args()


def main():
    options, box = read_options(), bundled_box()
    levels = [scenario_key(box, level.modules) for level in box.levels]
    wanted, results = games_wanted(options, levels), Results(options.seed, options.log)
    with get_context("spawn").Pool(options.jobs) as pool:
        scores = results.measure(wanted, pool)
        for _ in range(MOST_BATCHES):
            wanted |= {
                each: wanted[each] + BATCH for each in map(Series, scenarios(box)) if not scores[each].wins
            }
            scores = results.measure(wanted, pool)
    atomic_write(difficulty_file(), difficulty_text(for_the_screen(scores), options.seed).encode())
    atomic_write(CHART, chart(scores, levels).encode())
    print(tables(scores, levels))


if __name__ == "__main__":
    main()
