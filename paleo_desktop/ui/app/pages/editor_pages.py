"""The card editor's place in the window."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from paleo_desktop.files.box.pictures import PHOTO_SUFFIXES
from paleo_desktop.files.custom.user_sets import is_card_file
from paleo_desktop.files.sheets.formats import is_sheet
from paleo_desktop.ui.app.context import AppContext
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.words.i18n import _, pgettext

if TYPE_CHECKING:
    from paleo_desktop.ui.editor.card_editor import CardEditor


class EditorPages(QObject):
    """Shows the route `MY_CARDS`, and sees that the editor's drafts are saved."""

    left = Signal()  # the user has gone back from the editor, where the box may have changed

    def __init__(self, app: AppContext) -> None:
        super().__init__(app.frame)
        self._app = app
        self._editor: CardEditor | None = None
        self._discarding = False
        app.navigator.register(Route.MY_CARDS, self.show)
        app.settings_store.language_changed.connect(self._renew)

    def _renew(self) -> None:
        if self._editor:
            self._editor.renew_screens()

    @property
    def is_editing(self) -> bool:
        """Whether a document is on show, for Undo and Redo to act on."""
        return bool(self._editor and self._app.frame.showing is self._editor and self._editor.document)

    def show(self) -> "CardEditor":
        self._editor = self._editor or self._make_editor()
        self._app.navigator.push(self._editor)
        return self._editor

    def show_box(self, box_id: str) -> None:
        """Show the owner's box with this id, or the user's other sets if it is empty."""
        self.show().open_box(box_id)

    def _make_editor(self) -> "CardEditor":
        # The editor is large, and most evenings are spent without it.
        from paleo_desktop.ui.editor.card_editor import CardEditor  # noqa: PLC0415

        app = self._app
        editor = CardEditor(app.frame, app.home)
        editor.set_preferences(app.settings.preferences)
        app.settings_store.chosen.connect(editor.set_preferences)
        editor.escaped.connect(app.navigator.go_back)
        editor.escaped.connect(self.left)
        editor.game_requested.connect(app.files.begin)
        editor.scenario_requested.connect(app.navigator.link(Route.NEW_GAME))
        editor.folder_requested.connect(app.files.show_folder)
        editor.rule_requested.connect(app.navigator.link(Route.RULEBOOK))
        editor.screen_changed.connect(app.frame.showing_changed)
        return editor

    def save_drafts(self) -> str:
        """Save what is being edited, and return what went wrong, if anything did."""
        return self._editor.save() if self._editor else ""

    def take_photos(self, paths: list[Path]) -> bool:
        """Give photos or folders of them to the set being edited, and return False if there are none."""
        if self._editor and self._editor.takes_photos(paths):
            return True
        if not all(path.suffix.lower() in PHOTO_SUFFIXES for path in paths):
            return False
        text = _("Open My cards, edit the set that they are for, and drop them there.")
        self._app.frame.ask(_("Pictures go on a set’s cards"), text)
        return True

    def take_file(self, path: Path) -> bool:
        """Import a card set or use a picture, and return False if the file is neither."""
        if self.take_photos([path]):
            return True
        if not (is_sheet(path) or is_card_file(path)):
            return False
        self.show().offer(path)
        return True

    def may_close(self) -> bool:
        """Return whether the window may close, and ask the user if a draft could not be saved."""
        fault = "" if self._discarding else self.save_drafts()
        if fault:
            text = _("{fault}. Make room on the disk, or your latest changes will be lost.")
            keep, lose = (
                Answer(_("Keep editing"), self.show),
                Answer(pgettext("unsaved changes to cards", "Lose them"), self._discard_and_close),
            )
            self._app.frame.ask(_("Your cards are not saved"), text.format(fault=fault), keep, lose)
        return not fault

    def _discard_and_close(self) -> None:
        self._discarding = True
        self._app.frame.close()
        self._discarding = False
