"""Shows the map of the valley: the levels as a path, or all the scenarios as a wall of hands."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPainter, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QButtonGroup

from paleo_desktop.session.valley_record import Modules, ValleyRecord
from paleo_desktop.ui.art.backdrops.cave import glow, paint_roof, paint_wall
from paleo_desktop.ui.art.backdrops.valley_map import PLACES, Progress, paint_valley_map, sign_of
from paleo_desktop.ui.art.palette import DIM
from paleo_desktop.ui.screens.valley_map.record_panel import PANEL, RecordPanel
from paleo_desktop.ui.screens.valley_map.record_words import described, initials_of, title_of, totals
from paleo_desktop.ui.screens.valley_map.stones import LevelSign, ScenarioCell, ScenarioStone
from paleo_desktop.ui.widgets.box_button import BoxButton
from paleo_desktop.ui.widgets.choices import Choice, Choices
from paleo_desktop.ui.widgets.controls import CENTRE, Button, Label
from paleo_desktop.ui.widgets.pager import Pager
from paleo_desktop.ui.widgets.panels import paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _, ngettext, pgettext
from paleo_desktop.words.printed import level_name

_WALL = QRectF(20, 92, 846, 464)
_ACROSS, _DOWN = 9, 8
_PAGER = QRectF(594, 16, 278, 58)
_SAVES_AT_ONCE = 12  # The rest are searched for secrets once the map is on show, one at a time.


class MapScreen(Screen):
    """Shows what has been won in a box, and offers any of its scenarios."""

    scenario_requested = Signal(object)  # its modules
    history_requested = Signal()
    toast_across, toast_above = 0.35, 0.1

    def __init__(self, valley: ValleyRecord) -> None:
        super().__init__(_("The valley"))
        self._valley = valley
        self.modules: Modules = ()
        self._search: Iterator[None] = iter(())
        self._was_searching = False
        self._searching = QTimer(self, interval=0)
        self._searching.timeout.connect(self._search_on)
        self.place(Label(_("The valley"), 38, heading=True), 26, 8, 420, 48)
        self._totals = Label(most=18)
        self.place(self._totals, 28, 54, 430, 24)
        self._signs = [LevelSign(self._step) for _place in PLACES]
        self._cells = [ScenarioCell(self._step) for _cell in range(_ACROSS * _DOWN)]
        self._place_stones()
        self._level_pager = Pager(self, _PAGER.right() - 4, _PAGER.top() + 6, len(PLACES), self._turn_page)
        self._cell_pager = Pager(
            self, _PAGER.right() - 4, _PAGER.top() + 6, len(self._cells), self._turn_page
        )
        legend = _(
            "A hand marks a win, and a skull a loss. The dots are filled where one to four groups have won."
        )
        self._legend = Label(legend, colour=DIM, align=CENTRE, most=19)
        self.place(self._legend, _WALL.left(), _WALL.bottom() + 2, _WALL.width(), 28)
        self._panel = RecordPanel(self)
        self._add_buttons()
        self.show_valley(valley)

    def _place_stones(self) -> None:
        self._stones = QButtonGroup(self)
        for sign, place in zip(self._signs, PLACES, strict=True):
            box = sign_of(place)
            self.place(sign, box.x(), box.y(), box.width(), box.height())
        width, height = _WALL.width() / _ACROSS, _WALL.height() / _DOWN
        for index, cell in enumerate(self._cells):
            row, column = divmod(index, _ACROSS)
            self.place(cell, _WALL.left() + column * width, _WALL.top() + row * height, width, height)
        for stone in (*self._signs, *self._cells):
            self._stones.addButton(stone)
            stone.used.connect(lambda _checked, stone=stone: self._choose(stone.modules))

    def _add_buttons(self) -> None:
        self._play = Button(
            pgettext("a scenario", "Play this"),
            lambda: self.scenario_requested.emit(self.modules),
            icon="torch",
            primary=True,
        )
        self.place(self._play, PANEL.left() - 4, 590, PANEL.width() + 8, 64)
        self._back = Button(_("Back"), self.escaped.emit)
        self.place(self._back, 18, 596, 140, 56)
        self._all = Choice()
        self._views = Choices(self, [Choice(_("The path")), self._all], QRectF(220, 596, 410, 56))
        self._views.picked.connect(self._change_view)
        self._views.pick(0)
        self.place(Button(_("Past games"), self.history_requested.emit), 690, 596, 178, 56)
        self.box_button = BoxButton(self)
        self.place(self.box_button, PANEL.left() - 4, 20, PANEL.width() + 8, 56)
        self.default = self._play

    def show_valley(self, valley: ValleyRecord, *, keep_choice: bool = False) -> None:
        """Show a box's record. It opens on the next level, unless it is to keep the scenario on show."""
        self._valley, self._search = valley, valley.search_for_secrets()
        if len(list(islice(self._search, _SAVES_AT_ONCE))) == _SAVES_AT_ONCE:
            self._searching.start()
        count = len(valley.scenarios)
        self._all.setText(ngettext("{count} scenario", "All {count} scenarios", count).format(count=count))
        if not keep_choice:
            level = valley.next_level or next(reversed(valley.box.levels), None)
            unwon = (each for each in valley.scenarios if not valley.of(each).tally.won)
            self.modules = level.modules if level else next(unwon, next(iter(valley.scenarios), ()))
            self._views.pick(0 if level else 1)
        self._play.setEnabled(bool(self.modules))
        self.first_focus = self._play if self.modules else self._back
        self._change_view()

    def opened_like(self, other: "MapScreen") -> "MapScreen":
        """Turn to the view and the scenario that another map is showing, and return this one."""
        self.modules = other.modules
        self._views.pick(other._views.checkedId())  # noqa: SLF001
        self._change_view()
        return self

    @property
    def box_id(self) -> str:
        return self._valley.box.id

    @property
    def _is_path(self) -> bool:
        return self._views.checkedId() == 0

    @property
    def _listed(self) -> list[Modules]:
        return (
            [level.modules for level in self._valley.box.levels] if self._is_path else self._valley.scenarios
        )

    @property
    def _pager(self) -> Pager:
        return self._level_pager if self._is_path else self._cell_pager

    def _index_of_choice(self) -> int | None:
        chosen = set(map(str.casefold, self.modules))
        return next(
            (at for at, each in enumerate(self._listed) if set(map(str.casefold, each)) == chosen), None
        )

    def _change_view(self) -> None:
        listed, index = self._listed, self._index_of_choice()
        if index is None and listed:
            self.modules = (self._valley.next_level or self._valley.box.levels[0]).modules
        self._legend.setVisible(not self._is_path)
        (self._cell_pager if self._is_path else self._level_pager).hide()
        self._pager.set_count(len(listed), self._index_of_choice())

    def _on_show(self) -> list[ScenarioStone]:
        return [*(self._signs if self._is_path else self._cells)][: len(self._pager.shown)]

    def _turn_page(self) -> None:
        valley, listed, on_show = self._valley, self._listed, self._on_show()
        for at, stone in zip(self._pager.shown, on_show, strict=True):
            modules = listed[at]
            if isinstance(stone, LevelSign):
                level = valley.box.levels[at]
                stone.number, stone.is_next = at + 1, level is valley.next_level
                text = level_name(level)
                name = _("Level {number}: {name}").format(number=at + 1, name=text)
            else:
                text, name = initials_of(valley.box, modules), title_of(valley.box, modules)
            stone.stand_for(modules, valley.of(modules), text, name, described(valley, modules))
        for each in (*self._signs, *self._cells):
            each.setVisible(each in on_show)
        self._choose(
            self.modules
            if self._index_of_choice() in self._pager.shown or not on_show
            else on_show[0].modules
        )
        self.redraw()

    def _choose(self, modules: Modules) -> None:
        self.modules = modules
        index = self._index_of_choice()
        for at, stone in zip(self._pager.shown, self._on_show(), strict=True):
            stone.setFocusPolicy(Qt.FocusPolicy.StrongFocus if at == index else Qt.FocusPolicy.ClickFocus)
            if at == index:
                stone.setChecked(True)
        self._totals.setText(totals(self._valley))
        self.setAccessibleDescription(self._totals.text())
        self._panel.show(self._valley, modules)
        self._play.setAccessibleDescription(described(self._valley, modules) if modules else "")
        self.update()

    def _step(self, across: int, down: int) -> None:
        """Move the choice with an arrow key, on to the next page if need be. The path leads upwards."""
        step = across - down if self._is_path else across + down * _ACROSS
        index = (self._index_of_choice() or 0) + step
        if 0 <= index < len(self._listed):
            self._choose(self._listed[index])
            if index not in self._pager.shown:
                self._pager.set_count(len(self._listed), index)
            self._on_show()[index - self._pager.shown.start].setFocus(Qt.FocusReason.TabFocusReason)

    def _search_on(self) -> None:
        if not list(islice(self._search, 1)):
            self._searching.stop()
            self._choose(self.modules)
            self.redraw()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._pager.scroll(event)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._was_searching = self._searching.isActive()
        self._searching.stop()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._was_searching:
            self._searching.start()

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        valley, shown = self._valley, self._pager.shown
        if self._is_path:
            levels = valley.box.levels[shown.start : shown.stop]
            won = tuple(valley.of(level.modules).tally.won > 0 for level in levels)
            tribe_at = next((at for at, level in enumerate(levels) if level is valley.next_level), None)
            stars = tuple(map(bool, valley.secrets()))
            paint_valley_map(painter, whole, Progress(won, tribe_at, valley.scenarios_won, stars))
        else:
            paint_wall(painter, whole)
            glow(painter, _WALL.center().x(), _WALL.center().y(), 520, 250, "#b8481c", 0.2)
            paint_roof(painter, whole, 12)
        if len(shown) < len(self._listed):
            paint_panel(painter, _PAGER)
        self._panel.paint_backdrop(painter)

    def paint_changing(self, painter: QPainter) -> None:
        self._panel.paint_covers(painter)
