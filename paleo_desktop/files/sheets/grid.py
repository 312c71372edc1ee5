"""Holds a spreadsheet as plain cells, whichever format it came from, and names a cell in a fault."""

import re
from typing import NamedTuple

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import Diagnostic, FileError, located
from paleo_desktop.files.base.names import quote, shorten
from paleo_desktop.words.custom_sets import beside_a_cell
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.numbers import grouped

# A spreadsheet would take these for a formula, an error, a date, a flag or another number.
_NOT_KEPT_AS_TEXT = re.compile(
    r"'*(?:[=+\-@#].*|(?![1-9]\d{0,8}$|0$)\d[\d.,:/%e\-]*|true|false)", re.I | re.S
)


class Cell(NamedTuple):
    """A cell's text and its place. Rows and columns count from 1."""

    tab: str
    row: int
    column: int
    text: str = ""
    fault: str = ""  # This says why the text is not what was typed, as with a date.
    fault_as_text: str = ""  # This applies only where words are wanted, as with a formula that gives 2.
    heading: str = ""

    @property
    def is_blank(self) -> bool:
        return not (self.text or self.fault)

    @property
    def address(self) -> str:
        letters, left = "", self.column
        while left:
            left, letter = divmod(left - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.row}"

    @property
    def place(self) -> str:
        said = _("sheet {tab}, cell {address}") if self.tab else _("cell {address}")
        place = said.format(tab=quote(self.tab), address=self.address)
        return f"{place} ({shorten(self.heading)})" if self.heading else place


class Tab(NamedTuple):
    """One sheet of a workbook, or a whole text file, which has no name. Blank cells and rows are left out."""

    name: str
    rows: list[list[Cell]]


class Faults:
    """Collects the faults and notes of one spreadsheet, so that they can be raised together."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.notes: list[str] = []
        self._faults: dict[str, tuple[str, int, int]] = {}

    def add(self, cell: Cell | None, cause: str) -> None:
        self._faults[self._line(cell, cause)] = cell[:3] if cell else ("", 0, 0)
        if len(self._faults) >= limits.FAULTS:
            last = ngettext(
                "Stopped after {count} fault. Mend it and try again.",
                "Stopped after {count} faults. Mend these and try again.",
                limits.FAULTS,
            ).format(count=limits.FAULTS)
            raise FileError(*self._lines(), self._line(None, last))

    def note(self, cell: Cell | None, remark: str) -> None:
        self.notes.append(self._line(cell, remark))

    def raise_any(self) -> None:
        if self._faults:
            raise FileError(*self._lines())

    def _lines(self) -> list[str]:
        return sorted(self._faults, key=self._faults.__getitem__)

    def _line(self, cell: Cell | None, text: str) -> str:
        where = ", ".join(filter(None, (self.name, cell.place if cell else "")))
        return located(where, text) if where else text


def cause_in_a_sheet(diagnostic: Diagnostic, set_names: dict[str, str]) -> str:
    """Return the card reader's message as it is said of a cell. `set_names` has a name for each file."""
    advice = diagnostic.arguments.get("brief_advice") or diagnostic.arguments.get("advice")
    return beside_a_cell(diagnostic.reworded(set_names, advice=advice) or diagnostic.text, diagnostic.code)


def marked_as_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would change, as people do when they type it."""
    return f"'{text}" if _NOT_KEPT_AS_TEXT.fullmatch(text) else text


def unmarked(text: str) -> str:
    return text[1:] if text.startswith("'") and _NOT_KEPT_AS_TEXT.fullmatch(text) else text


def too_large(name: object) -> FileError:
    message = _(
        "{path}: The spreadsheet is too large. The limit is {rows} rows and {columns} columns, empty ones "
        "included, and {cells} cells. Copy the cards into a new one."
    )
    sizes = {
        "rows": grouped(limits.SHEET_ROWS),
        "columns": limits.SHEET_COLUMNS,
        "cells": grouped(limits.SHEET_CELLS),
    }
    return FileError(message.format(path=name, **sizes))


def error_fault(text: str) -> str:
    return _("The spreadsheet shows the error {error} here. Type the value again.").format(error=text)
