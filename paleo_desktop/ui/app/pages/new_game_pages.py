"""The pages on which a new game is chosen."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject

from paleo_desktop.files.custom.merged_box import MergedBox
from paleo_desktop.files.custom.owners_boxes import missing_from
from paleo_desktop.files.settings import BOX, GROUP_NAMES
from paleo_desktop.ui.app.context import AppContext
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.app.pages.editor_pages import EditorPages
from paleo_desktop.ui.screens.new_game.custom_sets import with_own_levels
from paleo_desktop.ui.screens.new_game.modules import MixScreen
from paleo_desktop.ui.screens.new_game.screen import NewGameScreen
from paleo_desktop.ui.widgets.dialog import Answer
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import join_and


class NewGamePages(QObject):
    """Shows the route `NEW_GAME`, for an owner's box, or the bundled one with the user's own card sets."""

    def __init__(self, app: AppContext, editor_pages: EditorPages) -> None:
        super().__init__(app.frame)
        self._app, self._editor_pages = app, editor_pages
        self._merged: MergedBox | None = None  # the cards that the screens were made for
        self._new_game: NewGameScreen | None = None
        self._mix: MixScreen | None = None
        app.navigator.register(Route.NEW_GAME, self._show)
        editor_pages.left.connect(self._refresh)
        app.settings_store.language_changed.connect(self._renew)

    def _renew(self) -> None:
        old, mix, self._new_game, self._mix = self._new_game, self._mix, None, None
        if old:
            self._app.navigator.renew(old, partial(self._screen_like, old))
        if mix:
            self._app.navigator.renew(mix, lambda: self._fill_mix(mix.modules, mix.groups))

    def _screen_like(self, old: NewGameScreen) -> NewGameScreen:
        screen = self._fill(self._box.id)
        with suppress(ValueError):  # One of its modules may have been deleted meanwhile.
            screen.choose(old.modules)
        return screen

    def _show(self, modules: Sequence[str] = (), box_id: str | None = None) -> None:
        """Show the screen for the box with this id, or for the box that was last chosen."""
        app = self._app
        self._editor_pages.save_drafts()
        wanted = app.user_box.existing(app.settings[BOX] if box_id is None else box_id)
        missing = self._missing_from(wanted)
        if missing and box_id is not None:
            self._offer_to_edit(wanted, missing)
            return
        chosen = "" if missing else wanted
        app.settings_store.remember_box(chosen)
        screen = self._fill(chosen)
        app.navigator.push(screen)
        try:
            if modules:
                screen.choose(modules)
        except ValueError:
            app.frame.toast.say(_("One of its modules is left out while your own cards are on."))
        if missing:
            app.frame.toast.say(_("Your box cannot be played as it is, so this is the bundled box."))

    def _fill(self, box_id: str) -> NewGameScreen:
        app, screen = self._app, self._screen_for_current_cards(box_id)
        screen.box_button.offer(app.user_box.names(), box_id)
        levels = (self._box if box_id else app.box()).levels
        screen.suggest(app.files.history().of_box(box_id).next_level(levels))
        screen.seats.recall(app.settings[GROUP_NAMES])
        return screen

    def _missing_from(self, box_id: str) -> list[str]:
        merged = self._app.user_box.merged(box_id) if box_id else None
        return missing_from(merged) if merged else []

    def _offer_to_edit(self, box_id: str, missing: list[str]) -> None:
        self._app.frame.ask(
            _("This box cannot be played yet"),
            # Translators: {things} is a list of noun phrases, such as "a module and humans".
            _("It still needs {things}. Enter them, or borrow ours.").format(things=join_and(missing)),
            Answer(_("Open the box"), partial(self._editor_pages.show_box, box_id)),
            Answer(_("Not now")),
        )

    def _refresh(self) -> None:
        if self._app.frame.page in (self._new_game, self._mix):
            self._show()

    def _screen_for_current_cards(self, box_id: str) -> NewGameScreen:
        """Return the screen, made afresh if the user's card sets have changed."""
        merged = self._app.user_box.merged(box_id)
        if self._new_game is None or merged is not self._merged:
            screen = self._make_screen(merged)
            self._delete_screens()
            self._merged, self._new_game = merged, screen
        return self._new_game

    def _delete_screens(self) -> None:
        navigator = self._app.navigator
        for screen in filter(None, (self._mix, self._new_game)):
            while screen in navigator.pushed:
                navigator.go_back()
            self._app.frame.delete_page(screen)
        self._mix = self._new_game = None

    def _make_screen(self, merged: MergedBox | None) -> NewGameScreen:
        app = self._app
        self._box = with_own_levels(merged.box) if merged else app.box()
        screen = NewGameScreen(self._box, merged)
        screen.cards_requested.connect(partial(self._editor_pages.show_box, self._box.id))
        screen.box_button.chosen.connect(partial(self._show, ()))
        screen.begun.connect(lambda session: app.files.begin(session, app.navigator.link(Route.BRIEFING)))
        screen.begun.connect(lambda _session: app.settings_store.remember_names(screen.seats.own_names))
        screen.mix_requested.connect(self._show_mix)
        screen.escaped.connect(app.navigator.go_back)
        return screen

    def _show_mix(self, modules: tuple[str, ...], groups: int) -> None:
        self._app.navigator.push(self._fill_mix(modules, groups))

    def _fill_mix(self, modules: tuple[str, ...], groups: int) -> MixScreen:
        navigator = self._app.navigator
        if self._mix is None:
            assert self._new_game is not None
            self._mix = MixScreen(self._box)
            self._mix.chosen.connect(self._new_game.choose)
            self._mix.chosen.connect(lambda _modules: navigator.go_back())
            self._mix.escaped.connect(navigator.go_back)
        self._mix.begin_with(modules, groups)
        return self._mix
