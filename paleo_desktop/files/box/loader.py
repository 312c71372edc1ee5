"""Reading a box: a folder with `tools.toml`, `levels.toml` and a file for each card set."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from attrs import Factory, define, evolve

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.diagnostics import Diagnostics, FileError, SourceFile, SourceLocation, located
from paleo_desktop.files.base.disk import cause_of, read_text
from paleo_desktop.files.box import levels, manifest
from paleo_desktop.files.box.amounts import UNKNOWN_TOKENS, TokenNames
from paleo_desktop.files.box.borrowing import is_borrowed_over, lend, with_own_ids
from paleo_desktop.files.box.box_checks import CrossReferences, check_unique, check_workbench
from paleo_desktop.files.box.card_set import SetFile, read_set
from paleo_desktop.files.box.manifest import TOOLS, Manifest, is_manifest, read_manifest
from paleo_desktop.files.box.tools import read_kit
from paleo_desktop.files.toml.document import read_document
from paleo_desktop.model.cards import Box, Kit, SetKind
from paleo_desktop.words.custom_sets import FaultCode
from paleo_desktop.words.i18n import N_, _, ngettext
from paleo_desktop.words.numbers import grouped

TOOLS_FILE = "tools.toml"
LEVELS_FILE = levels.FILE_NAME
BOX_FILE = manifest.FILE_NAME
_NEEDED_KINDS = {
    SetKind.BASE: (
        FaultCode.NO_BASE_CARDS,
        # Translators: Keep `keys` and key = "value" in English, with straight quotes.
        N_('no game can start without base cards; add a set with kind = "base"'),
    ),
    SetKind.HUMANS: (
        FaultCode.NO_HUMANS,
        # Translators: Keep `keys` and key = "value" in English, with straight quotes.
        N_('no game can start without humans cards; add a set with kind = "humans"'),
    ),
}


def load_box(folder: str | os.PathLike[str] | None = None) -> Box:
    """Return the box in a folder, or the bundled one. A `FileError` lists every fault."""
    return _bundled_box() if folder is None else _read_box(Path(folder))


@cache
def _bundled_box() -> Box:
    return _read_box(bundled("cards"))


def _read_box(folder: Path) -> Box:
    reader = BoxReader(folder)
    reader.read_folder()
    box = reader.finish()
    reader.diagnostics.raise_faults()
    return box


def toml_files(folder: Path) -> list[Path]:
    """Return the folder's TOML files, without the hidden ones that editors and archivers leave behind."""
    try:
        paths = sorted(folder.iterdir())
    except NotADirectoryError:
        raise FileError(
            located(
                folder, _("this is a file; a box is the folder that holds {file}").format(file=TOOLS_FILE)
            )
        ) from None
    except (OSError, ValueError) as error:
        raise FileError(
            _("{path}: cannot be read: {cause}").format(path=folder, cause=cause_of(error))
        ) from None
    return [path for path in paths if path.suffix.lower() == ".toml" and path.name[0] not in ".~"]


def nested_toml_files(root: Path) -> Iterator[Path]:
    """Yield the TOML files in a folder and one folder below it, where a set lies with its pictures."""
    folders = [root]
    with suppress(OSError):
        folders += sorted(each for each in root.iterdir() if each.name[0] not in ".~" and each.is_dir())
    for folder in folders:
        with suppress(FileError):
            yield from toml_files(folder)


def off_marker(path: Path) -> Path:
    """Return the marker file that switches a set off. Switching thus never rewrites the set itself."""
    return path.with_suffix(".off")


def manifest_path(folder: Path) -> Path | None:
    """Return the path of the folder's `box.toml`, or None if the folder is not an owner's box."""
    with suppress(FileError):
        for path in toml_files(folder):
            if path.name.lower() == BOX_FILE and is_manifest(path.name, read_text(path, limits.TOML_BYTES)):
                return path
    return None


def owners_box_around(path: Path) -> Path | None:
    """Return the folder of the owner's box that holds this file, itself or in a set's folder."""
    return next(filter(manifest_path, path.absolute().parents[:2]), None)


def bundled_set_ids() -> list[str]:
    return [card_set.id for card_set in load_box().sets]


@define
class BoxReader:
    """Reads on past every fault, so what it builds is sound only if `diagnostics` has none."""

    folder: Path
    diagnostics: Diagnostics = Factory(Diagnostics)
    kit: Kit = Factory(lambda: Kit({}, (), limits.COUNT))
    names: TokenNames = UNKNOWN_TOKENS
    files: list[SetFile] = Factory(list)
    levels_path: Path | None = None
    manifest: Manifest | None = None  # Only an owner's box has one.
    # With a set unread, whatever names it would be blamed for nothing.
    has_every_set: bool = True

    def read_folder(self, leave_out: Collection[Path] = ()) -> None:
        paths = self._read_manifest(path) if (path := manifest_path(self.folder)) else toml_files(self.folder)
        self._refuse_if_too_large(paths)
        by_name = {path.name.lower(): path for path in paths}
        if self.manifest and TOOLS in self.manifest.borrow:
            self.kit = load_box().kit
            self.names = TokenNames.of(self.kit.tools)
        elif TOOLS_FILE not in by_name:
            self._location().fault(
                _('there is no {file} here; copy it from {folder}, or borrow "{word}" in {box}')
                if self.manifest
                else _("there is no {file} here; copy it from {folder}"),
                file=TOOLS_FILE,
                folder=bundled("cards"),
                word=TOOLS,
                box=BOX_FILE,
            )
        elif top := read_document(by_name[TOOLS_FILE], self.diagnostics):
            self.kit = read_kit(top)
            self.names = TokenNames.of(self.kit.tools)
        self.levels_path = by_name.get(LEVELS_FILE)
        for path in paths:
            if path not in (by_name.get(TOOLS_FILE), self.levels_path, *leave_out):
                self.read_set_file(path)

    def _read_manifest(self, path: Path) -> list[Path]:
        """Read an owner's `box.toml`, and return the paths of the box's other files that are switched on."""
        top = read_document(path, self.diagnostics)
        self.manifest = read_manifest(top, bundled_set_ids()) if top else Manifest("", (TOOLS,))
        self.has_every_set = top is not None
        paths = nested_toml_files(self.folder)
        return [each for each in paths if each != path and not os.path.lexists(off_marker(each))]

    def _borrow(self, borrow: Collection[str]) -> None:
        """Put each borrowed set in the place of the owner's set with its id, if there is one."""
        self.files = with_own_ids(f for f in self.files if not is_borrowed_over(f.card_set, borrow))
        lender = BoxReader(bundled("cards"), names=self.names)
        for path in toml_files(lender.folder) if {*borrow} - {TOOLS} else ():
            if path.name not in (TOOLS_FILE, LEVELS_FILE):
                lender.read_set_file(path)
        lent = lend(lender.files, borrow, self.files)
        for source in (file.location.source for file in lent):
            source.diagnostics = self.diagnostics
        # A borrowed set is at fault if it uses a tool that the owner's table lacks.
        names = {file.location.source.name for file in lent if file.card_set.id in borrow}
        self.diagnostics.faults += [fault for fault in lender.diagnostics.faults if fault.file in names]
        self.files[:0] = lent

    def read_set_file(self, path: Path) -> SetFile | None:
        top = read_document(path, self.diagnostics)
        file = read_set(top, self.names) if top else None
        if file is None:
            self.has_every_set = False
            return None
        self.files.append(file)
        if sum(known.size for known in self.files) > limits.CARDS_IN_BOX:
            self._location().fault(
                _("the box has too many cards; the limit is {limit}"), limit=grouped(limits.CARDS_IN_BOX)
            )
            self.diagnostics.raise_faults()
        return file

    def finish(self) -> Box:
        if self.manifest:
            self._borrow(self.manifest.borrow)
        check_unique(self.files)
        links = CrossReferences(self.files)
        if self.has_every_set:
            self._require_kinds()
            for file in self.files:
                links.check(file)
        sets = tuple(
            sorted((links.with_canonical_ids(file.card_set) for file in self.files), key=lambda s: s.id)
        )
        box = Box(self.kit, sets, ())
        check_workbench(box, self.files)
        if self.manifest:
            top = read_document(self.levels_path, self.diagnostics) if self.levels_path else None
            box = evolve(box, id=Path(os.path.realpath(self.folder)).name, name=self.manifest.name)
            return evolve(box, levels=levels.owners_levels(top, box))
        if self.levels_path is None:
            self._location().note(
                _("there is no {file} here, so the box suggests no scenario"), file=LEVELS_FILE
            )
        elif top := read_document(self.levels_path, self.diagnostics):
            return evolve(box, levels=levels.read_levels(top, box if self.has_every_set else None))
        return box

    def _location(self) -> SourceLocation:
        return SourceLocation(SourceFile(str(self.folder), self.diagnostics))

    def _require_kinds(self) -> None:
        for kind, (code, message) in _NEEDED_KINDS.items():
            if not any(file.card_set.kind is kind and file.entries for file in self.files):
                self._location().fault(_(message), code)

    def _refuse_if_too_large(self, paths: list[Path]) -> None:
        if len(paths) > limits.SETS:
            raise FileError(
                located(
                    self.folder,
                    ngettext(
                        "there is {count} TOML file; the limit is {limit}",
                        "there are {count} TOML files; the limit is {limit}",
                        len(paths),
                    ).format(count=grouped(len(paths)), limit=limits.SETS),
                )
            )
        size = 0
        for path in paths:
            # A file that cannot be read, or is too large alone, is reported by name later.
            with suppress(OSError):
                size += min(path.stat().st_size, limits.TOML_BYTES)
        if size > limits.BOX_BYTES:
            raise FileError(
                located(
                    self.folder,
                    _("the box is too large; the limit is {limit} bytes").format(
                        limit=grouped(limits.BOX_BYTES)
                    ),
                )
            )
