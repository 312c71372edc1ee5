"""Finds every message: in the code, on the cards, and in the lessons and puzzles."""

import ast
import tomllib
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from paleo_desktop.words import printed

ROOT = Path(__file__).resolve().parents[2]

# Each marker's leading arguments.
_MARKERS = {
    "_": ("text",),
    "N_": ("text",),
    "pgettext": ("context", "text"),
    "Np_": ("context", "text"),
    "ngettext": ("text", "plural"),
    "Nn_": ("text", "plural"),
    "npgettext": ("context", "text", "plural"),
    "Nnp_": ("context", "text", "plural"),
}
_NOTE = "# Translators:"
_SET_KEYS = ("name", "text", "story", "nights", "advice")
_TEACHING_KEYS = {
    **{key: key for key in ("title", "text", "say", "wrong", "advice", "praise", "hint", "explanation")},
    "say_for_keys": "the same step, for a player with the keyboard or a screen reader",
    "say_for_touch": "the same step, for a player with a touch screen",
}


class Message(NamedTuple):
    file: str
    text: str
    context: str = ""
    plural: str = ""
    note: str = ""  # This tells a translator what the English cannot.


def all_messages() -> list[Message]:
    """Return each message once, where it first stands."""
    found: dict[tuple[str, str], Message] = {}
    for message in (*_data_messages(), *_code_messages()):
        if not message.text:
            continue
        first = found.setdefault(key := (message.context, message.text), message)
        if first.plural and message.plural not in ("", first.plural):
            raise SystemExit(f"{message.file}: {message.text!r} has another plural in {first.file}")
        found[key] = first._replace(plural=first.plural or message.plural, note=first.note or message.note)
    return list(found.values())


def _name(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def _code_messages() -> Iterator[Message]:
    for path in sorted((ROOT / "paleo_desktop").rglob("*.py"), key=_name):
        if "words.i18n import" in (source := path.read_text(encoding="utf-8")):
            yield from messages_in_source(source, _name(path))


def _note_above(lines: list[str], line: int) -> str:
    """Return the note that ends just above a line. It may run on over several comment lines."""
    comments = takewhile(lambda text: text.startswith("#"), map(str.strip, reversed(lines[: line - 1])))
    note = " ".join(reversed(list(comments))).partition(_NOTE)[2]
    return note.replace(" # ", " ").strip()


def messages_in_source(source: str, file: str) -> Iterator[Message]:
    lines = source.split("\n")
    module = ast.parse(source)
    calls = [node for node in ast.walk(module) if isinstance(node, ast.Call)]
    # A note above a constant is for every message in it.
    constant_at = {
        line: node.lineno
        for node in module.body
        if isinstance(node, ast.Assign | ast.AnnAssign)
        for line in range(node.lineno, (node.end_lineno or 0) + 1)
    }
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        roles = _MARKERS.get(call.func.id, ()) if isinstance(call.func, ast.Name) else ()
        literals = {
            role: node.value
            for role, node in zip(roles, call.args, strict=False)
            if isinstance(node, ast.Constant) and isinstance(node.value, str)
        }
        if roles and len(literals) == len(roles):
            note = _note_above(lines, call.lineno) or _note_above(lines, constant_at.get(call.lineno, 1))
            yield Message(file, note=note, **literals)
        elif roles and ("text" in literals or isinstance(call.args[0], ast.JoinedStr)):
            raise SystemExit(f"{file}, line {call.lineno}: a message and its context must be plain literals")


def _data_messages() -> Iterator[Message]:
    for pattern in (
        "cards/*.toml",
        "assets/lessons/*.toml",
        "assets/puzzles/*.toml",
        "assets/rulebook/*.toml",
        "examples/*.toml",
    ):
        for path in sorted(ROOT.glob(pattern), key=_name):
            document, file = tomllib.loads(path.read_text(encoding="utf-8")), _name(path)
            for level in document.get("level", ()):
                yield Message(file, level["name"], printed.LEVEL)
            if card_set := document.get("set"):
                for key in _SET_KEYS:
                    yield Message(file, card_set.get(key, ""), printed.set_context(card_set["id"]), note=key)
            for card in document.pop("card", ()):
                yield from _card_messages(card, file)
            if path.parent.name in ("lessons", "puzzles"):
                yield from _teaching_messages(document, file, path.parent.name.removesuffix("s"))


def _card_messages(card: dict[str, Any], file: str) -> Iterator[Message]:
    context = printed.card_context(card["id"])
    yield Message(file, card["title"], context, note="title")
    yield Message(file, card.get("text", ""), context, note="flavour line")
    for action in card.get("action", ()):
        yield Message(file, action.get("label", ""), context, note="action")
    yield from (Message(file, printed.spelled(tag), printed.TAG) for tag in card.get("tags", ()))
    yield from (Message(file, printed.spelled(state), printed.STATE) for state in card.get("states", ()))
    yield Message(file, printed.spelled(card.get("hint", "")), printed.HINT)


def _teaching_messages(table: dict[str, Any], file: str, context: str) -> Iterator[Message]:
    for key, value in table.items():
        if isinstance(value, str) and key in _TEACHING_KEYS:
            yield Message(file, value, context, note=_TEACHING_KEYS[key])
        elif key != "position":
            for each in value if isinstance(value, list) else [value]:
                if isinstance(each, dict):
                    yield from _teaching_messages(each, file, context)
