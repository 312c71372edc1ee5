"""The one window: the screens and the table, and the ways between them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeySequence

from paleo_desktop.files.faults import FileError
from paleo_desktop.files.home import Home
from paleo_desktop.files.settings import MOTION, Setting, Settings
from paleo_desktop.files.shelf import Entry
from paleo_desktop.files.summary import Summary
from paleo_desktop.model.cards import Box, Level
from paleo_desktop.model.game import Game
from paleo_desktop.ui.desktop.mac_menus import add_mac_menus
from paleo_desktop.ui.filing import Filing
from paleo_desktop.ui.frame import Frame
from paleo_desktop.ui.keeper import Keeper
from paleo_desktop.ui.screens.deal_number import SharedDeal
from paleo_desktop.ui.screens.end import EndScreen
from paleo_desktop.ui.screens.game_screen import GameScreen
from paleo_desktop.ui.screens.game_words import described, tribe_names
from paleo_desktop.ui.screens.history import HistoryScreen
from paleo_desktop.ui.screens.menu import MenuScreen
from paleo_desktop.ui.screens.new_game import NewGameScreen
from paleo_desktop.ui.screens.rules import RulesScreen
from paleo_desktop.ui.screens.settings import SettingsScreen
from paleo_desktop.ui.screens.stage import Screen
from paleo_desktop.ui.screens.start import StartScreen
from paleo_desktop.ui.session import Session
from paleo_desktop.ui.table.widget import TableWidget
from paleo_desktop.words.language import _

_Key = QKeySequence.StandardKey
Way = Callable[[], object]  # shows a page


class Window(Frame):
    def __init__(self, box: Box, home: Home | None = None) -> None:
        super().__init__()
        self._box, self.home = box, home or Home.of_user()
        self.settings = Settings(self.home)
        self.keeper = Keeper(self)
        self.filing = Filing(self, self.keeper, self.home)
        self.table: TableWidget | None = None
        self._way_back: Way = self._show_start
        self._after_replay: Way | None = None
        self._settings_failed = False

        self.keeper.saving_failed.connect(self._warn_of_saving)
        self.filing.taken.connect(self._change_game)
        self.filing.shelf_changed.connect(self._relist)
        self.file_dropped.connect(self.open)
        self._start, self._history = self._start_screen(), HistoryScreen(box.levels)
        self._history.chosen.connect(self._replay_finished)
        self._history.level_requested.connect(self._try_level)
        self._history.escaped.connect(self._show_start)
        self._new_game, self._rules = NewGameScreen(box), RulesScreen()
        self._new_game.begun.connect(self.play)
        self._settings = SettingsScreen(self.settings, self.home)
        self._settings.changed.connect(self._change_setting)
        self._settings.folder_requested.connect(partial(self.filing.show_folder, self.home.data))
        for screen in (self._new_game, self._rules, self._settings):
            screen.escaped.connect(self._go_back)
        self.bind(self._choose_file, _Key.Open)
        self.bind(self._save_as, _Key.Save, _Key.SaveAs, "Ctrl+Shift+S")
        self.bind(self.close, _Key.Quit)
        add_mac_menus(self, self._choose_file, self._save_as, self._start.settings_requested.emit)
        self._show_start()
        if self.settings.notice:
            self.ask(_("The settings could not be read"), self.settings.notice)

    @property
    def session(self) -> Session | None:
        return self.keeper.session

    def play(self, game: Game) -> None:
        """Put a new game on the table. The one that was there stays among the saved games."""
        self.filing.begin(game, self._show_game)

    def open(self, path: Path) -> None:
        self.filing.open(path, self._show_game)

    def clear_the_table(self) -> None:
        """After an error, nothing is trusted but the game as it was last saved."""
        self._drop_table()
        self.keeper.go_back_to_last_kept()
        self._show_start()

    def _start_screen(self) -> StartScreen:
        start = StartScreen()
        start.continue_requested.connect(self._continue)
        start.new_game_requested.connect(partial(self._show_new_game, self._show_start))
        start.rules_requested.connect(lambda: self._visit(self._rules, self._show_start))
        start.settings_requested.connect(lambda: self._visit(self._settings, self._show_start))
        start.history_requested.connect(self._show_history)
        start.open_requested.connect(self._choose_file)
        start.quit_requested.connect(self.close)
        start.chosen.connect(lambda entry: self.open(entry.path))
        start.delete_requested.connect(self._delete)
        return start

    def _list_games(self) -> None:
        games = self.filing.unfinished()
        can_continue = self.keeper.is_running or any(entry.summary for entry in games)
        self._start.offer(games, self._box.levels, can_continue=can_continue)

    def _relist(self) -> None:
        if self.page is self._start:
            self._show_start()

    def _show_start(self) -> None:
        self._list_games()
        self.show_page(self._start)

    def _show_history(self) -> None:
        self._history.show_history(self.filing.history())
        self.show_page(self._history)

    def _visit(self, screen: Screen, way_back: Way) -> None:
        self._way_back = way_back
        self.show_page(screen)

    def _go_back(self) -> None:
        self._way_back()

    def _show_new_game(self, way_back: Way) -> None:
        self._new_game.suggest(self.filing.history().next_level(self._box.levels))
        self._visit(self._new_game, way_back)

    def _try_level(self, level: Level) -> None:
        self._new_game.choose(level)
        self._visit(self._new_game, self._show_history)

    def _continue(self) -> None:
        if self.keeper.is_running:
            self._show_table()
        elif latest := next((entry for entry in self.filing.unfinished() if entry.summary), None):
            self.open(latest.path)
        else:
            self._show_start()  # another window has finished or deleted it

    def _show_game(self) -> None:
        if self.keeper.is_running:
            self._show_table()
        else:
            self._show_menu()

    def _show_table(self) -> None:
        assert self.session is not None
        if self.table is None:
            self.table = TableWidget(self.session, motion=self.settings[MOTION])
            self.table.menu_requested.connect(self._show_menu)
            self.table.game_over.connect(self._show_menu)
            self.table.branched.connect(self._play_on)
            self.table.replay_closed.connect(self._leave_replay)
        self.show_page(self.table)

    def _change_game(self) -> None:
        self._drop_table()
        self.set_title(tribe_names(Summary.of(self.session.game, 0)) if self.session else "")

    def _drop_table(self) -> None:
        table, self.table, self._after_replay = self.table, None, None
        if table:
            table.blockSignals(True)
            self.drop_page(table)

    def _show_menu(self) -> None:
        """The open game's menu, or its ending."""
        assert self.session is not None
        if self.table:
            self.table.finish_motion()  # or the end of the game could break in upon the menu
        view = self.session.referee.view
        screen: GameScreen = EndScreen(self._box, view) if view.outcome else self._menu_screen(self.session)
        screen.escaped.connect(self._show_table)
        screen.new_game_requested.connect(partial(self._show_new_game, self._show_menu))
        screen.again_requested.connect(self._deal_again)
        screen.replay_requested.connect(partial(self._replay, self._show_game))
        screen.copy_requested.connect(self._copy_deal)
        screen.save_requested.connect(self._save_as)
        screen.start_requested.connect(self._show_start)
        self.show_page(screen, passing=True)

    def _menu_screen(self, session: Session) -> MenuScreen:
        menu = MenuScreen(self._box, session.referee.view, saved=self.keeper.is_safe())
        menu.rules_requested.connect(partial(self._visit, self._rules, self._show_menu))
        menu.settings_requested.connect(partial(self._visit, self._settings, self._show_menu))
        menu.quit_requested.connect(self.close)
        return menu

    def _replay(self, afterwards: Way) -> None:
        self._show_table()
        assert self.table is not None
        self._after_replay = afterwards
        self.table.replay(0)

    def _replay_finished(self, entry: Entry) -> None:
        self.filing.open(entry.path, partial(self._replay, self._show_history))

    def _leave_replay(self) -> None:
        afterwards, self._after_replay = self._after_replay, None
        if afterwards:
            afterwards()

    def _play_on(self, game: Game) -> None:
        self._after_replay = None
        self._play_beside(game, _("This is a new game. The one that you were watching is kept as it was."))

    def _deal_again(self) -> None:
        assert self.session is not None
        news = _("The same deal, from the start. The game that you left is kept as it was.")
        self._play_beside(Game(self.session.game.start.copy()), news)

    def _play_beside(self, game: Game, news: str) -> None:
        def show() -> None:
            self._show_game()
            self.toast.say(news)

        self.filing.begin(game, show)

    def _copy_deal(self) -> None:
        assert self.session is not None
        view = self.session.referee.view
        deal = SharedDeal(view.deal.seed, view.deal.modules, len(view.groups))
        QGuiApplication.clipboard().setText(str(deal))
        said = _("Copied {deal}. A friend who pastes it as the deal number gets this same game.")
        self.toast.say(said.format(deal=deal))

    def _choose_file(self) -> None:
        if not self.is_asking:
            self.filing.choose_what_to_open(self._show_game)

    def _save_as(self) -> None:
        if self.session and not self.is_asking:
            self.filing.choose_where_to_save()

    def _delete(self, entry: Entry) -> None:
        sound = entry.summary if entry.fault is None else None
        self.filing.delete(entry, described(self._box.levels, sound) if sound else str(entry.fault))

    def _change_setting(self, setting: Setting[Any], value: object) -> None:
        try:
            self.settings.change(setting, value)
        except FileError as fault:
            if not self._settings_failed:
                said = _("{fault}. Your choices hold until you quit.").format(fault=fault)
                self.ask(_("The settings were not saved"), said)
            self._settings_failed = True
        if self.table:
            self.table.set_motion(self.settings[MOTION])

    def _warn_of_saving(self, fault: str) -> None:
        said = _(
            "The game is not being saved. You can play on: each move tries again, "
            "and Save as in the menu can keep it somewhere else.\n{fault}"
        ).format(fault=fault)
        if self.table and self.page is self.table:
            self.table.warn(said)
        else:
            self.ask(_("This game is not saved"), said)

    def _close_anyway(self) -> None:
        self.keeper.let_go()
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.keeper.is_safe():
            self._drop_table()
            self.keeper.let_go()
            return
        event.ignore()
        # A window closed from the task bar may be minimised, where nobody would see the question.
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.filing.leave_game(self._close_anyway)
