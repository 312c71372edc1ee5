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
    located,
    place_name,
)
from paleo_desktop.files.base.disk import read_text
from paleo_desktop.files.base.names import shorten
from paleo_desktop.files.toml.fields import Table, whole_number
from paleo_desktop.files.toml.line_index import key_lines, nesting_depth
from paleo_desktop.files.toml.repair import parse_with_repair
from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.i18n import Np_, _, language, ngettext
from paleo_desktop.words.numbers import grouped

_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_CARD_ID = re.compile(r"""\[\[\s*card\s*\]\][^\[]*?\bid\s*=\s*["']([^"'\n]{1,80})["']""", re.IGNORECASE)
_CARD_HEADER = re.compile(r"^[ \t]*\[\[card\]\]", re.IGNORECASE | re.MULTILINE)
# Python's parser speaks English. These are the starts of its messages, each with our words and advice.
_FIXES = {
    "Invalid value": (
        Np_("TOML fault", "a value is not valid"),
        Np_("TOML advice", 'put words in quotes, as in back = "forest", and close every bracket'),
    ),
    "Cannot overwrite": (
        Np_("TOML fault", "a value is given twice"),
        Np_(
            "TOML advice", "a key may appear only once; is a [[card]] or [[card.action]] line missing above?"
        ),
    ),
    "Cannot declare": (
        Np_("TOML fault", "a table is given twice"),
        Np_("TOML advice", "a table that repeats needs double brackets, as in [[card]]"),
    ),
    "Duplicate inline": (
        Np_("TOML fault", "a value is given twice"),
        Np_("TOML advice", "a key may appear only once"),
    ),
    "Illegal character": (
        Np_("TOML fault", "a character is not allowed here"),
        Np_("TOML advice", "is a closing quote missing?"),
    ),
    "Unterminated": (
        Np_("TOML fault", "a text does not end"),
        Np_("TOML advice", "is a closing quote missing?"),
    ),
    "Unclosed": (
        Np_("TOML fault", "a list or a table does not end"),
        Np_("TOML advice", "is a comma or a closing bracket missing?"),
    ),
    "Unescaped": (
        Np_("TOML fault", "a backslash stands alone"),
        Np_("TOML advice", "write a backslash twice"),
    ),
    "Expected '='": (Np_("TOML fault", "an equals sign is missing"), Np_("TOML advice", "write key = value")),
    "Invalid initial": (
        Np_("TOML fault", "a key is missing or not valid"),
        Np_("TOML advice", "keep a {braces} table on one line, with no comma at its end"),
    ),
    "": (Np_("TOML fault", "the line cannot be understood"), Np_("TOML advice", "write key = value")),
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
        raise FileError(located(name, too_many_cards(cards)))
    if nesting_depth(text) > limits.NESTING:
        raise FileError(
            located(
                name,
                _("brackets or keys are nested too deeply; the limit is {limit}").format(
                    limit=limits.NESTING
                ),
            )
        )
    try:
        content, text = parse_with_repair(text, lambda attempt: (tomllib.loads(attempt), attempt))
    except tomllib.TOMLDecodeError as error:
        raise _syntax_fault(name, text, str(error)) from None
    except (ValueError, RecursionError):
        raise FileError(
            located(name, _("a number is too long, or the nesting too deep, to be read"))
        ) from None
    return top_table(content, SourceFile(name, diagnostics, lambda: key_lines(text)))


def top_table(content: object, source: SourceFile) -> Table:
    """Wrap the content in a `Table`. A newer format is refused, since faults in its keys would mislead."""
    table = Table(content, SourceLocation(source))
    version = whole_number(table.raw("format"))
    if version is not None and limits.FORMAT < version <= limits.SEED:
        line = source.line_of(("format",))
        raise FileError(
            located(
                place_name(source.name, line, "format"),
                _("format {theirs} is newer than this program reads ({ours}); update Paleo Desktop").format(
                    theirs=version, ours=limits.FORMAT
                ),
            ),
            line=line,
        )
    table.count("format", limits.FORMAT, least=1, most=limits.FORMAT)
    return table


def _syntax_fault(name: str, text: str, message: str) -> FileError:
    lines = text.rstrip().split("\n")
    place = _PLACE.search(message)
    line = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    cause = shorten(_PLACE.sub("", message))
    ours, fix = next(words for start, words in _FIXES.items() if cause.startswith(start))
    cards = _CARD_ID.findall("\n".join(lines[:line]))
    card = _('near card "{id}"').format(id=cards[-1]) if cards else ""
    # Translators: {cause} and {advice} are clauses, with the contexts "TOML fault" and "TOML advice".
    fault = _("`{text}` is not valid TOML ({cause}); {advice}").format(
        text=shorten(lines[line - 1].strip()),
        cause=cause if language() == ENGLISH else _(ours),
        advice=_(fix).format(braces="{ }"),
    )
    return FileError(located(place_name(name, line, card), fault), line=line)


def too_many_cards(count: int) -> str:
    fault = ngettext(
        "there is {count} card; the limit is {limit}", "there are {count} cards; the limit is {limit}", count
    )
    return fault.format(count=grouped(count), limit=grouped(limits.CARDS_IN_FILE))
