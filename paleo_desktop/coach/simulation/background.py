"""Runs long work in the background, so that a window can show its progress and stop it."""

import threading
from collections import Counter
from contextlib import closing, suppress
from typing import NamedTuple

from paleo_desktop.coach.simulation.playout import PlayoutResult, Playouts
from paleo_desktop.coach.simulation.pool import Cancelled, cores, play_in_pool
from paleo_desktop.coach.simulation.stats import ActionKey
from paleo_desktop.model.cards import Box

_MOST_JOBS = 8


class SimulationProgress(NamedTuple):
    """The totals of the games that have finished so far."""

    games: int
    wins: int
    actions: Counter[ActionKey]


class BackgroundWork:
    """Calls `_work` on a thread, which should only wait for other processes. A subclass calls `_start`."""

    def __init__(self) -> None:
        self.failure: Exception | None = None
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    @property
    def was_stopped(self) -> bool:
        return self._stopped.is_set()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def stop(self) -> None:
        """Ask the work to stop, and return at once. Games under way are dropped."""
        self._stopped.set()

    def _start(self) -> None:
        self._thread.start()

    def _work(self) -> None:
        raise NotImplementedError

    def _run(self) -> None:
        try:
            with suppress(Cancelled):
                self._work()
        except Exception as error:
            self.failure = error


def background_jobs(least: int = 1) -> int:
    """Return how many processes to start. One core is left to the window, if `least` others remain."""
    return min(max(cores() - 1, least), cores(), _MOST_JOBS)


class BackgroundSimulation(BackgroundWork):
    """Has a computer player play the deals from 1 upward, as `paleo simulate` does, in other processes."""

    def __init__(
        self, box: Box, modules: tuple[str, ...], groups: int, games: int, player: str = "expert"
    ) -> None:
        super().__init__()
        # This is replaced and never changed in place, so any thread may read it.
        self.progress = SimulationProgress(0, 0, Counter())
        self._playouts, self._seeds = Playouts(box, modules, groups, player), range(1, games + 1)
        self._start()

    def _work(self) -> None:
        results = play_in_pool(self._playouts, self._seeds, background_jobs(), self._stopped.is_set)
        with closing(results):
            for result in results:
                self._add(result)

    def _add(self, result: PlayoutResult) -> None:
        games, wins, actions = self.progress
        self.progress = SimulationProgress(
            games + 1, wins + (result.outcome == "won"), actions + result.actions
        )
