"""Works out the deal of the day from its date, and finds its games among the saved ones.

The deal number is the date, so a save needs no mark to say that it is a deal of the day.
"""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache
from itertools import combinations
from typing import NamedTuple

from paleo_desktop.files.saves.listing import ListedGame
from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.model.rng import Rng
from paleo_desktop.session.deal_code import SharedDeal

GROUPS = 2
# These are not read from the box, since a new module must not change the deals of days gone by.
MODULES, THIRD_MODULE = "ABCDEFGHI", "J"
_SUNDAY = 7


class Try(NamedTuple):
    """A try is one game of a day's deal. They are numbered from 1, in the order of their last moves."""

    number: int
    entry: ListedGame
    game: Summary


def deal_of(day: date) -> SharedDeal:
    """Return the day's deal. Every pair of modules comes once in 36 days, and Sundays add the third."""
    pairs = _pairs()
    modules = pairs[day.toordinal() % len(pairs)] + (THIRD_MODULE,) * (day.isoweekday() == _SUNDAY)
    return SharedDeal(day.year * 10_000 + day.month * 100 + day.day, modules, GROUPS)


@cache
def _pairs() -> list[tuple[str, ...]]:
    return Rng(0).shuffled(combinations(MODULES, 2))


def date_of(game: Summary) -> date | None:
    """Return the date whose deal this game is, or None if it is any other game."""
    try:
        day = date(game.seed // 10_000, game.seed // 100 % 100, game.seed % 100)
    except (ValueError, OverflowError):
        return None
    is_same = SharedDeal(game.seed, game.modules, game.groups, game.house_rule) == deal_of(day)
    return day if is_same and not (game.own_cards or game.guided or game.is_demonstration) else None


class DailyRecord:
    """Holds the tries at each day's deal, finished or not."""

    def __init__(self, entries: Iterable[ListedGame]) -> None:
        self._tries: dict[date, list[Try]] = {}
        for entry in sorted(entries, key=lambda entry: entry.when):
            if (game := entry.summary) and (day := date_of(game)):
                tries = self._tries.setdefault(day, [])
                # A game that was left before its first move showed nothing, so it uses up no try.
                tries.append(Try(1 + sum(each.game.moves > 0 for each in tries), entry, game))

    @property
    def days(self) -> list[date]:
        return sorted(self._tries)

    def best(self, day: date) -> Try | None:
        """Return the day's best finished try. Of equal ones it is the first."""
        finished = (each for each in self._tries.get(day, ()) if each.game.outcome)
        return min(finished, key=lambda each: _rank(each.game), default=None)

    def unfinished(self, day: date) -> ListedGame | None:
        tries = reversed(self._tries.get(day, ()))
        return next((each.entry for each in tries if not each.game.outcome), None)

    def number_of(self, game: Summary) -> int | None:
        """Return which try the game was, or None if it is not among the saves, as a friend's is not."""
        tries = (each for day in self._tries.values() for each in reversed(day))
        return next((each.number for each in tries if each.game == game), None)

    def streak(self, today: date) -> int:
        """Return how many days in a row have a finished game, up to today or else yesterday."""
        last, count = today if self.best(today) else today - timedelta(1), 0
        while self.best(last - timedelta(count)):
            count += 1
        return count


def _rank(game: Summary) -> tuple[int, ...]:
    won = game.outcome == "won"
    return not won, game.had_aid, -game.victory, game.skulls, game.day if won else -game.day
