"""The start screen's place in the window. It lists the saved games without loading the rules."""

import os
from functools import cached_property

from PySide6.QtCore import QObject

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.box.levels import bundled_levels
from paleo_desktop.files.saves.listing import ListedGame, unfinished
from paleo_desktop.files.settings import GUIDE_DECLINED
from paleo_desktop.model.cards import Box, Level
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.app.page_loader import PageLoader
from paleo_desktop.ui.app.shell import Shell
from paleo_desktop.ui.screens.game_words import described
from paleo_desktop.ui.screens.start import StartScreen
from paleo_desktop.words.i18n import _


class StartPage(QObject):
    """Shows the route `START`."""

    def __init__(self, shell: Shell, pages: PageLoader, box: Box | None) -> None:
        super().__init__(shell.frame)
        self._shell, self._pages, self._box = shell, pages, box
        shell.navigator.register(Route.START, self._show)
        shell.settings_store.language_changed.connect(self._renew)

    def _renew(self) -> None:
        self._shell.navigator.renew(vars(self).pop("_screen", None), lambda: self._screen)

    def _show(self) -> None:
        shell, current = self._shell, self._pages.loaded and self._pages.loaded.app.current_game
        has_played = any(map(os.path.lexists, (shell.home.games, shell.home.history)))
        games = current.unfinished_games() if current else unfinished(shell.home)
        self._screen.offer(
            games,
            self._levels() if games else (),
            can_continue=bool(current and current.is_running) or any(entry.summary for entry in games),
            guide=not (has_played or (current and current.session) or shell.settings[GUIDE_DECLINED]),
        )
        shell.navigator.set_base(self._screen, self._show)

    def _levels(self) -> tuple[Level, ...]:
        """Return no levels if they cannot be read, since every error leads to the start screen."""
        try:
            return self._box.levels if self._box else bundled_levels()
        except FileError:
            return ()

    @cached_property
    def _screen(self) -> StartScreen:
        link, screen = self._shell.navigator.link, StartScreen()
        screen.continue_requested.connect(self._continue)
        screen.new_game_requested.connect(link(Route.NEW_GAME))
        screen.learn_requested.connect(link(Route.LESSONS))
        screen.guide_requested.connect(link(Route.GUIDED_GAME))
        screen.guide_declined.connect(self._decline_guide)
        screen.rules_requested.connect(link(Route.RULEBOOK))
        screen.settings_requested.connect(link(Route.SETTINGS))
        screen.daily_requested.connect(link(Route.DAILY_DEAL))
        screen.map_requested.connect(link(Route.MAP))
        screen.journal_requested.connect(link(Route.JOURNAL))
        screen.cards_requested.connect(link(Route.MY_CARDS))
        screen.open_requested.connect(self._choose_what_to_open)
        screen.quit_requested.connect(self._shell.frame.close)
        screen.chosen.connect(self._open)
        screen.delete_requested.connect(self._delete)
        return screen

    def _decline_guide(self) -> None:
        self._shell.settings_store.choose(GUIDE_DECLINED, True)
        self._show()
        self._shell.frame.toast.say(_("The guided game will wait for you under Learn."))

    def _choose_what_to_open(self) -> None:
        self._pages.load().app.files.choose_what_to_open()

    def _open(self, entry: ListedGame) -> None:
        self._pages.load().app.files.open(entry.path)

    def _continue(self) -> None:
        current = self._pages.load().app.current_game
        if current.is_running:
            self._shell.navigator.go_to(Route.GAME)
        elif latest := next((entry for entry in current.unfinished_games() if entry.summary), None):
            self._open(latest)
        else:
            self._show()  # Another window has finished or deleted it.

    def _delete(self, entry: ListedGame) -> None:
        summary = entry.summary if entry.fault is None else None
        description = described(self._levels(), summary) if summary else str(entry.fault)
        self._pages.load().app.files.delete(entry, description)
