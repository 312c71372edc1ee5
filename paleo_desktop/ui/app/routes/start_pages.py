"""The pages between games: the start, the choice of a new game, and the history."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.settings import GROUP_NAMES, GUIDE_DECLINED
from paleo_desktop.ui.screens.start import StartScreen
from paleo_desktop.ui.widgets.idle_task import IdleTask
from paleo_desktop.words.i18n import _

if TYPE_CHECKING:
    from paleo_desktop.files.custom.merged_box import MergedBox
    from paleo_desktop.files.saves.listing import ListedGame
    from paleo_desktop.model.cards import Box, Level
    from paleo_desktop.ui.app.main_window import MainWindow
    from paleo_desktop.ui.screens.history import HistoryScreen
    from paleo_desktop.ui.screens.new_game.modules import MixScreen
    from paleo_desktop.ui.screens.new_game.screen import NewGameScreen


def _load_the_box() -> Iterator[None]:
    from paleo_desktop.files.box.loader import load_ahead

    yield
    yield from load_ahead()


class Lobby(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._own: MergedBox | None = None
        self._dealt_from: Box | None = None  # if not the window's

    def show_start_at_once(self) -> None:
        """The first frame does not wait for the disk: the list of games follows it, and then the box."""
        self._start.settled.connect(lambda: IdleTask(self, _load_the_box()))
        if self._has_saves():
            self._start.offer((), (), can_continue=True)
            self._start.arrived.connect(self.relist)
            self._window.go(self._start, self.show_start)
        else:
            self.show_start()

    def show_start(self) -> None:
        window = self._window
        has_played = any(map(os.path.lexists, (window.home.games, window.home.history)))
        games = window.keeper.unfinished(window.home) if self._has_saves() or window.session else []
        self._start.offer(
            games,
            self._levels() if games else (),
            can_continue=window.keeper.is_running or any(entry.summary for entry in games),
            guide=not (has_played or window.session or window.settings[GUIDE_DECLINED]),
        )
        window.go(self._start, self.show_start)

    def _levels(self) -> tuple[Level, ...]:
        """The start screen is where every error leads, and a save carries its own cards."""
        try:
            return self._window.levels
        except FileError:
            return ()

    def _has_saves(self) -> bool:
        try:
            return any(self._window.home.games.iterdir())
        except (OSError, ValueError):
            return False

    def relist(self) -> None:
        if self._window.page is self._start:
            self.show_start()

    def show_new_game(self) -> None:
        self._follow_own_cards()
        self._new_game.suggest(self._window.filing.history().next_level(self._window.box.levels))
        self._new_game.seats.recall(self._window.settings[GROUP_NAMES])
        self._window.visit(self._new_game)

    def show_scenario(self, modules: Sequence[str]) -> None:
        self.show_new_game()
        try:
            self._new_game.choose(modules)
        except ValueError:
            self._window.toast.say(_("One of its modules is left out while your own cards are on."))

    def come_back(self) -> None:
        """From My cards, where the box may have changed."""
        self._window.go_back()
        if self._window.page in (vars(self).get("_new_game"), vars(self).get("_mix")):
            self.show_new_game()

    def _follow_own_cards(self) -> None:
        """The screens are made for one box, so another box gets new ones."""
        from paleo_desktop.ui.screens.new_game.custom_sets import with_own_levels

        if (own := self._window.own_cards.box()) is self._own:
            return
        self._own, self._dealt_from = own, with_own_levels(own.box) if own else None
        for screen in filter(None, (vars(self).pop(name, None) for name in ("_mix", "_new_game"))):
            while self._window.is_visiting(screen):
                self._window.go_back()
            self._window.drop_page(screen)

    def show_history(self) -> None:
        self._history.show_history(self._window.filing.history())
        self._window.go(self._history, self.show_history)

    @cached_property
    def _start(self) -> StartScreen:
        window, start = self._window, StartScreen()
        start.continue_requested.connect(self._continue)
        start.new_game_requested.connect(self.show_new_game)
        start.learn_requested.connect(lambda: window.school.show_lessons())
        start.guide_requested.connect(lambda: window.school.show_guided())
        start.guide_declined.connect(self._decline_guide)
        start.rules_requested.connect(window.asides.show_rule)
        start.settings_requested.connect(window.asides.show_settings)
        start.history_requested.connect(self.show_history)
        start.cards_requested.connect(lambda: window.own_cards.show())
        start.open_requested.connect(window.choose_file)
        start.quit_requested.connect(window.close)
        start.chosen.connect(lambda entry: window.open(entry.path))
        start.delete_requested.connect(self._delete)
        return start

    @cached_property
    def _new_game(self) -> NewGameScreen:
        from paleo_desktop.ui.screens.new_game.screen import NewGameScreen

        screen = NewGameScreen(self._dealt_from or self._window.box, self._own)
        screen.cards_requested.connect(self._window.own_cards.show)
        screen.begun.connect(self._window.play)
        screen.begun.connect(lambda _game: self._window.preferring.remember_names(screen.seats.own_names))
        screen.mix_requested.connect(self._show_mix)
        screen.escaped.connect(self._window.go_back)
        return screen

    @cached_property
    def _mix(self) -> MixScreen:
        from paleo_desktop.ui.screens.new_game.modules import MixScreen

        screen = MixScreen(self._dealt_from or self._window.box)
        screen.chosen.connect(self._new_game.choose)
        screen.chosen.connect(lambda _modules: self._window.go_back())
        screen.escaped.connect(self._window.go_back)
        return screen

    @cached_property
    def _history(self) -> HistoryScreen:
        from paleo_desktop.ui.screens.history import HistoryScreen

        screen = HistoryScreen(self._window.box.levels)
        screen.chosen.connect(self._review)
        screen.level_requested.connect(self._try_level)
        screen.escaped.connect(self.show_start)
        return screen

    def _show_mix(self, modules: tuple[str, ...], groups: int) -> None:
        self._mix.begin_with(modules, groups)
        self._window.visit(self._mix)

    def _decline_guide(self) -> None:
        self._window.preferring.choose(GUIDE_DECLINED, True)
        self.show_start()
        self._window.toast.say(_("The guided game will wait for you under Learn."))

    def _try_level(self, level: Level) -> None:
        self.show_scenario(level.modules)

    def _review(self, entry: ListedGame) -> None:
        self._window.filing.open(entry.path, lambda: self._window.playing.show_review(self.show_history))

    def _continue(self) -> None:
        window = self._window
        if window.keeper.is_running:
            window.playing.show_game()
        elif latest := next((entry for entry in window.filing.unfinished() if entry.summary), None):
            window.open(latest.path)
        else:
            self.show_start()  # another window has finished or deleted it

    def _delete(self, entry: ListedGame) -> None:
        from paleo_desktop.ui.screens.game_words import described

        sound = entry.summary if entry.fault is None else None
        self._window.filing.delete(entry, described(self._levels(), sound) if sound else str(entry.fault))
