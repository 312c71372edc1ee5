"""Runs a simulation in the background, so that a window can show its progress and stop it."""

import threading
from collections import Counter
from contextlib import closing
from typing import NamedTuple

from paleo_desktop.coach.simulation.playout import PlayoutResult, Playouts
from paleo_desktop.coach.simulation.pool import cores, play_in_pool
from paleo_desktop.coach.simulation.stats import ActionKey
from paleo_desktop.model.cards import Box

_MOST_JOBS = 8


class SimulationProgress(NamedTuple):
    """The totals of the games that have finished so far."""

    games: int
    wins: int
    actions: Counter[ActionKey]


class BackgroundSimulation:
    """Has `expert` play the deals from 1 upward, as `paleo simulate` does, in other processes."""

    def __init__(self, box: Box, modules: tuple[str, ...], groups: int, games: int) -> None:
        # This is replaced and never changed in place, so any thread may read it.
        self.progress = SimulationProgress(0, 0, Counter())
        self.failure: Exception | None = None
        self._stopped = threading.Event()
        self._thread = threading.Thread(
            target=self._run, args=(Playouts(box, modules, groups, "expert"), games), daemon=True
        )
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def stop(self) -> None:
        """Ask the simulation to stop, and return at once. Games under way are dropped."""
        self._stopped.set()

    def _run(self, playouts: Playouts, games: int) -> None:
        jobs = min(max(cores() - 1, 1), _MOST_JOBS)  # One core is left to the window.
        try:
            with closing(play_in_pool(playouts, range(1, games + 1), jobs, self._stopped.is_set)) as results:
                for result in results:
                    self._add(result)
        except Exception as error:
            self.failure = error

    def _add(self, result: PlayoutResult) -> None:
        games, wins, actions = self.progress
        self.progress = SimulationProgress(
            games + 1, wins + (result.outcome == "won"), actions + result.actions
        )
