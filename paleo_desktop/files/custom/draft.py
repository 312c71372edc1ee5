"""Holds a set, a tool table or the levels while they are edited, whether or not they are valid.

A draft is the file's own text, cut into a head and a block for each card, tool or level. An edit rewrites
one key of one block and gives a new draft, so the rest survives to the letter, and undo is a list of drafts.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import StrEnum

from attrs import evolve, frozen

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import KeyPath
from paleo_desktop.files.base.names import fold
from paleo_desktop.files.toml.edit import (
    Data,
    parse_folded,
    split_heading,
    toml_key,
    toml_section,
    with_comments_of,
    with_value,
)
from paleo_desktop.files.toml.line_index import nesting_depth, sections
from paleo_desktop.files.toml.repair import parse_with_repair

HEAD = -1  # This index stands for the head, which is not a block.
_ACTION = "[[card.action]]"
_TOOL_NAME = re.compile(r"""^([ \t]*\[[^.\n#]+\.)\s*(?:"(?:[^"\\\n]|\\.)*"|[^\]\n]*)\s*\]""", re.MULTILINE)


class EntryKind(StrEnum):
    """What a file lists, by the name of its tables."""

    CARDS = "card"
    TOOLS = "tool"
    LEVELS = "level"


@frozen
class Draft:
    """The immutable text of a file being edited, split into a head and blocks."""

    entry_kind: EntryKind
    head: str
    blocks: tuple[str, ...] = ()
    readable: bool = True  # If it is not TOML, `head` holds all of it, and it is edited only as text.

    @staticmethod
    def of(text: str, entry_kind: EntryKind) -> "Draft":
        if nesting_depth(text) <= limits.NESTING:
            with suppress(ValueError, RecursionError):
                return parse_with_repair(
                    text, lambda each: _split_into_blocks(each.removesuffix("\n") + "\n", entry_kind)
                )
        return Draft(entry_kind, text, readable=False)

    @property
    def text(self) -> str:
        return self.head + "".join(self.blocks)

    def data(self, index: int) -> Data:
        """Return a block's values by folded key.

        A tool's values include its `name`, and a card's `action` is always a list.
        """
        if index != HEAD:
            return _entry(self.blocks[index], self.entry_kind)
        top = parse_folded(self.head) if self.readable else {}
        return _table(top.get("set")) if self.entry_kind is EntryKind.CARDS else top

    def get(self, index: int, path: KeyPath) -> object:
        value: object = self.data(index)
        for key in path:
            if isinstance(key, int):
                value = value[key] if isinstance(value, list) and key < len(value) else None
            else:
                value = _table(value).get(key)
        return value

    def put(self, index: int, path: KeyPath, value: object) -> "Draft":
        """Return a draft with the value at `path` changed, or removed if `value` is None.

        `path` is a key, a key within a key, or ("action", row, key).
        """
        if self.get(index, path) == value and type(self.get(index, path)) is type(value):
            return self
        key = str(path[0])
        if len(path) == 2:
            inner = {**_table(self.data(index).get(key)), str(path[1]): value}
            return self.put(index, (key,), {k: v for k, v in inner.items() if v is not None} or None)
        if index == HEAD:
            return evolve(self, head=self._head_with(key, value))
        parts = self._parts(index)
        if key == "action":
            row = int(path[1]) + 1
            parts += [toml_section(_ACTION, {})] * (row + 1 - len(parts))
            parts[row] = with_value(parts[row], str(path[2]), value)
        elif self.entry_kind is EntryKind.TOOLS and key == "name":
            name = toml_key(fold(str(value or "")))
            parts[0] = _TOOL_NAME.sub(lambda found: f"{found[1]}{name}]", parts[0], count=1)
        else:
            parts[0] = with_value(parts[0], key, value)
        return self._with_block(index, parts)

    def inserted(self, index: int, entry: Mapping[str, object]) -> "Draft":
        return evolve(self, blocks=_insert(self.blocks, index, _block_of(entry, self.entry_kind)))

    def duplicated(self, index: int) -> "Draft":
        copy = "\n" + split_heading(self.blocks[index])[1]
        return evolve(self, blocks=_insert(self.blocks, index + 1, copy))

    def without(self, index: int) -> "Draft":
        head, *blocks = _remove([self.head, *self.blocks], index + 1)
        return evolve(self, head=head, blocks=tuple(blocks))

    def moved(self, index: int, to: int) -> "Draft":
        return evolve(self, blocks=tuple(_move(list(self.blocks), index, to)))

    def without_action(self, index: int, row: int) -> "Draft":
        return self._rearranged(index, lambda parts: _remove(parts, row + 1))

    def with_action_moved(self, index: int, row: int, to: int) -> "Draft":
        return self._rearranged(index, lambda parts: _move(parts, row + 1, to + 1))

    def _rearranged(self, index: int, change: Callable[[list[str]], list[str]]) -> "Draft":
        return self._with_block(index, change(self._parts(index)))

    def _with_block(self, index: int, parts: list[str]) -> "Draft":
        return evolve(self, blocks=(*self.blocks[:index], "".join(parts), *self.blocks[index + 1 :]))

    def _parts(self, index: int) -> list[str]:
        """Return the block's own section, then one for each action. Any other layout is rewritten first."""
        block, entry = self.blocks[index], self.data(index)
        own, *rest = sections(block)[1:]
        usual = all(each.keys == ("card", "action") and each.repeats for each in rest)
        if not usual or len(rest) != len(entry.get("action", ())) or own.repeats == (own.keys[0] == "tool"):
            heading, old = split_heading(block)
            block = heading + with_comments_of(old, _block_of(entry, self.entry_kind).removeprefix("\n"))
        return [each.text for each in sections(block)[1:]]

    def _head_with(self, key: str, value: object) -> str:
        wanted, head = ("set",) if self.entry_kind is EntryKind.CARDS else (), self.head
        found = [each.keys for each in sections(head) if each.keys[:1] == wanted and not each.repeats]
        if found != [wanted]:
            head = with_comments_of(head, _head_of(parse_folded(head), self.entry_kind))
        parts = sections(head)
        return "".join(with_value(p.text, key, value) if p.keys == wanted else p.text for p in parts)


def _table(value: object) -> Data:
    return value if isinstance(value, dict) else {}


def _as_list(value: object) -> list[Data]:
    return [_table(each) for each in value] if isinstance(value, list) else [_table(value)]


def _entries(listed: object, entry_kind: EntryKind) -> list[Data]:
    if entry_kind is EntryKind.TOOLS:
        return [{**_table(tool), "name": name} for name, tool in _table(listed).items()]
    entries = _as_list(listed)
    if entry_kind is EntryKind.CARDS:
        return [{**each, "action": _as_list(each.get("action", []))} for each in entries]
    return entries


def _entry(block: str, entry_kind: EntryKind) -> Data:
    return _entries(parse_folded(block)[entry_kind], entry_kind)[0]


def _block_of(entry: Mapping[str, object], entry_kind: EntryKind) -> str:
    own = dict(entry)
    if entry_kind is EntryKind.TOOLS:
        return toml_section(f"[tool.{toml_key(str(own.pop('name')))}]", own)
    actions = _as_list(own.pop("action", [])) if entry_kind is EntryKind.CARDS else []
    return toml_section(f"[[{entry_kind}]]", own) + "".join(
        toml_section(_ACTION, action) for action in actions
    )


def _head_of(top: Data, entry_kind: EntryKind) -> str:
    keys = {key: value for key, value in top.items() if key != entry_kind}
    if entry_kind is not EntryKind.CARDS:
        return toml_section("", keys)
    about = _table(keys.pop("set", None))
    return toml_section("", keys) + toml_section("[set]", about)


def _split_into_blocks(text: str, entry_kind: EntryKind) -> Draft:
    head, opening = "", 2 if entry_kind is EntryKind.TOOLS else 1
    blocks: list[str] = []
    name: tuple[str, ...] = ()
    for section in sections(text):
        if section.keys[:1] == (entry_kind,) and len(section.keys) == opening:
            blocks.append(section.text)
            name = section.keys
        elif blocks and section.keys[:opening] == name:
            blocks[-1] += section.text
        else:
            head += section.text
    if entry_kind in parse_folded(head):  # The entries use inline tables or dotted keys.
        whole = parse_folded(text)
        blocks = [_block_of(entry, entry_kind) for entry in _entries(whole[entry_kind], entry_kind)]
        head = with_comments_of(text, _head_of(whole, entry_kind))
    for block in blocks:
        parse_folded(block)
    return Draft(entry_kind, head, tuple(blocks))


def _insert(blocks: tuple[str, ...], index: int, block: str) -> tuple[str, ...]:
    return (*blocks[:index], block, *blocks[index:])


def _remove(parts: list[str], index: int) -> list[str]:
    """Return the parts without the one at `index`, but keep its heading comments."""
    heading = split_heading(parts[index])[0]
    rest = parts[:index] + parts[index + 1 :]
    if heading.strip() and index < len(rest):
        rest[index] = heading + rest[index].lstrip("\n")
    elif heading.strip():
        rest[-1] += heading.rstrip() + "\n"
    return rest


def _move(parts: list[str], index: int, to: int) -> list[str]:
    """Return the parts with one moved. Heading comments stay where they are."""
    headings, bodies = map(list, zip(*map(split_heading, parts), strict=True))
    bodies.insert(to, bodies.pop(index))
    return [heading + body for heading, body in zip(headings, bodies, strict=True)]
