"""Chooses between a workbook and a text file by the ending of a spreadsheet's name."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.disk import atomic_write, decode_text, read_bytes
from paleo_desktop.files.sheets.columns import (
    COLUMNS,
    HELP_TAB,
    NOTE_ROW,
    ROW,
    TAB_NAMES,
    Column,
    Form,
    RowType,
    explanation,
    heading_key,
)
from paleo_desktop.files.sheets.csv_file import read_rows, write_rows
from paleo_desktop.files.sheets.grid import Tab
from paleo_desktop.words.i18n import _

WORKBOOK = ".xlsx"
SUFFIXES = (WORKBOOK, ".csv", ".tsv")
_UNREAD_SUFFIXES = (".ods", ".xls", ".xlsm", ".xlsb", ".numbers")

Rows = Mapping[RowType, Sequence[Sequence[str]]]  # Each row has a text for each column of its type.


def is_sheet(path: Path) -> bool:
    """Return whether the file is a spreadsheet, even of a kind that has to be saved again to be read."""
    return path.suffix.lower() in (*SUFFIXES, *_UNREAD_SUFFIXES)


def read_tabs(path: Path) -> list[Tab]:
    if path.suffix.lower() not in SUFFIXES:
        raise FileError(_("{path}: Save this spreadsheet as .xlsx or .csv first.").format(path=path))
    data = read_bytes(path, limits.SHEET_BYTES)
    if path.suffix.lower() != WORKBOOK:
        return [read_rows(decode_text(data, path), str(path))]
    from paleo_desktop.files.sheets.workbook import read_workbook  # noqa: PLC0415

    return read_workbook(data, str(path))


def write_sheet(path: Path, rows: Rows, *, explained: bool = False) -> None:
    """Write the rows. A workbook always explains its columns, and a text file does if asked."""
    if path.suffix.lower() != WORKBOOK:
        separator = "\t" if path.suffix.lower() == ".tsv" else ","
        atomic_write(path, write_rows(_one_table(rows, explained), separator))
        return
    from paleo_desktop.files.sheets.workbook import write_workbook  # noqa: PLC0415

    tabs = {TAB_NAMES[kind]: (COLUMNS[kind], rows[kind]) for kind in RowType if kind in rows}
    atomic_write(path, write_workbook({**tabs, HELP_TAB: _help()}))


def _one_table(rows: Rows, explained: bool) -> list[list[str]]:
    """Return every type of row under one header, with a first column that tells them apart."""
    columns: dict[str, Column] = {}
    for column in (column for kind in RowType if kind in rows for column in COLUMNS[kind]):
        columns.setdefault(heading_key(column.heading), column)
    table = [[ROW, *(column.heading for column in columns.values())]]
    if explained:
        table.append([NOTE_ROW, *(explanation(each) for each in columns.values())])
    for kind in (kind for kind in reversed(RowType) if kind in rows):
        keys = [heading_key(column.heading) for column in COLUMNS[kind]]
        for row in rows[kind]:
            by_key = dict(zip(keys, row, strict=True))
            table.append([kind, *(by_key.get(key, "") for key in columns)])
    return table


def _help() -> tuple[list[Column], list[list[str]]]:
    headings = (_("Sheet"), _("Column"), _("What it holds"), _("For example"))
    rows = [
        ["", "", _("Write a row for each card, and one more for each of its further actions."), ""],
        # Translators: A spreadsheet keeps its English headings and words, so leave those as they are.
        ["", "", _("Columns may be left out or moved. A column called Notes is yours, and is not read."), ""],
        # Translators: A spreadsheet keeps its English headings and words, so leave those as they are.
        ["", "", _("For a printed box, write each part under Set."), "Base cards, Humans, Module A"],
    ]
    for kind, columns in COLUMNS.items():
        rows += [[TAB_NAMES[kind], each.heading, _(each.help), each.example] for each in columns]
    return [Column(heading, (), Form.TEXT, "") for heading in headings], rows
