"""Sets and pictures on their way into the user's folder, and out of it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.names import quote, shorten
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.custom.archive import (
    ArchiveEntry,
    archive_entry,
    export,
    extract_entry,
    read_archive,
    with_dependencies,
)
from paleo_desktop.files.custom.draft import HEAD, Draft, EntryKind
from paleo_desktop.files.custom.merged_box import LoadResult, MergedBox, load_own_box
from paleo_desktop.files.custom.newcomers import kept_apart
from paleo_desktop.files.custom.user_sets import ARCHIVE_SUFFIX, OwnFile, own_files, slug, switch
from paleo_desktop.files.sheets.exporting import export_files
from paleo_desktop.files.sheets.formats import SUFFIXES as SHEET_SUFFIXES
from paleo_desktop.ui.editor.document import Document
from paleo_desktop.ui.editor.listing import file_title
from paleo_desktop.ui.editor.photos.photo_files import Framing, store_photo
from paleo_desktop.ui.editor.spreadsheets import Spreadsheets, sheet_filters
from paleo_desktop.ui.editor.widgets.file_chooser import FileChooser, picture_filter
from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.ui.widgets.frame import Frame
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.nouns import join_and, join_commas

_MOST_NAMED = 8


def switch_on(root: Path, path: Path) -> list[LoadResult]:
    """Returns its rivals, which are switched off."""
    own = load_own_box(root)
    chosen = own.result_for(path)
    rivals = [
        each
        for each in own.results
        if chosen and each is not chosen and each.conflict_key == chosen.conflict_key
    ]
    rivals = [each for each in rivals if each.file.on]
    for rival in rivals:
        switch(rival.file.path, False)
    switch(path, True)
    return rivals


def switched_off(rivals: list[LoadResult]) -> str:
    said = ngettext(
        "The other {names} is kept, but switched off.",
        "The others, {names}, are kept, but switched off.",
        len(rivals),
    )
    return said.format(names=join_and(map(file_title, rivals))) if rivals else ""


def _name_in(parcel: ArchiveEntry) -> str:
    file = OwnFile(Path(parcel.file_name))
    if file.is_tools or file.is_levels:
        return _("a tool table") if file.is_tools else _("a list of levels")
    return shorten(str(Draft.of(parcel.text, EntryKind.CARDS).get(HEAD, ("name",)) or parcel.name))


def _missing_pictures(entries: list[ArchiveEntry]) -> str:
    """Return a sentence that names the pictures that the entries lack, or "" if they lack none."""
    names = [*dict.fromkeys(name for entry in entries for name in entry.missing_pictures)]
    if not names:
        return ""
    said = ngettext(
        "{count} picture was not found with the set, so its card shows figures: {names}",
        "{count} pictures were not found with the set, so their cards show figures: {names}",
        len(names),
    )
    shown = [*map(quote, names[:_MOST_NAMED]), *(["…"] if len(names) > _MOST_NAMED else [])]
    return said.format(count=len(names), names=join_commas(shown))


class ImportExport:
    def __init__(self, frame: Frame, home: UserDirs) -> None:
        self._frame, self._root = frame, home.cards
        self.file_chooser = FileChooser(frame)
        self.spreadsheets = Spreadsheets(frame, home, self.file_chooser)

    def _chooser(self, title: str, kinds: str, use: Callable[[Path], object]) -> QFileDialog:
        return self.file_chooser.dialog(title, kinds, lambda paths: use(paths[0]))

    def choose_set(self, use: Callable[[Path], object]) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in (ARCHIVE_SUFFIX, ".toml", ".zip", *SHEET_SUFFIXES))
        self._chooser(_("Import a set"), _("Card sets and spreadsheets") + f" ({patterns})", use).open()

    def offer(self, path: Path, add: Callable[[], object]) -> None:
        try:
            parcels = read_archive(path)
        except FileError as fault:
            self._frame.ask(_("This set cannot be imported"), str(fault))
            return
        said = _(
            "{file} holds {names}. It would join My cards, switched on for new games. "
            "You can switch it off or delete it at any time."
        )
        text = said.format(file=path.name, names=join_and(map(_name_in, parcels)))
        self._frame.ask(_("Add these cards?"), text, Answer(_("Add them"), add), Answer(_("Not now")))

    def take_in(self, path: Path) -> tuple[Path, str] | None:
        """Returns where the first set now is, and what to tell the player."""
        try:
            paths, rivals, new = [], [], False
            parcels = kept_apart(read_archive(path), load_own_box(self._root))
            for parcel in parcels:
                twin = self._twin_of(parcel)
                paths.append(twin or extract_entry(parcel, self._root))
                new |= twin is None
                rivals += switch_on(self._root, paths[-1])
        except FileError as fault:
            self._frame.ask(_("This set cannot be imported"), str(fault))
            return None
        if missing := _missing_pictures(parcels):
            self._frame.ask(_("Not every picture arrived"), missing)
        own = load_own_box(self._root)
        names = join_and(file_title(each) for each in own.results if each.file.path in paths)
        said = (
            _("Imported {names}.")
            if new
            else ngettext(
                "You already have {names}. It is switched on.",
                "You already have {names}. They are switched on.",
                len(set(paths)),
            )
        )
        return paths[0], f"{said.format(names=names)} {switched_off(rivals)}".strip()

    def _twin_of(self, parcel: ArchiveEntry) -> Path | None:
        alike = (file for file in own_files(self._root) if file.text == parcel.text)
        return next((file.path for file in alike if archive_entry(file).pictures == parcel.pictures), None)

    def choose_where_to_export(self, own: MergedBox, verdict: LoadResult) -> None:
        kinds = [_("Card sets") + f" (*{ARCHIVE_SUFFIX})", *sheet_filters()]
        name = slug(verdict.card_set.name if verdict.card_set else file_title(verdict), "set")
        self.file_chooser.save(_("Export the set"), kinds, name, partial(self._export, own, verdict))

    def _export(self, own: MergedBox, verdict: LoadResult, target: Path) -> None:
        if target.suffix.lower() in SHEET_SUFFIXES:
            self.spreadsheets.write(partial(export_files, [verdict.file]), target)
            return
        sets = with_dependencies(own, verdict)
        if target.suffix.lower() not in (ARCHIVE_SUFFIX, ".zip"):  # or a save or a set might be overwritten
            target = target.with_name(target.name + ARCHIVE_SUFFIX)
        try:
            entries = [archive_entry(each.file, self._root) for each in sets]
            export(entries, target)
        except FileError as fault:
            self._frame.ask(_("The set was not exported"), str(fault))
            return
        said = _("Exported {names} as {path}").format(names=join_and(map(file_title, sets)), path=target)
        self._frame.toast.say(f"{said}\n{_missing_pictures(entries)}".strip())

    def choose_picture(self, work: Document) -> None:
        self._chooser(_("Choose a picture"), picture_filter(), partial(self.adopt_picture, work)).open()

    def adopt_picture(self, work: Document, path: Path) -> None:
        try:
            name = store_photo(path, Framing(), work.path.parent)
        except FileError as fault:
            self._frame.ask(_("This picture cannot be used"), str(fault))
            return
        work.change(work.draft.put(work.entry, ("art", "picture"), name))
