"""Games by `expert` that a window can watch and stop: other processes play, and a thread waits for them."""

import multiprocessing
import signal
import threading
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.coach.simulation.runner import Result, cores, play_out
from paleo_desktop.coach.simulation.stats import ActionKey
from paleo_desktop.model.cards import Box
from paleo_desktop.model.game import Game

_MOST_JOBS = 8


class Standing(NamedTuple):
    games: int
    wins: int
    actions: Counter[ActionKey]


class _Deals(NamedTuple):
    box: Box
    modules: tuple[str, ...]
    groups: int


_worker_deals: list[_Deals] = []


def _start_worker(deals: _Deals) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker_deals.append(deals)


def _play(seed: int) -> Result:
    box, modules, groups = _worker_deals[0]
    return play_out(Game.new(box, modules, groups, seed), PLAYERS["expert"](seed))


class Proving:
    """The deals are those of `paleo simulate`, from 1 upward, so the two agree."""

    def __init__(self, box: Box, modules: tuple[str, ...], groups: int, games: int) -> None:
        self.standing = Standing(0, 0, Counter())  # replaced whole, so any thread may read it
        self.failure: Exception | None = None
        self._stopped = threading.Event()
        self._thread = threading.Thread(
            target=self._run, args=(_Deals(box, modules, groups), games), daemon=True
        )
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def stop(self) -> None:
        """It returns at once. The games under way are dropped."""
        self._stopped.set()

    def _run(self, deals: _Deals, games: int) -> None:
        jobs = min(max(cores() - 1, 1), _MOST_JOBS, games)  # one core is left to the window
        try:
            with multiprocessing.get_context("spawn").Pool(jobs, _start_worker, (deals,)) as pool:
                # In the order of the deals, or the quick losses would come first.
                results = pool.imap(_play, range(1, games + 1))
                while self.standing.games < games and not self._stopped.is_set():
                    with suppress(multiprocessing.TimeoutError):
                        self._add(results.next(timeout=0.1))
        except Exception as error:
            self.failure = error

    def _add(self, result: Result) -> None:
        games, wins, actions = self.standing
        self.standing = Standing(games + 1, wins + (result.outcome == "won"), actions + result.actions)
