"""Lets the player mix a scenario from any of the box's modules."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap

from paleo_desktop.model.cards import Box, CardSet
from paleo_desktop.model.scenarios import scenario
from paleo_desktop.ui.art.backdrops.cave import paint_heading, paint_wall
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, INK, SHADE
from paleo_desktop.ui.screens.game_list import ROW_STONE
from paleo_desktop.ui.screens.new_game.difficulty import grounds_of, in_brief, paint_peaks, ratings_of
from paleo_desktop.ui.screens.new_game.scenario import module_title, modules_in, paint_cover
from paleo_desktop.ui.widgets.controls import (
    BODY,
    CENTRE,
    PALE_STONE,
    TOP,
    Button,
    Label,
    Toggle,
    paint_key,
    paint_tick,
    write,
)
from paleo_desktop.ui.widgets.pager import Pager
from paleo_desktop.ui.widgets.panels import chipped
from paleo_desktop.ui.widgets.screen import Screen, scale_of
from paleo_desktop.words.i18n import _, pgettext
from paleo_desktop.words.printed import on_set

_GRID = QRectF(19, 82, 1242, 496)
_COLUMNS, _LINES = 5, 2
_COVER = 104


class ModuleTile(Toggle):
    """A module tile shows one module, and is checked while that module is chosen."""

    def __init__(self) -> None:
        super().__init__()
        self.module: CardSet | None = None
        self._cover = QPixmap()

    def show_module(self, module: CardSet, chosen: bool) -> None:
        if module is not self.module:
            self.module, self._cover = module, QPixmap()
            self.setText(module_title(module))
            self.setAccessibleDescription(on_set(module, module.text))
        self.setChecked(chosen)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (module := self.module) is None:
            return
        ink = INK if self.isChecked() else BONE
        with QPainter(self) as painter:
            face = paint_key(painter, self, PALE_STONE if self.isChecked() else ROW_STONE).adjusted(
                8, 7, -8, -3
            )
            frame = QRectF(face.left(), face.top(), face.width(), _COVER)
            self._paint_cover(painter, frame, module)
            title = QRectF(face.left() + 2, frame.bottom() + 2, face.width() - 4, 28)
            write(painter, self, title, self.text(), 20, ink, heading=True)
            write(
                painter,
                self,
                face.adjusted(2, _COVER + 30, 0, 0),
                on_set(module, module.text),
                BODY,
                ink,
                align=TOP,
                wrap=True,
                most=19,
            )
            if module.third:
                band = QRectF(frame.left() + 4, frame.bottom() - 29, frame.width() - 8, 25)
                painter.fillPath(chipped(band, 4), QColor(SHADE))
                write(painter, self, band, _("Only as a third module"), BODY, GOLD, align=CENTRE, most=19)
            spot = frame.topRight() + QPointF(-20, 20)
            painter.setPen(QPen(QColor(INK), 2))
            painter.setBrush(QColor(GOLD if self.isChecked() else BONE))
            painter.drawEllipse(spot, 13, 13)
            if self.isChecked():
                paint_tick(painter, spot, INK, 1.25)
            else:
                for arm in (QPointF(6, 0), QPointF(0, 6)):
                    painter.drawLine(spot - arm, spot + arm)

    def _paint_cover(self, painter: QPainter, frame: QRectF, module: CardSet) -> None:
        """Paint the cover from a cache, since the tile is repainted whenever the pointer comes or goes."""
        scale = scale_of(self) * self.devicePixelRatioF()
        if self._cover.size() != (size := (frame.size() * scale).toSize()):
            self._cover = QPixmap(size)
            self._cover.fill(Qt.GlobalColor.transparent)
            with QPainter(self._cover) as inner:
                inner.setRenderHint(QPainter.RenderHint.Antialiasing)
                inner.scale(scale, scale)
                paint_cover(inner, QRectF(QPointF(), frame.size()).adjusted(1, 1, -1, -1), module)
        painter.drawPixmap(frame, self._cover, QRectF(self._cover.rect()))


class MixScreen(Screen):
    """Shows a tile for each module, and signals the scenario that the player has mixed."""

    chosen = Signal(object)  # the modules' ids

    def __init__(self, box: Box) -> None:
        super().__init__(_("Your own mix"))
        self._box, self._modules = box, modules_in(box)
        self._picked: list[CardSet] = []  # the latest last
        self.groups, self._peaks = 2, 0
        self.place(Label(_("Your own mix"), 38, heading=True, align=CENTRE), 490, 22, 300, 52)
        self._tiles = [ModuleTile() for _tile in range(_COLUMNS * _LINES)]
        width, height = _GRID.width() / _COLUMNS, _GRID.height() / _LINES
        for index, tile in enumerate(self._tiles):
            line, column = divmod(index, _COLUMNS)
            self.place(tile, _GRID.left() + column * width, _GRID.top() + line * height, width, height)
            tile.used.connect(partial(self._toggle, tile))
        self._pager = Pager(self, 1005, 591, len(self._tiles), self._refresh)
        self._word, self._note = Label(size=20, heading=True), Label(colour=DIM, align=TOP)
        self.place(self._note, 200, 611, 540, 44)
        self.place(self._word, 200, 582, 540, 28)
        self._use = Button(
            pgettext("modules", "Use these"), lambda: self.chosen.emit(self.modules), primary=True
        )
        self.place(self._use, 1011, 581, 250, 66)
        self.place(Button(_("Back"), self.escaped.emit), 19, 585, 160, 58)
        self.first_focus = self._tiles[0]
        self.begin_with((), self.groups)

    def begin_with(self, modules: Sequence[str], groups: int) -> None:
        self._picked, self.groups = [each for each in self._modules if each.id in modules], groups
        self._pager.set_count(len(self._modules))

    @property
    def modules(self) -> tuple[str, ...]:
        return tuple(sorted(module.id for module in self._picked))

    def _is_scenario(self) -> bool:
        try:
            scenario(self._box, self.modules)
        except ValueError:
            return False
        return True

    def _toggle(self, tile: ModuleTile, _checked: bool = False) -> None:
        """Choose or drop a module. One too many replaces the earliest chosen of its kind."""
        module = tile.module
        assert module is not None
        if module in self._picked:
            self._picked.remove(module)
        else:
            alike = [each for each in self._picked if each.third == module.third]
            if len(alike) == (1 if module.third else 2):
                self._picked.remove(alike[0])
            self._picked.append(module)
        self._refresh()

    def _refresh(self) -> None:
        shown = self._pager.shown
        for index, tile in enumerate(self._tiles):
            tile.setVisible(index < len(shown))
        for at, tile in zip(shown, self._tiles, strict=False):
            tile.show_module(self._modules[at], self._modules[at] in self._picked)
        self._use.setEnabled(self._is_scenario())
        if self._is_scenario():
            # Only the rating for a known deck is shown, since every mix has one to compare.
            ratings = ratings_of(self._box, self.modules, self.groups)[-1:]
            self._peaks, note = ratings[0].peaks if ratings else 0, grounds_of(ratings)
            said = _("{modules} · {difficulty} ({tally})") if ratings else _("{modules} · {difficulty}")
            tally = ratings[0].tally if ratings else ""
            word = said.format(modules=" + ".join(self.modules), difficulty=in_brief(ratings), tally=tally)
        else:
            self._peaks, word = 0, _("Choose two modules")
            note = _("Any two make a scenario. One that only comes third may be added to them.")
        self._word.setText(word)
        self._note.setText(note)
        left = 312 if self._peaks else 200
        self.place(self._word, left, 582, 740 - left, 28)
        self.update()

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)

    def paint_changing(self, painter: QPainter) -> None:
        if self._peaks:
            paint_peaks(painter, QRectF(200, 586, 100, 22), self._peaks, GOLD)
