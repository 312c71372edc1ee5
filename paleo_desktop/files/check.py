"""Finds the faults and notes that `paleo check` reports for a box or a set."""

from os import PathLike
from os.path import isdir, realpath
from pathlib import Path

from attrs import Factory, frozen

from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.diagnostics import FileError, in_reading_order, located, one_line
from paleo_desktop.files.base.names import fold, nearest, quote, suggest
from paleo_desktop.files.box.borrowing import with_own_ids
from paleo_desktop.files.box.card_set import SetFile
from paleo_desktop.files.box.figures import DRAWN_SETTINGS, drawn_figures, drawn_icons
from paleo_desktop.files.box.loader import (
    LEVELS_FILE,
    TOOLS_FILE,
    BoxReader,
    owners_box_around,
    toml_files,
)
from paleo_desktop.files.box.pictures import check_picture
from paleo_desktop.files.box.waiting_humans import with_humans_from
from paleo_desktop.files.saves.format import SUFFIX
from paleo_desktop.words.i18n import _

_USUAL_BACKS = ("forest", "river", "mountain", "camp", "red", "human", "dream", "idea", "secret")


@frozen
class CheckReport:
    """The faults, notes and card counts that a check found."""

    faults: list[str] = Factory(list)
    notes: list[str] = Factory(list)  # These are odd, but harmless.
    cards: dict[str, int] = Factory(dict)  # The count is by set id, and includes copies.


def check(path: str | PathLike[str] | None = None) -> CheckReport:
    """Check a box, one set, or the bundled box. Whatever is wrong is in the report, and never raised."""
    target = bundled("cards") if path is None else Path(path)
    try:
        if isdir(target):  # noqa: PTH112 (Path.is_dir can raise)
            return _check_box(target)
        if target.suffix.lower() == SUFFIX:
            raise FileError(
                located(target, _("this is a saved game, and not a card set; open it with paleo FILE"))
            )
        if owners := owners_box_around(target):
            return _check_box(owners)
        beside = _box_files_beside(target)
        if beside is None:
            return _check_against_bundled(target)
        if target.name.lower() in (TOOLS_FILE, LEVELS_FILE):
            return _check_box(target.parent)
        return _check_among_siblings(target, beside)
    except FileError as error:
        return CheckReport(error.faults)


def _box_files_beside(path: Path) -> list[Path] | None:
    try:
        paths = toml_files(path.parent)
    except FileError:
        return None
    return paths if any(other.name.lower() == TOOLS_FILE for other in paths) else None


def _check_box(folder: Path) -> CheckReport:
    reader = BoxReader(folder)
    reader.read_folder()
    reader.finish()
    for file in reader.files:
        check_pictures(file)
    faults, notes = reader.diagnostics.faults, reader.diagnostics.notes
    # Notepad adds .txt to a name unless told not to.
    strays = [
        one_line(located(path, _("not read, as it does not end in .toml")))
        for path in folder.glob("*.toml.*")
    ]
    return CheckReport(
        in_reading_order(faults), in_reading_order(notes) + sorted(strays), _counts(reader.files)
    )


def _check_among_siblings(path: Path, beside: list[Path]) -> CheckReport:
    reader = BoxReader(path.parent)
    reader.read_folder(leave_out=[other for other in beside if realpath(other) == realpath(path)])
    # Read last, so that it takes the blame for an id that is used twice.
    file = reader.read_set_file(path)
    reader.finish()
    own = {str(path), *(str(other) for other in beside if other.name.lower() == TOOLS_FILE)}
    report = _report_on(path, file, reader, own)
    if others := sum(fault.file not in own for fault in reader.diagnostics.faults):
        report.notes.append(
            one_line(
                located(
                    path.parent,
                    _("faults in the rest of the box: {count}; check it too").format(count=others),
                )
            )
        )
    return report


def _check_against_bundled(path: Path) -> CheckReport:
    reader = BoxReader(bundled("cards"))
    reader.read_folder()
    if file := reader.read_set_file(path):
        replaces = fold(file.card_set.id)
        reader.files = [f for f in reader.files if f is file or fold(f.card_set.id) != replaces]
        reader.files = with_own_ids(
            f if f is file else with_humans_from(f, reader.files) for f in reader.files
        )
    reader.finish()
    # The bundled box is sound, so a fault anywhere in it is caused by this set.
    return _report_on(path, file, reader, {str(path), *(fault.file for fault in reader.diagnostics.faults)})


def _report_on(path: Path, file: SetFile | None, reader: BoxReader, blamed: set[str]) -> CheckReport:
    if file:
        check_pictures(file)
    return CheckReport(
        in_reading_order([fault for fault in reader.diagnostics.faults if fault.file in blamed]),
        in_reading_order([note for note in reader.diagnostics.notes if note.file == str(path)]),
        _counts([file] if file else []),
    )


def _counts(files: list[SetFile]) -> dict[str, int]:
    return dict(sorted((file.card_set.id, file.size) for file in files))


def check_pictures(file: SetFile) -> None:
    """Report the set's bad picture files, and the figures, settings and backs that cannot be drawn."""
    figures = drawn_figures()
    icons = drawn_icons()
    for card, location in file.entries:
        if card.art.picture:
            check_picture(Path(location.source.name).parent, card.art.picture, location.at("art", "picture"))
        pictures = [(card.hint, location.at("hint"))] if card.hint and card.hint not in icons else []
        pictures += [(figure.split()[0], location.at("art", "figures")) for figure in card.art.figures]
        for name, place in pictures:
            if name not in figures:
                close = nearest(name, figures, cutoff=0.75)
                message = (
                    _("there is no picture of {name}; did you mean {other}?")
                    if close
                    else _("there is no picture of {name}")
                )
                place.note(message, name=quote(name), other=quote(close or ""))
        if (setting := card.art.setting) and setting not in DRAWN_SETTINGS:
            location.at("art", "setting").note(
                # Translators: {advice} is a clause, such as: did you mean "wood"?
                _("there is no setting {name}; {advice}"),
                name=quote(setting),
                advice=suggest(setting, DRAWN_SETTINGS),
            )
        if card.back not in _USUAL_BACKS and (close := nearest(card.back, _USUAL_BACKS, cutoff=0.75)):
            location.at("back").note(
                _("{name} is taken as a new back; did you mean {other}?"),
                name=quote(card.back),
                other=quote(close),
            )
