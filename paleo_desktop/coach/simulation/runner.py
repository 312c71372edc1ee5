"""Plays a series of deals with a computer player, and sums up the results."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing

from attrs import field, frozen

from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.coach.simulation.playout import PlayoutResult, Playouts
from paleo_desktop.coach.simulation.pool import play_in_pool
from paleo_desktop.coach.simulation.stats import ActionKey, SkullSource, cards_of
from paleo_desktop.model.cards import Box

_Z = 1.96  # This z-score gives a 95% interval.


@frozen
class SkullCount:
    """How many skulls came from one cause and card.

    `cause` is hunger, red_backs, death (by the harm of `card`) or printed (on `card`).
    """

    cause: str
    card: str
    title: str
    count: int


@frozen
class ActionCount:
    """How often one action was taken.

    `action` counts from 1. For a printed recipe it is 0, and `card` is the tool.
    """

    card: str
    title: str
    action: int
    label: str
    count: int


@frozen
class SimulationSummary:
    """The results of a simulation, as `paleo simulate` reports them."""

    games: int
    wins: int
    win_rate: float
    interval: tuple[float, float]  # This is the 95% Wilson interval of the win rate.
    unfinished: int
    mean_days: float
    mean_days_won: float | None  # This is None if no game was won.
    days_won: dict[int, int]  # This counts the games that were won on each day.
    decisions: int  # Only decisions with two or more legal moves count.
    seconds: float = field(eq=False)
    skulls: tuple[SkullCount, ...]  # The commonest comes first.
    actions: tuple[ActionCount, ...]  # This includes the actions that were never taken.


class Interrupted(KeyboardInterrupt):
    """Ctrl+C stopped a simulation. `summary` covers the deals up to the first unfinished one."""

    def __init__(self, summary: SimulationSummary | None) -> None:
        self.summary = summary


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Return the 95% Wilson interval of a win rate."""
    rate, spread = wins / games, _Z**2 / games
    middle = (rate + spread / 2) / (1 + spread)
    half = math.sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return max(middle - half, 0.0), min(middle + half, 1.0)


class _Totals:
    def __init__(self, playouts: Playouts) -> None:
        self._started = time.perf_counter()
        state = playouts.deal(0).state
        present = {card.id for card in cards_of(state)}
        self._cards = {
            card.id: card for each in playouts.box.sets for card in each.cards if card.id in present
        }
        self._recipes = [name for name, tool in state.kit.tools.items() if tool.recipe]
        self._outcomes: Counter[tuple[str | None, int]] = Counter()
        self._skulls: Counter[SkullSource] = Counter()
        self._actions: Counter[ActionKey] = Counter()
        self._decisions = 0

    def add(self, result: PlayoutResult) -> None:
        self._outcomes[result.outcome, result.days] += 1
        self._decisions += result.decisions
        self._skulls.update(result.skulls)
        self._actions.update(result.actions)

    def _taken(self) -> Iterator[ActionCount]:
        for card in self._cards.values():
            for row, action in enumerate(card.actions):
                yield ActionCount(card.id, card.title, row + 1, action.label, self._actions[card.id, row])
        for tool in self._recipes:
            yield ActionCount(tool, tool.replace("_", " "), 0, "recipe", self._actions[tool, -1])

    def summary(self) -> SimulationSummary | None:
        if not (games := self._outcomes.total()):
            return None
        won = dict(sorted((days, count) for (end, days), count in self._outcomes.items() if end == "won"))
        wins = sum(won.values())
        return SimulationSummary(
            games=games,
            wins=wins,
            win_rate=wins / games,
            interval=wilson(wins, games),
            unfinished=sum(count for (end, _), count in self._outcomes.items() if end is None),
            mean_days=sum(days * count for (_, days), count in self._outcomes.items()) / games,
            mean_days_won=sum(days * count for days, count in won.items()) / wins if wins else None,
            days_won=won,
            decisions=self._decisions,
            seconds=time.perf_counter() - self._started,
            skulls=tuple(
                SkullCount(cause, card, self._cards[card].title if card else "", count)
                for (cause, card), count in self._skulls.most_common()
            ),
            actions=tuple(self._taken()),
        )


def simulate(
    box: Box,
    modules: Iterable[str],
    groups: int,
    player: str,
    games: int,
    seed: int,
    jobs: int = 1,
    progress: Callable[[int], None] = lambda played: None,
) -> SimulationSummary:
    """Play the deals numbered from `seed` upward. `jobs` changes nothing but the time taken."""
    if player not in PLAYERS:
        raise ValueError(f"there is no player {player!r}; there are {', '.join(PLAYERS)}")
    if games < 1 or jobs < 1:
        raise ValueError(f"games and jobs must be at least 1; got {games} and {jobs}")
    playouts = Playouts(box, tuple(modules), groups, player)
    totals = _Totals(playouts)
    seeds = range(seed, seed + games)
    results = (
        play_in_pool(playouts, seeds, jobs)
        if min(jobs, games) > 1
        else (playouts.play(each) for each in seeds)
    )
    try:
        with closing(results):
            for played, result in enumerate(results, 1):
                totals.add(result)
                progress(played)
    except KeyboardInterrupt:
        raise Interrupted(totals.summary()) from None
    summary = totals.summary()
    assert summary is not None
    return summary
