"""Shows the record of play: how each level has gone, and every game that was finished."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from paleo_desktop.files.saves.history import History, WinRecord
from paleo_desktop.model.cards import Level
from paleo_desktop.model.config import MAX_GROUPS
from paleo_desktop.ui.art.backdrops.cave import glow, paint_figure, paint_heading, paint_wall
from paleo_desktop.ui.art.icons import paint_icon, paint_marker
from paleo_desktop.ui.art.illustration.strokes import tint
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, WARNING_ON_DARK
from paleo_desktop.ui.screens.game_list import ROW, GameList, SideButton
from paleo_desktop.ui.widgets.box_button import BoxButton
from paleo_desktop.ui.widgets.controls import CENTRE, RIGHT, Button, Label
from paleo_desktop.ui.widgets.pager import Pager
from paleo_desktop.ui.widgets.panels import chipped, paint_bands, paint_dots, paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.printed import level_name

_RECORD, _GAMES = QRectF(48, 84, 540, 486), QRectF(608, 84, 624, 486)
_LEFT, _RIGHT = 72, 564
_LEVELS_TOP, _LEVEL, _LEVELS_SHOWN = 144, 38, 7
_GROUPS_TOP = 424
_ROWS = QRectF(622, 146, 596, 6 * ROW)


class HistoryScreen(Screen):
    """Shows the wins by level and by number of groups, and lists the finished games."""

    chosen = Signal(object)  # a ListedGame
    story_requested = Signal(object)
    level_requested = Signal(object)  # a Level

    def __init__(self, levels: Sequence[Level]) -> None:
        super().__init__(_("History"))
        self._levels, self._history = levels, History(())
        self._next: Level | None = None
        self.place(Label(_("History"), 38, heading=True, align=CENTRE), 490, 22, 300, 52)
        self._add_levels()
        self._add_groups()
        self.place(Label(_("Finished games"), 26, GOLD, heading=True), _ROWS.left() + 10, 98, 310, 38)
        story = SideButton(_("Read its story"), "awareness", self.story_requested.emit)
        self._games = GameList(self, _ROWS, self.chosen.emit, story)
        nothing = _("No game has been finished yet. Won or lost, each will be kept here to look back on.")
        self._nothing = Label(nothing, 20, DIM, align=CENTRE)
        self.place(self._nothing, _GAMES.center().x() - 210, 440, 420, 70)
        self._note = Label(colour=BONE, align=CENTRE)
        self.place(self._note, 230, 588, 560, 46)
        self._back = Button(_("Back"), self.escaped.emit)
        self.place(self._back, 43, 585, 170, 58)
        self._try = Button("", lambda: self.level_requested.emit(self._next), icon="torch", primary=True)
        self.place(self._try, 807, 581, 430, 66)
        self.box_button = BoxButton(self)
        self.show_history(self._history)

    def _add_levels(self) -> None:
        self.place(Label(_("Levels"), 26, GOLD, heading=True), _LEFT, 98, 220, 38)
        self._pager = Pager(self, _RIGHT + 5, 96, _LEVELS_SHOWN, self._fill_levels)
        self._level_rows = []
        for row in range(_LEVELS_SHOWN):
            name, aided = (
                Label(size=20, heading=True, most=21),
                Label(colour=WARNING_ON_DARK, align=RIGHT, most=20),
            )
            wins, top = Label(align=RIGHT, most=20), _LEVELS_TOP + row * _LEVEL
            self.place(name, _LEFT + 40, top, 232, _LEVEL - 2)
            self.place(aided, _LEFT + 274, top, 92, _LEVEL - 2)
            self.place(wins, _LEFT + 368, top, _RIGHT - _LEFT - 372, _LEVEL - 2)
            self._level_rows.append((name, aided, wins))

    def _add_groups(self) -> None:
        self._group_columns = []
        for count in range(1, MAX_GROUPS + 1):
            left, width = _column(count).left(), _column(count).width()
            many = ngettext("{count} group", "{count} groups", count).format(count=count)
            name = Label(many if count > 1 else _("Solo"), 19, heading=True, align=CENTRE, most=21)
            wins, aided = Label(align=CENTRE, most=20), Label(colour=WARNING_ON_DARK, align=CENTRE, most=20)
            self.place(name, left, _GROUPS_TOP + 52, width, 28)
            self.place(wins, left, _GROUPS_TOP + 80, width, 24)
            self.place(aided, left, _GROUPS_TOP + 104, width, 24)
            self._group_columns.append((aided, wins))

    def show_history(self, history: History, levels: Sequence[Level] | None = None) -> None:
        """Show one box's history, with that box's `levels` if they are not those on show."""
        self._levels = self._levels if levels is None else levels
        self._history, self._next = history, history.next_level(self._levels)
        self._games.show(history.entries, self._levels)
        self._nothing.setVisible(not history.entries)
        for count, labels in enumerate(self._group_columns, 1):
            _show_tally(history.with_groups(count), *labels)
        notes = [_("Choose a game to review it, or its eye to read its story.")] if history.entries else []
        if any(history.with_groups(count).aided for count in range(1, MAX_GROUPS + 1)):
            notes.append(_("Aid is a rewind, the guide or an easier start."))
        if self._next:
            self._try.setText(_("Next: {level}").format(level=level_name(self._next)))
        elif self._levels:
            notes.append(_("You have won every level."))
        self._note.setText(" ".join(notes))
        self._try.setVisible(self._next is not None)
        self.first_focus = self._try if self._next else self._back
        self._pager.set_count(len(self._levels), self._levels.index(self._next) if self._next else 0)
        self.redraw()

    def _fill_levels(self) -> None:
        shown = self._pager.shown
        for row, labels in enumerate(self._level_rows):
            for label in labels:
                label.setVisible(row < len(shown))
        for at, (name, aided, wins) in zip(shown, self._level_rows, strict=False):
            level = self._levels[at]
            name.colour = GOLD if level is self._next else BONE
            name.setText(_("{number}. {level}").format(number=at + 1, level=level_name(level)))
            _show_tally(self._history.at_level(level), aided, wins)
        self.update()

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
        paint_panel(painter, _RECORD)
        paint_panel(painter, _GAMES)
        levels = QRectF(_LEFT - 8, _LEVELS_TOP - 1, _RIGHT - _LEFT + 16, _LEVELS_SHOWN * _LEVEL)
        paint_bands(painter, levels, _LEVELS_SHOWN)
        paint_dots(painter, _LEFT, _RIGHT, _GROUPS_TOP)
        for count in range(1, MAX_GROUPS + 1):
            for group in range(count):
                x = _column(count).center().x() + (group - count / 2) * 24 - 3
                paint_marker(painter, group, QRectF(x, _GROUPS_TOP + 16, 30, 34))
        if not self._history.entries:
            glow(painter, _GAMES.center().x(), 310, 210, 150, "#e08a34", 0.4)
            paint_figure(painter, "painter", _GAMES.center().x(), 424, 230)

    def paint_changing(self, painter: QPainter) -> None:
        for row, at in enumerate(self._pager.shown):
            level, top = self._levels[at], _LEVELS_TOP + row * _LEVEL
            mark = QRectF(_LEFT + 2, top + 4, 28, 28)
            if level is self._next:
                band = QRectF(_LEFT - 8, top - 1, _RIGHT - _LEFT + 16, _LEVEL)
                painter.fillPath(chipped(band, seed=row), tint(GOLD, 0.12))
                paint_icon(painter, "torch", mark)
            elif self._history.at_level(level).won:
                paint_icon(painter, "victory", mark)
            else:
                painter.setOpacity(0.22)  # the place of a token that is yet to be won
                paint_icon(painter, "victory", mark)
                painter.setOpacity(1)


def _column(groups: int) -> QRectF:
    width = (_RIGHT - _LEFT) / MAX_GROUPS
    return QRectF(_LEFT + (groups - 1) * width, _GROUPS_TOP, width, 0)


def _show_tally(tally: WinRecord, aided: Label, wins: Label) -> None:
    # Translators: both figures count games. Room is tight.
    said = _("Won {won} of {played}") if tally.played else _("Not played")
    wins.colour = BONE if tally.played else DIM
    wins.setText(said.format(won=tally.won, played=tally.played))
    # Translators: this counts won games. Room is tight.
    helped = ngettext("{count} with aid", "{count} with aid", tally.aided)
    aided.setText(helped.format(count=tally.aided) if tally.aided else "")
