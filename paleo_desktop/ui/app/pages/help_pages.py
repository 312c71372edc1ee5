"""The pages that can be opened from anywhere: the rulebook, the settings, the keys and About."""

from functools import cached_property

from PySide6.QtCore import QObject

from paleo_desktop.files.licences import licences
from paleo_desktop.ui.app.context import AppContext
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.app.pages.journal_pages import JournalPages
from paleo_desktop.ui.rulebook import RulebookScreen
from paleo_desktop.ui.screens.about import AboutScreen
from paleo_desktop.ui.screens.keys import KeysScreen
from paleo_desktop.ui.screens.settings import SettingsScreen


class HelpPages(QObject):
    """Shows the routes `RULEBOOK`, `SETTINGS`, `KEYS` and `ABOUT`."""

    def __init__(self, app: AppContext, journal_pages: JournalPages) -> None:
        super().__init__(app.frame)
        self._app, navigator = app, app.navigator
        self._journal_pages = journal_pages
        navigator.register(Route.RULEBOOK, self._show_rulebook)
        navigator.register(Route.SETTINGS, self._show_settings)
        navigator.register(Route.KEYS, lambda: navigator.push(self._keys))
        navigator.register(Route.ABOUT, lambda: navigator.push(self._about))
        app.settings_store.language_changed.connect(self._renew)

    def _renew(self) -> None:
        renew, made = self._app.navigator.renew, vars(self)
        book = made.pop("_rulebook", None)
        renew(book, lambda: self._rulebook.opened_like(book))
        renew(made.pop("_keys", None), lambda: self._keys)
        renew(made.pop("_about", None), lambda: self._about)
        settings = made.pop("_settings", None)
        renew(settings, lambda: self._settings)
        if settings and self._app.frame.page is self._settings:
            self._settings.focus_language()

    def _show_settings(self) -> None:
        self._app.navigator.push(self._settings)
        self._app.sound.prepare()

    def _show_rulebook(self, rule: str = "") -> None:
        self._rulebook.open_at(rule)
        self._app.navigator.push(self._rulebook)

    @cached_property
    def _rulebook(self) -> RulebookScreen:
        screen = RulebookScreen(self._app.box())
        screen.escaped.connect(self._app.navigator.go_back)
        return screen

    @cached_property
    def _settings(self) -> SettingsScreen:
        app = self._app
        screen = SettingsScreen(app.settings, app.home)
        screen.show_full_screen(app.frame.isFullScreen())
        screen.show_sound_missing(app.sound.is_missing)
        app.sound.missing_changed.connect(screen.show_sound_missing)
        screen.changed.connect(app.settings_store.choose)
        screen.full_screen_requested.connect(app.frame.set_full_screen)
        screen.folder_requested.connect(lambda: app.files.show_folder(app.home.data))
        screen.clear_journal_requested.connect(self._journal_pages.ask_to_clear)
        screen.keys_requested.connect(app.navigator.link(Route.KEYS))
        screen.about_requested.connect(app.navigator.link(Route.ABOUT))
        screen.escaped.connect(app.navigator.go_back)
        app.settings_store.changed.connect(screen.refresh)
        app.frame.full_screen_changed.connect(screen.show_full_screen)
        return screen

    @cached_property
    def _keys(self) -> KeysScreen:
        screen = KeysScreen()
        screen.escaped.connect(self._app.navigator.go_back)
        return screen

    @cached_property
    def _about(self) -> AboutScreen:
        screen = AboutScreen(licences())
        screen.escaped.connect(self._app.navigator.go_back)
        return screen
