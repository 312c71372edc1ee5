"""Reads and writes a saved game, which is one JSON file that opens without a box."""

import json
import os
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any

from cattrs import transform_error

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import FileError, NewerFormatError
from paleo_desktop.files.base.disk import atomic_write, read_text
from paleo_desktop.files.base.names import shorten
from paleo_desktop.files.saves import migration
from paleo_desktop.files.saves.checks import check_playable, flaws
from paleo_desktop.files.saves.codec import UnknownVerbError, decode
from paleo_desktop.files.saves.encoder import IncrementalEncoder, Snapshot, compact
from paleo_desktop.files.saves.header import KIND, PREVIOUS, SAVE_FORMAT, SUFFIX, previous_of
from paleo_desktop.files.saves.summary import Summary, read_time
from paleo_desktop.model.game import Game
from paleo_desktop.version import __version__
from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.i18n import _, language
from paleo_desktop.words.numbers import grouped

__all__ = [
    "PREVIOUS",
    "SAVE_FORMAT",
    "SUFFIX",
    "game_from_text",
    "load_game",
    "load_summary",
    "previous_of",
    "save_as",
    "save_game",
    "write_snapshot",
]

_OPENING = f'{{"kind":"{KIND}"'
_BODY = b'"game":%b}\n'


def save_game(game: Game, path: str | os.PathLike[str]) -> None:
    """Write the game whole, or raise a `FileError` and leave the file as it was."""
    write_snapshot(Snapshot(game, IncrementalEncoder(game)), Path(path))


def load_game(path: str | os.PathLike[str]) -> Game:
    """Return the game exactly as it was saved, even if a rule has been corrected since."""
    return game_from_text(read_text(Path(path), limits.SAVE_BYTES), str(path))


def save_as(game: Game, path: Path) -> None:
    """Save to a path that the player chose. An existing file is replaced only if it is a valid save."""
    if os.path.lexists(path):
        try:
            load_game(path)
        except FileError as error:
            raise FileError(*error.faults, _("It was left as it is. Choose another name.")) from None
    save_game(game, path)


def write_snapshot(
    snapshot: Snapshot, path: Path, saved: datetime | None = None, keep_old_as: Path | None = None
) -> None:
    content = snapshot.content()
    opening, closing = _BODY.split(b"%b")
    header = {
        "kind": KIND,
        "format": SAVE_FORMAT,
        "program": __version__,
        "sha256": sha256(content).hexdigest(),
        "bytes": len(opening) + len(content) + len(closing),
        "saved": saved.isoformat() if saved else None,
        "summary": snapshot.summary.plain(),
    }
    data = b"".join((compact(header)[:-1], b",\n", opening, content, closing))
    if len(data) > limits.SAVE_BYTES:
        message = _("{path}: the game is too long to save; the limit is {limit} bytes")
        raise FileError(message.format(path=path, limit=grouped(limits.SAVE_BYTES)))
    atomic_write(path, data, keep_old_as=keep_old_as)


def load_summary(path: Path) -> tuple[Summary, datetime | None]:
    """Return a save's summary and time by loading all of it, for when its first line cannot be trusted."""
    text = read_text(path, limits.SAVE_BYTES)
    game = game_from_text(text, str(path))
    return Summary.of(game, len(game.history())), read_time(json.loads(text).get("saved"))


def game_from_text(text: str, name: str) -> Game:
    version, content = _content(_parse(text, name), name)
    try:
        record, definitions = decode(migration.in_present_shape(content) if version == 1 else content)
    except Exception as error:
        if isinstance(error, ExceptionGroup) and error.subgroup(UnknownVerbError):
            message = _("{path}: its cards need a newer Paleo Desktop; update the program")
            raise NewerFormatError(message.format(path=name)) from None
        raise _damaged(name, _wrong_value(error)) from error
    if flaw := next(flaws(record, definitions), None):
        raise _damaged(name, flaw)
    try:
        if version == 1:
            record = migration.with_origins(record)
        game = Game(record.state, record.start, record.history)
        check_playable(game)
    except Exception as error:
        # The rules trust their state, so an invalid one may fail in any way.
        cause = _("it cannot be played on: {error}").format(error=shorten(repr(error)))
        raise _damaged(name, cause) from error
    game.undone = record.undone
    return game


def _damaged(name: str, cause: str) -> FileError:
    return FileError(_("{path}: the saved game is damaged ({cause})").format(path=name, cause=cause))


def _wrong_value(error: Exception) -> str:
    said = transform_error(error, "game")[0][:300]
    if language() == ENGLISH:
        return said
    # The library speaks English, so only its path to the value is kept.
    return _("a value is missing or wrong at {place}").format(place=said.rpartition(" @ ")[2])


def _not_a_save(name: str) -> FileError:
    return FileError(_("{path}: this is not a saved game of Paleo Desktop").format(path=name))


def _too_deep(name: str) -> FileError:
    return FileError(_("{path}: this is nested too deeply to be a saved game").format(path=name))


def _parse(text: str, name: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if KIND not in text[:200] and not _OPENING.startswith(text.strip()):
            raise _not_a_save(name) from None
        # In a string, or a word such as `true`, the error is placed at its start.
        rest = text[error.pos :].strip()
        if error.msg.startswith("Unterminated") or not rest or rest.isalnum() or rest == "-":
            message = _("{path}: the saved game is cut off; the end of the file is missing")
            raise FileError(message.format(path=name)) from None
        cause = _("it is not valid JSON at line {line}, column {column}")
        raise _damaged(name, cause.format(line=error.lineno, column=error.colno)) from None
    except RecursionError:
        raise _too_deep(name) from None
    except ValueError:
        raise FileError(
            _("{path}: this holds a number too long for a saved game").format(path=name)
        ) from None


def _content(document: object, name: str) -> tuple[int, dict[str, Any]]:
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise _not_a_save(name)
    version, content = document.get("format"), document.get("game")
    if type(version) is not int or version < 1:
        raise _damaged(name, _("it has no format number"))
    if version > SAVE_FORMAT:
        message = _(
            "{path}: it was saved by a newer Paleo Desktop, in format {theirs}, "
            "and this one reads format {ours}; update the program"
        )
        raise NewerFormatError(message.format(path=name, theirs=shorten(str(version)), ours=SAVE_FORMAT))
    try:
        if isinstance(content, dict) and sha256(compact(content)).hexdigest() == document.get("sha256"):
            return version, content
    except RecursionError:
        raise _too_deep(name) from None
    raise _damaged(name, _("its checksum shows that it has changed since it was saved"))
