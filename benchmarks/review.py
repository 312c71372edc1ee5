"""How well the review finds blunders that were planted in games of `expert`, and what else it claims."""

import argparse
import statistics
import time
from collections import Counter
from contextlib import closing
from itertools import count
from typing import NamedTuple

from paleo_desktop import Game, load_box
from paleo_desktop.coach.expert.player import Effort, Expert
from paleo_desktop.coach.review.past_positions import PastPositions
from paleo_desktop.coach.review.search import Search
from paleo_desktop.coach.review.trials import FRESH, Start, Trials, wins
from paleo_desktop.coach.simulation.pool import WorkerPool
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.words.review_findings import BadLuck, Decline, Finding, Mistake, Report

LEVELS = 4
BLUNDER = 15  # On the scale of `expert`, this is one and a half skulls.
CARDS_SLEPT_AWAY = 12
AUDIT = range(10 * FRESH, 10 * FRESH + 16)  # No review meets these copies.


class Planted(NamedTuple):
    moves: int
    blunder: Move
    instead_of: Move


def blunder_in(game: Game, sleeps: bool) -> Move | None:
    """Return a needless early sleep, or else an option that `expert` scores far below its best."""
    if sleeps:
        naps = (move for move in game.legal_moves() if move.verb is Verb.SLEEP)
        return next((nap for nap in naps if len(game.state.groups[nap.group].deck) >= CARDS_SLEPT_AWAY), None)
    if game.state.pending or not any(move.verb is Verb.ACT for move in game.legal_moves()):
        return None
    best, *others = Expert(effort=Effort.TABLE).weigh(game)
    return next((each.move for each in others if each.score < best.score - BLUNDER), None)


def play(seed: int, plant: bool) -> tuple[Game, Planted | None]:
    box, expert, planted = load_box(), Expert(), None
    game = Game.new(box, box.levels[seed % LEVELS].modules, 2, seed)
    for moves in count():
        if game.outcome:
            break
        move = expert.decide(game)
        if plant and not planted and game.state.day >= 2 + seed % 3:
            blunder = blunder_in(game, sleeps=seed % 2 == 0)
            if blunder and blunder != move:
                planted, move = Planted(moves, blunder, move), blunder
        game.play(move)
    return game, planted


def starts_of(finding: Finding, positions: PastPositions) -> tuple[Start, Start]:
    moves = finding.moves
    if isinstance(finding, Mistake):
        return Start(moves, finding.better.move), Start(moves, finding.played.move)
    if isinstance(finding, BadLuck):
        return Start(moves, positions.history[moves].move), Start(moves + 1)
    assert isinstance(finding, Decline)
    days = [day for day in positions.days() if day.start >= moves]
    return Start(moves), Start(days[finding.last_day - finding.view.day].stop)


def measure(seed: int, plant: bool, jobs: int, totals: Counter[str]) -> tuple[float, float | None]:
    """Review one game, print what came of it, and return the seconds to its end and to its first finding."""
    game, planted = play(seed, plant)
    positions, found_at, started = PastPositions(game), list[float](), time.perf_counter()

    def note(report: Report) -> None:
        found_at.extend([time.perf_counter() - started] * len(report.findings[len(found_at) :]))

    with closing(WorkerPool(positions, jobs)) as pool:
        report = Search(positions, pool, on_report=note).run()
        seconds, audit = time.perf_counter() - started, Trials(pool, {})
        print(f"deal {seed}: {game.outcome} on day {game.state.day}; {seconds:.0f} s, work {report.work}")
        totals["planted" if planted else "clean"] += 1
        if planted:
            found = any(isinstance(each, Mistake) and each.moves == planted.moves for each in report.findings)
            totals["found" if found else "missed"] += 1
            print(f"  planted at move {planted.moves}, {'found' if found else 'missed'}: {planted.blunder}")
            if not found:
                starts = Start(planted.moves, planted.instead_of), Start(planted.moves, planted.blunder)
                print(
                    "    audit: {} against {} of {}".format(
                        *map(wins, audit.results(starts, AUDIT)), len(AUDIT)
                    )
                )
        for each in report.findings:
            higher, lower = map(wins, audit.results(starts_of(each, positions), AUDIT))
            totals["claims"] += 1
            totals["false claims"] += higher <= lower
            kind = {Mistake: "mistake", BadLuck: "bad luck", Decline: "decline"}[type(each)]
            print(
                f"  {kind} at move {each.moves}: {each.higher.wins} against {each.lower.wins} of "
                f"{each.higher.tries}; audit: {higher} against {lower} of {len(AUDIT)}"
            )
    return seconds, next(iter(found_at), None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="deals, each played with a blunder and without")
    parser.add_argument("--seed", type=int, default=101, help="the number of the first deal")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    totals = Counter(dict.fromkeys(("planted", "found", "missed", "clean", "claims", "false claims"), 0))
    seeds = range(options.seed, options.seed + options.games)
    times = [measure(seed, plant, options.jobs, totals) for plant in (True, False) for seed in seeds]
    print(", ".join(f"{name} {total}" for name, total in totals.items()))
    for name, column in zip(("a review", "a first finding"), zip(*times, strict=True), strict=True):
        if seconds := [each for each in column if each is not None]:
            print(f"{name}: median {statistics.median(seconds):.0f} s, longest {max(seconds):.0f} s")


if __name__ == "__main__":
    main()
