"""Merges the user's sets with the bundled ones. A faulty file is left out, with its faults recorded."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from attrs import Factory, define, evolve, frozen

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.diagnostics import (
    Diagnostic,
    Diagnostics,
    FileError,
    Place,
    SourceFile,
    SourceLocation,
    without_file,
)
from paleo_desktop.files.base.disk import read_text
from paleo_desktop.files.base.names import fold, quote
from paleo_desktop.files.base.user_dirs import BOXES
from paleo_desktop.files.box.amounts import TokenNames
from paleo_desktop.files.box.borrowing import (
    as_lent_secrets,
    card_ids,
    free_numbers,
    is_borrowed_over,
    lend,
    named_secrets,
    renamed,
    secret_numbers,
    with_entries,
    with_own_ids,
)
from paleo_desktop.files.box.box_checks import CrossReferences, check_unique, check_workbench
from paleo_desktop.files.box.card_set import SetFile, read_set
from paleo_desktop.files.box.levels import first_pair, owners_levels, read_levels
from paleo_desktop.files.box.loader import (
    BOX_FILE,
    LEVELS_FILE,
    TOOLS_FILE,
    bundled_set_ids,
    load_box,
    toml_files,
)
from paleo_desktop.files.box.manifest import TOOLS, Manifest, is_manifest, read_manifest
from paleo_desktop.files.box.tools import read_kit
from paleo_desktop.files.box.waiting_humans import with_humans_from
from paleo_desktop.files.check import check_pictures
from paleo_desktop.files.custom.user_sets import OwnFile, own_files
from paleo_desktop.files.toml.document import parse_document
from paleo_desktop.files.toml.fields import Table
from paleo_desktop.model.cards import Box, Card, CardSet, Kit, Level, SetKind
from paleo_desktop.model.config import MAX_GROUPS
from paleo_desktop.model.rules.setup import STARTING_HUMANS
from paleo_desktop.model.scenarios import scenario
from paleo_desktop.words.i18n import N_, _, cached_by_language
from paleo_desktop.words.numbers import grouped
from paleo_desktop.words.printed import on_set

T = TypeVar("T")
# Translators: {place} is a file, or its name in the editor.
_TOOLS_CLASH = N_("the tools of {place} come first; switch one of the two off")
# Translators: {place} is a file, or its name in the editor.
_LEVELS_CLASH = N_("the levels of {place} come first; switch one of the two off")


@define
class LoadResult:
    """What became of one file. `card_set` is as much as could be read, even if it is at fault."""

    file: OwnFile
    card_set: CardSet | None = None
    replaces: CardSet | None = None
    faults: list[Diagnostic] = Factory(list)
    notes: list[Diagnostic] = Factory(list)
    printed: bool = False
    in_box: bool = False  # The file lies in an owner's box, where `replaces` only says which part it is.
    is_borrowed_over: bool = False  # The owner's box borrows the bundled one in its place.

    @property
    def in_use(self) -> bool:
        return self.file.on and not self.faults and not self.is_borrowed_over

    @property
    def conflict_key(self) -> str:
        """Return a key that is equal for files of which only one can be in use."""
        if self.file.is_tools or self.file.is_levels:
            return self.file.path.name.lower()
        return f"set {fold(self.card_set.id)}" if self.card_set else str(self.file.path)

    def add_fault(self, message: str, /, **arguments: object) -> None:
        whole_file = SourceLocation(SourceFile(str(self.file.path), Diagnostics()))
        self.faults.append(whole_file.diagnostic(message, None, arguments))


@frozen
class MergedBox:
    """The box to play with, and the result of loading each of the user's files."""

    box: Box
    results: tuple[LoadResult, ...] = ()
    left_out: tuple[CardSet, ...] = ()  # These bundled modules need something that the user's sets removed.
    manifest: Manifest | None = None  # Only an owner's box has one.
    manifest_faults: tuple[Diagnostic, ...] = ()

    @property
    def faults(self) -> list[Diagnostic]:
        return [*self.manifest_faults, *(fault for result in self.results for fault in result.faults)]

    def result_for(self, path: Path) -> LoadResult | None:
        return next((result for result in self.results if result.file.path == path), None)


def load_own_box(root: Path) -> MergedBox:
    return merge_box(own_files(root), root)


def merge_box(files: Sequence[OwnFile], root: Path) -> MergedBox:
    """Return the bundled box with `files` merged in or, if `root` is an owner's box, that box.

    Of two files that clash, the later gets the fault. Picture paths are made relative to `root`.
    """
    if root.parent.name == BOXES:
        return _merge_owners_box(files, root)
    if not files:
        return MergedBox(load_box())
    results = [LoadResult(file) for file in files]
    kit = _choose_kit(results)
    box, left_out = _assemble(results, kit, root)
    if not first_pair(box):
        for result in results:
            if result.in_use and not result.file.is_levels:
                result.add_fault(_("with your sets as they are, no two modules are left to play"))
        return MergedBox(load_box(), tuple(results))
    return MergedBox(evolve(box, levels=_choose_levels(results, box)), tuple(results), left_out)


def _merge_owners_box(files: Sequence[OwnFile], root: Path) -> MergedBox:
    """Return as much of an owner's box as is sound so far, which may be too little to play."""
    head = next((f for f in files if f.path.parent == root and is_manifest(f.path.name, f.text)), None)
    manifest, faults = manifest_in(head or OwnFile(root / BOX_FILE))
    results = [LoadResult(file, in_box=True) for file in files if file is not head]
    tables = [result for result in results if result.file.is_tools]
    for result in tables:
        result.is_borrowed_over = TOOLS in manifest.borrow
    # Until the box has a tool table, its cards are read with the bundled one.
    kit = _read_chosen(tables, read_kit, _TOOLS_CLASH)[1] or load_box().kit
    box, left_out = _assemble(results, kit, root, manifest)
    lists = [result for result in results if result.file.is_levels]
    levels = _read_chosen(lists, lambda top: owners_levels(top, box), _LEVELS_CLASH)[1]
    box = evolve(box, levels=levels or owners_levels(None, box), id=root.name, name=manifest.name)
    return MergedBox(box, tuple(results), left_out, manifest, faults)


def manifest_in(file: OwnFile) -> tuple[Manifest, tuple[Diagnostic, ...]]:
    """Return as much of a box's manifest as can be read, and its faults."""
    read = _read(file, lambda top: read_manifest(top, bundled_set_ids()))
    manifest = read.content or Manifest("")
    return evolve(manifest, name=manifest.name or file.path.parent.name), read.faults


def _assemble(
    results: list[LoadResult], kit: Kit, root: Path, manifest: Manifest | None = None
) -> tuple[Box, tuple[CardSet, ...]]:
    """Return the box without its levels, and the bundled modules that had to be left out."""
    kept = _drop_faulty(_read_sets(results, kit, manifest), kit, manifest)
    links = CrossReferences(kept.bundled + kept.own)
    folders = {str(result.file.path): result.file.path.parent for result in results}
    sets = [links.with_canonical_ids(file.card_set) for file in kept.bundled]
    for file in kept.own:
        folder = folders[file.location.source.name]
        sets.append(
            evolve(with_pictures_from(links.with_canonical_ids(file.card_set), folder, root), own=True)
        )
    box = Box(kit, tuple(sorted(sets, key=lambda each: each.id)), (), own_tools=kit != load_box().kit)
    return box, tuple(kept.left_out)


def with_pictures_from(card_set: CardSet, folder: Path, root: Path) -> CardSet:
    """Return the set with picture paths relative to `root`, so that a save holds no absolute path."""
    if root.parent.name == BOXES:  # The window looks for every picture from `my-cards`.
        root = root.parent.parent

    def placed(card: Card) -> Card:
        place = (folder.relative_to(root) / card.art.picture).as_posix()
        return evolve(card, art=evolve(card.art, picture=place))

    return evolve(
        card_set, cards=tuple(placed(card) if card.art.picture else card for card in card_set.cards)
    )


class _Parsed(NamedTuple, Generic[T]):
    content: T | None
    faults: tuple[Diagnostic, ...]
    notes: tuple[Diagnostic, ...]

    def report_to(self, result: LoadResult) -> T | None:
        result.faults += self.faults
        result.notes += self.notes
        return self.content


def _read(file: OwnFile, reader: Callable[[Table], T]) -> _Parsed[T]:
    name, diagnostics, content = str(file.path), Diagnostics(), None
    try:
        if file.read_error:
            raise FileError(file.read_error)
        content = reader(parse_document(file.text, name, diagnostics))
    except FileError as error:
        text = error.faults[-1]
        diagnostics.faults.append(Diagnostic(name, error.line, text, (), without_file(text, name)))
    return _Parsed(content, tuple(diagnostics.faults), tuple(diagnostics.notes))


def _read_set(file: OwnFile, tools: tuple[str, ...]) -> _Parsed[SetFile | None]:
    return _set_reader(file.path)(file, tools)


@lru_cache(maxsize=2 * limits.SETS)
def _set_reader(path: Path) -> Callable[[OwnFile, tuple[str, ...]], _Parsed[SetFile | None]]:
    """Return a reader that caches the latest version of one file.

    The editor merges the box at every pause in the typing. One shared cache would fill with old versions.
    """

    @cached_by_language(1)
    def read(file: OwnFile, tools: tuple[str, ...]) -> _Parsed[SetFile | None]:
        return _read(file, lambda top: read_set(top, TokenNames.of(tools)))

    return read


@lru_cache(maxsize=1)
def bundled_files() -> dict[str, OwnFile]:
    """Return the bundled sets' files by folded set id."""
    paths = [path for path in toml_files(bundled("cards")) if path.name not in (TOOLS_FILE, LEVELS_FILE)]
    files = [OwnFile(path, read_text(path, limits.TOML_BYTES)) for path in paths]
    reads = [(file, _read_set(file, tuple(load_box().kit.tools)).content) for file in files]
    return {fold(read.card_set.id): file for file, read in reads if read}


def _read_chosen(
    results: list[LoadResult], reader: Callable[[Table], T], clash: str
) -> tuple[LoadResult | None, T | None]:
    """Read files of which only one can be in use, and return that one with its content."""
    read = {id(result): _read(result.file, reader).report_to(result) for result in results}
    in_use = [result for result in results if result.in_use]
    for other in in_use[1:]:
        other.add_fault(_(clash), place=Place(str(in_use[0].file.path)))
    return (in_use[0], read[id(in_use[0])]) if in_use else (None, None)


def _choose_kit(results: list[LoadResult]) -> Kit:
    tables = [result for result in results if result.file.is_tools]
    chosen, kit = _read_chosen(tables, read_kit, _TOOLS_CLASH)
    if chosen is None or kit is None:
        return load_box().kit
    sets = [v.file for v in results if v.file.on and not (v.file.is_tools or v.file.is_levels)]
    reads = [_read_set(file, tuple(kit.tools)) for file in sets]
    replaced = {fold(read.content.card_set.id) for read in reads if read.content and not read.faults}
    for name, file in bundled_files().items():
        read = _read_set(file, tuple(kit.tools))
        card_set = read.content.card_set if read.content else None
        if read.faults and card_set and card_set.kind is not SetKind.MODULE and name not in replaced:
            lacking = ", ".join(sorted({str(fault.path[-1]) for fault in read.faults}))
            chosen.add_fault(
                _("the bundled set {name} uses {tools}; keep that in the table, or stand in for the set"),
                name=quote(on_set(card_set, card_set.name)),
                tools=lacking,
            )
    return load_box().kit if chosen.faults else kit


def _read_sets(
    results: list[LoadResult], kit: Kit, manifest: Manifest | None
) -> list[tuple[LoadResult, SetFile]]:
    originals = {fold(card_set.id): card_set for card_set in load_box().sets}
    own, remaining = [], limits.CARDS_IN_BOX - sum(len(each.copies) for each in originals.values())
    for result in results:
        if result.file.is_tools or result.file.is_levels:
            continue
        if not (file := _read_set(result.file, tuple(kit.tools)).report_to(result)):
            continue
        result.card_set, result.printed = file.card_set, file.printed
        result.replaces = originals.get(fold(file.card_set.id))
        if manifest:
            result.is_borrowed_over = is_borrowed_over(file.card_set, manifest.borrow)
        found = _reset_diagnostics([file])
        with suppress(FileError):  # This is raised when there are too many faults to list.
            check_pictures(file)
            _check_replacement(file, None if manifest else result.replaces)
            if result.in_use and (remaining := remaining - file.size) < 0:
                file.location.fault(
                    _("the box has too many cards; the limit is {limit}"), limit=grouped(limits.CARDS_IN_BOX)
                )
        result.faults += found.faults
        result.notes += found.notes
        if result.file.on and not result.is_borrowed_over:
            own.append((result, file))
    return own


def _check_replacement(file: SetFile, original: CardSet | None) -> None:
    if original is None:
        return
    least = STARTING_HUMANS * MAX_GROUPS if original.kind is SetKind.HUMANS else 1
    if original.kind is not file.card_set.kind:
        file.location.at("kind").fault(
            _(
                "with this id it stands in for {name}, which is of the kind {kind}; choose that kind, "
                "or another id"
            ),
            name=quote(on_set(original, original.name)),
            kind=original.kind,
        )
    elif file.size < least:
        file.location.fault(
            _("to stand in for {name} it needs more cards: at least {least}"),
            name=quote(on_set(original, original.name)),
            least=least,
        )


def _reset_diagnostics(files: Iterable[SetFile]) -> Diagnostics:
    """Give the files a new, empty `Diagnostics`, since they are parsed once and checked many times."""
    diagnostics = Diagnostics()
    for file in files:
        file.location.source.diagnostics = diagnostics
    return diagnostics


def _cross_check(files: list[SetFile], kit: Kit) -> dict[str, Diagnostics]:
    found = {file.location.source.name: _reset_diagnostics([file]) for file in files}
    with suppress(FileError):
        check_unique(files)
    links = CrossReferences(files)
    for file in files:
        with suppress(FileError):
            links.check(file)
    with suppress(FileError):
        check_workbench(Box(kit, tuple(file.card_set for file in files), ()), files)
    return found


class _Sets(NamedTuple):
    """The sets of a box, with no id or number used twice, and the bundled modules that are not in it."""

    bundled: list[SetFile]
    own: list[SetFile]
    left_out: list[CardSet]


def _drop_faulty(own: list[tuple[LoadResult, SetFile]], kit: Kit, manifest: Manifest | None) -> _Sets:
    """Drop faulty sets until none is left: first the user's own, then the bundled modules."""
    reads = [_read_set(file, tuple(kit.tools)) for file in bundled_files().values()]
    originals = [read.content for read in reads if read.content]
    unplayable = {read.content.card_set.id for read in reads if read.content and read.faults}
    own = sorted(own, key=lambda pair: bool(pair[0].faults))
    while True:
        if manifest:
            sets = _with_borrowed([file for _result, file in own], originals, manifest, unplayable)
        else:
            sets = _with_bundled(own, originals, unplayable)
        found = _cross_check(sets.bundled + sets.own, kit)
        faulty = [pair for pair in own if pair[0].faults]
        faulty = faulty or [pair for pair in own if found[pair[1].location.source.name].faults]
        lacking = {
            file.card_set.id
            for file in sets.bundled
            if file.card_set.kind is SetKind.MODULE and found[file.location.source.name].faults
        }
        for result, file in faulty or ([] if lacking else own):
            result.faults += found[file.location.source.name].faults
            result.notes += found[file.location.source.name].notes
        if faulty:
            own = [pair for pair in own if not pair[0].faults]
        elif lacking:
            unplayable |= lacking
        else:
            return sets


def _with_borrowed(
    own: list[SetFile], originals: list[SetFile], manifest: Manifest, unplayable: set[str]
) -> _Sets:
    own = with_own_ids(own)
    left_out = [file.card_set for file in originals if file.card_set.id in unplayable & {*manifest.borrow}]
    return _Sets(lend(originals, {*manifest.borrow} - unplayable, own), own, left_out)


def _with_bundled(
    own: list[tuple[LoadResult, SetFile]], originals: list[SetFile], unplayable: set[str]
) -> _Sets:
    files = [file for _result, file in own]
    printed = [file for file in files if file.printed]
    # Printed secrets are for the printed modules, so the bundled ones stay for the bundled modules.
    standing_in = [
        file
        for result, file in own
        if result.replaces and not (file.printed and file.card_set.kind is SetKind.SECRETS)
    ]
    replaced = {fold(file.card_set.id) for file in standing_in}
    staying = [file for file in originals if fold(file.card_set.id) not in replaced]
    displaced = secret_numbers(standing_in) & secret_numbers(staying)
    modules = [file.card_set for file in staying if file.card_set.kind is SetKind.MODULE]
    left_out = [each for each in modules if each.id in unplayable or displaced & {*each.secrets}]
    staying = [_without(file, displaced) for file in staying if file.card_set not in left_out]
    if printed:
        theirs = secret_numbers(printed) | named_secrets(printed)
        taken = theirs | secret_numbers(staying + files) | named_secrets(files)
        numbers = free_numbers(theirs & secret_numbers(staying), taken)
        staying = [renamed(file, {}, numbers) for file in staying]
        staying = [as_lent_secrets(f, files) if f.card_set.kind is SetKind.SECRETS else f for f in staying]
        files = [renamed(file, {}, numbers) if _is_copy(result, file) else file for result, file in own]
    files = with_own_ids(files, card_ids(staying))
    return _Sets([with_humans_from(file, staying + files) for file in staying], files, left_out)


def _is_copy(result: LoadResult, file: SetFile) -> bool:
    """Return whether the set began as a copy of a bundled one, and so means the bundled secrets."""
    original = {fold(card.id) for card in result.replaces.cards} if result.replaces else set()
    return not file.printed and 2 * len(original & card_ids([file])) > len(original)


def _without(file: SetFile, numbers: set[int]) -> SetFile:
    """Return a secrets set without the secrets that have these numbers.

    The printed game has one pile of secrets and the bundled box has two sets, so a replacement for one set
    may use numbers from the other.
    """
    if not numbers or file.card_set.kind is not SetKind.SECRETS:
        return file
    return with_entries(file, (entry for entry in file.entries if entry.card.number not in numbers))


def _choose_levels(results: list[LoadResult], box: Box) -> tuple[Level, ...]:
    lists = [result for result in results if result.file.is_levels]
    if levels := _read_chosen(lists, lambda top: read_levels(top, box), _LEVELS_CLASH)[1]:
        return levels
    playable = []
    for level in load_box().levels:
        with suppress(ValueError):
            playable.append(evolve(level, modules=tuple(each.id for each in scenario(box, level.modules))))
    return tuple(playable) or first_pair(box)
