"""Plans an import in memory, checks the result, and only then writes it, so that none is done by halves."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from os.path import isdir, lexists
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import Factory, define, evolve

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import Diagnostic, Diagnostics, FileError, Place, located, one_line
from paleo_desktop.files.base.disk import atomic_write, make_folder, read_bytes, read_text, remove
from paleo_desktop.files.base.names import fold, quote
from paleo_desktop.files.base.user_dirs import BOXES
from paleo_desktop.files.box.loader import (
    BOX_FILE,
    LEVELS_FILE,
    TOOLS_FILE,
    BoxReader,
    load_box,
    owners_box_around,
)
from paleo_desktop.files.box.manifest import TOOLS, is_manifest
from paleo_desktop.files.check import CheckReport, check_pictures
from paleo_desktop.files.custom.draft import HEAD, Draft, EntryKind
from paleo_desktop.files.custom.merged_box import merge_box
from paleo_desktop.files.custom.user_sets import SET_FILE, OwnFile, slug, unused
from paleo_desktop.files.sheets.columns import COLUMNS, ID, RowType
from paleo_desktop.files.sheets.contents import Contents, SheetSet, read_contents
from paleo_desktop.files.sheets.exporting import box_files, draft_of, manifest_of
from paleo_desktop.files.sheets.grid import Faults, cause_in_a_sheet
from paleo_desktop.files.sheets.merge import Merged, Merger, empty_draft, with_head
from paleo_desktop.files.toml.edit import Data, toml_section
from paleo_desktop.files.toml.fields import whole_number
from paleo_desktop.words.custom_sets import part_name
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.nouns import join_commas
from paleo_desktop.words.numbers import grouped

_MOST_NAMED = 6


@define
class Plan:
    """What an import would write, by file. A plan exists only for a spreadsheet without faults."""

    files: dict[Path, Merged] = Factory(dict)
    before: dict[Path, str] = Factory(dict)  # This is the text of each file that is there already.
    notes: list[str] = Factory(list)

    @property
    def sets(self) -> dict[Path, Merged]:
        return {path: each for path, each in self.files.items() if each.draft.entry_kind is EntryKind.CARDS}

    @property
    def counts(self) -> dict[str, int]:
        """The number of cards by set id, with their copies."""
        return {str(each.draft.get(HEAD, ("id",))): _size(each.draft) for each in self.sets.values()}

    @property
    def removed(self) -> list[str]:
        return [title for each in self.files.values() for title in each.removed]

    @property
    def changed_paths(self) -> list[Path]:
        return [path for path, each in self.files.items() if each.draft.text != self.before.get(path)]

    @property
    def summary(self) -> str:
        sets = self.sets.values()
        if not self.changed_paths:
            return _("Nothing has changed.")
        if not any(each.added or each.changed or each.removed for each in sets):
            return _("The cards are the same, and other details have changed.")
        return _("Cards added: {added}. Changed: {changed}. Removed: {removed}.").format(
            added=sum(each.added for each in sets),
            changed=sum(len(each.changed) for each in sets),
            removed=sum(len(each.removed) for each in sets),
        )

    def write(self) -> None:
        """Write every file. If one cannot be written, put the others back as they were."""
        written: dict[Path, bytes | None] = {}
        try:
            for path in self.changed_paths:
                old = read_bytes(path, limits.BOX_BYTES) if path in self.before else None
                make_folder(path.parent)
                atomic_write(path, self.files[path].draft.text.encode())
                written[path] = old
        except (FileError, KeyboardInterrupt):
            for path, old in written.items():
                with suppress(FileError, OSError):
                    remove(path) if old is None else atomic_write(path, old)
            raise


def _size(draft: Draft) -> int:
    return sum(whole_number(draft.get(index, ("copies",))) or 1 for index in range(len(draft.blocks)))


def check_sheet(path: Path) -> CheckReport:
    """Report on a spreadsheet as an import into an empty folder would, and write nothing."""
    try:
        contents = read_contents(path)
        with TemporaryDirectory(prefix="paleo-") as folder:
            plan = plan_import(contents, Path(folder), [], as_box=contents.is_box)
    except FileError as error:
        return CheckReport(error.faults)
    return CheckReport([], plan.notes, dict(sorted(plan.counts.items())))


def plan_for_path(contents: Contents, out: Path, *, remove: bool = False) -> Plan:
    """Plan an import into a `.toml` file, or into the folder of a box. Either may be there already."""
    out = out.absolute()
    if out.suffix.lower() != ".toml":
        files = box_files(out) if lexists(out) else []
        if not (files or contents.is_box or len(contents.sets) > 1):
            fault = _("{path}: This holds no whole box. To import one set, give a name that ends in .toml.")
            raise FileError(fault.format(path=contents.path))
        return plan_import(contents, out, files, as_box=True, remove=remove)
    kinds = {*contents.others} - {RowType.KIT}
    alone = {TOOLS_FILE: {RowType.TOOL}, LEVELS_FILE: {RowType.LEVEL}}.get(out.name.lower(), set())
    if kinds != alone or len(contents.sets) != (0 if alone else 1):
        fault = _("{path}: This holds more than {name} can. To import a box, give the name of a folder.")
        raise FileError(fault.format(path=contents.path, name=out.name))
    old = [OwnFile(out, read_text(out, limits.TOML_BYTES))] if lexists(out) else []
    if old and contents.sets:
        had, (card_set,) = str(draft_of(old[0]).get(HEAD, ("id",)) or ""), contents.sets
        if not had or (card_set.is_named and fold(had) != fold(card_set.id)):
            fault = _("{path}: This is not the set {id}, so it was left as it is. Give another name.")
            raise FileError(fault.format(path=out, id=quote(card_set.id)))
    box = _box_around(out)
    files = [file for file in box_files(box) if file.path != out] if box else []
    return plan_import(
        contents, box or out.parent, [*files, *old], as_box=box is not None, only=out, remove=remove
    )


def _box_around(path: Path) -> Path | None:
    if owners := owners_box_around(path):
        return owners
    return path.parent if isdir(path.parent) and lexists(path.parent / TOOLS_FILE) else None  # noqa: PTH112


def file_of_set(card_set: SheetSet, files: Iterable[OwnFile]) -> OwnFile | None:
    """Return the file that has the set's id. One that is switched on comes first."""
    for file in sorted(_set_files(files), key=lambda each: not each.on):
        if fold(str(Draft.of(file.text, EntryKind.CARDS).get(HEAD, ("id",)))) == fold(card_set.id):
            return file
    return None


def _set_files(files: Iterable[OwnFile]) -> list[OwnFile]:
    return [f for f in files if not (f.is_tools or f.is_levels or is_manifest(f.path.name, f.text))]


def plan_import(
    contents: Contents,
    root: Path,
    files: Sequence[OwnFile],
    *,
    as_box: bool,
    only: Path | None = None,
    remove: bool = False,
) -> Plan:
    """Plan an import into `root`, which has `files`: a box, or else sets that go with the bundled box.

    A `FileError` lists every fault by its cell. `only` is the file to write, if the caller has chosen one.
    A card, tool or level that the sheet lacks stays, with a note, unless the user has asked to `remove` it.
    """
    faults = Faults(str(contents.path))
    planner = _Planner(contents, root, files, Merger((), faults, set(), remove=remove), as_box, only)
    plan = planner.plan()
    for path, merged in plan.files.items():
        if len(merged.draft.text.encode()) > limits.TOML_BYTES or len(merged.records) > limits.CARDS_IN_FILE:
            raise _too_many(contents, path.name)
    planned = [OwnFile(path, merged.draft.text) for path, merged in plan.files.items()]
    others = [file for file in files if file.on and file.path not in plan.files]
    check = _check_as_box if as_box and root.parent.name != BOXES else _check_as_own
    _report(check([*others, *planned], root), plan, root, faults)
    kept = [title for each in plan.files.values() for title in each.kept]
    said = _("The sheet lacks these, and they stay: {names}").format(names=some_names(kept))
    try:
        faults.raise_any()
    except FileError as error:  # A card that stays can be the cause, and it has no cell to name.
        raise FileError(*error.faults, *[said] * bool(kept)) from None
    notes = [*[said] * bool(kept), *contents.notes, *faults.notes]
    plan.notes = [one_line(line) for line in dict.fromkeys(notes)]
    return plan


def some_names(names: Sequence[str]) -> str:
    """Return the first few names in quotes, and say how many more there are."""
    shown, more = join_commas(map(quote, names[:_MOST_NAMED])), len(names) - _MOST_NAMED
    said = ngettext("{names} and {count} other", "{names} and {count} others", more)
    return said.format(names=shown, count=more) if more > 0 else shown


def _too_many(contents: Contents, name: str) -> FileError:
    fault = _(
        "{path}: There is too much for {name}. The limit is {cards} cards and {size} bytes in a set, "
        "and {sets} sets and {all} cards in a box."
    )
    sizes = {
        "cards": grouped(limits.CARDS_IN_FILE),
        "size": grouped(limits.TOML_BYTES),
        "all": grouped(limits.CARDS_IN_BOX),
    }
    return FileError(fault.format(path=contents.path, name=name, sets=limits.SETS, **sizes))


@define
class _Planner:
    contents: Contents
    root: Path
    files: Sequence[OwnFile]
    merger: Merger
    as_box: bool
    only: Path | None
    result: Plan = Factory(Plan)
    has_manifest: bool = False

    @property
    def _is_flat(self) -> bool:
        """Whether the box is laid out as the bundled one is, with no manifest and no folders."""
        return self.as_box and not self.has_manifest

    def plan(self) -> Plan:
        sizes = [len(each.cards) for each in self.contents.sets]
        if max(sizes, default=0) > limits.CARDS_IN_FILE or sum(sizes) > limits.CARDS_IN_BOX:
            raise _too_many(self.contents, _("one import"))
        if len(sizes) > limits.SETS:
            raise _too_many(self.contents, _("one import"))
        borrows_tools = self._manifest()
        self._tools(borrows_tools)
        if levels := self.contents.others.get(RowType.LEVEL):
            path, old = self._open(self._first(LEVELS_FILE), LEVELS_FILE, EntryKind.LEVELS)
            self.result.files[path] = self.merger.entries(old, levels, whole=True)
        self._sets()
        return self.result

    def _manifest(self) -> bool:
        """Plan an owner's `box.toml`, and return whether it borrows the tools."""
        file = next((each for each in self.files if is_manifest(each.path.name, each.text)), None)
        old = (manifest_of(file) if file else None) or {}
        record = next(iter(self.contents.others.get(RowType.BOX, ())), None)
        self.has_manifest = bool(file or record or self.root.parent.name == BOXES)
        # A box's sheet is often exported before anything is borrowed, so an empty cell changes nothing.
        cells = {column: cell for column, cell in record.cells.items() if cell.text} if record else {}
        new = self.merger.applied(old, cells)
        if file:
            self._note_changes(old, new)
        if self.has_manifest and (record or not file):
            new = {"name": old.get("name", self.contents.path.stem[: limits.NAME_LENGTH])} | new
            text = empty_draft(EntryKind.LEVELS).text + toml_section("[box]", new)
            path = file.path if file else self.root / BOX_FILE
            self.result.before |= {path: file.text} if file else {}
            draft = Draft(EntryKind.LEVELS, file.text if file and new == old else text)
            self.result.files[path] = Merged(draft, record)
        return TOOLS in map(fold, _borrowed(new))

    def _note_changes(self, old: Data, new: Data) -> None:
        if new.get("name") != old.get("name"):
            said = _("The box takes the name {name}.").format(name=quote(str(new.get("name"))))
            self.merger.faults.note(None, said)
        if {*map(fold, _borrowed(new))} != {*map(fold, _borrowed(old))}:
            said = _("From now on the box borrows only these: {names}")
            self.merger.faults.note(None, said.format(names=some_names(_borrowed(new))))

    def _tools(self, borrowed: bool) -> None:
        file, others = self._first(TOOLS_FILE), self.contents.others
        table = Draft.of(file.text, EntryKind.TOOLS) if file else None
        if RowType.TOOL in others or RowType.KIT in others:
            path, old = self._open(file, TOOLS_FILE, EntryKind.TOOLS)
            records = others.get(RowType.TOOL, [])
            self.merger.tools = [fold(each.text(COLUMNS[RowType.TOOL][0])) for each in records]
            merged = self.merger.entries(old, records, whole=bool(records))
            merged.head = next(iter(others.get(RowType.KIT, ())), None)
            usual = {"idea_slots": load_box().kit.idea_slots, "die": [*map(str, load_box().kit.die)]}
            head = self.merger.applied(old.data(HEAD), merged.head.cells if merged.head else {})
            merged.draft = table = with_head(merged.draft, usual | head)
            self.result.files[path] = merged
        if table and not borrowed:
            self.merger.tools = [table.data(index)["name"] for index in range(len(table.blocks))]
            return
        self.merger.tools = tuple(load_box().kit.tools)
        if self._is_flat:
            # Translators: A spreadsheet keeps its English headings and words, so leave those as they are.
            fault = _("A box needs tools. Add their rows, or a box row with {word} under Borrow.")
            self.merger.faults.add(None, fault.format(word=quote(TOOLS)))
            self.merger.faults.raise_any()

    def _sets(self) -> None:
        drafts = {file: Draft.of(file.text, EntryKind.CARDS) for file in _set_files(self.files)}
        by_id = {fold(str(drafts[f].get(HEAD, ("id",)))): f for f in sorted(drafts, key=lambda each: each.on)}
        ids = [str(draft.get(at, ("id",))) for draft in drafts.values() for at in range(len(draft.blocks))]
        ids += [card.text(ID) for each in self.contents.sets for card in each.cards]
        self.merger.taken_ids |= {*map(fold, ids)}
        for card_set in map(self._as_part, self.contents.sets):
            file = by_id.get(fold(card_set.id))
            if self.only:
                file = next((each for each in drafts if each.path == self.only), None)
            name = slug(card_set.id if self._is_flat else card_set.name or card_set.id, "set")
            path, old = self._open(file, SET_FILE, EntryKind.CARDS, name)
            self.result.files[path] = self.merger.card_set(old, card_set)

    def _as_part(self, card_set: SheetSet) -> SheetSet:
        """Return the set as the part that its file's name suggests, if it goes into an owner's box."""
        part = card_set.part
        if part is None or not self.has_manifest or self.only or card_set.kind not in ("", part.kind):
            return card_set
        is_taken = any(each is not card_set and fold(each.id) == fold(part.id) for each in self.contents.sets)
        return card_set if is_taken else evolve(card_set, id=part.id, name=part_name(part))

    def _first(self, name: str) -> OwnFile | None:
        return next((file for file in self.files if file.on and file.path.name.lower() == name), None)

    def _open(self, file: OwnFile | None, name: str, kind: EntryKind, stem: str = "") -> tuple[Path, Draft]:
        """Return the path and the draft of a file, or of a new one. A set's folder holds its pictures."""
        if file:
            self.result.before[file.path] = file.text
            return file.path, draft_of(file)
        if self.only or (self.as_box and name != SET_FILE):
            return self.only or self.root / name, empty_draft(kind)
        taken = {path.relative_to(self.root).parts[0].lower() for path in self.result.files}
        with suppress(OSError):
            taken |= {each.name.lower() for each in self.root.iterdir()}
        stems = {each.removesuffix(".toml") for each in (*taken, TOOLS_FILE, LEVELS_FILE, BOX_FILE)}
        free = unused(stem or f"my-{Path(name).stem}", stems)
        return self.root / f"{free}.toml" if self._is_flat else self.root / free / name, empty_draft(kind)


def _borrowed(manifest: Data) -> list[str]:
    borrow = manifest.get("borrow", [])
    return [*map(str, borrow if isinstance(borrow, list) else [borrow])]


def _check_as_own(files: Sequence[OwnFile], root: Path) -> Diagnostics:
    found, own = Diagnostics(), merge_box(files, root)
    found.faults = own.faults
    found.notes = [note for each in own.results for note in each.notes]
    return found


def _check_as_box(files: Sequence[OwnFile], root: Path) -> Diagnostics:
    """Read a copy of the planned box with the reader that will open it later."""
    with TemporaryDirectory(prefix="paleo-") as folder:
        for file in files:
            copy = folder / file.path.relative_to(root)
            copy.parent.mkdir(exist_ok=True)
            copy.write_bytes(file.text.encode())
        reader = BoxReader(Path(folder))
        try:
            reader.read_folder()
            reader.finish()
            for set_file in reader.files:
                check_pictures(set_file)
        except FileError as error:  # There are too many faults, or too many cards.
            reader.diagnostics.faults.append(
                Diagnostic(folder, 0, "", (), error.faults[-1].partition(": ")[2])
            )

    def moved(each: Diagnostic) -> Diagnostic:
        cause = each.cause.replace(one_line(folder), one_line(str(root)))
        arguments = {
            key: Place(value.file.replace(folder, str(root)), value.line)
            if isinstance(value, Place)
            else value
            for key, value in each.arguments.items()
        }
        return each._replace(file=each.file.replace(folder, str(root)), cause=cause, arguments=arguments)

    found = Diagnostics()
    found.faults, found.notes = (
        [*map(moved, reader.diagnostics.faults)],
        [*map(moved, reader.diagnostics.notes)],
    )
    if reader.manifest:  # An owner's box is filled little by little, so it may still lack whole sets.
        found.notes += [each for each in found.faults if each.file == str(root)]
        found.faults = [each for each in found.faults if each.file != str(root)]
    return found


def _report(found: Diagnostics, plan: Plan, root: Path, faults: Faults) -> None:
    """Move each fault from its planned file to its cell. One in a file that stays as it is is a note."""
    by_name = {str(path): merged for path, merged in plan.files.items()}
    for diagnostics, are_faults in ((found.faults, True), (found.notes, False)):
        for each in diagnostics:
            merged = by_name.get(each.file)
            if each.path[-1:] == ("picture",):
                continue
            if merged or each.file == str(root):
                cell = merged.cell_at(each.path) if merged else None
                (faults.add if are_faults else faults.note)(cell, _cause(each, plan))
            elif are_faults:
                faults.note(None, located(each.file, each.cause))


def _cause(diagnostic: Diagnostic, plan: Plan) -> str:
    names = {
        str(path): _("the set {id}").format(id=quote(str(merged.draft.get(HEAD, ("id",)))))
        for path, merged in plan.sets.items()
        if "place" in diagnostic.arguments
    }
    return cause_in_a_sheet(diagnostic, names)


def with_set_id(card_set: SheetSet, set_id: str) -> SheetSet:
    """Return the set under another id, so that it arrives beside the one that has its own."""
    head = card_set.head
    if head:
        cells = {
            key: cell._replace(text=set_id) if key.path == ("id",) else cell
            for key, cell in head.cells.items()
        }
        head = evolve(head, cells=cells)
    return evolve(card_set, id=set_id, head=head)
