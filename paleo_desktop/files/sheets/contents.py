"""Sorts the records of a spreadsheet into its sets, its tools, its levels and its box."""

from pathlib import Path

from attrs import Factory, define

from paleo_desktop.files.base.names import fold, nearest, quote, suggest
from paleo_desktop.files.box.loader import bundled_set_ids
from paleo_desktop.files.custom.owners_boxes import printed_parts
from paleo_desktop.files.custom.user_sets import slug
from paleo_desktop.files.sheets.columns import COLUMNS, KIND, SET, RowType
from paleo_desktop.files.sheets.formats import read_tabs
from paleo_desktop.files.sheets.grid import Faults
from paleo_desktop.files.sheets.printed_parts import parts_by_name
from paleo_desktop.files.sheets.records import Record, read_records
from paleo_desktop.model.cards import CardSet, SetKind
from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.custom_sets import part_name
from paleo_desktop.words.i18n import _, in_language

_SET_ID, _SET_NAME = COLUMNS[RowType.SET][:2]


@define(eq=False)
class SheetSet:
    """A set in a spreadsheet. Without a row of its own, it is named by its cards, its tab or the file."""

    id: str
    name: str
    head: Record | None = None
    cards: list[Record] = Factory(list)
    is_named: bool = True  # Otherwise the id is only a guess from the name of the file.
    part: CardSet | None = None  # This is the part of the printed game that its name suggests.

    @property
    def kind(self) -> str:
        said = (each.text(KIND) for each in [*filter(None, [self.head]), *self.cards])
        return fold(next(filter(None, said), ""))

    @property
    def usual_kind(self) -> str:
        """The kind of a new set if the sheet gives none."""
        if self.part:
            return str(self.part.kind)
        return fold(self.id) if fold(self.id) in tuple(SetKind) else str(SetKind.MODULE)


@define
class Contents:
    """All that a spreadsheet says."""

    path: Path
    sets: list[SheetSet]
    others: dict[RowType, list[Record]]
    notes: list[str]

    @property
    def is_box(self) -> bool:
        has_base = any((each.kind or each.usual_kind) == SetKind.BASE for each in self.sets)
        return RowType.BOX in self.others or (RowType.TOOL in self.others and has_base)


def read_contents(path: Path) -> Contents:
    faults = Faults(str(path))
    by_type: dict[RowType, list[Record]] = {}
    records = read_records(read_tabs(path), faults)
    for record in records:
        by_type.setdefault(record.row_type, []).append(record)
    for extra in (*by_type.get(RowType.BOX, [])[1:], *by_type.get(RowType.KIT, [])[1:]):
        # Translators: A spreadsheet keeps its English headings and words, so leave those as they are.
        faults.add(extra.first, _("There can be only one {type} row.").format(type=extra.row_type))
    sets = _sets(records, path, faults)
    faults.raise_any()
    others: dict[RowType, list[Record]] = {
        kind: found for kind, found in by_type.items() if kind not in (RowType.SET, RowType.CARD)
    }
    if others or any(each.cards for each in sets):
        sets = [each for each in sets if not _is_left_over(each, faults)]
    return Contents(path, sets, others, faults.notes)


def _is_left_over(card_set: SheetSet, faults: Faults) -> bool:
    """Return whether a set is only a row of a template that has not been filled in."""
    if card_set.cards:
        return False
    if fold(card_set.id) in map(fold, bundled_set_ids()):
        return True
    if is_module := (card_set.kind or card_set.usual_kind) == SetKind.MODULE:
        faults.note(None, _("The set {id} has no cards, so it was not read.").format(id=quote(card_set.id)))
    return is_module


def _sets(records: list[Record], path: Path, faults: Faults) -> list[SheetSet]:
    sets: dict[str, SheetSet] = {}
    for head in (each for each in records if each.row_type is RowType.SET):
        set_id = head.text(_SET_ID) or slug(head.text(_SET_NAME), "set")
        if sets.setdefault(fold(set_id), SheetSet(set_id, head.text(_SET_NAME), head)).head is not head:
            fault = _("An earlier set has the id {id}. Choose another.").format(id=quote(set_id))
            faults.add(head.cells.get(_SET_ID, head.first), fault)
    declared = {fold(each.name): each for each in sets.values()} | sets
    by_head = {each.head: each for each in sets.values()}
    has_tabs = len({each.first.tab for each in records if each.row_type is RowType.CARD}) > 1
    parts = parts_by_name()

    def called(name: str) -> SheetSet:
        """Return the set with this id or name. A part of the printed game needs no row of its own."""
        part = parts.get(fold(name))
        new = SheetSet(part.id, part_name(part), part=part) if part else SheetSet(name, name)
        return declared.get(fold(name)) or sets.setdefault(fold(new.id), new)

    current, tab = None, None
    for record in records:
        if record.first.tab != tab:
            tab = record.first.tab
            current = next(iter(sets.values())) if len(by_head) == 1 else None
            current = declared.get(fold(tab), current) if tab else current
        current = by_head.get(record, current)
        if record.row_type is not RowType.CARD:
            continue
        named = record.text(SET)
        if declared and named and fold(named) not in declared and fold(named) not in parts:
            faults.add(record.cells[SET], _unknown_set(named, [each.id for each in by_head.values()]))
        elif declared and not (named or current or fold(record.first.tab) in parts):
            # Translators: A spreadsheet keeps its English headings and words, so leave those as they are.
            faults.add(record.first, _("Say which set this card is in, in a column called Set."))
        else:
            if named:
                current = called(named)
            elif current is None and tab and (has_tabs or declared):
                current = called(tab)
            elif current is None:
                implied = _named_after(path, parts.get(fold(path.stem)) or parts.get(fold(tab or "")))
                current = sets.setdefault(fold(implied.id), implied)
            current.cards.append(record)
    for card_set in sets.values():
        _check_kind(card_set, faults)
    return list(sets.values())


def _unknown_set(name: str, ids: list[str]) -> str:
    with in_language(ENGLISH):
        known = [*ids, *map(part_name, printed_parts())]
    if nearest(name, known):
        return _("No set has the id {id}; {advice}").format(id=quote(name), advice=suggest(name, known))
    # Translators: A spreadsheet keeps its English headings and words, so leave those as they are.
    fault = _("No set has the id {id}. Give it a row among the sets, or name a part such as Module A.")
    return fault.format(id=quote(name))


def _named_after(path: Path, part: CardSet | None) -> SheetSet:
    """Return a set named after the file. It stands in for a bundled set only if the sheet says so."""
    name = slug(path.stem, "set")
    is_bundled = fold(name) in map(fold, bundled_set_ids())
    return SheetSet(f"my-{name}" if is_bundled else name, path.stem[:80], is_named=False, part=part)


def _check_kind(card_set: SheetSet, faults: Faults) -> None:
    kind = card_set.kind
    for card in card_set.cards:
        if fold(card.text(KIND)) not in ("", kind):
            fault = _("The set {id} is of the kind {kind}, and a set has only one.")
            faults.add(card.cells[KIND], fault.format(id=quote(card_set.id), kind=quote(kind)))
