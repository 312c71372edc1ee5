"""The pages of the open game: its briefing, its table, its menu, its ending, review and replay."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from paleo_desktop.files.saves.history import level_of
from paleo_desktop.session.deal_code import SharedDeal
from paleo_desktop.session.session import Session
from paleo_desktop.session.story import story_of
from paleo_desktop.ui.app.context import AppContext
from paleo_desktop.ui.app.navigator import Route, ShowPage
from paleo_desktop.ui.app.pages.daily_pages import copy_result
from paleo_desktop.ui.app.pages.decision_pages import DecisionPages
from paleo_desktop.ui.app.pages.journal_pages import JournalPages
from paleo_desktop.ui.app.pages.tables import delete_table, make_table
from paleo_desktop.ui.screens.briefing import BriefingScreen
from paleo_desktop.ui.screens.daily import DailyScreen
from paleo_desktop.ui.screens.end import EndScreen
from paleo_desktop.ui.screens.game_screen import GameMenu
from paleo_desktop.ui.screens.game_words import tribe_names
from paleo_desktop.ui.screens.guided import GuidedScreen
from paleo_desktop.ui.screens.new_game.screen import NewGameScreen
from paleo_desktop.ui.screens.pause import PauseScreen
from paleo_desktop.ui.screens.review.screen import ReviewScreen
from paleo_desktop.ui.screens.start import StartScreen
from paleo_desktop.ui.table.widget import TableWidget
from paleo_desktop.words.briefing import ModuleBriefing, briefing_of
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import join_and
from paleo_desktop.words.printed import level_name, set_name

_OTHER_GAMES = (TableWidget, NewGameScreen, DailyScreen, GuidedScreen)  # A pushed table is a lesson's.


class GamePages(QObject):
    """Shows the routes `GAME`, `BRIEFING` and `REVIEW`."""

    def __init__(self, app: AppContext, journal_pages: JournalPages) -> None:
        super().__init__(app.frame)
        self.table: TableWidget | None = None
        self._app, self._journal_pages = app, journal_pages
        self._after_replay: ShowPage | None = None
        self._saving_warning = ""
        self.decisions = DecisionPages(app, self._replay, self._is_replaying, self._begin)
        app.navigator.register(Route.GAME, self._show_game)
        app.navigator.register(Route.BRIEFING, partial(self._show_briefing, opening=True))
        app.navigator.register(Route.REVIEW, self._show_review)
        app.files.game_changed.connect(self._on_game_changed)
        app.files.saving_failed.connect(self._warn_of_saving)
        app.files.saving_recovered.connect(self._withdraw_saving_warning)
        app.files.copy_saved.connect(self._refresh_pause_screen)
        app.frame.showing_changed.connect(self._show_title)

    @property
    def _session(self) -> Session:
        assert self._app.current_game.session is not None
        return self._app.current_game.session

    def close_table(self) -> None:
        table, self.table, self._after_replay = self.table, None, None
        if table:
            self._journal_pages.leave()
            delete_table(self._app, table)

    def _on_game_changed(self) -> None:
        self.close_table()
        self._show_title()

    def _show_title(self) -> None:
        """Name the open game's groups, unless the player has left it for the start screen or another game."""
        session, navigator = self._app.current_game.session, self._app.navigator
        has_left = any(isinstance(page, _OTHER_GAMES) for page in navigator.pushed)
        is_here = not (has_left or isinstance(navigator.base, StartScreen))
        self._app.frame.set_title(tribe_names(session.summary()) if session and is_here else "")

    def _show_game(self) -> None:
        if self._app.current_game.is_running:
            self._show_table()
        else:
            self._show_menu()

    def _briefings(self) -> list[ModuleBriefing]:
        view = self._session.referee.view
        modules = self._app.user_box.modules_of(view.deal)
        return [briefing_of(module, tuple(each.card for each in view.missions)) for module in modules]

    def _show_briefing(self, *, opening: bool) -> None:
        leave = self._show_game if opening else self._show_menu
        if not (briefings := self._briefings()):
            leave()
            return
        deal = self._session.referee.view.deal
        level = level_of(deal.modules, self._app.user_box.of_deal(deal).levels)
        name = level_name(level) if level else join_and(set_name(each.module) for each in briefings)
        screen = BriefingScreen(name, briefings, opening=opening)
        screen.escaped.connect(leave)
        self._app.navigator.set_base(screen, partial(self._show_briefing, opening=opening), temporary=True)

    def _show_review(self, go_back: ShowPage, moment: int = 0) -> None:
        screen = ReviewScreen(self._session.review(), moment)
        screen.escaped.connect(go_back)
        screen.replay_requested.connect(
            lambda moves: self._replay(partial(self._show_review, go_back, screen.moment), moves)
        )
        screen.decisions_requested.connect(
            lambda: self.decisions.show(partial(self._show_review, go_back, screen.moment))
        )
        self._app.navigator.set_base(screen, partial(self._show_review, go_back, moment), temporary=True)

    def _show_table(self) -> None:
        navigator = self._app.navigator
        if self.table is None:
            self.table = table = make_table(self._app, self._session)
            table.menu_requested.connect(self._show_menu)
            table.game_over.connect(self._show_ending)
            table.lesson_left.connect(navigator.link(Route.LESSONS))
            table.branched.connect(self._play_on)
            table.replay_closed.connect(self._leave_replay)
            table.set_modules(self._app.user_box.modules_of(self._session.referee.view.deal))
            self._journal_pages.join(table)
        navigator.set_base(self.table, self._show_table)

    def _show_ending(self) -> None:
        if self._app.frame.page is self.table:
            self._show_menu()
            if isinstance(page := self._app.frame.page, EndScreen):
                page.tell()

    def _show_menu(self) -> None:
        """Show the open game's menu, or its ending if it is over."""
        app = self._app
        if self.table:
            self.table.finish_animations()
        screen = self._pause_screen() if app.current_game.is_running else self._end_screen()
        screen.escaped.connect(self._show_table)
        screen.new_game_requested.connect(app.navigator.link(Route.NEW_GAME))
        screen.again_requested.connect(self._deal_again)
        screen.replay_requested.connect(partial(self._replay, self._show_game))
        screen.copy_requested.connect(self._copy_deal)
        screen.save_requested.connect(app.files.choose_where_to_save)
        screen.start_requested.connect(app.navigator.link(Route.START))
        app.navigator.set_base(screen, self._show_menu, temporary=True)

    def _end_screen(self) -> GameMenu:
        app, story, summary = self._app, story_of(self._session), self._session.summary()
        screen = EndScreen(app.box(), story, summary, app.settings.preferences.speed)
        screen.picture_requested.connect(lambda: app.files.choose_where_to_save_picture(screen.picture()))
        screen.result_requested.connect(lambda: copy_result(app, summary))
        screen.review_requested.connect(partial(self._show_review, self._show_menu))
        return screen

    def _pause_screen(self) -> GameMenu:
        app, session = self._app, self._session
        screen = PauseScreen(
            app.box(),
            session.referee.view,
            session.summary(),
            saved=app.current_game.is_autosaved(),
            has_copy=app.current_game.saved_copy() is not None,
            has_briefing=bool(self._briefings()),
        )
        screen.briefing_requested.connect(partial(self._show_briefing, opening=False))
        screen.journal_requested.connect(app.navigator.link(Route.JOURNAL))
        screen.rules_requested.connect(app.navigator.link(Route.RULEBOOK))
        screen.settings_requested.connect(app.navigator.link(Route.SETTINGS))
        screen.quit_requested.connect(app.frame.close)
        return screen

    def _replay(self, afterwards: ShowPage, moves: int = 0) -> None:
        self._after_replay = afterwards
        self._show_table()
        assert self.table is not None
        self.table.replay(moves)

    def _is_replaying(self) -> bool:
        return self._after_replay is not None and self._app.frame.page is self.table

    def _leave_replay(self) -> None:
        afterwards, self._after_replay = self._after_replay, None
        if afterwards:
            afterwards()

    def _play_on(self, branch: Session) -> None:
        self._after_replay = None
        self._begin(branch, _("This is a new game. The one that you were watching is kept as it was."))

    def _deal_again(self) -> None:
        message = _("The same deal, from the start. The game that you left is kept as it was.")
        self._begin(self._session.restarted(), message)

    def _begin(self, session: Session, message: str) -> None:
        def show() -> None:
            self._show_game()
            lost = _("This is a new game. The latest moves of the one that you left were not saved.")
            self._app.frame.toast.say(lost if self._app.files.lost_moves else message)

        self._app.files.begin(session, show)

    def _copy_deal(self) -> None:
        summary = self._session.summary()
        deal = SharedDeal(summary.seed, summary.modules, summary.groups, summary.house_rule)
        QGuiApplication.clipboard().setText(str(deal))
        message = _("Copied {deal}. A friend who pastes it as the deal number gets this same game.")
        self._app.frame.toast.say(message.format(deal=str(deal)))

    def _warn_of_saving(self, fault: str) -> None:
        self._saving_warning = message = _(
            "The game is not being saved. You can play on: each move tries again, "
            "and Save as in the menu can keep it somewhere else.\n{fault}"
        ).format(fault=fault)
        if self.table and self._app.frame.page is self.table:
            self.table.warn(message)
        else:
            self._app.frame.ask(_("This game is not saved"), message)

    def _withdraw_saving_warning(self) -> None:
        if self.table:
            self.table.withdraw_warning(self._saving_warning)
        self._app.frame.withdraw(self._saving_warning)
        self._refresh_pause_screen()

    def _refresh_pause_screen(self) -> None:
        """Show the menu afresh if it is on show, since it says whether the game is saved."""
        if isinstance(self._app.frame.page, PauseScreen) and self._app.current_game.session:
            self._show_menu()
