"""Finds what `paleo check` reports for an exported set, or for the user's own sets."""

from collections.abc import Sequence
from os.path import realpath
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve

from paleo_desktop.files.base.diagnostics import FileError, in_reading_order, one_line
from paleo_desktop.files.check import CheckReport, check
from paleo_desktop.files.custom.archive import extract_entry, read_archive
from paleo_desktop.files.custom.merged_box import LoadResult, MergedBox, load_own_box, merge_box
from paleo_desktop.files.custom.user_sets import ARCHIVE_SUFFIX, OwnFile, own_files
from paleo_desktop.words.i18n import _


def check_anything(path: str | None, root: Path) -> CheckReport:
    """Check a box, a set or an archive. A set under `root` is checked with the others that are on."""
    if path is None:
        return check()
    if Path(path).suffix.lower() in (ARCHIVE_SUFFIX, ".zip"):
        return _check_archive(Path(path))
    target = Path(realpath(path))
    if target == Path(realpath(root)):
        own = load_own_box(root)
        return _report(own, own.results)
    files = own_files(root) if target.is_relative_to(realpath(root)) else []
    for file in files:
        if target in (Path(realpath(file.path)), Path(realpath(file.path.parent))):
            own = merge_as_if_enabled(file, files, root)
            return _report(own, own.results[-1:])
    return check(path)


def merge_as_if_enabled(file: OwnFile, files: Sequence[OwnFile], root: Path) -> MergedBox:
    """Return the box with `file` switched on and conflicting files off. Its result comes last."""
    others = [other for other in files if other.on and other.path != file.path]
    own = merge_box([*others, evolve(file, on=True)], root)
    *rest, result = own.results
    if rivals := {other.file.path for other in rest if other.conflict_key == result.conflict_key}:
        return merge_box([*(other for other in others if other.path not in rivals), result.file], root)
    return own


def _check_archive(path: Path) -> CheckReport:
    try:
        with TemporaryDirectory(prefix="paleo-") as folder:
            for entry in read_archive(path):
                extract_entry(entry, Path(folder))
            own = load_own_box(Path(folder))
    except FileError as error:
        return CheckReport(error.faults)
    report = _report(own, own.results)
    faults, notes = (
        [line.replace(one_line(folder), one_line(str(path))) for line in lines]
        for lines in (report.faults, report.notes)
    )
    return CheckReport(faults, notes, report.cards)


def _report(own: MergedBox, results: Sequence[LoadResult]) -> CheckReport:
    notes = in_reading_order([note for result in results for note in result.notes])
    notes += [
        _("module {id} lacks something beside these sets, and is left out").format(id=module.id)
        for module in own.left_out
    ]
    sets = [result.card_set for result in results if result.card_set]
    return CheckReport(
        [one_line(line) for line in in_reading_order([fault for each in results for fault in each.faults])],
        notes,
        dict(sorted((card_set.id, len(card_set.copies)) for card_set in sets)),
    )
