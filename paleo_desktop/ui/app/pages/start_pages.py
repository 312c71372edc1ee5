"""The pages between games: the start screen, the map and the history."""

import os
from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QObject

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.saves.listing import ListedGame
from paleo_desktop.files.settings import BOX, GUIDE_DECLINED
from paleo_desktop.model.cards import Box, Level
from paleo_desktop.session.valley_record import ValleyRecord
from paleo_desktop.ui.app.context import AppContext
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.screens.game_words import described
from paleo_desktop.ui.screens.history import HistoryScreen
from paleo_desktop.ui.screens.new_game.custom_sets import with_own_levels
from paleo_desktop.ui.screens.start import StartScreen
from paleo_desktop.ui.screens.valley_map.screen import MapScreen
from paleo_desktop.words.i18n import _


class StartPages(QObject):
    """Shows the routes `START`, `MAP` and `HISTORY`."""

    def __init__(self, app: AppContext, levels: Callable[[], tuple[Level, ...]]) -> None:
        """`levels` reads the levels without the cards, which the start screen does not need."""
        super().__init__(app.frame)
        self._app, self._read_levels = app, levels
        self._box_id = ""  # The map and the history show the box with this id.
        self._map: MapScreen | None = None
        app.navigator.register(Route.START, self._show_start)
        app.navigator.register(Route.MAP, self._show_map)
        app.navigator.register(Route.HISTORY, self._show_history)
        app.files.saves_changed.connect(self._refresh)
        app.settings_store.language_changed.connect(self._renew)

    def _renew(self) -> None:
        renew, made = self._app.navigator.renew, vars(self)
        renew(made.pop("_start", None), lambda: self._start)
        box_id = self._box_id
        old, self._map = self._map, None
        if old:
            renew(old, lambda: self._fill_map(old.box_id).opened_like(old))
        renew(made.pop("_history", None), lambda: self._fill_history(box_id))

    def _show_start(self) -> None:
        app = self._app
        has_played = any(map(os.path.lexists, (app.home.games, app.home.history)))
        games = app.current_game.unfinished_games()
        self._start.offer(
            games,
            self._levels() if games else (),
            can_continue=app.current_game.is_running or any(entry.summary for entry in games),
            guide=not (has_played or app.current_game.session or app.settings[GUIDE_DECLINED]),
        )
        app.navigator.set_base(self._start, self._show_start)

    def _refresh(self) -> None:
        if self._app.frame.page is self._start:
            self._show_start()

    def _levels(self) -> tuple[Level, ...]:
        """Return no levels if they cannot be read, since every error leads to the start screen."""
        try:
            return self._read_levels()
        except FileError:
            return ()

    def _box(self) -> Box:
        return with_own_levels(self._app.user_box.box(self._box_id)) if self._box_id else self._app.box()

    def _show_map(self) -> None:
        self._app.navigator.push(self._fill_map(self._app.user_box.existing(self._app.settings[BOX])))

    def _fill_map(self, box_id: str, *, keep_choice: bool = False) -> MapScreen:
        app, history = self._app, self._app.files.history()
        self._box_id = box_id
        valley = ValleyRecord(self._box(), history, app.current_game.unfinished_games())
        if self._map is None:
            self._map = MapScreen(valley)
            self._map.scenario_requested.connect(self._play)
            self._map.history_requested.connect(lambda: self._push_history(self._box_id))
            self._map.box_button.chosen.connect(self._fill_map)
            self._map.escaped.connect(app.navigator.go_back)
        else:
            self._map.show_valley(valley, keep_choice=keep_choice)
        self._map.box_button.offer(history.box_names() | app.user_box.names(), box_id)
        return self._map

    def _push_history(self, box_id: str) -> None:
        self._fill_history(box_id)
        self._app.navigator.push(self._history)

    def _leave_history(self) -> None:
        """Go back, and bring the map up to date if it lies beneath, since the box may have been changed."""
        navigator = self._app.navigator
        if self._map is not None and self._map in navigator.pushed:
            self._fill_map(self._box_id, keep_choice=self._map.box_id == self._box_id)
        navigator.go_back()

    def _show_history(self) -> None:
        self._push_history(self._app.user_box.existing(self._app.settings[BOX]))

    def _fill_history(self, box_id: str) -> HistoryScreen:
        app, history = self._app, self._app.files.history()
        self._box_id = box_id
        self._history.box_button.offer(history.box_names() | app.user_box.names(), box_id)
        self._history.show_history(history.of_box(box_id), self._box().levels)
        return self._history

    def _play(self, modules: tuple[str, ...]) -> None:
        self._app.navigator.go_to(Route.NEW_GAME, modules, self._box_id)

    def _back_from_review(self, map_beneath: bool) -> None:
        self._show_start()
        if map_beneath:
            self._app.navigator.push(self._map or self._fill_map(self._box_id))
        self._push_history(self._box_id)

    @cached_property
    def _start(self) -> StartScreen:
        app, link, screen = self._app, self._app.navigator.link, StartScreen()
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
        screen.open_requested.connect(app.files.choose_what_to_open)
        screen.quit_requested.connect(app.frame.close)
        screen.chosen.connect(lambda entry: app.files.open(entry.path))
        screen.delete_requested.connect(self._delete)
        return screen

    @cached_property
    def _history(self) -> HistoryScreen:
        screen = HistoryScreen(self._app.box().levels)
        screen.chosen.connect(self._review)
        screen.story_requested.connect(lambda entry: self._app.files.open(entry.path))
        screen.level_requested.connect(lambda level: self._play(level.modules))
        screen.box_button.chosen.connect(self._fill_history)
        screen.escaped.connect(self._leave_history)
        return screen

    def _decline_guide(self) -> None:
        self._app.settings_store.choose(GUIDE_DECLINED, True)
        self._show_start()
        self._app.frame.toast.say(_("The guided game will wait for you under Learn."))

    def _review(self, entry: ListedGame) -> None:
        navigator = self._app.navigator
        back = partial(self._back_from_review, self._map in navigator.pushed)
        self._app.files.open(entry.path, partial(navigator.go_to, Route.REVIEW, back))

    def _continue(self) -> None:
        app = self._app
        if app.current_game.is_running:
            app.navigator.go_to(Route.GAME)
        elif latest := next((entry for entry in app.current_game.unfinished_games() if entry.summary), None):
            app.files.open(latest.path)
        else:
            self._show_start()  # Another window has finished or deleted it.

    def _delete(self, entry: ListedGame) -> None:
        summary = entry.summary if entry.fault is None else None
        self._app.files.delete(entry, described(self._levels(), summary) if summary else str(entry.fault))
