"""Prints the progress bar and the report of `paleo simulate`."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import TextIO

from paleo_desktop.coach.simulation.runner import SimulationSummary
from paleo_desktop.coach.simulation.stats import DEATH, HUNGER, PRINTED, RED_BACKS
from paleo_desktop.files.base.diagnostics import one_line

_CAUSES = {
    HUNGER: "hunger",
    RED_BACKS: "deaths by paying red backs",
    DEATH: "deaths by a card's harm",
    PRINTED: "given outright by a card",
}
_WORST_CARDS = 3
_BAR = 30
_REDRAW_SECONDS = 0.1


class ProgressBar:
    """A progress bar that is drawn only on a terminal, so that a log or a pipe stays clean."""

    def __init__(self, games: int, stream: TextIO | None) -> None:
        self._games, self._stream = games, stream if stream and stream.isatty() else None
        self._started, self._drawn, self._width = time.monotonic(), 0.0, 0

    def __enter__(self) -> "ProgressBar":
        self.show(0)
        return self

    def __exit__(self, *_: object) -> None:
        self._write(" " * (self._width + len("^C")), end="\r")

    def show(self, played: int) -> None:
        now = time.monotonic()
        if played and now - self._drawn < _REDRAW_SECONDS:
            return
        self._drawn, done = now, _BAR * played // self._games
        text = f"[{'#' * done:.<{_BAR}}] {played} of {self._games}"
        if played:
            minutes, seconds = divmod(round((now - self._started) * (self._games / played - 1)), 60)
            text += f", {minutes}:{seconds:02} left"
        self._write(text)

    def _write(self, text: str, end: str = "") -> None:
        self._width = max(self._width, len(text))
        if self._stream:
            print(f"\r{text:<{self._width}}", end=end, file=self._stream, flush=True)


def _actions(summary: SimulationSummary) -> Iterator[str]:
    yield "Times taken, for each action of a card in its order"
    width = max((len(one_line(each.title)) for each in summary.actions), default=0)
    for (_, title, _), taken in groupby(
        summary.actions, lambda each: (each.card, each.title, not each.action)
    ):
        yield f"  {one_line(title):<{width}}" + "".join(f" {each.count:>6}" for each in taken)
    never = [each for each in summary.actions if not each.count]
    yield f"Never taken: {len(never)} of {len(summary.actions)}"
    for each in never:
        yield "  " + one_line(f"{each.title}: {each.label or f'action {each.action}'}")


def _skulls(summary: SimulationSummary) -> Iterator[str]:
    causes: Counter[str] = Counter()
    for each in summary.skulls:
        causes[each.cause] += each.count
    yield f"Skulls in a game: {causes.total() / summary.games:.2f}"
    for cause, count in causes.most_common():
        worst = [each for each in summary.skulls if each.cause == cause and each.card][:_WORST_CARDS]
        cards = ", ".join(f"{each.title} {each.count / summary.games:.2f}" for each in worst)
        yield "  " + one_line(
            f"{count / summary.games:.2f} {_CAUSES[cause]}" + (f": {cards}" if cards else "")
        )


def report_lines(summary: SimulationSummary, heading: str) -> Iterator[str]:
    """Yield the report. The main figures come last, where a terminal still shows them."""
    yield from _actions(summary)
    yield ""
    yield one_line(heading)
    low, high = summary.interval
    yield f"Won {summary.wins} of {summary.games}: {summary.win_rate:.1%} (95%: {low:.1%} to {high:.1%})"
    if summary.unfinished:
        yield f"Broken off, and counted as not won: {summary.unfinished}"
    won = "" if summary.mean_days_won is None else f"; of a won game {summary.mean_days_won:.1f}"
    yield f"Mean days {summary.mean_days:.1f}{won}"
    if summary.days_won:
        yield "Wins by day: " + ", ".join(f"{count} on day {day}" for day, count in summary.days_won.items())
    yield from _skulls(summary)
    yield f"{summary.decisions} decisions in {summary.seconds:.1f} s"
