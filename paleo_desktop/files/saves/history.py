"""The record of play. It is the saves of the finished games and nothing more, so no index can go wrong."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import make_folder, rename
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.saves.header import previous_of
from paleo_desktop.files.saves.listing import ListedGame, is_damaged, list_saves
from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.model.cards import Level
from paleo_desktop.words.i18n import _


@frozen
class WinRecord:
    played: int = 0
    won: int = 0
    aided: int = 0  # of those that were won

    @staticmethod
    def of(games: Iterable[Summary]) -> "WinRecord":
        played = list(games)
        wins = [game for game in played if game.outcome == "won"]
        return WinRecord(len(played), len(wins), sum(game.had_aid for game in wins))


@frozen
class History:
    entries: tuple[ListedGame, ...]  # the latest first
    notices: tuple[str, ...] = ()  # about files that could not be counted

    def _dealt(self) -> list[Summary]:
        """A game from a position may have begun one move from a win, and a demonstration is nobody's."""
        games = (entry.summary for entry in self.entries)
        return [game for game in games if game and game.modules and not game.is_demonstration]

    def at_level(self, level: Level) -> WinRecord:
        games = (game for game in self._dealt() if not game.own_cards)
        return WinRecord.of(game for game in games if is_level(game.modules, level))

    def with_groups(self, groups: int) -> WinRecord:
        return WinRecord.of(game for game in self._dealt() if game.groups == groups)

    def next_level(self, levels: Sequence[Level]) -> Level | None:
        """The first that has not been won."""
        return next((level for level in levels if not self.at_level(level).won), None)


def level_of(modules: Sequence[str], levels: Iterable[Level]) -> Level | None:
    return next((level for level in levels if is_level(modules, level)), None)


def is_level(modules: Iterable[str], level: Level) -> bool:
    return set(map(str.casefold, modules)) == set(map(str.casefold, level.modules))


def read_history(home: UserDirs) -> History:
    """Never fails. A spoilt file is set aside, and one that is newer or out of reach is passed over."""
    entries, notices = [], []
    for entry in list_saves(home.history):
        if entry.fault:
            notices.append(_put_right(home, entry, entry.fault))
        elif entry.summary and entry.summary.outcome:
            entries.append(entry)
        else:
            notices.append(_("{path}: this game is not over, so it is not counted").format(path=entry.path))
    return History(tuple(entries), tuple(notices))


def _put_right(home: UserDirs, entry: ListedGame, fault: FileError) -> str:
    if not is_damaged(fault):
        return str(fault)
    try:
        kept = home.set_aside(entry.path)
    except FileError:
        return str(fault)
    if entry.summary and _back_to_shelf(home, entry.path):
        said = _("{fault}. It was moved to {path}. Its previous copy is among the unfinished games.")
    else:
        said = _("{fault}. It was moved to {path}.")
    return said.format(fault=fault, path=kept)


def _back_to_shelf(home: UserDirs, path: Path) -> bool:
    """The previous copy is the game just before its end, so finishing it restores the record."""
    with suppress(OSError, FileError):
        make_folder(home.games)
        if not (home.games / path.name).exists():
            rename(previous_of(path), home.games / path.name)
            return True
    return False
