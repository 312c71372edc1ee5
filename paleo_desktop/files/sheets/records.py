"""Finds the header of each tab, and gathers the rows under it into cards, sets, tools and levels."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from attrs import Factory, define

from paleo_desktop.files.base.names import fold, quote, suggest
from paleo_desktop.files.sheets.columns import (
    ACTION,
    BY_KEY,
    COLUMNS,
    HELP_TAB,
    ID,
    KEYS,
    NOTE_ROW,
    NOTES,
    ROW,
    SET,
    TAB_NAMES,
    TITLE,
    Column,
    Form,
    RowType,
    heading_key,
)
from paleo_desktop.files.sheets.grid import Cell, Faults, Tab
from paleo_desktop.files.sheets.values import says_nothing
from paleo_desktop.words.i18n import _

_ROWS_ABOVE_A_HEADER = 30
_ACTION_KEYS = {heading_key(column.heading) for column in ACTION}
_NUMBERED = re.compile(r"(?:action_?)?([1-6])_(.+)|(.+?)_?([1-6])")

Cells = dict[Column, Cell]  # It has a cell, perhaps a blank one, for each column that the tab has.


@define(eq=False)
class Record:
    """One card, set, tool or level, as its cells."""

    row_type: RowType
    first: Cell
    cells: Cells
    actions: list[Cells] | None = Factory(list)  # It is None if the tab has no column for actions.

    def text(self, column: Column) -> str:
        return " ".join(self.cells[column].text.split()) if column in self.cells else ""


class _Heading(NamedTuple):
    cell: Cell
    key: str
    action: int = 0  # "Gain 2" belongs to the second action of its row.


def read_records(tabs: Iterable[Tab], faults: Faults, usual: RowType = RowType.CARD) -> list[Record]:
    records: list[Record] = []
    for tab in tabs:
        if (at := header_row(tab)) is not None:
            records += _records(tab, at, faults, usual)
        elif tab.name not in ("", HELP_TAB):
            remark = _("The sheet {tab} has no header that is known, so it was not read.")
            faults.note(None, remark.format(tab=quote(tab.name)))
    faults.raise_any()
    if not records:
        # Translators: A spreadsheet keeps its English headings and words, so leave those as they are.
        fault = _("No cards were found. They need a header above them, with columns such as Title and Back.")
        faults.add(None, fault)
        faults.raise_any()
    return records


def header_row(tab: Tab) -> int | None:
    """Return the index of the row with the most known headings. Rows above it are taken as a title."""
    rows = tab.rows[:_ROWS_ABOVE_A_HEADER]
    known = [len({_heading(cell).key for cell in row} & KEYS) for row in rows]
    if tab.name == HELP_TAB or not rows:
        return None
    if max(known) < 2:
        return 0 if len(rows[0]) == 1 and heading_key(rows[0][0].text) == "title" else None
    return known.index(max(known))


def _heading(cell: Cell) -> _Heading:
    key = heading_key(cell.text)
    if (found := _NUMBERED.fullmatch(key)) and (name := heading_key(found[2] or found[3])) in _ACTION_KEYS:
        return _Heading(cell, name, int(found[1] or found[4]))
    return _Heading(cell, key)


def _records(tab: Tab, at: int, faults: Faults, usual: RowType) -> list[Record]:
    header, body = tab.rows[at], tab.rows[at + 1 :]
    headings = {cell.column: _heading(cell) for cell in header}
    keys = {each.key for each in headings.values()}
    usual = max(
        RowType, key=lambda kind: (len(keys & {*BY_KEY[kind]}), TAB_NAMES[kind] == tab.name, kind is usual)
    )
    _check_header(headings, body, list(RowType) if fold(ROW) in keys else [usual], faults)
    said = [fold(cell.text) for cell in header]
    records: list[Record] = []
    by_id: dict[tuple[str, str], Record] = {}
    for row in body:
        if len(row) == len(said) > 1 and [fold(cell.text) for cell in row] == said:
            continue  # The header is repeated, as on a printed page.
        filled = {cell.column: cell for cell in row}
        row_type = _row_type(row, headings, RowType.CARD if fold(ROW) in keys else usual, faults)
        record = _record(row_type, filled, headings, faults) if row_type else None
        if record is None:
            continue
        name = fold(record.text(SET)), record.text(ID)
        if record.row_type is RowType.CARD and _only_adds_actions(record):
            above = records[-1] if records and records[-1].row_type is RowType.CARD else None
            owner = above if above and name[1] in ("", above.text(ID)) else by_id.get(name)
            if owner and owner.actions is not None:
                owner.actions += record.actions or []
                continue
        records.append(record)
        by_id |= {name: record} if name[1] else {}
    return records


def _check_header(
    headings: dict[int, _Heading], body: list[list[Cell]], kinds: list[RowType], faults: Faults
) -> None:
    """Refuse what would otherwise be dropped in silence: an unknown, unnamed or doubled column."""
    first_filled = {cell.column: cell for row in reversed(body) for cell in row}
    valid = [ROW, NOTES, *dict.fromkeys(column.heading for kind in kinds for column in COLUMNS[kind])]
    known = {fold(ROW), *(key for kind in kinds for key in BY_KEY[kind])}
    seen: dict[tuple[str, int], Cell] = {}
    for column, cell in sorted(first_filled.items()):
        heading = headings.get(column)
        if heading is None:
            # Translators: A spreadsheet keeps its English headings and words, so leave those as they are.
            faults.add(cell, _("This column has no heading. Give it one, or Notes if it is not to be read."))
        elif heading.key == fold(NOTES):
            continue
        elif heading.key not in known:
            # Translators: A spreadsheet keeps its English headings and words, so leave those as they are.
            fault = _("{heading} is not a known column; {advice} A column called Notes is not read.")
            advice = suggest(heading.cell.text, valid[2:] + valid[:2])
            advice += "" if advice.endswith("?") else "."
            faults.add(heading.cell, fault.format(heading=quote(heading.cell.text), advice=advice))
        elif (earlier := seen.setdefault(heading[1:], heading.cell)) is not heading.cell:
            fault = _("This column says the same as the one at {address}. Keep one, or number them.")
            faults.add(heading.cell, fault.format(address=earlier.address))
    faults.raise_any()


def _row_type(
    row: list[Cell], headings: dict[int, _Heading], usual: RowType, faults: Faults
) -> RowType | None:
    cell = next((cell for cell in row if headings[cell.column].key == fold(ROW)), None)
    if cell is None:
        return usual
    if (word := fold(cell.text)) in tuple(RowType):
        return RowType(word)
    if word != NOTE_ROW:
        advice = suggest(cell.text, [*RowType, NOTE_ROW])
        faults.add(
            cell, _("{word} is not a type of row; {advice}").format(word=quote(cell.text), advice=advice)
        )
    return None


def _record(
    row_type: RowType, filled: dict[int, Cell], headings: dict[int, _Heading], faults: Faults
) -> Record | None:
    first = next(iter(filled.values()))
    cells: Cells = {}
    actions: dict[int, Cells] = {}
    for at, heading in headings.items():
        found = filled.get(at)
        column = BY_KEY[row_type].get(heading.key)
        if column is None:
            if found and heading.key not in (fold(ROW), fold(NOTES)):
                # Translators: A spreadsheet keeps its English headings and words, so leave those as they are.
                fault = _("A {type} row has no use for this column. Empty the cell.").format(type=row_type)
                faults.add(found._replace(heading=heading.cell.text), fault)
            continue
        cell = Cell(first.tab, first.row, at, *(found[3:6] if found else ("", "", "")), heading.cell.text)
        if fault := cell.fault or (cell.fault_as_text if column.form not in (Form.NUMBER, Form.FLAG) else ""):
            faults.add(cell, fault)
        is_action = row_type is RowType.CARD and heading.key in _ACTION_KEYS
        target = actions.setdefault(heading.action, {}) if is_action else cells
        if found or column not in target:
            target[column] = cell
    taken = [actions[number] for number in sorted(actions) if any(_said(actions[number]))]
    if not taken and not any(column is not SET for column in _said(cells)):
        return None
    return Record(row_type, first, cells, taken if actions else None)


def _said(cells: Cells) -> Iterator[Column]:
    return (column for column, cell in cells.items() if not says_nothing(cell, column))


def _only_adds_actions(record: Record) -> bool:
    return bool(record.actions) and not record.text(TITLE) and {*_said(record.cells)} <= {SET, ID}
