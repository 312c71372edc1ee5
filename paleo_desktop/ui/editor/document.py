"""One file in the editor: its draft, what can be undone, its faults, and keeping it on the disk."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from paleo_desktop.files.base.diagnostics import Diagnostic, Diagnostics, FileError, SourceFile
from paleo_desktop.files.base.names import fold
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.amounts import TokenNames
from paleo_desktop.files.box.card import read_cards
from paleo_desktop.files.box.tools import read_kit
from paleo_desktop.files.custom.draft import HEAD, Draft, Holds
from paleo_desktop.files.custom.draft_file import DraftFile
from paleo_desktop.files.custom.merged_box import LoadResult, with_pictures_from
from paleo_desktop.files.custom.report import as_if_on
from paleo_desktop.files.custom.user_sets import OwnFile, own_files
from paleo_desktop.files.toml.document import top_table
from paleo_desktop.files.toml.edit import Data
from paleo_desktop.files.toml.line_index import KeyPath
from paleo_desktop.model.cards import Card, CardSet, SetKind, Tool
from paleo_desktop.ui.editor.field_errors import FieldError, remarks_by_entry

_SAVE_MS, _RETRY_MS, _CHECK_MS = 400, 3000, 250
_MOST_STEPS = 2000


class _Step(NamedTuple):
    draft: Draft
    entry: int  # where the change that led away from it was made
    field: KeyPath


class Document(QObject):
    changed = Signal()  # the draft, or which entry is open
    checked = Signal()
    kept = Signal()  # it was saved, or could not be
    displaced = Signal(Path)  # someone else's change to the file was put there

    def __init__(self, home: UserDirs, path: Path, parent: QObject | None = None) -> None:
        """Raises a `FileError` if the file is not text."""
        super().__init__(parent)
        self.home, self.path = home, path
        self._file = DraftFile(home, path)
        self.draft = self._saved = self._file.read_if_changed() or Draft(self._file.holds, "")
        self.entry = HEAD
        self.remarks: dict[int, list[FieldError]] = {}  # by entry
        self.trouble = ""  # why the draft is not on the disk
        self._undone: list[_Step] = []
        self._done: list[_Step] = []
        self._typing_in: tuple[int, KeyPath] | None = None
        self._saving = QTimer(self, singleShot=True)
        self._saving.timeout.connect(self.save)
        self._checking = QTimer(self, singleShot=True, interval=_CHECK_MS)
        self._checking.timeout.connect(self.check)
        self._others = own_files(home.cards)
        self.check()

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def verdict(self) -> LoadResult:
        return self.own.verdicts[-1]

    @property
    def kind(self) -> SetKind:
        written = fold(str(self.draft.get(HEAD, ("kind",))))
        return next((kind for kind in SetKind if kind == written), SetKind.MODULE)

    @property
    def tools(self) -> tuple[str, ...]:
        if self.draft.holds is Holds.TOOLS:
            return tuple(self.draft.data(index)["name"] for index in range(len(self.draft.blocks)))
        return tuple(self.own.box.kit.tools)

    def open(self, entry: int) -> None:
        if entry != self.entry and HEAD <= entry < len(self.draft.blocks):
            self.entry, self._typing_in = entry, None
            self.changed.emit()

    def change(self, draft: Draft, field: KeyPath = (), entry: int | None = None) -> None:
        """Changes to one field, one after another, are undone together."""
        if draft == self.draft:
            return
        place = self.entry if entry is None else entry, field
        if not field or (self.entry, field) != self._typing_in:
            self._done = [*self._done[-_MOST_STEPS:], _Step(self.draft, self.entry, field)]
        self._typing_in = place
        self._undone.clear()
        self._take(draft, place[0])

    def before_typing_in(self, field: KeyPath) -> Draft:
        """Each key is applied to this, so a line that is emptied and typed again keeps its place."""
        return self._done[-1].draft if self._done and self._typing_in == (self.entry, field) else self.draft

    def end_step(self) -> None:
        self._typing_in = None

    def undo(self) -> KeyPath:
        """Returns the field that was changed, if it was one."""
        return self._step(self._done, self._undone)

    def redo(self) -> KeyPath:
        return self._step(self._undone, self._done)

    def _step(self, source: list[_Step], target: list[_Step]) -> KeyPath:
        if not source:
            return ()
        step = source.pop()
        target.append(_Step(self.draft, step.entry if step.field else self.entry, step.field))
        self._typing_in = None
        self._take(step.draft, step.entry)
        return step.field

    def _take(self, draft: Draft, entry: int) -> None:
        shifted = len(draft.blocks) != len(self.draft.blocks) or entry != self.entry
        self.draft, self.entry = draft, min(entry, len(draft.blocks) - 1)
        if shifted:
            self.remarks = {}  # they would stand beside other cards
        if not self._saving.isActive():  # or steady typing would put it off for ever
            self._saving.start(_SAVE_MS)
        self._checking.start()
        self.changed.emit()

    def save(self) -> bool:
        self._saving.stop()
        try:
            if self.draft != self._saved and (theirs := self._file.write(self.draft)):
                self.displaced.emit(theirs)
            self._saved, self.trouble = self.draft, ""
        except FileError as fault:
            self.trouble = str(fault)
            self._saving.start(_RETRY_MS)
        self.kept.emit()
        return not self.trouble

    def look_again(self) -> None:
        """At the disk. A change that was made in another program comes in as one that can be undone."""
        self._others = own_files(self.home.cards)
        with suppress(FileError):
            if self.draft == self._saved and (theirs := self._file.read_if_changed()):
                self._saved = theirs
                self.change(theirs)
        self.check()

    def check(self) -> None:
        self._checking.stop()
        started = time.perf_counter()
        self.own = as_if_on(OwnFile(self.path, self.draft.text), self._others, self.home.cards)
        self.remarks = remarks_by_entry(self.draft, self.verdict, self.own)
        # A huge set is checked in the longer pauses only.
        self._checking.setInterval(max(_CHECK_MS, round(3000 * (time.perf_counter() - started))))
        self.checked.emit()

    def card(self, index: int) -> tuple[Card | None, list[Diagnostic]]:
        """As much of it as can be read, and its own faults."""
        findings = Diagnostics()
        with suppress(FileError):
            top = top_table({"card": [self.draft.data(index)]}, SourceFile("", findings))
            card = read_cards(top, TokenNames.of(self.tools))[0].card
            return self.shown(CardSet("", "", self.kind, (card,))).cards[0], findings.faults
        return None, findings.faults

    def shown(self, card_set: CardSet) -> CardSet:
        return with_pictures_from(card_set, self.path.parent, self.home.cards)

    def tool(self, index: int) -> Tool | None:
        entry = dict(self.draft.data(index))
        name = entry.pop("name")
        table: Data = {"tool": {other: {} for other in self.tools} | {name: entry}}
        with suppress(FileError):
            return read_kit(top_table(table, SourceFile("", Diagnostics()))).tools.get(name)
        return None
