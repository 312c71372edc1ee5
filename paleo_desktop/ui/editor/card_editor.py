"""The page called My cards, which holds all the screens of the card editor."""

from collections.abc import Callable
from functools import partial
from os.path import isdir
from pathlib import Path

from attrs import evolve
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.loader import TOOLS_FILE, load_box
from paleo_desktop.files.box.manifest import Manifest
from paleo_desktop.files.custom.draft import HEAD, EntryKind
from paleo_desktop.files.custom.merged_box import LoadResult, MergedBox, load_own_box
from paleo_desktop.files.custom.owners_boxes import (
    Part,
    box_names,
    create_box,
    for_trials,
    missing_from,
    write_manifest,
)
from paleo_desktop.files.custom.templates import copy_file, start_levels, start_set
from paleo_desktop.files.custom.user_sets import set_aside_user_file, switch
from paleo_desktop.files.preferences import Guidance, Preferences
from paleo_desktop.files.sheets.formats import is_sheet
from paleo_desktop.model.cards import CardSet, SetKind
from paleo_desktop.session.new_game import trial_session
from paleo_desktop.session.session import Session
from paleo_desktop.ui.editor import autofill, templates
from paleo_desktop.ui.editor.box_screen import BoxScreen
from paleo_desktop.ui.editor.choices import PickerOption, icon
from paleo_desktop.ui.editor.document import Document
from paleo_desktop.ui.editor.import_export import ImportExport, switch_on, switched_off
from paleo_desktop.ui.editor.keys import command_of
from paleo_desktop.ui.editor.listing import file_title
from paleo_desktop.ui.editor.photos.photo_files import is_photo
from paleo_desktop.ui.editor.photos.screen import PhotosScreen
from paleo_desktop.ui.editor.printing.printables import printables
from paleo_desktop.ui.editor.printing.screen import PrintScreen
from paleo_desktop.ui.editor.sandbox_screen import SandboxScreen
from paleo_desktop.ui.editor.screen import EditorScreen
from paleo_desktop.ui.editor.sets_screen import SetsScreen
from paleo_desktop.ui.editor.simulation_screen import SimulationScreen, scenarios_with
from paleo_desktop.ui.editor.spreadsheets import Imported
from paleo_desktop.ui.editor.text_page import TextPage
from paleo_desktop.ui.editor.widgets.picker import Picker
from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.ui.widgets.frame import Frame
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.nouns import join_and
from paleo_desktop.words.printed import title_of


class CardEditor(QWidget):
    """Shows the editor's screens one at a time, and keeps the documents that they edit."""

    escaped = Signal()
    game_requested = Signal(Session)
    scenario_requested = Signal(object, str)  # its modules and its box's id, for the new-game screen
    folder_requested = Signal(Path)
    rule_requested = Signal(str)
    screen_changed = Signal()

    def __init__(self, frame: Frame, home: UserDirs) -> None:
        super().__init__()
        self._frame, self._home = frame, home
        self._preferences = Preferences()
        self._import_export = ImportExport(frame, home)
        self._documents: dict[Path, Document] = {}  # kept, with what can be undone, until the program ends
        self._screens: list[Screen] = []  # the last is on top
        self._box_screen: BoxScreen | None = None  # It is there while an owner's box is open.
        self._my_cards = self.sets_screen = self._make_sets_screen()
        self._my_cards.escaped.connect(self.escaped)
        self.screen_changed.connect(self._place_toast)
        self._list()
        self._push(self._my_cards)

    def _make_sets_screen(self) -> SetsScreen:
        home = self._home
        sets_screen = SetsScreen(home.cards)
        sets_screen.boxes_requested.connect(self._choose_box)
        sets_screen.new_requested.connect(
            lambda: templates.choose_template(
                home.cards,
                self._merged_box,
                self._pick,
                self._begin,
                self._import_export.spreadsheets.save_template,
            )
        )
        sets_screen.import_requested.connect(lambda: self._import_export.choose_set(self.take_in))
        sets_screen.folder_requested.connect(lambda: self.folder_requested.emit(home.cards))
        sets_screen.edit_requested.connect(self._edit_from_list)
        sets_screen.play_requested.connect(self._play)
        sets_screen.simulate_requested.connect(
            lambda _path: self._simulate(self._merged_box, sets_screen.chosen)
        )
        sets_screen.export_requested.connect(self._export)
        sets_screen.print_requested.connect(lambda: self._print(self._merged_box, sets_screen.chosen))
        sets_screen.delete_requested.connect(self._ask_to_delete)
        sets_screen.switched.connect(self._switch)
        return sets_screen

    @property
    def showing(self) -> Screen:
        return self._screens[-1]

    @property
    def document(self) -> Document | None:
        """The document that Undo would act on."""
        return self.showing.document if isinstance(self.showing, EditorScreen | TextPage) else None

    def set_preferences(self, preferences: Preferences) -> None:
        self._preferences = preferences
        for screen in self._screens:
            screen.set_text_scale(preferences.text_size.scale)

    def renew_screens(self) -> None:
        """Make the screens again in a new language. One whose work is not in a document stays as it is."""
        self.save()
        old, self._screens = self._screens, []
        box_id, chosen = self._home.box, self.sets_screen.chosen
        self._work_in("")
        self._box_screen, self._my_cards = None, self._make_sets_screen()
        self._my_cards.escaped.connect(self.escaped)
        self.sets_screen = self._my_cards
        self._list(chosen.file.path if chosen else None)
        self._push(self._my_cards)
        self.open_box(box_id)
        for screen in old:
            if isinstance(screen, PhotosScreen | PrintScreen | SandboxScreen | SimulationScreen):
                self.showing.hide()
                self._screens.append(screen)
                screen.show()
                continue
            if isinstance(screen, EditorScreen):
                screen.document.check()
                self.edit(screen.document.path)
            elif isinstance(screen, TextPage) and not isinstance(self.showing, TextPage):
                self._push(TextPage(screen.document))
            elif isinstance(screen, SetsScreen) and screen is not old[0]:
                self._show_box_sets()
            screen.hide()
            screen.deleteLater()

    def save(self) -> str:
        """Save every open document, and return what went wrong, if anything did."""
        for screen in self._screens:
            if isinstance(screen, EditorScreen):
                screen.form.finish()
            elif isinstance(screen, BoxScreen):
                screen.finish()
        return "\n".join(document.save_error for document in self._documents.values() if not document.save())

    def offer(self, path: Path) -> None:
        """Ask whether to import a set that was opened like a game, since it may replace one of the user's."""
        if is_sheet(path):
            self.take_in(path)  # That asks too.
        else:
            self._import_export.offer(path, partial(self.take_in, path))

    def _show_imported(self, imported: Imported) -> None:
        self._back_to(self._list_screen)
        self.open_box(imported.box_id)
        self._list(imported.path)
        self.showing.setFocus()
        self._place_toast()
        self._frame.toast.say(imported.summary)

    def take_in(self, path: Path) -> None:
        if is_sheet(path):
            self.save()
            self._import_export.spreadsheets.offer(path, self._show_imported)
            return
        self._back_to(self._list_screen)
        if taken := self._import_export.take_in(path):
            self._list(taken[0])
            self.showing.setFocus()
            self._place_toast()
            self._frame.toast.say(taken[1])

    def takes_photos(self, paths: list[Path]) -> bool:
        """Put one dropped picture on the open card, or match several, and return whether they were taken."""
        screen = self.showing
        if not (self.isVisible() and any(is_photo(path) or isdir(path) for path in paths)):  # noqa: PTH112
            return False
        if isinstance(screen, PhotosScreen):
            screen.add(paths)
        elif isinstance(screen, EditorScreen) and screen.document.draft.entry_kind is EntryKind.CARDS:
            screen.form.finish()
            if len(paths) == 1 and is_photo(paths[0]) and screen.document.entry != HEAD:
                self._import_export.adopt_picture(screen.document, paths[0])
            else:
                self._open_photos(screen.document).add(paths)
        else:
            return False
        return True

    def _open_photos(self, document: Document) -> PhotosScreen:
        screen = PhotosScreen(document, self._import_export.file_chooser)
        screen.picker_requested.connect(self._pick)
        screen.question_requested.connect(self._ask)
        screen.closed.connect(self._pop)
        screen.message.connect(self._frame.toast.say)
        self._push(screen)
        return screen

    def _print(self, merged_box: MergedBox, result: LoadResult | None) -> None:
        path = result.file.path if result else None
        screen = PrintScreen(printables(merged_box), path, self._import_export.file_chooser)
        screen.question_requested.connect(self._ask)
        screen.message.connect(self._frame.toast.say)
        self._push(screen)
        if result and result.faults:
            self._frame.toast.say(_("A set is listed here once its faults are mended."))

    def _print_draft(self, document: Document) -> None:
        document.check()
        self._print(document.merged_box, document.load_result)

    def _ask(self, title: str, text: str, answers: tuple[Answer, ...]) -> None:
        self._frame.ask(title, text, *answers)

    def _place_toast(self) -> None:
        toast = self._frame.toast
        toast.hide()
        toast.across, toast.above = self.showing.toast_across, self.showing.toast_above

    def _list(self, chosen: Path | None = None) -> None:
        self._merged_box = load_own_box(self._home.cards)
        if self._box_screen:
            self._box_screen.present(self._merged_box)
        if self._list_screen is self.sets_screen:
            self.sets_screen.present(self._merged_box, chosen)

    @property
    def _list_screen(self) -> Screen:
        """The topmost screen that lists sets."""
        return (
            self._box_screen if self._box_screen and self.sets_screen is self._my_cards else self.sets_screen
        )

    def _choose_box(self) -> None:
        about = _("A box has its own cards, levels, history and journal.")
        options = [
            PickerOption(each, name, icon("cards"), about) for each, name in box_names(self._home).items()
        ]
        new = PickerOption(
            "", _("A new box"), icon("craft"), _("An empty box, for the cards of your printed game.")
        )
        picker = Picker(_("Which box?"), [*options, new], (*options, new)[0].value)
        picker.picked.connect(lambda box_id: self.open_box(box_id) if box_id else self._start_box())
        self._pick(picker)

    def _start_box(self) -> None:
        try:
            self.open_box(create_box(self._home, _("My printed box")))
        except FileError as fault:
            self._frame.ask(_("The box could not be made"), str(fault))

    def open_box(self, box_id: str) -> None:
        """Show the owner's box with this id, or the user's other sets if it is empty."""
        if box_id == self._home.box:
            return
        self._back_to(self._my_cards)
        if not box_id:
            return
        self._work_in(box_id)
        self._merged_box = load_own_box(self._home.cards)
        self._box_screen = screen = BoxScreen(self._merged_box)
        screen.part_requested.connect(self._edit_part)
        screen.borrow_changed.connect(self._borrow)
        screen.renamed.connect(lambda name: self._change_box(name=name))
        screen.levels_requested.connect(self._edit_levels)
        screen.sets_requested.connect(self._show_box_sets)
        screen.import_requested.connect(lambda: self._import_export.choose_set(self.take_in))
        screen.export_requested.connect(
            lambda: self._import_export.spreadsheets.export_box(self._merged_box.box.name)
        )
        screen.delete_requested.connect(self._ask_to_delete_box)
        screen.play_requested.connect(self._play_box)
        self._push(screen)

    def _work_in(self, box_id: str) -> None:
        self._home = self._home.in_box(box_id)
        self._import_export = ImportExport(self._frame, self._home)

    def _show_box_sets(self) -> None:
        self.sets_screen = self._make_sets_screen()
        self._list()
        self._push(self.sets_screen)

    def _edit_part(self, part: Part) -> None:
        root, original = self._home.cards, part.original
        if part.files:
            self._edit_from_list(max(part.files, key=lambda result: bool(result.faults)).file.path)
        elif original:
            self._begin(partial(start_set, root, self._merged_box, original.kind, original))
        else:
            self._begin(partial(copy_file, root, TOOLS_FILE))

    def _edit_levels(self) -> None:
        if lists := [each.file for each in self._merged_box.results if each.file.is_levels and each.file.on]:
            self._edit_from_list(lists[0].path)
        else:
            self._begin(partial(start_levels, self._home.cards))

    def _borrow(self, part_id: str, borrowed: bool) -> None:
        manifest = self._merged_box.manifest
        others = [each for each in (manifest.borrow if manifest else ()) if each != part_id]
        self._change_box(borrow=(*others, part_id) if borrowed else tuple(others))

    def _change_box(self, name: str = "", borrow: tuple[str, ...] | None = None) -> None:
        if old := self._merged_box.manifest:
            try:
                new = Manifest(name or old.name, old.borrow if borrow is None else borrow)
                write_manifest(self._home, self._merged_box, new)
            except FileError as fault:
                self._frame.ask(_("The box was not changed"), str(fault))
        self._list()

    def _ask_to_delete_box(self) -> None:
        said = _("{name} leaves the list, but its files are kept in {folder}. Its games still open.")
        text = said.format(name=self._merged_box.box.name, folder=self._home.aside)
        self._frame.ask(
            _("Delete this box?"),
            text,
            Answer(pgettext("do not delete a set or a box", "Keep it")),
            Answer(_("Delete"), self._delete_box),
        )

    def _delete_box(self) -> None:
        folder = self._home.cards
        self._back_to(self._my_cards)
        try:
            self._home.set_aside(folder)
        except FileError as fault:
            self._frame.ask(_("The box was not deleted"), str(fault))
            return
        for path in [path for path in self._documents if path.is_relative_to(folder)]:
            self._documents.pop(path).deleteLater()

    def _push(self, screen: Screen) -> None:
        below = self._screens[-1:]
        self._screens.append(screen)
        if screen is not self._my_cards:
            screen.escaped.connect(self._pop)
        screen.setParent(self)
        screen.text_scale = self._preferences.text_size.scale
        screen.setGeometry(self.rect())
        screen.show()
        screen.setFocus()
        for each in below if not isinstance(screen, Picker) else ():
            each.hide()
        self.screen_changed.emit()

    def _pop(self) -> None:
        was_picker = isinstance(self.showing, Picker)
        trouble = "" if was_picker else self.save()
        screen = self._screens.pop()
        if isinstance(screen, EditorScreen):
            screen.document.is_open = False
        elif screen is self.sets_screen:
            self.sets_screen = self._my_cards
        elif screen is self._box_screen:
            self._box_screen = None
            self._work_in("")
        self.showing.show()
        if not was_picker:
            self._reload(screen.document.path if isinstance(screen, EditorScreen) else None)
        self.showing.setFocus()
        screen.hide()
        screen.deleteLater()
        self.screen_changed.emit()
        if isinstance(self.showing, EditorScreen) and not self.showing.document.draft.readable:
            self._pop()
        elif trouble and self.showing is self._list_screen:
            said = _("{fault}. Your changes are kept while the program runs, and it keeps trying.")
            self._frame.ask(_("Your cards are not saved"), said.format(fault=trouble))

    def _back_to(self, screen: Screen) -> None:
        while self.showing is not screen and screen in self._screens:
            self._pop()

    def _reload(self, chosen: Path | None = None) -> None:
        if self.showing is self._list_screen:
            self._list(chosen)
        elif self.document:
            self.document.reload()

    def _pick(self, picker: Picker) -> None:
        picker.closed.connect(self._pop)
        self._push(picker)

    def _begin(self, make: Callable[[], Path]) -> None:
        try:
            path = make()
            rivals = switch_on(self._home.cards, path)
        except FileError as fault:
            self._frame.ask(_("The set could not be made"), str(fault))
            return
        self._list(path)
        self.edit(path)
        if rivals:
            self._frame.toast.say(switched_off(rivals))

    def _edit_from_list(self, path: Path) -> None:
        if (screen := self.edit(path)) and screen is self.showing and screen.document.load_result.faults:
            screen.document.open(len(screen.document.draft.blocks) - 1)  # The search wraps round from here.
            screen.go_to_fault()

    def edit(self, path: Path) -> EditorScreen | None:
        if path in self._documents:
            self._documents[path].reload()
        else:
            try:
                self._documents[path] = Document(self._home, path, self)
            except FileError as fault:
                self._frame.ask(_("This file cannot be edited"), str(fault))
                return None
            self._documents[path].conflict_saved.connect(self._report_conflict)
        document = self._documents[path]
        document.is_open = True
        screen = EditorScreen(document)
        screen.picker_requested.connect(self._pick)
        screen.message.connect(self._frame.toast.say)
        screen.paste_refused.connect(partial(self._frame.ask, _("These rows cannot be pasted")))
        screen.text_requested.connect(lambda: self._push(TextPage(document)))
        screen.picture_requested.connect(lambda: self._import_export.choose_picture(document))
        screen.photos_requested.connect(lambda: self._open_photos(document))
        screen.print_requested.connect(lambda: self._print_draft(document))
        screen.try_requested.connect(lambda: self._try(document))
        screen.simulate_requested.connect(lambda: self._simulate_draft(document))
        screen.secret_requested.connect(lambda number: self._write_secret(document, number))
        self._push(screen)
        screen.focus_first()
        if not document.draft.readable:
            self._push(TextPage(document))
        return screen

    def _report_conflict(self, kept: Path) -> None:
        said = _("The file was changed elsewhere while you were editing. That version is kept as {path}")
        self._frame.ask(_("There were two versions"), said.format(path=kept))

    def _write_secret(self, document: Document, number: int) -> None:
        """Begin a new secret in the user's set of secrets, which is made if there is none."""
        self.save()
        secret_sets = [
            each
            for each in document.merged_box.results
            if each.card_set and each.card_set.kind is SetKind.SECRETS
        ]
        # A printed card's secret belongs with the other printed secrets.
        is_printed = bool(self._home.box or document.draft.get(HEAD, ("printed",)))
        original = (
            next(each for each in load_box().sets if each.kind is SetKind.SECRETS) if is_printed else None
        )
        secret_sets = [each for each in secret_sets if each.in_box or each.printed == is_printed]
        try:
            path = (
                secret_sets[-1].file.path
                if secret_sets
                else start_set(self._home.cards, document.merged_box, SetKind.SECRETS, original)
            )
        except FileError as fault:
            self._frame.ask(_("The set could not be made"), str(fault))
            return
        if screen := self.edit(path):
            secrets, at = screen.document, len(screen.document.draft.blocks)
            secrets.change(autofill.with_new_entry(secrets, at).put(at, ("number",), number), entry=at)
            screen.focus_first()

    def _try(self, document: Document) -> None:
        document.check()
        card, faults = document.card(document.entry)
        if card is None or faults:
            self._frame.toast.say(_("Mend this card’s faults first, and then it can be tried."))
            return
        card_set = document.with_pictures(document.load_result.card_set or CardSet("", "", document.kind, ()))
        deal = partial(trial_session, for_trials(document.merged_box), card_set, card)
        preferences = evolve(self._preferences, guidance=Guidance.LEGAL_MOVES)
        trial = SandboxScreen(title_of(card), deal, preferences)
        trial.game_requested.connect(self._keep_trial)
        trial.rule_requested.connect(self.rule_requested)
        self._push(trial)

    def _keep_trial(self, session: Session) -> None:
        self._pop()
        self.game_requested.emit(session)

    def _simulate_draft(self, document: Document) -> None:
        document.check()
        self._simulate(document.merged_box, document.load_result)

    def _can_be_played(self, merged_box: MergedBox) -> bool:
        """Return whether the box has a scenario, and say what it lacks if it has none."""
        if missing := missing_from(merged_box) if merged_box.manifest else []:
            said = _("To be played, the box still needs {things}.")
            self._frame.toast.say(said.format(things=join_and(missing)))
        return not missing

    def _play_box(self) -> None:
        if self._can_be_played(self._merged_box):
            self.scenario_requested.emit((), self._home.box)

    def _scenarios(self, merged_box: MergedBox, result: LoadResult | None) -> list[tuple[str, ...]]:
        if result is None or result.faults:
            self._frame.toast.say(_("Mend the set’s faults first, and then it can be played."))
            return []
        if result.is_borrowed_over:
            self._frame.toast.say(_("The box borrows ours in this set’s place."))
            return []
        if not self._can_be_played(merged_box):
            return []
        if not (found := scenarios_with(merged_box.box, result.card_set)):
            self._frame.toast.say(_("No scenario has these cards yet. A module must bring them."))
        return found

    def _simulate(self, merged_box: MergedBox, result: LoadResult | None) -> None:
        if result and self._scenarios(merged_box, result):
            screen = SimulationScreen(merged_box.box, file_title(result), result.card_set)
            screen.picker_requested.connect(self._pick)
            screen.action_chosen.connect(partial(self._edit_action, result.file.path))
            self._push(screen)

    def _edit_action(self, path: Path, card_id: str, row: int) -> None:
        self._pop()
        if screen := self.showing if isinstance(self.showing, EditorScreen) else self.edit(path):
            screen.open_card(card_id, ("action", row, "needs"))

    def _play(self, path: Path) -> None:
        if found := self._scenarios(self._merged_box, self._merged_box.result_for(path)):
            self.scenario_requested.emit(found[0], self._home.box)

    def _export(self, path: Path) -> None:
        if result := self._merged_box.result_for(path):
            self._import_export.choose_where_to_export(self._merged_box, result)

    def _switch(self, path: Path, on: bool) -> None:
        try:
            if on and (rivals := switch_on(self._home.cards, path)):
                self._frame.toast.say(switched_off(rivals))
            switch(path, on)
        except FileError as fault:
            self._frame.ask(_("The set was not switched"), str(fault))
        self._list(path)

    def _ask_to_delete(self, path: Path) -> None:
        if result := self._merged_box.result_for(path):
            said = _(
                "{name} leaves the list, but its files are kept in {folder}. Saved games do not need it."
            )
            text = said.format(name=file_title(result), folder=self._home.aside)
            delete = Answer(_("Delete"), partial(self._delete, path))
            self._frame.ask(
                _("Delete this set?"),
                text,
                Answer(pgettext("do not delete a set or a box", "Keep it")),
                delete,
            )

    def _delete(self, path: Path) -> None:
        try:
            set_aside_user_file(self._home, path)
        except FileError as fault:
            self._frame.ask(_("The set was not deleted"), str(fault))
        else:
            if document := self._documents.pop(path, None):
                document.deleteLater()
        self._list()
        self.sets_screen.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for screen in self._screens:
            screen.setGeometry(self.rect())

    def setFocus(self, reason: Qt.FocusReason = Qt.FocusReason.OtherFocusReason, /) -> None:
        self._place_toast()  # the window has just put it in the middle
        self.showing.setFocus(reason)

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Pass on the keys that the menu bar hands to this page."""
        if self.document and not event.spontaneous() and command_of(event):
            self.showing.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.save()

    def changeEvent(self, event: QEvent) -> None:
        """Save and reload when the focus moves, as the user may be going to and from a text editor."""
        if event.type() == QEvent.Type.ActivationChange and self.isVisible():
            for document in self._documents.values():
                document.save()
            if self.isActiveWindow():
                self._reload()
