"""Converts between the text of a cell and the value that a card file holds."""

import re
from collections.abc import Sequence

from paleo_desktop.files.base.names import NAMELESS, fold, quote
from paleo_desktop.files.custom.shorthand import Term, read_line, why_unclear, write_line
from paleo_desktop.files.sheets.columns import Column, Form
from paleo_desktop.files.sheets.grid import Cell, Faults
from paleo_desktop.files.toml.fields import as_flag, whole_number
from paleo_desktop.words.i18n import _

_ITEM = re.compile(r'\s*"((?:[^"]|"")*)"\s*(?=[,;+\n]|$)|([^,;+\n]+)')
_FLAGS = {**dict.fromkeys(("x", "y", "✓", "✔"), True), "n": False}
_DASHES = ("-", "–", "—")  # People put these in a cell that has nothing to say.
# The editor shows these choices under other words than a card file has.
_OTHER_WORDS: dict[str, dict[str, str | None]] = {
    "start": {"hidden": "face_down", "river_deck": "river"},
    "then": {"as_usual": None},
    "place": {"no": None},
}


def text_of(value: object, column: Column) -> str:
    if value is None:
        return ""
    if isinstance(column.form, Term):
        return write_line(value, column.form)
    if column.form is Form.FLAG and (flag := as_flag(value)) is not None:
        return "yes" if flag else "no"
    if column.form is Form.NUMBER and (number := whole_number(value)) is not None:
        return str(number)
    if column.form in (Form.LIST, Form.NUMBERS):
        return ", ".join(map(_item_text, value if isinstance(value, list) else [value]))
    text = " ".join(str(value).split())
    return fold(text).replace("_", " ") if column.form is Form.WORD else text


def _item_text(item: object) -> str:
    text = " ".join(str(item).split())
    return '"' + text.replace('"', '""') + '"' if re.search('[,;+"]', text) or text in _DASHES else text


def says_nothing(cell: Cell, column: Column) -> bool:
    return cell.is_blank or (cell.text in _DASHES and column.form is not Form.TEXT)


def value_of(cell: Cell, column: Column, tools: Sequence[str], faults: Faults) -> object:
    """Return the cell's value, or None if it has none. What is not understood is left to the card reader."""
    text, form = cell.text, column.form
    if says_nothing(cell, column):
        return None
    if isinstance(form, Term):
        return _counts(cell, form, tools, faults)
    if form is Form.NUMBER:
        return _number(text)
    if form is Form.FLAG:
        flag = _FLAGS.get(text.lower(), as_flag(_number(text)))
        return text if flag is None else flag
    if form is Form.WORD:
        return _OTHER_WORDS.get(column.path[-1], {}).get(fold(text), fold(text))
    if form is Form.TEXT:
        return " ".join(text.split())
    items = [(quoted.replace('""', '"') or plain).strip() for quoted, plain in _ITEM.findall(text)]
    if form is Form.NUMBERS:
        return [_number(word) for item in items for word in item.split()] or None
    return [item for item in items if item] or None


def _number(text: str) -> int | str:
    number = whole_number(text.replace(",", "."))
    return text if number is None else number


def _counts(cell: Cell, term: Term, tools: Sequence[str], faults: Faults) -> object:
    table = read_line(cell.text, term, tools)
    if isinstance(table, str):
        faults.add(cell, why_unclear(cell.text, term, tools))
    elif table == {NAMELESS: 0}:
        return None
    elif NAMELESS in table:
        # Translators: A spreadsheet keeps its English headings and words, so leave those as they are.
        fault = _('In {text}, a number has no name. Say what it counts, as in "2 food".')
        faults.add(cell, fault.format(text=quote(cell.text)))
    else:
        return table or None
    return None
