"""Saved games: one JSON file that needs no box to be opened."""

import json
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any

from cattrs import transform_error

from paleo_desktop.files import limits
from paleo_desktop.files.codec import Record, decode, encode
from paleo_desktop.files.disk import read_text, write_whole
from paleo_desktop.files.faults import FileError
from paleo_desktop.files.names import shorten
from paleo_desktop.files.save_sense import flaws, try_out
from paleo_desktop.model.game import Game
from paleo_desktop.version import __version__

SAVE_FORMAT = 1
SUFFIX = ".paleo"
_KIND = "paleo-desktop save"
_OPENING = f'{{"kind":"{_KIND}"'


def save_game(game: Game, path: str | PathLike[str]) -> None:
    """Write the game whole, or raise a `FileError` and leave the file as it was."""
    content = _compact(encode(Record(game.state, game.start, game.history())))
    head = _compact({"kind": _KIND, "format": SAVE_FORMAT, "program": __version__, "sha256": _sum(content)})
    # The content is spliced in, so as not to be turned into text twice.
    data = f'{head[:-1]},\n"game":{content}}}\n'.encode("ascii")
    if len(data) > limits.SAVE_BYTES:
        raise FileError(f"{path}: the game is too long to save; the limit is {limits.SAVE_BYTES:,} bytes")
    write_whole(Path(path), data)


def load_game(path: str | PathLike[str]) -> Game:
    """The game exactly as it was saved. No move is replayed: the saved state is the authority."""
    return game_from_text(read_text(Path(path), limits.SAVE_BYTES), str(path))


def game_from_text(text: str, name: str) -> Game:
    content = _content(_parse(text, name), name)
    try:
        record, definitions = decode(content)
    except Exception as error:
        raise _damaged(name, transform_error(error, "game")[0][:300]) from error
    if flaw := next(flaws(record, definitions), None):
        raise _damaged(name, flaw)
    try:
        game = Game(record.state, record.start, record.history)
        try_out(game)
    except Exception as error:
        # The rules trust their state, so a senseless one may fail in any way.
        raise _damaged(name, f"it cannot be played on: {shorten(repr(error))}") from error
    return game


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _sum(content: str) -> str:
    return sha256(content.encode("ascii")).hexdigest()


def _damaged(name: str, cause: str) -> FileError:
    return FileError(f"{name}: the saved game is damaged ({cause})")


def _foreign(name: str) -> FileError:
    return FileError(f"{name}: this is not a saved game of Paleo Desktop")


def _parse(text: str, name: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if _KIND not in text[:200] and not _OPENING.startswith(text.strip()):
            raise _foreign(name) from None
        # In a string, or a word such as `true`, the error is placed at its start.
        rest = text[error.pos :].strip()
        if error.msg.startswith("Unterminated") or not rest or rest.isalnum() or rest == "-":
            raise FileError(f"{name}: the saved game is cut off; the end of the file is missing") from None
        raise _damaged(name, f"it is not valid JSON at line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise FileError(f"{name}: this is nested too deeply to be a saved game") from None
    except ValueError:
        raise FileError(f"{name}: this holds a number too long for a saved game") from None


def _content(document: object, name: str) -> dict[str, Any]:
    if not isinstance(document, dict) or document.get("kind") != _KIND:
        raise _foreign(name)
    version, content = document.get("format"), document.get("game")
    if type(version) is not int or version < 1:
        raise _damaged(name, "it has no format number")
    if version > SAVE_FORMAT:
        raise FileError(
            f"{name}: it was saved by a newer Paleo Desktop, in format {shorten(str(version))}, "
            f"and this one reads format {SAVE_FORMAT}; update the program"
        )
    try:
        if isinstance(content, dict) and _sum(_compact(content)) == document.get("sha256"):
            return content
    except RecursionError:
        raise FileError(f"{name}: this is nested too deeply to be a saved game") from None
    raise _damaged(name, "its checksum shows that it has changed since it was saved")
