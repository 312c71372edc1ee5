"""Shares work among processes, for the command line, the editor and the review."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from paleo_desktop.coach.simulation.playout import PlayoutResult, Playouts

# Windows cannot interrupt an endless wait, and a cancellation has to be noticed.
_POLL_SECONDS = 0.1

_Shared = TypeVar("_Shared")
_SharedOut = TypeVar("_SharedOut", covariant=True)
_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

_worker_shared: Any  # Each worker is sent the box or the game once, and not with every task.


class Cancelled(Exception):
    """The work was stopped before all of its results had come."""


class Workers(Protocol[_SharedOut]):
    """Anything that does tasks which all need one large value."""

    def map(self, work: Callable[[_SharedOut, _Task], _Result], tasks: Iterable[_Task]) -> Iterator[_Result]:
        """Yield `work(shared, task)` for each task, in the order of the tasks."""


class InThisProcess(Generic[_Shared]):
    """Does what a `WorkerPool` does, with the same results, and starts no process."""

    def __init__(self, shared: _Shared) -> None:
        self._shared = shared

    def map(self, work: Callable[[_Shared, _Task], _Result], tasks: Iterable[_Task]) -> Iterator[_Result]:
        return (work(self._shared, task) for task in tasks)


class WorkerPool(Generic[_Shared]):
    """Keeps `jobs` processes, each with a copy of `shared`. Closing it ends them and drops their tasks."""

    def __init__(self, shared: _Shared, jobs: int, cancelled: Callable[[], bool] = lambda: False) -> None:
        self._cancelled = cancelled
        with _ctrl_c_ignored():
            self._pool = multiprocessing.get_context("spawn").Pool(jobs, _start_worker, (shared,))

    def map(self, work: Callable[[_Shared, _Task], _Result], tasks: Iterable[_Task]) -> Iterator[_Result]:
        """Yield the results in the order of the tasks, or raise `Cancelled`. `work` must pickle."""
        results = self._pool.imap(partial(_work_in_worker, work), tasks)
        while not self._cancelled():
            try:
                yield results.next(_POLL_SECONDS)
            except multiprocessing.TimeoutError:
                continue
            except StopIteration:
                return
        raise Cancelled

    def close(self) -> None:
        self._pool.terminate()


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
    with closing(WorkerPool(playouts, min(jobs, len(seeds)), cancelled)) as pool, suppress(Cancelled):
        yield from pool.map(Playouts.play, seeds)


def _start_worker(shared: object) -> None:
    global _worker_shared
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker_shared = shared


def _work_in_worker(work: Callable[[Any, _Task], _Result], task: _Task) -> _Result:
    return work(_worker_shared, task)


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
