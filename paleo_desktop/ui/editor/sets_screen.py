"""Defines the My cards screen, which lists the user's own sets."""

from pathlib import Path

from PySide6.QtCore import QRectF, Signal, SignalInstance
from PySide6.QtGui import QPainter

from paleo_desktop.files.custom.merged_box import LoadResult, MergedBox, with_pictures_from
from paleo_desktop.model.cards import SetKind
from paleo_desktop.ui.art.backdrops.cave import glow, paint_figure, paint_heading, paint_wall
from paleo_desktop.ui.art.icons import paint_token
from paleo_desktop.ui.art.looks import Look
from paleo_desktop.ui.art.palette import DIM, GOLD, WARNING_ON_DARK
from paleo_desktop.ui.editor.choices import cover, icon
from paleo_desktop.ui.editor.field_errors import fault_lines
from paleo_desktop.ui.editor.listing import file_summary, file_title, status_sentence
from paleo_desktop.ui.editor.widgets.card_fan import CardFan
from paleo_desktop.ui.editor.widgets.list_view import ListItem, ListView
from paleo_desktop.ui.editor.widgets.paint import NORMAL_TEXT, WrappedLabel
from paleo_desktop.ui.widgets.controls import CENTRE, TOP, Button, Label, Switch
from paleo_desktop.ui.widgets.panels import paint_dots, paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.custom_sets import fault_count
from paleo_desktop.words.i18n import N_, _, ngettext, pgettext
from paleo_desktop.words.nouns import join_sentences

_LEFT, _WIDTH = 652, 556
_MAX_FAULTS = 3
_USES_TOP, _USE_HEIGHT = 126, 144
_USES = (
    (
        "craft",
        N_("Make your own"),
        N_("Write a module, try each card on a table, and let the computer play it a hundred times."),
    ),
    (
        "cards",
        N_("Play your printed box"),
        N_("Under My boxes, type or import its cards. Play as soon as one scenario is in."),
    ),
    (
        "help",
        N_("Share with friends"),
        N_("Has a friend sent you a set? Drop the file on this window."),
    ),
)


class SetsScreen(Screen):
    """This screen describes the selected set, and sends a signal for each action on it."""

    new_requested = Signal()
    boxes_requested = Signal()
    import_requested = Signal()
    print_requested = Signal()
    folder_requested = Signal()
    edit_requested = Signal(Path)
    play_requested = Signal(Path)
    simulate_requested = Signal(Path)
    export_requested = Signal(Path)
    delete_requested = Signal(Path)
    switched = Signal(Path, bool)
    toast_across, toast_above = 0.29, 0.16

    def __init__(self, root: Path) -> None:
        super().__init__(_("My cards"))
        self._root = root
        self._merged_box: MergedBox | None = None
        self.set_list = ListView(_("My sets"), 76, 96)
        self._name, self._role = Label(size=28, colour=GOLD, heading=True), Label(size=19)
        self._effect, self._cards = Label(colour=DIM, align=TOP), CardFan()
        self._faults = WrappedLabel(NORMAL_TEXT + 2, WARNING_ON_DARK)
        self._switch, self._switch_name = (
            Switch(_("In new games")),
            Label(_("In new games"), 19, heading=True),
        )
        self._edit = self._button(_("Edit"), self.edit_requested, primary=True)
        self._play = self._button(_("Play it"), self.play_requested)
        self._simulate = self._button(_("Play 100 games"), self.simulate_requested)
        self._export = self._button(_("Export…"), self.export_requested)
        self._delete = self._button(_("Delete"), self.delete_requested)
        self._new = Button(_("New set"), self.new_requested.emit, icon="craft")
        self._welcome: list[Label] = []
        self._heading = Label(size=38, heading=True, align=CENTRE)
        self._boxes = Button(_("My boxes"), self.boxes_requested.emit, icon="cards")
        self.place(self._heading, 490, 22, 300, 52)
        self.place(self.set_list, 62, 98, 540, 452)
        self._add_welcome()
        self.place(self._name, _LEFT, 98, _WIDTH, 40)
        self.place(self._role, _LEFT, 138, _WIDTH, 28)
        self.place(self._effect, _LEFT, 186, _WIDTH, 64)
        self.place(self._faults, _LEFT, 252, _WIDTH, 176)
        self.place(self._cards, _LEFT, 250, _WIDTH, 184)
        self.place(self._edit, _LEFT - 5, 434, 180, 60)
        self.place(self._play, _LEFT + 175, 434, 160, 60)
        self.place(self._simulate, _LEFT + 335, 434, 226, 60)
        self.place(self._switch_name, _LEFT, 500, 130, 46)
        self.place(self._switch, _LEFT + 130, 498, 130, 52)
        self.place(self._export, _LEFT + 275, 498, 150, 52)
        self.place(self._delete, _LEFT + 425, 498, 136, 52)
        self.place(self._new, 977, 578, 260, 68)
        self.place(Button(_("Import…"), self.import_requested.emit), 797, 583, 170, 58)
        self.place(Button(_("Show the folder"), self.folder_requested.emit), 567, 583, 230, 58)
        self.place(self._boxes, 1047, 26, 190, 54)
        self.place(Button(_("Print…"), self.print_requested.emit), 215, 583, 160, 58)
        self.place(Button(_("Back"), self.escaped.emit), 43, 583, 170, 58)
        self.set_list.currentRowChanged.connect(self._describe)
        self.set_list.chosen.connect(self._edit.click)
        self.set_list.deleted.connect(self._delete.click)
        self._switch.used.connect(self._emit_switched)

    def _add_welcome(self) -> None:
        for row, (_icon, title, text) in enumerate(_USES):
            top = _USES_TOP + row * _USE_HEIGHT
            self._welcome += (Label(_(title), 25, GOLD, heading=True), Label(_(text), 20, align=TOP, most=22))
            self.place(self._welcome[-2], _LEFT + 104, top, _WIDTH - 104, 36)
            self.place(self._welcome[-1], _LEFT + 104, top + 36, _WIDTH - 104, 92)

    def _button(self, text: str, signal: SignalInstance, *, primary: bool = False) -> Button:
        return Button(
            text, lambda: signal.emit(self.chosen.file.path) if self.chosen else None, primary=primary
        )

    def _emit_switched(self) -> None:
        if self.chosen:
            self.switched.emit(self.chosen.file.path, self._switch.isChecked())

    @property
    def chosen(self) -> LoadResult | None:
        results, row = self._merged_box.results if self._merged_box else (), self.set_list.currentRow()
        return results[row] if 0 <= row < len(results) else None

    def present(self, merged_box: MergedBox, chosen: Path | None = None) -> None:
        chosen = chosen or (self.chosen.file.path if self.chosen else None)
        self._merged_box = merged_box
        self._heading.setText(merged_box.box.name or _("My cards"))
        self._boxes.setVisible(merged_box.manifest is None)
        paths = [result.file.path for result in merged_box.results]
        self.set_list.present(
            [self._item(each) for each in merged_box.results], paths.index(chosen) if chosen in paths else 0
        )
        self.set_list.setVisible(bool(paths))
        for label in self._welcome:
            label.setVisible(not paths)
        self._new.primary = not paths
        self.first_focus = self.set_list if paths else self._new
        self._describe()

    def _item(self, result: LoadResult) -> ListItem:
        state = (
            fault_count(len(result.faults))
            if result.faults
            else ""
            if result.file.on
            else pgettext("a switch", "Off")
        )
        return ListItem(
            file_title(result),
            self._picture(result),
            state,
            file_summary(result),
            bool(result.faults),
            not result.file.on,
        )

    def _picture(self, result: LoadResult) -> Look:
        if card_set := result.card_set:
            return cover(with_pictures_from(card_set, result.file.path.parent, self._root))
        return icon("any_tool" if result.file.is_tools else "victory" if result.file.is_levels else "card")

    def _describe(self) -> None:
        result = self.chosen
        for part in (
            self._name,
            self._role,
            self._effect,
            self._faults,
            self._cards,
            self._switch,
            self._switch_name,
            self._edit,
            self._export,
            self._delete,
        ):
            part.setVisible(result is not None)
        in_use = result is not None and result.in_use
        self._play.setVisible(in_use)
        self._simulate.setVisible(in_use and result is not None and not result.file.is_levels)
        self.update()
        if result is None or self._merged_box is None:
            return
        self._name.setText(file_title(result))
        self._role.setText(file_summary(result))
        about = result.card_set.text if result.card_set and not result.faults else ""
        self._effect.setText(join_sentences([status_sentence(result, self._merged_box), about]))
        self._switch.setChecked(result.file.on)
        faults = fault_lines(result, self._merged_box) if result.faults else []
        if (more := len(faults) - _MAX_FAULTS) > 0:
            faults[_MAX_FAULTS:] = [
                ngettext("There is {count} more.", "There are {count} more.", more).format(count=more)
            ]
        self._faults.setText("\n".join(f"• {fault}" for fault in faults))
        self._faults.setVisible(bool(faults))
        self._edit.setText(_("Mend it") if faults else _("Edit"))
        card_set = result.card_set
        shows = card_set is not None and card_set.kind is not SetKind.SECRETS and not faults
        self._cards.setVisible(shows)
        if card_set and shows:
            self._cards.present(with_pictures_from(card_set, result.file.path.parent, self._root).cards)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
        paint_panel(painter, QRectF(48, 84, 560, 480))
        paint_panel(painter, QRectF(628, 84, 604, 480))

    def paint_changing(self, painter: QPainter) -> None:
        if self.chosen:
            paint_dots(painter, _LEFT, _LEFT + _WIDTH, 175)
            return
        glow(painter, 328, 330, 250, 210, "#e08a34", 0.55)
        paint_figure(painter, "painter", 328, 500, 350)
        for row, (name, _title, _text) in enumerate(_USES):
            paint_token(painter, name, QRectF(_LEFT + 6, _USES_TOP + row * _USE_HEIGHT + 6, 76, 76))
