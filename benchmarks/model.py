"""The model beside catanatron: uv run --with catanatron==3.2.1 python benchmarks/model.py

Both engines are driven by the same loop, which picks among the legal moves with even chances. They take
turns in short slices of process CPU time, so that a slow spell of the machine falls on both. All the time
is counted, but only the decisions with two or more moves. Copies are made halfway through a game.
"""

import platform
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import version
from itertools import count, islice
from random import Random
from statistics import median
from time import process_time
from typing import Any, Protocol

import catanatron
from catanatron.game import TURNS_LIMIT

from paleo_desktop import Game, load_box

PLAYOUT_TARGET = 2.0  # times catanatron's rate, at least
COPY_TARGET = 0.5  # of catanatron's time, at most
POSITIONS = 10
COPIES = 200  # of each position, in each round


class Engine(Protocol):
    def new(self, players: int, seed: int) -> Any: ...
    def moves(self, game: Any) -> list[Any]: ...
    def play_one(self, game: Any, moves: list[Any], rng: Random) -> None: ...


class Paleo:
    def __init__(self) -> None:
        self.box = load_box()

    def new(self, players: int, seed: int) -> Game:
        return Game.new(self.box, groups=players, seed=seed)

    def moves(self, game: Game) -> list[Any]:
        return game.legal_moves()

    def play_one(self, game: Game, moves: list[Any], rng: Random) -> None:
        game.play(rng.choice(moves))


class WakefulPaleo(Paleo):
    """Even chances send a group to sleep within a few turns. This plays out its days, as people do."""

    def play_one(self, game: Game, moves: list[Any], rng: Random) -> None:
        move = rng.choice(moves)
        while move.verb == "sleep" and any(other.verb != "sleep" for other in moves):
            move = rng.choice(moves)
        game.play(move)


class Catan:
    """As its own `Game.play` goes: each move is checked, and a game is cut off at its limit of turns."""

    def new(self, players: int, seed: int) -> Any:
        return catanatron.Game([catanatron.Player(color) for color in list(catanatron.Color)[:players]], seed)

    def moves(self, game: Any) -> list[Any]:
        over = game.winning_color() is not None or game.state.num_turns >= TURNS_LIMIT
        return [] if over else game.state.playable_actions

    def play_one(self, game: Any, moves: list[Any], rng: Random) -> None:
        game.execute(rng.choice(moves))


@dataclass
class PlayoutStats:
    games: int = 0
    decisions: int = 0
    setting_up: float = 0
    playing: float = 0

    def rate(self) -> float:
        return self.decisions / (self.setting_up + self.playing)

    def rate_once_set_up(self) -> float:
        return self.decisions / self.playing


def playouts(engine: Engine, players: int, seeds: Iterator[int], seconds: float) -> PlayoutStats:
    """Whole games, until so much time is spent."""
    stats, rng = PlayoutStats(), Random(next(seeds))
    while stats.setting_up + stats.playing < seconds:
        began = process_time()
        game = engine.new(players, next(seeds))
        dealt = process_time()
        while moves := engine.moves(game):
            stats.decisions += len(moves) > 1
            engine.play_one(game, moves, rng)
        stats.playing += process_time() - dealt
        stats.setting_up += dealt - began
        stats.games += 1
    return stats


def halfway(engine: Engine, players: int, seed: int) -> Any:
    game, rng, stages = engine.new(players, seed), Random(seed), []
    while moves := engine.moves(game):
        stages.append(game.copy())
        engine.play_one(game, moves, rng)
    return stages[len(stages) // 2]


def copy_time(games: list[Any]) -> float:
    """Microseconds for one copy."""
    began = process_time()
    for game in games:
        for _ in range(COPIES):
            game.copy()
    return 1e6 * (process_time() - began) / (COPIES * len(games))


def row(name: str, rounds: list[list[float]], digits: int = 0) -> float:
    """Medians over the rounds. Each ratio is taken within its round."""
    ours, theirs = (median(side) for side in zip(*rounds, strict=True))
    ratios = [own / other for own, other in rounds]
    figures = f"{ours:12,.{digits}f}{theirs:12,.{digits}f}{median(ratios):8.2f}"
    print(f"  {name:<34}{figures}  {min(ratios):.2f} to {max(ratios):.2f}")
    return median(ratios)


def compare(players: int, rounds: int, seconds: float) -> None:
    engines: list[Engine] = [Paleo(), Catan()]
    seeds = count(1)  # catanatron takes 0 for no seed
    positions = [[halfway(each, players, seed) for seed in islice(seeds, POSITIONS)] for each in engines]
    wakeful = WakefulPaleo()
    played, long_days, copied = [], [], []
    for _ in range(rounds):
        played.append([playouts(each, players, seeds, seconds) for each in engines])
        long_days.append([playouts(wakeful, players, seeds, seconds), played[-1][1]])
        copied.append([copy_time(games) for games in positions])
    print(f"\n{f'{players} players':<36}{'Paleo':>12}{'catanatron':>12}{'ratio':>8}  range")
    row("decisions a game", [[each.decisions / each.games for each in pair] for pair in played])
    rate = row("decisions a second", [[each.rate() for each in pair] for pair in played])
    row("  with set-up left out", [[each.rate_once_set_up() for each in pair] for pair in played])
    row("  with Paleo never sleeping early", [[each.rate() for each in pair] for pair in long_days])
    copy = row("microseconds a copy", copied, digits=1)
    print(f"  Playouts, at least {PLAYOUT_TARGET} times: {'met' if rate >= PLAYOUT_TARGET else 'MISSED'}")
    print(f"  A copy, at most {COPY_TARGET} times: {'met' if copy <= COPY_TARGET else 'MISSED'}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=(2, 3, 4))
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seconds", type=float, default=0.4, help="of playouts, for each side in each round")
    options = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.platform()}, catanatron {version('catanatron')}")
    for players in options.players:
        compare(players, options.rounds, options.seconds)


if __name__ == "__main__":
    main()
