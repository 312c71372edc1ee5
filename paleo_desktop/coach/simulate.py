"""Playing many games without a window."""

import math
import multiprocessing
import time
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from attrs import field, frozen

from ..model.cards import Box
from ..model.game import Game
from .players import PLAYERS, Player

# A tribe that can feed itself but has no way left to win would play for ever.
MOST_DECISIONS = 20_000
_Z = 1.96  # 95%


class Result(NamedTuple):
    won: bool
    days: int
    decisions: int


@frozen
class Summary:
    games: int
    wins: int
    mean_days: float
    mean_days_won: float | None  # None when no game was won
    decisions: int  # those with two or more legal moves
    seconds: float = field(eq=False)

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the win rate."""
        rate, spread = self.win_rate, _Z**2 / self.games
        middle = (rate + spread / 2) / (1 + spread)
        half = math.sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
        return max(middle - half, 0.0), min(middle + half, 1.0)


def play_out(game: Game, player: Player) -> Result:
    """Play the game to its end. One that drags on past all reason counts as not won."""
    decisions = 0
    while game.outcome is None and decisions < MOST_DECISIONS:
        decisions += len(game.legal_moves()) > 1
        game.play(player.decide(game))
    return Result(game.outcome == "won", game.state.day, decisions)


def _play_deal(box: Box, modules: Sequence[str], groups: int, player: str, seed: int) -> Result:
    return play_out(Game.new(box, modules, groups, seed), PLAYERS[player](seed))


def simulate(
    box: Box, modules: Iterable[str], groups: int, player: str, games: int, seed: int, jobs: int = 1
) -> Summary:
    """Play the deals numbered from `seed` upward. `jobs` changes nothing but the time taken."""
    if player not in PLAYERS:
        raise ValueError(f"there is no player {player!r}; there are {', '.join(PLAYERS)}")
    if games < 1 or jobs < 1:
        raise ValueError(f"games and jobs must be at least 1; got {games} and {jobs}")
    started = time.perf_counter()
    play = partial(_play_deal, box, tuple(modules), groups, player)
    seeds = range(seed, seed + games)
    if (workers := min(jobs, games)) == 1:
        results = [play(each) for each in seeds]
    else:
        with multiprocessing.get_context("spawn").Pool(workers) as pool:
            results = pool.map(play, seeds)
    won = [result.days for result in results if result.won]
    return Summary(
        games=games,
        wins=len(won),
        mean_days=sum(result.days for result in results) / games,
        mean_days_won=sum(won) / len(won) if won else None,
        decisions=sum(result.decisions for result in results),
        seconds=time.perf_counter() - started,
    )
