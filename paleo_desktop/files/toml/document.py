"""Turns a TOML file or a mapping into its top-level `Table`."""

import re
import tomllib
from pathlib import Path

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import (
    Diagnostic,
    Diagnostics,
    FileError,
    SourceFile,
    SourceLocation,
)
from paleo_desktop.files.base.disk import read_text
from paleo_desktop.files.base.names import shorten
from paleo_desktop.files.toml.fields import Table, whole_number
from paleo_desktop.files.toml.line_index import key_lines, nesting_depth
from paleo_desktop.files.toml.repair import parse_with_repair

_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_CARD_ID = re.compile(r"""\[\[\s*card\s*\]\][^\[]*?\bid\s*=\s*["']([^"'\n]{1,80})["']""", re.IGNORECASE)
_CARD_HEADER = re.compile(r"^[ \t]*\[\[card\]\]", re.IGNORECASE | re.MULTILINE)
_FIXES = {
    "Invalid value": 'put words in quotes, as in back = "forest", and close every bracket',
    "Cannot overwrite": "a key may appear only once; is a [[card]] or [[card.action]] line missing above?",
    "Cannot declare": "a table that repeats needs double brackets, as in [[card]]",
    "Duplicate inline": "a key may appear only once",
    "Illegal character": "is a closing quote missing?",
    "Unterminated": "is a closing quote missing?",
    "Unclosed": "is a comma or a closing bracket missing?",
    "Unescaped": "write a backslash twice",
    "Expected '='": "write key = value",
    "Invalid initial": "keep a { } table on one line, with no comma at its end",
}


def read_document(path: Path, diagnostics: Diagnostics) -> Table | None:
    """Return the file's top-level table, or record a fault and return None if it cannot be parsed."""
    try:
        return parse_document(read_text(path, limits.TOML_BYTES), str(path), diagnostics)
    except FileError as error:
        diagnostics.add_fault(Diagnostic(str(path), 0, str(error)))
        return None


def parse_document(text: str, name: str, diagnostics: Diagnostics) -> Table:
    if (cards := len(_CARD_HEADER.findall(text))) > limits.CARDS_IN_FILE:  # Counting is faster than parsing.
        raise FileError(f"{name}: there are {cards:,} cards; the limit is {limits.CARDS_IN_FILE:,}")
    if nesting_depth(text) > limits.NESTING:
        raise FileError(f"{name}: brackets or keys are nested too deeply; the limit is {limits.NESTING}")
    try:
        content, text = parse_with_repair(text, lambda attempt: (tomllib.loads(attempt), attempt))
    except tomllib.TOMLDecodeError as error:
        raise FileError(_syntax_fault(name, text, str(error))) from None
    except (ValueError, RecursionError):
        raise FileError(f"{name}: a number is too long, or the nesting too deep, to be read") from None
    return top_table(content, SourceFile(name, diagnostics, lambda: key_lines(text)))


def top_table(content: object, source: SourceFile) -> Table:
    """Wrap the content in a `Table`. A newer format is refused, since faults in its keys would mislead."""
    table = Table(content, SourceLocation(source))
    version = whole_number(table.raw("format"))
    if version is not None and limits.FORMAT < version <= limits.SEED:
        line = source.line_of(("format",))
        raise FileError(
            f"{source.name}{f', line {line}' if line else ''}, format: format {version} is newer than "
            f"this program reads ({limits.FORMAT}); update Paleo Desktop"
        )
    table.count("format", limits.FORMAT, least=1, most=limits.FORMAT)
    return table


def _syntax_fault(name: str, text: str, message: str) -> str:
    lines = text.rstrip().split("\n")
    place = _PLACE.search(message)
    line = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    cause = shorten(_PLACE.sub("", message))
    fix = next((fix for start, fix in _FIXES.items() if cause.startswith(start)), "write key = value")
    cards = _CARD_ID.findall("\n".join(lines[:line]))
    card = f', near card "{cards[-1]}"' if cards else ""
    return (
        f"{name}, line {line}{card}: `{shorten(lines[line - 1].strip())}` is not valid TOML ({cause}); {fix}"
    )
