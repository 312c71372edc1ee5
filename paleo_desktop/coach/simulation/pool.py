"""Plays a simulation's games in a process pool, for both the command line and the editor."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager

from paleo_desktop.coach.simulation.playout import PlayoutResult, Playouts

# Windows cannot interrupt an endless wait, and a cancellation has to be noticed.
_POLL_SECONDS = 0.1

_worker_playouts: Playouts  # Each worker is sent the box once, and not with every deal.


def cores() -> int:
    """Return how many cores this process may use."""
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def play_in_pool(
    playouts: Playouts, seeds: range, jobs: int, cancelled: Callable[[], bool] = lambda: False
) -> Generator[PlayoutResult, None, None]:
    """Yield each game's result in the order of the seeds, so that quick losses do not come first.

    The workers are ended, and their games dropped, once `cancelled` is true or the generator is closed.
    """
    with _ctrl_c_ignored():
        pool = multiprocessing.get_context("spawn").Pool(min(jobs, len(seeds)), _start_worker, (playouts,))
    with pool:
        results = pool.imap(_play_in_worker, seeds)
        while not cancelled():
            try:
                yield results.next(_POLL_SECONDS)
            except multiprocessing.TimeoutError:
                continue
            except StopIteration:
                return


def _start_worker(playouts: Playouts) -> None:
    global _worker_playouts
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker_playouts = playouts


def _play_in_worker(seed: int) -> PlayoutResult:
    return _worker_playouts.play(seed)


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Ignore Ctrl+C for a while. Workers started meanwhile inherit this, so it cannot break their start."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
