"""The pages of past games: the map and the history."""

from functools import cached_property, partial

from PySide6.QtCore import QObject

from paleo_desktop.files.saves.listing import ListedGame
from paleo_desktop.files.settings import BOX
from paleo_desktop.model.cards import Box
from paleo_desktop.session.valley_record import ValleyRecord
from paleo_desktop.ui.app.context import AppContext
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.screens.history import HistoryScreen
from paleo_desktop.ui.screens.new_game.custom_sets import with_own_levels
from paleo_desktop.ui.screens.valley_map.screen import MapScreen


class HistoryPages(QObject):
    """Shows the routes `MAP` and `HISTORY`."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app.frame)
        self._app = app
        self._box_id = ""  # The map and the history show the box with this id.
        self._map: MapScreen | None = None
        app.navigator.register(Route.MAP, self._show_map)
        app.navigator.register(Route.HISTORY, self._show_history)
        app.settings_store.language_changed.connect(self._renew)

    def _renew(self) -> None:
        renew, made = self._app.navigator.renew, vars(self)
        box_id = self._box_id
        old, self._map = self._map, None
        if old:
            renew(old, lambda: self._fill_map(old.box_id).opened_like(old))
        renew(made.pop("_history", None), lambda: self._fill_history(box_id))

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
        self._app.navigator.go_to(Route.START)
        if map_beneath:
            self._app.navigator.push(self._map or self._fill_map(self._box_id))
        self._push_history(self._box_id)

    @cached_property
    def _history(self) -> HistoryScreen:
        screen = HistoryScreen(self._app.box().levels)
        screen.chosen.connect(self._review)
        screen.story_requested.connect(lambda entry: self._app.files.open(entry.path))
        screen.level_requested.connect(lambda level: self._play(level.modules))
        screen.box_button.chosen.connect(self._fill_history)
        screen.escaped.connect(self._leave_history)
        return screen

    def _review(self, entry: ListedGame) -> None:
        navigator = self._app.navigator
        back = partial(self._back_from_review, self._map in navigator.pushed)
        self._app.files.open(entry.path, partial(navigator.go_to, Route.REVIEW, back))
