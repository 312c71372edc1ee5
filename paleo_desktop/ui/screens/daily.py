"""Shows the deal of the day, and those of the days before with their results."""

from datetime import date, timedelta
from itertools import chain

from PySide6.QtCore import QDate, QLocale, QRectF, Signal
from PySide6.QtGui import QPainter

from paleo_desktop.model.cards import Box, CardSet
from paleo_desktop.model.scenarios import scenario
from paleo_desktop.session.daily_deal import GROUPS, DailyRecord, Try, deal_of
from paleo_desktop.session.new_game import daily_session
from paleo_desktop.session.session import Session
from paleo_desktop.ui.art.backdrops.cave import paint_heading, paint_wall
from paleo_desktop.ui.art.icons import paint_icon, paint_marker
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, INK
from paleo_desktop.ui.screens.covers import Covers
from paleo_desktop.ui.screens.game_words import daily_result, standing
from paleo_desktop.ui.screens.new_game.scenario import module_title
from paleo_desktop.ui.screens.new_game.seats import Seats
from paleo_desktop.ui.widgets.choices import Choice, Choices
from paleo_desktop.ui.widgets.controls import BODY, CENTRE, RIGHT, TOP, Button, Label, write
from paleo_desktop.ui.widgets.pager import Pager
from paleo_desktop.ui.widgets.panels import paint_dots, paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.printed import on_set

_DAYS_PANEL, _DEAL_PANEL = QRectF(24, 84, 400, 488), QRectF(440, 84, 816, 488)
_WEEK, _WEEKS = 7, 4  # At least this many weeks are listed, and more to reach the first game played.
_DAYS = QRectF(36, 142, 376, _WEEK * 54)
_LEFT, _WIDTH = 462, 772
_COVERS = QRectF(_LEFT, 142, _WIDTH, 140)
_LOWER = 400
_SEATS = QRectF(_LEFT, _LOWER + 44, 400, 200)
_RESULT = 892
_MOST_MODULES = 3


class _DayRow(Choice):
    note = ""
    sign = ""

    def paint_face(self, painter: QPainter, face: QRectF, ink: str) -> None:
        write(painter, self, face.adjusted(12, 0, -190, 0), self.text(), 18, ink, heading=True, most=19)
        colour = ink if self.sign or ink == INK else DIM
        right = face.adjusted(face.width() - 186, 0, -44 if self.sign else -12, 0)
        write(painter, self, right, self.note, BODY, colour, align=RIGHT, most=18)
        if self.sign:
            paint_icon(painter, self.sign, QRectF(face.right() - 38, face.center().y() - 14, 28, 28))


class DailyScreen(Screen):
    """Offers the deal of today or of an earlier day, and its result to copy."""

    begun = Signal(Session)
    resume_requested = Signal(object)  # a ListedGame
    copy_requested = Signal(object)  # a Try
    toast_across = 0.44

    def __init__(self, bundled: Box, today: date, record: DailyRecord) -> None:
        super().__init__(_("Deal of the day"))
        self._box, self._today, self._record = bundled, today, record
        self._day, self._covers = today, Covers()
        self.place(Label(_("Deal of the day"), 38, heading=True, align=CENTRE), 480, 22, 320, 52)
        self._pager = Pager(self, _DAYS.right(), 92, _WEEK, self._list_days)
        self.place(Label(_("Days"), 26, GOLD, heading=True), _DAYS.left() + 8, 96, 100, 38)
        self._rows = [_DayRow() for _row in range(_WEEK)]
        self._days = Choices(self, self._rows, _DAYS, down=True)
        self._days.picked.connect(lambda row: self._choose(self._today - timedelta(self._pager.shown[row])))
        self._streak = Label(colour=DIM, align=CENTRE, most=20)
        self.place(self._streak, _DAYS.left(), _DAYS.bottom() + 2, _DAYS.width(), 42)
        self._add_deal()
        self._start = Button("", self._begin, icon="torch", primary=True)
        self.place(self._start, 961, 581, 300, 66)
        self.place(Button(_("Back"), self.escaped.emit), 19, 585, 160, 58)
        note = _("Everyone gets these same cards on this date. Your own card sets and house rules stay out.")
        self.place(Label(note, colour=DIM, align=CENTRE, most=20), 190, 586, 760, 54)
        self.first_focus, self.default = self._start, self._start
        self.show_record(today, record)

    def _add_deal(self) -> None:
        self._date = Label(size=26, colour=GOLD, heading=True)
        self.place(self._date, _LEFT, 96, _WIDTH, 38)
        self._modules = [
            (Label(size=21, heading=True, most=22), Label(size=18, align=TOP, most=21))
            for _module in range(_MOST_MODULES)
        ]
        for label in chain(*self._modules):
            self.place(label, 0, 0, 0, 0)
        self.place(Label(_("The tribe"), 22, GOLD, heading=True), _LEFT, _LOWER + 8, 400, 32)
        self.seats = Seats(self, _SEATS, computers=True)
        self.seats.seat(GROUPS)
        for runner, other in (self.seats.runners[:GROUPS], self.seats.runners[:GROUPS][::-1]):
            # A demonstration would only give the deal away, so one seat always has a person.
            runner.used.connect(lambda computer, other=other: computer and other.setChecked(False))
        self.place(Label(_("Your result"), 22, GOLD, heading=True), _RESULT, _LOWER + 8, 342, 32)
        self._result = Label(size=18, align=TOP, most=20)
        self.place(self._result, _RESULT, _LOWER + 42, 342, 70)
        self._copy = Button(_("Copy the result"), lambda: self.copy_requested.emit(self._best))
        self.place(self._copy, _RESULT - 5, _LOWER + 112, 352, 52)

    def show_record(self, today: date, record: DailyRecord) -> None:
        self._today, self._record = today, record
        first = min([today, *record.days])
        self._pager.set_count(_WEEK * max(_WEEKS, (today - first).days // _WEEK + 1), 0)
        streak = record.streak(today)
        said = ngettext(
            "You have played {count} day in a row.", "You have played {count} days in a row.", streak
        )
        self._streak.setText(
            said.format(count=streak) if streak > 1 else _("Earlier days can be played too.")
        )

    @property
    def _best(self) -> Try | None:
        return self._record.best(self._day)

    def _list_days(self) -> None:
        for ago, row in zip(self._pager.shown, self._rows, strict=True):
            day = self._today - timedelta(ago)
            row.setText(
                # Translators: a date in Qt's notation: ddd is the weekday, d the day, MMM the month.
                _("Today") if ago == 0 else _("Yesterday") if ago == 1 else _written(day, _("ddd d MMM"))
            )
            if best := self._record.best(day):
                row.note, row.sign = standing(best.game), "victory" if best.game.outcome == "won" else "skull"
            else:
                row.note, row.sign = (
                    (_("Under way"), "tent") if self._record.unfinished(day) else (_("Not played"), "")
                )
            row.setAccessibleDescription(row.note)
            row.update()
        self._days.pick(0)
        self._choose(self._today - timedelta(self._pager.shown.start))

    def _choose(self, day: date) -> None:
        self._day = day
        # Translators: a date in Qt's notation, with the full weekday and month. Put words in 'quotes'.
        self._date.setText(_written(day, _("dddd d MMMM yyyy")))
        covers = self._places_of_covers()
        for (module, cover), (name, text) in zip(covers, self._modules, strict=False):
            name.setText(module_title(module))
            text.setText(on_set(module, module.text))
            self.place(name, cover.left(), cover.bottom() + 4, cover.width(), 28)
            self.place(text, cover.left(), cover.bottom() + 31, cover.width(), _LOWER - cover.bottom() - 34)
        for index, labels in enumerate(self._modules):
            for label in labels:
                label.setVisible(index < len(covers))
        best = self._best
        self._result.colour = BONE if best else DIM
        nothing = _("Finish the game, and there will be a line here to send to a friend. It names no card.")
        self._result.setText(daily_result(best.game, best.number) if best else nothing)
        self._copy.setEnabled(best is not None)
        self._start.setText(
            _("Continue") if self._record.unfinished(day) else _("Try again") if best else _("Begin")
        )
        self.update()

    def _places_of_covers(self) -> list[tuple[CardSet, QRectF]]:
        modules = scenario(self._box, deal_of(self._day).modules)
        step, height = (
            (_WIDTH + 18) / len(modules),
            _COVERS.height() * (1 if len(modules) < _MOST_MODULES else 0.8),
        )
        return [
            (module, QRectF(_LEFT + index * step, _COVERS.top(), step - 18, height))
            for index, module in enumerate(modules)
        ]

    def _begin(self) -> None:
        if entry := self._record.unfinished(self._day):
            self.resume_requested.emit(entry)
        else:
            self.begun.emit(daily_session(self._box, self._day, self.seats.names, self.seats.computer))

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
        paint_panel(painter, _DAYS_PANEL)
        paint_panel(painter, _DEAL_PANEL)
        paint_dots(painter, _LEFT, _LEFT + _WIDTH, _LOWER)
        for group in range(GROUPS):
            paint_marker(painter, group, QRectF(_SEATS.left(), _SEATS.top() + 3 + group * 50, 34, 42))

    def paint_changing(self, painter: QPainter) -> None:
        for module, cover in self._places_of_covers():
            self._covers.paint(painter, cover, module)


def _written(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)
