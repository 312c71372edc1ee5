"""The way into My cards: its screens, one at a time, and the ways between them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from attrs import evolve
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from paleo_desktop.coach.simulation.card_sandbox import trial_game
from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.pictures import SUFFIXES
from paleo_desktop.files.custom.draft import HEAD, EntryKind
from paleo_desktop.files.custom.merged_box import LoadResult, MergedBox, load_own_box
from paleo_desktop.files.custom.templates import start_set
from paleo_desktop.files.custom.user_sets import set_aside_user_file, switch
from paleo_desktop.files.preferences import Guidance, Preferences
from paleo_desktop.model.cards import CardSet, SetKind
from paleo_desktop.model.game import Game
from paleo_desktop.ui.app.frame import Frame
from paleo_desktop.ui.editor import autofill, templates
from paleo_desktop.ui.editor.document import Document
from paleo_desktop.ui.editor.import_export import ImportExport, switch_on, switched_off
from paleo_desktop.ui.editor.keys import command_of
from paleo_desktop.ui.editor.listing import file_title
from paleo_desktop.ui.editor.sandbox_screen import SandboxScreen
from paleo_desktop.ui.editor.screen import EditorScreen
from paleo_desktop.ui.editor.sets_screen import SetsScreen
from paleo_desktop.ui.editor.simulation_screen import SimulationScreen, scenarios_with
from paleo_desktop.ui.editor.text_page import TextPage
from paleo_desktop.ui.editor.widgets.picker import Picker
from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _


class Studio(QWidget):
    escaped = Signal()
    game_requested = Signal(Game)
    scenario_requested = Signal(object)  # its modules, for the new-game screen
    folder_requested = Signal(Path)
    rule_requested = Signal(str)
    screen_changed = Signal()

    def __init__(self, frame: Frame, home: UserDirs) -> None:
        super().__init__()
        self._frame, self._home = frame, home
        self._preferences = Preferences()
        self._exchange = ImportExport(frame, home)
        self._works: dict[Path, Document] = {}  # kept, with what can be undone, until the program ends
        self._trail: list[Screen] = []  # the last is on top
        self.shelf = shelf = SetsScreen(home.cards)
        shelf.escaped.connect(self.escaped)
        shelf.new_requested.connect(
            lambda: templates.choose_template(home.cards, self._own, self._pick, self._begin)
        )
        shelf.import_requested.connect(lambda: self._exchange.choose_set(self.take_in))
        shelf.folder_requested.connect(lambda: self.folder_requested.emit(home.cards))
        shelf.edit_requested.connect(self._edit_from_shelf)
        shelf.play_requested.connect(self._play)
        shelf.simulate_requested.connect(lambda _path: self._prove(self._own, shelf.chosen))
        shelf.export_requested.connect(self._export)
        shelf.delete_requested.connect(self._ask_to_delete)
        shelf.switched.connect(self._switch)
        self.screen_changed.connect(self._place_news)
        self._list()
        self._push(shelf)

    @property
    def showing(self) -> Screen:
        return self._trail[-1]

    @property
    def work(self) -> Document | None:
        """What Undo would act on."""
        return self.showing.document if isinstance(self.showing, EditorScreen | TextPage) else None

    def set_preferences(self, preferences: Preferences) -> None:
        self._preferences = preferences
        for screen in self._trail:
            screen.set_text_scale(preferences.text_size.scale)

    def save(self) -> str:
        """Returns why some draft is not on the disk, if one is not."""
        for screen in self._trail:
            if isinstance(screen, EditorScreen):
                screen.form.finish()
        return "\n".join(work.save_error for work in self._works.values() if not work.save())

    def offer(self, path: Path) -> None:
        """A set that was opened like a game. It may take the place of one of the user's, so it asks."""
        self._exchange.offer(path, partial(self.take_in, path))

    def take_in(self, path: Path) -> None:
        self._back_to(self.shelf)
        if taken := self._exchange.take_in(path):
            self._list(taken[0])
            self.shelf.setFocus()
            self._place_news()
            self._frame.toast.say(taken[1])

    def takes_picture(self, path: Path) -> bool:
        """One that is dropped on the window goes onto the card in hand."""
        screen = self.showing
        if not (self.isVisible() and isinstance(screen, EditorScreen) and path.suffix.lower() in SUFFIXES):
            return False
        if screen.document.entry == HEAD or screen.document.draft.entry_kind is not EntryKind.CARDS:
            self._frame.toast.say(_("Open a card first, and then drop its picture."))
        else:
            screen.form.finish()
            self._exchange.adopt_picture(screen.document, path)
        return True

    def _place_news(self) -> None:
        toast = self._frame.toast
        toast.hide()
        toast.across, toast.above = self.showing.news_at, self.showing.news_above

    def _list(self, chosen: Path | None = None) -> None:
        self._own = load_own_box(self._home.cards)
        self.shelf.present(self._own, chosen)

    def _push(self, screen: Screen) -> None:
        below = self._trail[-1:]
        self._trail.append(screen)
        if screen is not self.shelf:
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
        screen = self._trail.pop()
        self.showing.show()
        if not was_picker:
            self._look_again(screen.document.path if isinstance(screen, EditorScreen) else None)
        self.showing.setFocus()
        screen.hide()
        screen.deleteLater()
        self.screen_changed.emit()
        if isinstance(self.showing, EditorScreen) and not self.showing.document.draft.readable:
            self._pop()
        elif trouble and self.showing is self.shelf:
            said = _("{fault}. Your changes are kept while the program runs, and it keeps trying.")
            self._frame.ask(_("Your cards are not saved"), said.format(fault=trouble))

    def _back_to(self, screen: Screen) -> None:
        while self.showing is not screen and screen in self._trail:
            self._pop()

    def _look_again(self, chosen: Path | None = None) -> None:
        if self.showing is self.shelf:
            self._list(chosen)
        elif self.work:
            self.work.reload()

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

    def _edit_from_shelf(self, path: Path) -> None:
        if (screen := self.edit(path)) and screen is self.showing and screen.document.load_result.faults:
            screen.document.open(HEAD)
            screen.go_to_fault()

    def edit(self, path: Path) -> EditorScreen | None:
        if path in self._works:
            self._works[path].reload()
        else:
            try:
                self._works[path] = Document(self._home, path, self)
            except FileError as fault:
                self._frame.ask(_("This file cannot be edited"), str(fault))
                return None
            self._works[path].conflict_saved.connect(self._tell_of_displaced)
        work = self._works[path]
        screen = EditorScreen(work)
        screen.picker_requested.connect(self._pick)
        screen.message.connect(self._frame.toast.say)
        screen.text_requested.connect(lambda: self._push(TextPage(work)))
        screen.picture_requested.connect(lambda: self._exchange.choose_picture(work))
        screen.try_requested.connect(lambda: self._try(work))
        screen.simulate_requested.connect(lambda: self._prove_draft(work))
        screen.secret_requested.connect(lambda number: self._write_secret(work, number))
        self._push(screen)
        screen.focus_first()
        if not work.draft.readable:
            self._push(TextPage(work))
        return screen

    def _tell_of_displaced(self, kept: Path) -> None:
        said = _("The file was changed elsewhere while you were editing. That version is kept as {path}")
        self._frame.ask(_("There were two versions"), said.format(path=kept))

    def _write_secret(self, work: Document, number: int) -> None:
        """Secrets live in a set of their own, which is begun if the user has none."""
        self.save()
        homes = [
            each
            for each in work.merged_box.results
            if each.card_set and each.card_set.kind is SetKind.SECRETS
        ]
        try:
            path = (
                homes[-1].file.path
                if homes
                else start_set(self._home.cards, work.merged_box, SetKind.SECRETS)
            )
        except FileError as fault:
            self._frame.ask(_("The set could not be made"), str(fault))
            return
        if screen := self.edit(path):
            secrets, at = screen.document, len(screen.document.draft.blocks)
            secrets.change(autofill.with_new_entry(secrets, at).put(at, ("number",), number), entry=at)
            screen.focus_first()

    def _try(self, work: Document) -> None:
        work.check()
        card, faults = work.card(work.entry)
        if card is None or faults:
            self._frame.toast.say(_("Mend this card’s faults first, and then it can be tried."))
            return
        card_set = work.with_pictures(work.load_result.card_set or CardSet("", "", work.kind, ()))
        deal = partial(trial_game, work.merged_box.box, card_set, card)
        preferences = evolve(self._preferences, guidance=Guidance.LEGAL_MOVES)
        trial = SandboxScreen(card.title, deal, preferences)
        trial.game_requested.connect(self._keep_trial)
        trial.rule_requested.connect(self.rule_requested)
        self._push(trial)

    def _keep_trial(self, game: Game) -> None:
        self._pop()
        self.game_requested.emit(game)

    def _prove_draft(self, work: Document) -> None:
        work.check()
        self._prove(work.merged_box, work.load_result)

    def _scenarios(self, own: MergedBox, verdict: LoadResult | None) -> list[tuple[str, ...]]:
        if verdict is None or verdict.faults:
            self._frame.toast.say(_("Mend the set’s faults first, and then it can be played."))
            return []
        if not (found := scenarios_with(own.box, verdict.card_set)):
            self._frame.toast.say(_("No scenario has these cards yet. A module must bring them."))
        return found

    def _prove(self, own: MergedBox, verdict: LoadResult | None) -> None:
        if verdict and self._scenarios(own, verdict):
            screen = SimulationScreen(own.box, file_title(verdict), verdict.card_set)
            screen.picker_requested.connect(self._pick)
            screen.action_chosen.connect(partial(self._edit_action, verdict.file.path))
            self._push(screen)

    def _edit_action(self, path: Path, card_id: str, row: int) -> None:
        self._pop()
        if screen := self.showing if isinstance(self.showing, EditorScreen) else self.edit(path):
            screen.open_card(card_id, ("action", row, "needs"))

    def _play(self, path: Path) -> None:
        if found := self._scenarios(self._own, self._own.result_for(path)):
            self.scenario_requested.emit(found[0])

    def _export(self, path: Path) -> None:
        if verdict := self._own.result_for(path):
            self._exchange.choose_where_to_export(self._own, verdict)

    def _switch(self, path: Path, on: bool) -> None:
        try:
            if on and (rivals := switch_on(self._home.cards, path)):
                self._frame.toast.say(switched_off(rivals))
            switch(path, on)
        except FileError as fault:
            self._frame.ask(_("The set was not switched"), str(fault))
        self._list(path)

    def _ask_to_delete(self, path: Path) -> None:
        if verdict := self._own.result_for(path):
            said = _(
                "{name} leaves the list, but its files are kept in {folder}. Saved games do not need it."
            )
            text = said.format(name=file_title(verdict), folder=self._home.aside)
            delete = Answer(_("Delete"), partial(self._delete, path))
            self._frame.ask(_("Delete this set?"), text, Answer(_("Keep it")), delete)

    def _delete(self, path: Path) -> None:
        try:
            set_aside_user_file(self._home, path)
        except FileError as fault:
            self._frame.ask(_("The set was not deleted"), str(fault))
        else:
            if work := self._works.pop(path, None):
                work.deleteLater()
        self._list()
        self.shelf.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for screen in self._trail:
            screen.setGeometry(self.rect())

    def setFocus(self, reason: Qt.FocusReason = Qt.FocusReason.OtherFocusReason, /) -> None:
        self._place_news()  # the window has just put it in the middle
        self.showing.setFocus(reason)

    def showEvent(self, event: QShowEvent) -> None:
        self._look_again()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From the menu bar, which hands its keys to the page."""
        if self.work and not event.spontaneous() and command_of(event):
            self.showing.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.save()

    def changeEvent(self, event: QEvent) -> None:
        """The user may be going to and from a text editor."""
        if event.type() == QEvent.Type.ActivationChange and self.isVisible():
            for work in self._works.values():
                work.save()
            if self.isActiveWindow():
                self._look_again()
