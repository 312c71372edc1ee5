"""Reads rows that were copied from a spreadsheet into the draft that is being edited."""

from collections.abc import Collection, Sequence

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import Diagnostics, FileError, SourceFile
from paleo_desktop.files.base.names import fold
from paleo_desktop.files.box.amounts import TokenNames
from paleo_desktop.files.box.card import read_cards
from paleo_desktop.files.box.loader import bundled_set_ids
from paleo_desktop.files.custom.draft import HEAD, Draft, EntryKind
from paleo_desktop.files.custom.templates import blank_card
from paleo_desktop.files.sheets.columns import BACK, BACKS, COLUMNS, ROW, SET, RowType
from paleo_desktop.files.sheets.csv_file import read_rows
from paleo_desktop.files.sheets.grid import Cell, Faults, Tab, cause_in_a_sheet, too_large
from paleo_desktop.files.sheets.merge import Merged, Merger, with_head, with_what_cards_use
from paleo_desktop.files.sheets.records import Record, header_row, read_records
from paleo_desktop.files.toml.document import top_table
from paleo_desktop.model.cards import SetKind
from paleo_desktop.words.i18n import _
from paleo_desktop.words.numbers import grouped


def holds_rows(text: str, *, lines_are_rows: bool) -> bool:
    """Return whether pasted text is several cells. Lines alone may be prose, unless the caller knows."""
    return "\t" in text.strip() or (lines_are_rows and "\n" in text.strip())


def with_rows(
    draft: Draft, text: str, kind: SetKind, tools: Sequence[str], taken_ids: Collection[str]
) -> Merged:
    """Return the draft with each row added, or put in place of the entry that has its id or title.

    A `FileError` lists the faults of the rows themselves. The editor shows the others, as it does for typing.
    """
    name, row_type = _("The pasted rows"), RowType(draft.entry_kind)
    if len(text) > limits.SHEET_BYTES:
        raise too_large(name)
    faults, tab = Faults(""), read_rows(text.replace("\r\n", "\n").replace("\r", "\n"), name)
    has_header = header_row(tab) is not None
    tab = tab if has_header else _with_usual_header(tab, row_type, draft)
    records = [each for each in read_records([tab], faults, row_type) if each.row_type is row_type]
    if not records or not (has_header or all(map(_has_usual_back, records))):
        raise FileError(_("It is not clear what these columns hold. Copy the row of headings with them."))
    if len(records) + len(draft.blocks) > limits.CARDS_IN_FILE:
        raise FileError(
            _("A set can have {count} cards at most.").format(count=grouped(limits.CARDS_IN_FILE))
        )
    ids = {*map(fold, taken_ids)}
    merger = Merger(tools, faults, ids, back=blank_card(kind, "")["back"])
    merged = merger.entries(draft, records, whole=False, kind=kind)
    if draft.entry_kind is EntryKind.CARDS:
        _check_cells(merged, tools, faults)
        if kind is SetKind.MODULE:
            merged.draft = with_head(merged.draft, with_what_cards_use(draft.data(HEAD), merged.draft))
    faults.raise_any()
    return merged


def _with_usual_header(tab: Tab, row_type: RowType, draft: Draft) -> Tab:
    """Return the rows under the headings of an exported sheet, from the first column that was copied."""
    headings = [column.heading for column in COLUMNS[row_type] if column is not SET]
    first = {cell.column: fold(cell.text) for cell in tab.rows[0]} if tab.rows else {}
    leading = [ROW] if first.get(1) == row_type else []
    set_ids = {"", fold(str(draft.get(HEAD, ("id",)))), *map(fold, bundled_set_ids())}
    width = max((cell.column for row in tab.rows for cell in row), default=0)
    at = len(leading) + 1
    is_set = first.get(at + 2) in BACKS or (first.get(at, "") in set_ids and first.get(at + 1) not in BACKS)
    leading += [SET.heading] * (row_type is RowType.CARD and width > at and is_set)
    header = [Cell("", 0, at, heading) for at, heading in enumerate([*leading, *headings][:width], 1)]
    return Tab("", [header, *tab.rows])


def _has_usual_back(record: Record) -> bool:
    return fold(record.text(BACK)) in ("", *BACKS)


def _check_cells(merged: Merged, tools: Sequence[str], faults: Faults) -> None:
    for index in merged.records:
        found = Diagnostics()
        top = top_table({"card": [merged.draft.data(index)]}, SourceFile("", found))
        read_cards(top, TokenNames.of(tools))
        for fault in found.faults:
            faults.add(merged.cell_at(("card", index, *fault.path[2:])), cause_in_a_sheet(fault, {}))
