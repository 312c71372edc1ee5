"""Reading a box: a folder with `tools.toml`, `levels.toml` and a file for each card set."""

from collections.abc import Collection
from contextlib import suppress
from functools import cache
from os import PathLike
from pathlib import Path

from attrs import Factory, define, evolve

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.diagnostics import Diagnostics, FileError, SourceFile, SourceLocation
from paleo_desktop.files.base.disk import cause_of
from paleo_desktop.files.box import levels
from paleo_desktop.files.box.amounts import UNKNOWN_TOKENS, TokenNames
from paleo_desktop.files.box.box_checks import CrossReferences, check_unique, check_workbench
from paleo_desktop.files.box.card_set import SetFile, read_set
from paleo_desktop.files.box.tools import read_kit
from paleo_desktop.files.toml.document import read_document
from paleo_desktop.model.cards import Box, Kit, SetKind

TOOLS_FILE = "tools.toml"
LEVELS_FILE = levels.FILE_NAME


def load_box(folder: str | PathLike[str] | None = None) -> Box:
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
        raise FileError(f"{folder}: this is a file; a box is the folder that holds {TOOLS_FILE}") from None
    except (OSError, ValueError) as error:
        raise FileError(f"{folder}: cannot be read: {cause_of(error)}") from None
    return [path for path in paths if path.suffix.lower() == ".toml" and path.name[0] not in ".~"]


@define
class BoxReader:
    """Reads on past every fault, so what it builds is sound only if `diagnostics` has none."""

    folder: Path
    diagnostics: Diagnostics = Factory(Diagnostics)
    kit: Kit = Factory(lambda: Kit({}, (), limits.COUNT))
    names: TokenNames = UNKNOWN_TOKENS
    files: list[SetFile] = Factory(list)
    levels_path: Path | None = None
    # With a set unread, whatever names it would be blamed for nothing.
    has_every_set: bool = True

    def read_folder(self, leave_out: Collection[Path] = ()) -> None:
        paths = toml_files(self.folder)
        self._refuse_if_too_large(paths)
        by_name = {path.name.lower(): path for path in paths}
        if TOOLS_FILE not in by_name:
            self._location().fault(f"there is no {TOOLS_FILE} here; copy it from {bundled('cards')}")
        elif top := read_document(by_name[TOOLS_FILE], self.diagnostics):
            self.kit = read_kit(top)
            self.names = TokenNames.of(self.kit.tools)
        self.levels_path = by_name.get(LEVELS_FILE)
        for path in paths:
            if path not in (by_name.get(TOOLS_FILE), self.levels_path, *leave_out):
                self.read_set_file(path)

    def read_set_file(self, path: Path) -> SetFile | None:
        top = read_document(path, self.diagnostics)
        file = read_set(top, self.names) if top else None
        if file is None:
            self.has_every_set = False
            return None
        self.files.append(file)
        if sum(known.size for known in self.files) > limits.CARDS_IN_BOX:
            self._location().fault(f"the box has too many cards; the limit is {limits.CARDS_IN_BOX:,}")
            self.diagnostics.raise_faults()
        return file

    def finish(self) -> Box:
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
        if self.levels_path is None:
            self._location().note(f"there is no {LEVELS_FILE} here, so the box suggests no scenario")
        elif top := read_document(self.levels_path, self.diagnostics):
            return evolve(box, levels=levels.read_levels(top, box if self.has_every_set else None))
        return box

    def _location(self) -> SourceLocation:
        return SourceLocation(SourceFile(str(self.folder), self.diagnostics))

    def _require_kinds(self) -> None:
        for kind in (SetKind.BASE, SetKind.HUMANS):
            if not any(file.card_set.kind is kind and file.entries for file in self.files):
                self._location().fault(
                    f'no game can start without {kind} cards; add a set with kind = "{kind}"'
                )

    def _refuse_if_too_large(self, paths: list[Path]) -> None:
        if len(paths) > limits.SETS:
            raise FileError(f"{self.folder}: there are {len(paths):,} TOML files; the limit is {limits.SETS}")
        size = 0
        for path in paths:
            # A file that cannot be read, or is too large alone, is reported by name later.
            with suppress(OSError):
                size += min(path.stat().st_size, limits.TOML_BYTES)
        if size > limits.BOX_BYTES:
            raise FileError(f"{self.folder}: the box is too large; the limit is {limits.BOX_BYTES:,} bytes")
