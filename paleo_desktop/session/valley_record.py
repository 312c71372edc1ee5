"""Works out what the map shows from the saved games: the record of each scenario, and the secrets found."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from paleo_desktop.files.base.disk import FileVersion, version_of
from paleo_desktop.files.journal import CardName
from paleo_desktop.files.saves.history import History, WinRecord
from paleo_desktop.files.saves.listing import ListedGame
from paleo_desktop.files.saves.met_cards import cards_met_in
from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.model.cards import Box, Card, SetKind
from paleo_desktop.model.config import MAX_GROUPS
from paleo_desktop.words.printed import title_of

Modules = tuple[str, ...]


class Fewest(NamedTuple):
    """The lowest figure of any win, and whether every win that reached it had aid."""

    figure: int
    aided: bool


class ScenarioRecord(NamedTuple):
    """The counted games of one scenario."""

    games: tuple[Summary, ...] = ()

    @property
    def tally(self) -> WinRecord:
        return WinRecord.of(self.games)

    def with_groups(self, groups: int) -> "ScenarioRecord":
        return ScenarioRecord(tuple(game for game in self.games if game.groups == groups))

    @property
    def groups_that_won(self) -> list[int]:
        return [groups for groups in range(1, MAX_GROUPS + 1) if self.with_groups(groups).tally.won]

    @property
    def fewest_skulls(self) -> Fewest | None:
        return self._fewest(lambda game: game.skulls)

    @property
    def fewest_days(self) -> Fewest | None:
        return self._fewest(lambda game: game.day)

    def _fewest(self, figure: Callable[[Summary], int]) -> Fewest | None:
        wins = (game for game in self.games if game.outcome == "won")
        return min((Fewest(figure(game), game.had_aid) for game in wins), default=None)


class ValleyRecord:
    """The record of one box. Its secrets are unknown until `search_for_secrets` has run."""

    def __init__(self, box: Box, history: History, unfinished: Sequence[ListedGame] = ()) -> None:
        own = history.of_box(box.id)
        self.box, self.scenarios = box, scenarios_of(box)
        self.next_level = own.next_level(box.levels)
        self._saves = [*own.entries, *unfinished]
        self._games: dict[frozenset[str], list[Summary]] = {}
        for game in own.with_unchanged_cards():
            self._games.setdefault(_key(game.modules), []).append(game)
        self._secrets = [card for each in box.sets if each.kind is SetKind.SECRETS for card in each.cards]
        self._found: set[Card] = set()

    def of(self, modules: Iterable[str]) -> ScenarioRecord:
        return ScenarioRecord(tuple(self._games.get(_key(modules), ())))

    @property
    def scenarios_won(self) -> int:
        return sum(self.of(modules).tally.won > 0 for modules in self.scenarios)

    @property
    def levels_won(self) -> int:
        return sum(self.of(level.modules).tally.won > 0 for level in self.box.levels)

    def secrets(self, modules: Iterable[str] | None = None) -> list[str | None]:
        """Return the title of each secret of these modules, or of all. One that is not found is None."""
        return [title_of(card) if card in self._found else None for card in self._secrets_in(modules)]

    def search_for_secrets(self) -> Iterator[None]:
        """Read the saves that could hold a secret that is not found yet, and pause after each."""
        for entry in self._saves:
            game = entry.summary
            if game is None or game.is_demonstration or game.box != self.box.id:
                continue
            if not self._found.issuperset(secrets := tuple(self._secrets_in(game.modules))):
                self._found.update(_met_among(secrets, entry.path, version_of(entry.path), self.box.id))
                yield

    def _secrets_in(self, modules: Iterable[str] | None) -> list[Card]:
        ids = None if modules is None else _key(modules)
        sets = (each for each in self.box.sets if ids is None or each.id.casefold() in ids)
        numbers = {number for each in sets for number in each.secrets}
        return [card for card in self._secrets if card.number in numbers]


def scenarios_of(box: Box) -> list[Modules]:
    """Return every pair of the box's modules, and then every pair with each third module."""
    modules = sorted((each for each in box.sets if each.kind is SetKind.MODULE), key=lambda each: each.id)
    pairs = list(combinations((each.id for each in modules if not each.third), 2))
    thirds = [(each.id,) for each in modules if each.third]
    return [pair + third for third in [(), *thirds] for pair in pairs]


def _key(modules: Iterable[str]) -> frozenset[str]:
    return frozenset(map(str.casefold, modules))


@lru_cache(maxsize=2048)
def _met_among(cards: tuple[Card, ...], path: Path, _version: FileVersion, box: str) -> tuple[Card, ...]:
    met = cards_met_in(path, box)
    return tuple(card for card in cards if CardName(card.id, card.title) in met)
