"""The pages of the open game: its table, its menu, its ending, its review and its replay."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from paleo_desktop.model.game import Game
from paleo_desktop.session.deal_code import SharedDeal
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.frame import Way
from paleo_desktop.ui.app.routes.table_setup import clear_away, lay_table
from paleo_desktop.ui.screens.end import EndScreen
from paleo_desktop.ui.screens.game_screen import GameScreen
from paleo_desktop.ui.screens.game_words import tribe_names
from paleo_desktop.ui.screens.pause import PauseScreen
from paleo_desktop.words.i18n import _

if TYPE_CHECKING:
    from paleo_desktop.ui.app.main_window import MainWindow


class Playing(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._after_replay: Way | None = None
        window.keeper.saving_failed.connect(self._warn_of_saving)

    @property
    def _session(self) -> Session:
        assert self._window.session is not None
        return self._window.session

    def show_game(self) -> None:
        if self._window.keeper.is_running:
            self._show_table()
        else:
            self._show_menu()

    def show_review(self, way_back: Way, moment: int = 0) -> None:
        from paleo_desktop.ui.screens.review.screen import ReviewScreen

        screen = ReviewScreen(self._session.game, moment)
        screen.escaped.connect(way_back)
        screen.replay_requested.connect(
            lambda moves: self._replay(partial(self.show_review, way_back, screen.moment), moves)
        )
        self._window.go(screen, partial(self.show_review, way_back, moment), passing=True)

    def change_game(self) -> None:
        self.drop_table()
        session = self._window.session
        self._window.set_title(tribe_names(session.summary()) if session else "")

    def drop_table(self) -> None:
        table, self._window.table, self._after_replay = self._window.table, None, None
        if table:
            clear_away(self._window, table)

    def _show_table(self) -> None:
        window = self._window
        if window.table is None:
            window.table = table = lay_table(window, self._session)
            table.menu_requested.connect(self._show_menu)
            table.game_over.connect(self._show_the_end)
            table.lesson_left.connect(lambda: window.school.show_lessons())
            table.branched.connect(self._play_on)
            table.replay_closed.connect(self._leave_replay)
        window.go(window.table, self._show_table)

    def _show_the_end(self) -> None:
        if self._window.page is self._window.table:
            self._show_menu()

    def _show_menu(self) -> None:
        """The open game's menu, or its ending."""
        window = self._window
        if window.table:
            window.table.finish_animations()
        screen = self._end_screen() if self._session.game.outcome else self._menu_screen()
        screen.escaped.connect(self._show_table)
        screen.new_game_requested.connect(window.lobby.show_new_game)
        screen.again_requested.connect(self._deal_again)
        screen.replay_requested.connect(partial(self._replay, self.show_game))
        screen.copy_requested.connect(self._copy_deal)
        screen.save_requested.connect(window.filing.choose_where_to_save)
        screen.start_requested.connect(window.lobby.show_start)
        window.go(screen, self._show_menu, passing=True)

    def _end_screen(self) -> GameScreen:
        end = EndScreen(self._window.box, self._session.referee.view, self._session.summary())
        end.review_requested.connect(partial(self.show_review, self._show_menu))
        return end

    def _menu_screen(self) -> GameScreen:
        window = self._window
        menu = PauseScreen(
            window.box, self._session.referee.view, self._session.summary(), saved=window.keeper.is_safe()
        )
        menu.rules_requested.connect(window.asides.show_rule)
        menu.settings_requested.connect(window.asides.show_settings)
        menu.quit_requested.connect(window.close)
        return menu

    def _replay(self, afterwards: Way, moves: int = 0) -> None:
        self._show_table()
        assert self._window.table is not None
        self._after_replay = afterwards
        self._window.table.replay(moves)

    def _leave_replay(self) -> None:
        afterwards, self._after_replay = self._after_replay, None
        if afterwards:
            afterwards()

    def _play_on(self, game: Game) -> None:
        self._after_replay = None
        self._play_beside(game, _("This is a new game. The one that you were watching is kept as it was."))

    def _deal_again(self) -> None:
        news = _("The same deal, from the start. The game that you left is kept as it was.")
        self._play_beside(Game(self._session.game.start.copy()), news)

    def _play_beside(self, game: Game, news: str) -> None:
        def show() -> None:
            self.show_game()
            self._window.toast.say(news)

        self._window.filing.begin(game, show)

    def _copy_deal(self) -> None:
        game = self._session.summary()
        deal = SharedDeal(game.seed, game.modules, game.groups, game.house_rule)
        QGuiApplication.clipboard().setText(str(deal))
        said = _("Copied {deal}. A friend who pastes it as the deal number gets this same game.")
        self._window.toast.say(said.format(deal=deal))

    def _warn_of_saving(self, fault: str) -> None:
        window = self._window
        said = _(
            "The game is not being saved. You can play on: each move tries again, "
            "and Save as in the menu can keep it somewhere else.\n{fault}"
        ).format(fault=fault)
        if window.table and window.page is window.table:
            window.table.warn(said)
        else:
            window.ask(_("This game is not saved"), said)
