"""Shows how much of the printed game an owner's box has, and what it borrows."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QPainter

from paleo_desktop.files.base import limits
from paleo_desktop.files.custom.merged_box import MergedBox
from paleo_desktop.files.custom.owners_boxes import Part, missing_from, parts_of
from paleo_desktop.ui.art.backdrops.cave import paint_heading, paint_wall
from paleo_desktop.ui.art.controls import rounded
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, SHADE, WARNING_ON_DARK
from paleo_desktop.ui.editor.choices import KIND_ICONS
from paleo_desktop.ui.screens.new_game.custom_sets import with_own_levels
from paleo_desktop.ui.widgets.controls import CENTRE, Button, Field, Label, Switch
from paleo_desktop.ui.widgets.panels import paint_dots, paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.custom_sets import fault_count, part_name
from paleo_desktop.words.i18n import _, ngettext, pgettext
from paleo_desktop.words.nouns import join_and, join_sentences

_PANEL = QRectF(48, 84, 1184, 490)
_COLUMNS, _ROWS, _TOP, _ROW = (66, 656), 8, 190, 47
_PROGRESS, _PROGRESS_WIDTH, _BORROW, _BORROW_WIDTH = 204, 222, 436, 122


class BoxScreen(Screen):
    """This screen has a row for each part of the printed game, which opens it or borrows ours."""

    part_requested = Signal(object)  # a Part
    borrow_changed = Signal(str, bool)
    renamed = Signal(str)
    levels_requested = Signal()
    sets_requested = Signal()
    import_requested = Signal()
    export_requested = Signal()
    delete_requested = Signal()
    play_requested = Signal()
    toast_across, toast_above = 0.5, 0.16

    def __init__(self, own: MergedBox) -> None:
        super().__init__(_("My box"))
        self._parts = parts_of(own)
        self.place(Label(_("My box"), 38, heading=True, align=CENTRE), 490, 22, 300, 52)
        self._name = Field(_("Name of the box"), _("Name of the box"), limits.NAME_LENGTH)
        self._name.editingFinished.connect(self.finish)
        self._status = Label(size=18, most=19)
        self.place(self._name, 72, 104, 330, 42)
        self.place(self._status, 422, 94, 790, 62)
        for left in _COLUMNS:
            self.place(
                Label(pgettext("how many cards are typed in", "Entered"), colour=DIM, most=17),
                left + _PROGRESS,
                166,
                _PROGRESS_WIDTH,
                24,
            )
            borrow = Label(_("Borrow ours"), colour=DIM, align=CENTRE, most=17)
            self.place(borrow, left + _BORROW, 166, _BORROW_WIDTH, 24)
        self._rows = [self._add_row(index) for index in range(len(self._parts))]
        self._play = Button(_("Play"), self.play_requested.emit, icon="torch", primary=True)
        self.place(self._play, 1057, 581, 180, 66)
        self.place(Button(_("All its sets"), self.sets_requested.emit), 879, 585, 174, 58)
        self.place(Button(_("Import…"), self.import_requested.emit), 727, 585, 152, 58)
        self.place(Button(_("Export…"), self.export_requested.emit), 575, 585, 152, 58)
        self.place(Button(_("Levels"), self.levels_requested.emit), 441, 585, 134, 58)
        self.place(Button(_("Delete the box"), self.delete_requested.emit), 193, 585, 210, 58)
        self.place(Button(_("Back"), self.escaped.emit), 43, 585, 150, 58)
        self.first_focus = self._name
        self.present(own)

    def _add_row(self, index: int) -> tuple[Label, Switch]:
        part, (left, top) = self._parts[index], _corner(index)
        icon = KIND_ICONS[part.original.kind] if part.original else "any_tool"
        button = Button(_title(part), lambda: self.part_requested.emit(self._parts[index]), icon=icon)
        count, switch = Label(most=18), Switch(_("Borrow ours: {part}").format(part=_title(part)))
        switch.used.connect(lambda: self.borrow_changed.emit(part.id, switch.isChecked()))
        self.place(button, left, top, 194, _ROW)
        self.place(count, left + _PROGRESS, top + 3, _PROGRESS_WIDTH, 25)
        self.place(switch, left + _BORROW, top, _BORROW_WIDTH, _ROW)
        return count, switch

    def finish(self) -> None:
        """Send the name, if it has been changed."""
        if self._name.isModified():
            self._name.setModified(False)
            self.renamed.emit(" ".join(self._name.text().split()))

    def present(self, own: MergedBox) -> None:
        self._parts = parts_of(own)
        if not self._name.isModified():
            self._name.setText(own.box.name)
        for part, (count, switch) in zip(self._parts, self._rows, strict=True):
            faults = sum(len(result.faults) for result in part.files)
            said = _("{count} of {printed}, with {faults}") if faults else _("{count} of {printed}")
            count.colour = WARNING_ON_DARK if faults else BONE if part.entered else DIM
            count.setText(said.format(count=part.entered, printed=part.printed, faults=fault_count(faults)))
            switch.setChecked(part.borrowed)
        self._status.setText(_status(own, self._parts))
        self._play.primary = not missing_from(own)
        self._play.update()
        self.update()

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
        paint_panel(painter, _PANEL)
        paint_dots(painter, 72, 1208, 160)

    def paint_changing(self, painter: QPainter) -> None:
        for index, part in enumerate(self._parts):
            left, top = _corner(index)
            bar = QRectF(left + _PROGRESS, top + 30, _PROGRESS_WIDTH, 8)
            painter.fillPath(rounded(bar, 4), QColor(SHADE))
            if part.entered:
                bar.setWidth(max(8, bar.width() * min(1, part.entered / part.printed)))
                painter.fillPath(rounded(bar, 4), QColor(GOLD))


def _corner(index: int) -> tuple[int, int]:
    return _COLUMNS[index // _ROWS], _TOP + index % _ROWS * _ROW


def _title(part: Part) -> str:
    return part_name(part.original) if part.original else _("Tools")


def _status(own: MergedBox, parts: list[Part]) -> str:
    sets = [part for part in parts if part.original]
    entered = _("You have entered {count} of the printed game’s {printed} cards.").format(
        count=sum(min(part.entered, part.printed) for part in sets),
        printed=sum(part.printed for part in sets),
    )
    sentences = [entered]
    if missing := missing_from(own):
        sentences.append(_("To be played, the box still needs {things}.").format(things=join_and(missing)))
    else:
        levels = len(with_own_levels(own.box).levels)
        ready = ngettext("{count} level is ready to play.", "{count} levels are ready to play.", levels)
        sentences.append(ready.format(count=levels))
    if broken := sum(bool(result.faults) for result in own.results if result.file.on):
        left_out = ngettext(
            "{count} set with faults is left out.", "{count} sets with faults are left out.", broken
        )
        sentences.append(left_out.format(count=broken))
    if own.left_out:
        lacking = _("Your tool table lacks a tool for what you borrow: {sets}.")
        sentences.append(lacking.format(sets=join_and(each.id for each in own.left_out)))
    if own.manifest_faults:
        sentences = [_("The file box.toml has a fault: {fault}").format(fault=own.manifest_faults[0].cause)]
    return join_sentences(sentences)
