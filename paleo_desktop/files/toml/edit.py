"""Changes one section of a TOML file, and leaves the rest of the text as it was written."""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from paleo_desktop.files.base.names import fold
from paleo_desktop.files.toml.line_index import comments, sections

Data = dict[str, Any]
_HEADING = re.compile(r"(?:(?:[ \t]*#.*\n)*[ \t]*\n)*")
_LEAD_AND_HEADER = re.compile(r"(?:[ \t]*(?:#.*)?\n)*[ \t]*\[.*\n")


@lru_cache(maxsize=4096)
def parse_folded(text: str) -> Data:
    """Parse TOML and fold its keys, or raise ValueError. The result is cached, so it must not be changed."""
    data: Data = _folded(tomllib.loads(text))
    return data


def _folded(value: Any) -> Any:
    if isinstance(value, dict):
        return {fold(key): _folded(item) for key, item in value.items()}
    return [_folded(item) for item in value] if isinstance(value, list) else value


def toml_value(value: object) -> str:
    """Return the value as one line of TOML, in the style of the bundled files."""
    if isinstance(value, str):
        whole = value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return json.dumps(whole, ensure_ascii=False).replace("\x7f", "\\u007f")
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{toml_key(key)} = {toml_value(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def toml_key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else toml_value(key)


def toml_section(header: str, table: Mapping[str, object]) -> str:
    lines = "".join(f"{toml_key(key)} = {toml_value(value)}\n" for key, value in table.items())
    return f"\n{header}\n{lines}" if header else lines


def split_heading(section: str) -> tuple[str, str]:
    """Split a section into its heading and the rest.

    A heading is comments with a blank line below them. It introduces a part of the file, not one card.
    """
    heading = _HEADING.match(section)
    assert heading is not None
    return heading[0], section[heading.end() :]


def split_header(section: str) -> tuple[str, str]:
    """Split a section after its line in brackets. The first part is empty if it has no such line."""
    top = _LEAD_AND_HEADER.match(section)
    return (top[0], section[top.end() :]) if top else ("", section)


def with_value(section: str, key: str, value: object) -> str:
    """Return the section with `key` set to `value`, or without the key if `value` is None."""
    top, body = split_header(section)
    wanted = {**parse_folded(body), key: value}
    wanted = {name: item for name, item in wanted.items() if item is not None}
    with suppress(TOMLKitError, ValueError, KeyError):
        document = tomlkit.parse(body)
        spelling = next((name for name in document if fold(name) == key), key)
        if value is None:
            document.pop(spelling, None)
        else:
            document[spelling] = tomlkit.value(toml_value(value))
        text = document.as_string()
        # Over dotted keys, tomlkit may write a table that would swallow what follows.
        if len(sections(text)) == 1 and parse_folded(text) == parse_folded(toml_section("", wanted)):
            return top + with_comments_of(body, text)
    return top + with_comments_of(body, toml_section("", wanted))


def with_comments_of(old: str, new: str) -> str:
    """Return `new` with any comments of `old` that it lacks added at the top."""
    lost = Counter(comments(old)) - Counter(comments(new))
    heading, rest = split_heading(new)
    return heading + "".join(f"{comment}\n" for comment in lost.elements()) + rest
