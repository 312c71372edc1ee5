"""Keeps the cards that the player has met in a JSON file, which several windows may share."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from attrs import frozen
from filelock import FileLock

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import FileAccessError, FileError, NewerFormatError
from paleo_desktop.files.base.disk import atomic_write, make_folder, read_bytes, read_text, write_error
from paleo_desktop.files.base.names import shorten
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.words.i18n import _
from paleo_desktop.words.numbers import grouped

JOURNAL_FORMAT = 1
_KIND = "paleo-desktop journal"
_LOCK_SECONDS = 3  # The other window may be waiting two seconds for a held file.


class CardName(NamedTuple):
    """Names a card in the journal. The title tells apart two users' cards that share an id."""

    id: str
    title: str


@frozen
class JournalContent:
    """The cards that have been met, and whether the saves from before the journal have been read."""

    cards: frozenset[CardName] = frozenset()
    filled: bool = False


class _BadValueError(FileError):
    """A journal has a bad value. `rest` holds all that is sound in it."""

    rest: JournalContent


def read_journal(path: Path) -> JournalContent:
    """Return what a journal file holds, or raise a `FileError` that says what is wrong with it."""
    text = read_text(path, limits.JOURNAL_BYTES)
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        message = _("{path}: the journal is not valid JSON at line {line}, column {column}")
        raise FileError(message.format(path=path, line=error.lineno, column=error.colno)) from None
    except (ValueError, RecursionError):
        content = None
    if not isinstance(content, dict) or content.get("kind") != _KIND:
        message = _('{path}: this is not a journal, whose "kind" would be "{kind}"')
        raise FileError(message.format(path=path, kind=_KIND))
    version, filled, cards = content.get("format"), content.get("filled"), content.get("cards")
    if type(version) is int and version > JOURNAL_FORMAT:
        message = _(
            "{path}: a newer Paleo Desktop wrote this journal, in format {theirs}, "
            "and this one reads format {ours}"
        )
        raise NewerFormatError(message.format(path=path, theirs=shorten(str(version)), ours=JOURNAL_FORMAT))
    entries = cards if isinstance(cards, list) else []
    _check_count(path, len(entries))
    sound = frozenset(CardName(*entry) for entry in entries if _is_card_name(entry))
    journal = JournalContent(sound, filled is True and isinstance(cards, list))
    if fault := next(_bad_values(path, version, filled, cards), None):
        bad_value = _BadValueError(fault)
        bad_value.rest = journal
        raise bad_value
    return journal


def _is_card_name(entry: object) -> bool:
    return isinstance(entry, list) and [type(part) for part in entry] == [str, str]


def _bad_values(path: Path, version: object, filled: object, cards: object) -> Iterator[str]:
    if type(version) is not int or version < 1:
        yield _('{path}: "format" must be a whole number, such as 1').format(path=path)
    if not isinstance(filled, bool):
        yield _('{path}: "filled" must be true or false').format(path=path)
    if not isinstance(cards, list):
        yield _('{path}: "cards" must be a list').format(path=path)
        return
    for number, entry in enumerate(cards, 1):
        if not _is_card_name(entry):
            message = _("{path}: card {number} of the journal is not an id and a title")
            yield message.format(path=path, number=number)


def write_journal(path: Path, content: JournalContent) -> None:
    """Write the journal whole, or raise a `FileError` and leave the file as it was."""
    _check_count(path, len(content.cards))
    plain = {
        "kind": _KIND,
        "format": JOURNAL_FORMAT,
        "filled": content.filled,
        "cards": sorted(content.cards),
    }
    data = f"{json.dumps(plain)}\n".encode("ascii")
    if len(data) > limits.JOURNAL_BYTES:
        message = _("{path}: the journal is full; the limit is {limit} bytes")
        raise FileError(message.format(path=path, limit=grouped(limits.JOURNAL_BYTES)))
    atomic_write(path, data)


def _check_count(path: Path, count: int) -> None:
    if count > limits.JOURNAL_CARDS:
        message = _("{path}: the journal has too many cards; the limit is {limit}")
        raise FileError(message.format(path=path, limit=grouped(limits.JOURNAL_CARDS)))


class JournalFile:
    """Reads and changes the player's journal. A damaged file is set aside, and a newer one is left alone."""

    def __init__(self, dirs: UserDirs) -> None:
        self._dirs = dirs
        self.notice = ""  # This tells the player that a damaged file was set aside.
        self._last_seen = JournalContent()  # This stands in for a file that is deleted or damaged later.

    @property
    def has_gone(self) -> bool:
        """Whether the file has been deleted since cards were read from it or written to it."""
        return bool(self._last_seen.cards) and not os.path.lexists(self._dirs.journal)

    def read(self) -> JournalContent:
        if not os.path.lexists(self._dirs.journal):
            return self._last_seen
        try:
            self._last_seen = read_journal(self._dirs.journal)
        except (FileAccessError, NewerFormatError):
            raise
        except _BadValueError as fault:
            self._last_seen = fault.rest
            self.notice = _("{fault}. The rest of the journal is in use.").format(fault=fault)
            with suppress(FileError):  # The sound cards serve even if the file cannot be mended.
                data = read_bytes(self._dirs.journal, limits.JOURNAL_BYTES)
                kept = self._dirs.copy_aside(self._dirs.journal, data)
                self._write(fault.rest)
                self.notice += " " + _("The file as it was is kept as {path}").format(path=kept)
        except FileError as fault:
            message = _("{fault}. It was moved to {path}, and the journal is filled again from your games.")
            self.notice = message.format(fault=fault, path=self._dirs.set_aside(self._dirs.journal))
        return self._last_seen

    def add(self, cards: frozenset[CardName]) -> None:
        """Add cards to those in the file, which another window may have changed since it was read."""
        with self._locked():
            stored = self.read()
            self._write(JournalContent(stored.cards | cards, stored.filled))

    def fill(self, cards: frozenset[CardName]) -> None:
        """Add the cards of earlier games, unless another window has filled or cleared the file meanwhile."""
        with self._locked():
            stored = self.read()
            if not stored.filled:
                self._write(JournalContent(stored.cards | cards, filled=True))

    def clear(self) -> None:
        """Empty the journal, and mark it as filled so that earlier games are not read again."""
        with self._locked():
            self.read()  # This raises for a newer file, which must not be replaced.
            self._write(JournalContent(filled=True))

    def _write(self, content: JournalContent) -> None:
        make_folder(self._dirs.journal.parent)
        write_journal(self._dirs.journal, content)
        self._last_seen = content

    @contextmanager
    def _locked(self) -> Iterator[None]:
        make_folder(self._dirs.locks)
        try:
            with FileLock(self._dirs.locks / "journal.lock", timeout=_LOCK_SECONDS):
                yield
        except (OSError, NotImplementedError) as error:
            raise write_error(self._dirs.journal, OSError(*error.args)) from None
