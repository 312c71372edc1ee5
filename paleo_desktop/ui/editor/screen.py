"""Defines the editor's main screen, with the list of entries, the form and the preview."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import FileError, KeyPath
from paleo_desktop.files.base.names import fold
from paleo_desktop.files.custom.draft import HEAD, Draft, EntryKind
from paleo_desktop.files.sheets.pasting import with_rows
from paleo_desktop.files.toml.fields import whole_number
from paleo_desktop.ui.art.backdrops.cave import paint_wall
from paleo_desktop.ui.art.palette import DIM, GOOD_ON_DARK, WARNING_ON_DARK
from paleo_desktop.ui.editor import autofill, choices
from paleo_desktop.ui.editor.document import Document
from paleo_desktop.ui.editor.entry_items import entry_items
from paleo_desktop.ui.editor.field_specs import FieldKind
from paleo_desktop.ui.editor.fields import ButtonField, FormField, TextField, pasted_rows
from paleo_desktop.ui.editor.form import Form
from paleo_desktop.ui.editor.form_rows import form_rows
from paleo_desktop.ui.editor.help_bar import HelpBar
from paleo_desktop.ui.editor.keys import EditorCommand, claims_key, command_of, key_of
from paleo_desktop.ui.editor.preview import PreviewPanel
from paleo_desktop.ui.editor.spreadsheets import first_lines
from paleo_desktop.ui.editor.widgets.list_view import ListView
from paleo_desktop.ui.editor.widgets.picker import Picker
from paleo_desktop.ui.widgets.controls import Button, Label
from paleo_desktop.ui.widgets.panels import paint_dots, paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.custom_sets import fault_count
from paleo_desktop.words.i18n import _

_PANELS = (QRectF(8, 60, 236, 588), QRectF(252, 60, 660, 588), QRectF(920, 60, 352, 588))
_PICKER_X = 470  # A picker centred here leaves the preview visible.


class EditorScreen(Screen):
    """This screen edits one document, and sends a signal for whatever needs another screen."""

    picker_requested = Signal(object)
    try_requested = Signal()
    simulate_requested = Signal()
    text_requested = Signal()
    picture_requested = Signal()
    photos_requested = Signal()
    print_requested = Signal()
    secret_requested = Signal(int)
    message = Signal(str)
    paste_refused = Signal(str)
    toast_across, toast_above = 0.46, 0.18

    def __init__(self, document: Document) -> None:
        super().__init__(_("Card editor"))
        self.document = document
        cards = document.draft.entry_kind is EntryKind.CARDS
        self.entry_list, self.form = ListView(_("List"), 36, 24, movable=True), Form()
        self.help_bar, self.preview = HelpBar(), PreviewPanel()
        self.help_bar.lists_cards = cards
        self._name, self._state = Label(size=24, heading=True), Label(size=15, colour=DIM)
        self._undo = self._button(_("Undo"), EditorCommand.UNDO)
        self._redo = self._button(_("Redo"), EditorCommand.REDO)
        self._try = self._button(_("Try this card"), EditorCommand.TRY, primary=True)
        self._faults = Button("", self.go_to_fault)
        adding = {
            EntryKind.CARDS: _("Add a card"),
            EntryKind.TOOLS: _("Add a tool"),
            EntryKind.LEVELS: _("Add a level"),
        }
        self._duplicate = self._button(_("Duplicate"), EditorCommand.DUPLICATE)
        self._delete = Button(_("Delete"), self._delete_entry)
        self.place(Button(_("Back"), self.escaped.emit), 3, 6, 104, 50)
        self.place(self._name, 118, 5, 330, 30)
        self.place(self._state, 118, 33, 400, 21)
        self.place(self._faults, 452, 6, 124, 50)
        self.place(self._undo, 574, 6, 116, 50)
        self.place(self._redo, 686, 6, 116, 50)
        self.place(Button(_("As text"), self._after_typing(self.text_requested.emit)), 802, 6, 115, 50)
        if cards:
            self.place(self._try, 915, 6, 182, 50)
        if document.draft.entry_kind is not EntryKind.LEVELS:
            self.place(
                Button(_("Play 100 games"), self._after_typing(self.simulate_requested.emit)),
                1093,
                6,
                184,
                50,
            )
        self.place(self._button(adding[document.draft.entry_kind], EditorCommand.ADD), 13, 550, 226, 50)
        self.place(self._duplicate, 13, 597, 126, 46)
        self.place(self._delete, 135, 597, 104, 46)
        if cards:
            self.place(Button(_("Photos…"), self._after_typing(self.photos_requested.emit)), 13, 64, 126, 46)
            self.place(Button(_("Print…"), self._after_typing(self.print_requested.emit)), 135, 64, 104, 46)
        self.place(self.entry_list, 16, 112 if cards else 70, 226, 436 if cards else 478)
        self.place(self.form, 266, 68, 644, 466)
        self.place(self.help_bar, 266, 546, 634, 96)
        self.place(self.preview, 928, 68, 338, 574)
        self._connect()
        self._present()

    def _button(self, text: str, command: EditorCommand, *, primary: bool = False) -> Button:
        button = Button(text, lambda: self.execute(command), primary=primary)
        button.setToolTip(key_of(command))
        return button

    def _after_typing(self, action: Callable[[], object]) -> Callable[[], None]:
        def act() -> None:
            self.form.finish()
            action()

        return act

    def _connect(self) -> None:
        self.document.changed.connect(self._present)
        self.document.checked.connect(self._present_faults)
        self.document.save_finished.connect(self._present_state)
        self.form.edited.connect(self.put)
        self.form.left.connect(self._leave_field)
        self.form.entered.connect(self._enter_field)
        self.form.pressed.connect(self._press)
        self.entry_list.currentRowChanged.connect(lambda row: self.document.open(row - 1))
        self.entry_list.chosen.connect(lambda _row: self.focus_first())
        self.entry_list.dragged.connect(lambda _row, to: self._move(to - 1, ("#drag",)))
        self.entry_list.deleted.connect(self._delete_entry)

    def focus_first(self) -> None:
        if self.form.fields:
            self.form.focus(next(iter(self.form.fields)))
        else:
            self.entry_list.setFocus()

    def _enter_field(self, field: FormField) -> None:
        self.first_focus = field
        self.help_bar.set_field(field)

    def _present(self) -> None:
        document = self.document
        value_of = partial(document.draft.get, document.entry)
        self.form.present(
            form_rows(document), value_of, document.tools, document.errors.get(document.entry, ())
        )
        if self.first_focus not in self.form.fields.values():
            self.first_focus = next(iter(self.form.fields.values()), self.entry_list)
        self.help_bar.set_field(self.form.focused)
        self._present_outside_form()

    def _present_faults(self) -> None:
        if not isinstance(self.form.focused, TextField):
            self._present()
        else:  # Refilling the form would disturb the typing.
            self.form.show_errors(self.document.errors.get(self.document.entry, ()))
            self._present_outside_form()

    def _present_outside_form(self) -> None:
        document = self.document
        self.entry_list.present(entry_items(document), document.entry + 1)
        self.preview.present(document)
        self._name.setText(document.title)
        for button, usable in (
            (self._undo, document.can_undo),
            (self._redo, document.can_redo),
            *((each, document.entry != HEAD) for each in (self._try, self._duplicate, self._delete)),
        ):
            if button.hasFocus() and not usable:
                self.entry_list.setFocus()
            button.setEnabled(usable)
        self._present_state()

    def _present_state(self) -> None:
        faults = len(self.document.load_result.faults)
        self._faults.setText(fault_count(faults))
        self._faults.setVisible(bool(faults))
        if self.document.save_error:
            text, colour = _("Not saved: the disk refuses. Trying again…"), WARNING_ON_DARK
        elif faults:
            text, colour = _("Saved as you type. Not playable yet."), WARNING_ON_DARK
        else:
            text, colour = _("Saved as you type. No faults."), GOOD_ON_DARK
        self._state.colour = colour
        self._state.setText(text)

    def put(self, path: KeyPath, value: object) -> None:
        self.document.change(autofill.with_value(self.document, path, value), path)
        if isinstance(self.form.fields.get(path), ButtonField):
            self.document.end_undo_step()

    def _leave_field(self, path: KeyPath, before: object) -> None:
        self.document.change(autofill.on_leaving(self.document, path, before), path)
        self.document.end_undo_step()

    def _press(self, button: ButtonField) -> None:
        self.form.finish()
        document, spec = self.document, button.spec
        if button.focusPolicy() != Qt.FocusPolicy.NoFocus:
            self.first_focus = button
        if spec.kind is not FieldKind.BUTTON:
            takes_any = spec.kind is FieldKind.OPEN_CHOICE
            picker = Picker(
                spec.caption, spec.choices, button.choice.value, takes_any=takes_any, across=_PICKER_X
            )
            picker.picked.connect(lambda value: self.put(spec.path, value or None))
            self.picker_requested.emit(picker)
            return
        match spec.path:
            case ("action", int(row), "!drop"):
                document.change(document.draft.without_action(document.entry, row))
            case ("action", int(row), "!raise"):
                document.change(document.draft.with_action_moved(document.entry, row, row - 1))
            case ("action", row, "!secret"):
                self.secret_requested.emit(
                    whole_number(document.draft.get(document.entry, ("action", row, "gain", "secret")))
                )
            case ("art", "!figure"):
                picker = Picker(_("Add a figure"), choices.figures(), across=_PICKER_X)
                picker.picked.connect(self._add_figure)
                self.first_focus = self.form.fields["art", "figures"]
                self.picker_requested.emit(picker)
            case _ if document.draft.get(document.entry, ("art", "picture")) is None:
                self.picture_requested.emit()
            case _:
                document.change(document.draft.put(document.entry, ("art", "picture"), None))

    def _add_figure(self, name: str) -> None:
        before = self.document.draft.get(self.document.entry, ("art", "figures"))
        figures = before if isinstance(before, list) else [before] * bool(before)
        self.document.change(
            self.document.draft.put(self.document.entry, ("art", "figures"), [*figures, name])
        )

    def execute(self, command: EditorCommand) -> None:
        document, form = self.document, self.form
        form.finish()
        entry, field = document.entry, form.focused
        match command:
            case EditorCommand.UNDO | EditorCommand.REDO:
                if changed := document.undo() if command is EditorCommand.UNDO else document.redo():
                    form.focus(changed)
            case EditorCommand.ADD if (
                document.draft.readable and len(document.draft.blocks) < limits.CARDS_IN_FILE
            ):
                at = entry + 1 if entry != HEAD else len(document.draft.blocks)
                self._insert(autofill.with_new_entry(document, at), at)
            case EditorCommand.DUPLICATE if entry != HEAD:
                self._insert(autofill.with_duplicate(document, entry), entry + 1)
            case EditorCommand.PREVIOUS | EditorCommand.NEXT:
                document.open(entry + (1 if command is EditorCommand.NEXT else -1))
                if field and field.spec.path in form.fields:
                    form.focus(field.spec.path)
            case EditorCommand.MOVE_UP | EditorCommand.MOVE_DOWN:
                self._move(entry + (1 if command is EditorCommand.MOVE_DOWN else -1))
            case EditorCommand.TRY if entry != HEAD and document.draft.entry_kind is EntryKind.CARDS:
                self.try_requested.emit()
            case EditorCommand.SAVE:
                self.message.emit(
                    _("Saved. Every change is saved as you type.") if document.save() else document.save_error
                )
            case EditorCommand.LIST:
                self.entry_list.setFocus()
            case EditorCommand.PICTURE:
                form.focus(("art", "figures"))
            case EditorCommand.ACTION_1 | EditorCommand.ACTION_2 | EditorCommand.ACTION_3:
                rows = [path for path in form.fields if path[0] == "action" and path[2] == "needs"]
                if wanted := rows[: command.value - EditorCommand.ACTION_1.value + 1]:
                    form.focus(wanted[-1])

    def _paste(self, rows: str) -> None:
        self.form.finish()
        document = self.document
        try:
            merged = with_rows(
                document.draft, rows, document.kind, document.tools, autofill.taken_ids(document)
            )
        except FileError as fault:
            self.paste_refused.emit(first_lines(fault.faults))
            return
        document.change(merged.draft, entry=min(merged.records, default=document.entry))
        said = _("Added: {added}. Changed: {changed}. Undo takes the rows back.")
        self.message.emit(said.format(added=merged.added, changed=len(merged.changed)))

    def _insert(self, draft: Draft, at: int) -> None:
        self.document.change(draft, entry=at)
        self.focus_first()

    def _move(self, to: int, undo_group: KeyPath = ()) -> None:
        document = self.document
        if document.entry != HEAD and 0 <= to < len(document.draft.blocks):
            document.change(document.draft.moved(document.entry, to), undo_group, to)

    def _delete_entry(self) -> None:
        document = self.document
        if document.entry != HEAD:
            name = self.entry_list.entries[document.entry + 1].title
            document.change(document.draft.without(document.entry))
            self.message.emit(_("{name} is deleted. Undo brings it back.").format(name=name))

    def go_to_fault(self) -> None:
        """Open the next entry that has a fault, wrapping round at the end, and focus its field."""
        self.form.finish()
        document = self.document
        document.check()
        if faulty := document.faulty_entries:
            document.open(min(faulty, key=lambda entry: (entry <= document.entry, entry)))
            self.focus_first()
            self.form.focus(next(each.path for each in document.errors[document.entry] if each.is_fault))

    def open_card(self, card_id: str, path: KeyPath = ()) -> None:
        ids = [
            fold(str(self.document.draft.get(at, ("id",)))) for at in range(len(self.document.draft.blocks))
        ]
        if fold(card_id) in ids:
            self.document.open(ids.index(fold(card_id)))
            self.form.focus(path)

    def event(self, event: QEvent) -> bool:
        return claims_key(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if command := command_of(event):
            self.execute(command)
        elif rows := pasted_rows(event, self.focusWidget()):
            self._paste(rows)
        else:
            super().keyPressEvent(event)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        for panel in _PANELS:
            paint_panel(painter, panel)
        paint_dots(painter, 268, 896, 539)
