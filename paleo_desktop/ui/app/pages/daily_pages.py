"""The page of the deal of the day."""

from datetime import date

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.files.settings import GROUP_NAMES
from paleo_desktop.session.daily_deal import DailyRecord
from paleo_desktop.ui.app.context import AppContext
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.screens.daily import DailyScreen
from paleo_desktop.ui.screens.game_words import line_for_a_friend
from paleo_desktop.words.i18n import _


class DailyPages(QObject):
    """Shows the route `DAILY_DEAL`."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app.frame)
        self._app = app
        self._screen: DailyScreen | None = None
        app.navigator.register(Route.DAILY_DEAL, self._show)
        app.settings_store.language_changed.connect(self._renew)

    def _renew(self) -> None:
        old, self._screen = self._screen, None
        self._app.navigator.renew(old, self._fill)

    def _show(self) -> None:
        self._app.navigator.push(self._fill())

    def _fill(self) -> DailyScreen:
        app, record = self._app, _record(self._app)
        if self._screen is None:
            self._screen = self._make_screen(record)
        else:
            self._screen.show_record(date.today(), record)
        self._screen.seats.recall(app.settings[GROUP_NAMES])
        return self._screen

    def _make_screen(self, record: DailyRecord) -> DailyScreen:
        app = self._app
        screen = DailyScreen(load_box(), date.today(), record)
        screen.begun.connect(lambda session: app.files.begin(session, app.navigator.link(Route.BRIEFING)))
        screen.begun.connect(lambda _session: app.settings_store.remember_names(screen.seats.own_names))
        screen.resume_requested.connect(lambda entry: app.files.open(entry.path))
        screen.copy_requested.connect(lambda best: copy_result(app, best.game, best.number))
        screen.escaped.connect(app.navigator.go_back)
        return screen


def copy_result(app: AppContext, game: Summary, number: int | None = None) -> None:
    """Put the result of a deal of the day on the clipboard. `number` is which try it was."""
    line = line_for_a_friend(game, number or _record(app).number_of(game))
    QGuiApplication.clipboard().setText(line)
    app.frame.toast.say(_("Copied for a friend:\n{line}").format(line=line))


def _record(app: AppContext) -> DailyRecord:
    return DailyRecord([*app.files.history().entries, *app.current_game.unfinished_games()])
