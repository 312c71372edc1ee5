"""The pages that can be looked at from anywhere: the rulebook, the settings, the keys and About."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

if TYPE_CHECKING:
    from paleo_desktop.ui.app.main_window import MainWindow
    from paleo_desktop.ui.rulebook import RulebookScreen
    from paleo_desktop.ui.widgets.screen import Screen


class Asides(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def show_rule(self, rule: str = "") -> None:
        self._rulebook.open_at(rule)
        self._window.visit(self._rulebook)

    def show_settings(self) -> None:
        self._window.visit(self._settings)

    def show_keys(self) -> None:
        self._window.visit(self._keys)

    def show_about(self) -> None:
        self._window.visit(self._about)

    @cached_property
    def _rulebook(self) -> RulebookScreen:
        from paleo_desktop.ui.rulebook import RulebookScreen

        screen = RulebookScreen(self._window.box)
        screen.escaped.connect(self._window.go_back)
        return screen

    @cached_property
    def _settings(self) -> Screen:
        from paleo_desktop.ui.screens.settings import SettingsScreen

        window = self._window
        screen = SettingsScreen(window.settings, window.home)
        screen.show_full_screen(window.isFullScreen())
        screen.changed.connect(window.preferring.choose)
        screen.full_screen_requested.connect(window.set_full_screen)
        screen.folder_requested.connect(lambda: window.filing.show_folder(window.home.data))
        screen.keys_requested.connect(self.show_keys)
        screen.about_requested.connect(self.show_about)
        screen.escaped.connect(window.go_back)
        window.preferring.changed.connect(screen.refresh)
        window.full_screen_changed.connect(screen.show_full_screen)
        return screen

    @cached_property
    def _keys(self) -> Screen:
        from paleo_desktop.ui.screens.keys import KeysScreen

        screen = KeysScreen()
        screen.escaped.connect(self._window.go_back)
        return screen

    @cached_property
    def _about(self) -> Screen:
        from paleo_desktop.files.licences import licences
        from paleo_desktop.ui.screens.about import AboutScreen

        screen = AboutScreen(licences())
        screen.escaped.connect(self._window.go_back)
        return screen
