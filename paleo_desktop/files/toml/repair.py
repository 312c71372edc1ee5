"""Repairs common typing slips in a TOML file. Every line keeps its number."""

import re
import tomllib
from collections.abc import Callable
from typing import TypeVar

from paleo_desktop.files.toml.line_index import COMMENT, STRING

T = TypeVar("T")

_SLIP = re.compile(
    rf"(?P<curly>[“”„][^“”\"\n]*[“”\"]|‘[^‘’\n]*’)|{STRING}|{COMMENT}"  # noqa: RUF001
    r"|(?P<words>[\w-]+(?:[^\S\n]+[\w-]+)*)(?P<key>[^\S\n]*=)?|(?P<space>[^\S\n]|[\u200b\ufeff])"
)
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_TOOL_HEADER = re.compile(r"^([ \t]*\[\w+\.)([\w-]+(?: +[\w-]+)+)\]", re.MULTILINE)
_OUR_HEADER = re.compile(
    r"^[ \t]*\[\[?[ \t]*(?:card(?:\.action)?|group|level|tool)(?=[ \t]*[\].])", re.IGNORECASE | re.MULTILINE
)


def parse_with_repair(text: str, parse: Callable[[str], T]) -> T:
    """Call `parse` on the text, and again on the repaired text if it is not valid TOML as it stands."""
    text = _lower_headers(text)
    try:
        return parse(text)
    except tomllib.TOMLDecodeError:
        return parse(_repair(text))


def _lower_headers(text: str) -> str:
    """Lower the case of our headers, since TOML would not connect [[Card]] with [[card.action]]."""
    return _OUR_HEADER.sub(lambda header: header[0].lower(), text)


def _repair(text: str) -> str:
    """Correct the slips that can mean only one thing, such as curly quotes or a forum's code fence."""
    unfenced = _CODE_FENCE.sub("", text)
    return _SLIP.sub(_repair_slip, _TOOL_HEADER.sub(r'\1"\2"]', unfenced))


def _repair_slip(slip: re.Match[str]) -> str:
    if curly := slip["curly"]:
        return f'"{curly[1:-1]}"'
    if slip["space"]:
        return " "
    words = slip["words"] or ""
    if slip["key"]:
        return f'"{words}" ='
    return words.lower() if words.lower() in ("true", "false") else slip[0]
