"""Reads the sets that `paleo export` prints from a path. The rest of their box may be unfinished."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os.path import isdir, isfile, realpath
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import Diagnostic, FileError, in_reading_order, located
from paleo_desktop.files.base.disk import read_text
from paleo_desktop.files.base.names import Ids
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.card import with_demands_spelled
from paleo_desktop.files.box.loader import TOOLS_FILE, BoxReader, manifest_path
from paleo_desktop.files.custom.archive import extract_entry, read_archive
from paleo_desktop.files.custom.merged_box import LoadResult, MergedBox, load_own_box
from paleo_desktop.files.custom.report import merge_as_if_enabled
from paleo_desktop.files.custom.user_sets import OwnFile, own_files
from paleo_desktop.files.sheets.formats import is_sheet
from paleo_desktop.ui.printing.content import SetToPrint, secrets_last
from paleo_desktop.words.i18n import _


@contextmanager
def sets_at(path: Path) -> Iterator[list[SetToPrint]]:
    """Give the sets of a file, an archive or a folder. An archive's pictures last until the block ends."""
    if isdir(path) or path.suffix.lower() == ".toml":  # noqa: PTH112 (Path.is_dir can raise)
        yield secrets_last(_read(Path(realpath(path))))
        return
    if is_sheet(path):
        raise FileError(
            located(path, _("a spreadsheet is not printed as it is; make a set of it with paleo import"))
        )
    with TemporaryDirectory(prefix="paleo-") as folder:
        for entry in read_archive(path):
            extract_entry(entry, Path(folder))
        try:
            sets = _read(Path(folder))
        except FileError as error:
            raise FileError(*(line.replace(folder, str(path)) for line in error.faults)) from None
        yield secrets_last(sets)


def _read(path: Path) -> list[SetToPrint]:
    text = None if isdir(path) else read_text(path, limits.TOML_BYTES)  # noqa: PTH112
    folder = path if text is None else path.parent
    if owners := next(filter(manifest_path, (folder, folder.parent)), None):
        return _from_box(owners, path)
    mine = Path(realpath(UserDirs.of_user().cards))
    if isfile(folder / TOOLS_FILE) and not path.is_relative_to(mine):  # noqa: PTH113
        return _from_box(folder, path)
    if text is None:
        merged = load_own_box(folder)
        return _from_results(merged, [each for each in merged.results if each.file.on], folder)
    root, others = (mine, own_files(mine)) if path.is_relative_to(mine) else (folder, [])
    merged = merge_as_if_enabled(OwnFile(path, text), others, root)
    return _from_results(merged, merged.results[-1:], root)


def _refuse(faults: list[Diagnostic]) -> None:
    if faults:
        raise FileError(*in_reading_order(faults))


def _from_box(folder: Path, wanted: Path) -> list[SetToPrint]:
    """Return the sets in or under `wanted`, which for the whole box include those that it borrows."""
    reader = BoxReader(folder)
    reader.read_folder()
    box = reader.finish()

    def is_wanted(name: str) -> bool:
        return wanted == folder or Path(name).is_relative_to(wanted)

    # A fault of the folder itself says only that some part is still missing.
    _refuse([each for each in reader.diagnostics.faults if is_wanted(each.file) and each.file != str(folder)])
    files = {file.card_set.id: file.location.source.name for file in reader.files}
    sets = (each for each in box.sets if is_wanted(files[each.id]))
    return [SetToPrint.among(box, each, Path(files[each.id]).parent) for each in sets]


def _from_results(merged: MergedBox, results: Sequence[LoadResult], root: Path) -> list[SetToPrint]:
    _refuse([fault for result in results for fault in result.faults])
    return [each for result in results if (each := own_set(merged, result, root))]


def own_set(merged: MergedBox, result: LoadResult, root: Path) -> SetToPrint | None:
    """Return a user's set as it is played, with the numbers that its secrets have in the merged box.

    The merged box names its pictures from `root`. A set that is not in it is returned as it is written.
    """
    if result.card_set is None:
        return None
    for played in merged.box.sets if result.in_use else ():
        if played.own and played.id == result.card_set.id:
            return SetToPrint.among(merged.box, played, root)
    written = SetToPrint.among(merged.box, result.card_set, result.file.path.parent)
    titles = {card.id: card.title for card in (*written.others, *result.card_set.cards)}
    ids = Ids(titles)
    cards = tuple(with_demands_spelled(card, ids, titles) for card in result.card_set.cards)
    return written._replace(card_set=evolve(result.card_set, cards=cards))
