"""Lists the levels on the new-game screen, and shows the scenario that is chosen."""

from collections.abc import Callable, Sequence
from itertools import chain
from random import choice, sample

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.files.saves.history import level_of
from paleo_desktop.model.cards import Art, Box, CardSet, SetKind, Start
from paleo_desktop.model.scenarios import scenario
from paleo_desktop.ui.art.illustration.compose import paint_picture
from paleo_desktop.ui.art.palette import DIM, GOLD, SHADE
from paleo_desktop.ui.screens.new_game.difficulty import Rating, grounds_of, in_brief, paint_peaks, ratings_of
from paleo_desktop.ui.widgets.choices import Choice, Choices
from paleo_desktop.ui.widgets.controls import BODY, CENTRE, RIGHT, TOP, Button, Label, write
from paleo_desktop.ui.widgets.pager import Pager
from paleo_desktop.ui.widgets.panels import chipped, paint_dots, paint_panel
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.bidi import isolate
from paleo_desktop.words.i18n import _
from paleo_desktop.words.printed import level_name, on_set, set_name

_PANEL = QRectF(24, 84, 748, 488)
_LEVELS_SHOWN, _LEVEL = 7, 54
_LEVELS = QRectF(36, 134, 304, _LEVELS_SHOWN * _LEVEL)
_ROWS = QRectF(356, 139, 400, 330)
_RATINGS = QRectF(_ROWS.left(), 472, _ROWS.width(), 26)  # This is the first of two lines.
_PEAKS, _TALLY = 62, 124
_MOST_MODULES = 3


class _LevelRow(Choice):
    number = 0
    peaks: Sequence[int] = ()  # It has one figure for each rating.

    def paint_face(self, painter: QPainter, face: QRectF, ink: str) -> None:
        number = QRectF(face.left() + 4, face.top(), 26, face.height())
        write(
            painter,
            self,
            number,
            str(self.number),
            20,
            ink if self.isChecked() else GOLD,
            heading=True,
            align=CENTRE,
        )
        write(
            painter,
            self,
            face.adjusted(34, 0, -72 if self.peaks else -8, 0),
            self.text(),
            18,
            ink,
            heading=True,
            most=19,
        )
        top = face.center().y() - 9 * len(self.peaks)
        for line, peaks in enumerate(self.peaks):
            if peaks:
                paint_peaks(painter, QRectF(face.right() - 68, top + 18 * line, 60, 15), peaks, ink)


class ScenarioChooser:
    """Lets the player choose a scenario. `modules` is empty only if the box has none at all."""

    def __init__(self, screen: Screen, box: Box, mix: Callable[[], object]) -> None:
        self._screen, self._box = screen, box
        self.modules: tuple[str, ...] = ()
        self.on_choosing: Callable[[Sequence[str]], object] = lambda _modules: None
        self._groups = 2
        self._ratings: list[Rating] = []
        if len(box.levels) <= _LEVELS_SHOWN:
            screen.place(Label(_("Levels"), 26, GOLD, heading=True), _LEVELS.left() + 8, 94, 280, 38)
        self._pager = Pager(screen, _LEVELS.right(), 89, _LEVELS_SHOWN, self._list_levels)
        self._level_rows = [_LevelRow() for _row in range(_LEVELS_SHOWN)]
        self._levels = Choices(screen, self._level_rows, _LEVELS, down=True)
        self._levels.picked.connect(lambda row: self.choose(box.levels[self._pager.shown[row]].modules))
        screen.place(Button(_("Mix your own…"), mix), _LEVELS.left(), 515, 184, 50)
        screen.place(Button(_("Random"), self._choose_at_random), _LEVELS.left() + 184, 515, 120, 50)
        self._name = Label(size=26, colour=GOLD, heading=True)
        screen.place(self._name, _ROWS.left(), 94, _ROWS.width(), 38)
        self._rows = [
            (Label(size=21, heading=True), Label(size=19, align=TOP, most=22))
            for _row in range(_MOST_MODULES)
        ]
        for label in chain(*self._rows):
            screen.place(label, 0, 0, 0, 0)
        self._rating_lines = [self._add_rating_line(line) for line in range(2)]
        self._grounds = Label(size=BODY, colour=DIM, align=TOP)
        screen.place(self._grounds, _ROWS.left(), 524, _ROWS.width(), 45)
        self.choose(box.levels[0].modules if box.levels else random_scenario(box))

    def _add_rating_line(self, line: int) -> tuple[Label, Label]:
        heading, tally = Label(size=18, heading=True, most=19), Label(colour=DIM, align=RIGHT, most=17)
        top, width = _RATINGS.top() + line * _RATINGS.height(), _RATINGS.width() - _PEAKS - _TALLY - 8
        self._screen.place(heading, _RATINGS.left(), top, width, _RATINGS.height())
        self._screen.place(tally, _RATINGS.right() - _TALLY, top, _TALLY, _RATINGS.height())
        return heading, tally

    def _choose_at_random(self) -> None:
        """Choose a scenario other than the one on show, if a few tries find one."""
        tries = (random_scenario(self._box) for _try in range(20))
        self.choose(next((each for each in tries if set(each) != set(self.modules)), self.modules))

    def choose(self, modules: Sequence[str]) -> None:
        self.modules = tuple(module.id for module in scenario(self._box, modules)) if modules else ()
        levels = self._box.levels
        level = level_of(self.modules, levels)
        self._name.setText(
            level_name(level) if level else _("Your own mix") if modules else _("Too few modules")
        )
        self._pager.set_count(len(levels), levels.index(level) if level else None)
        for label in chain(*self._rows):
            label.hide()
        for (module, row), (name, text) in zip(self._modules(), self._rows, strict=False):
            name.setText(module_title(module))
            text.setText(on_set(module, module.text))
            left, width = _cover(row).right() + 14, row.width() - _cover(row).width() - 14
            self._screen.place(name, left, row.top() - 3, width, 28)
            self._screen.place(text, left, row.top() + 25, width, row.height() - 19)
            name.show()
            text.show()
        self.rate_for(self._groups)
        self.on_choosing(self.modules)
        self._screen.redraw()

    def rate_for(self, groups: int) -> None:
        self._groups = groups
        self._list_levels()
        if self.modules:
            self._ratings = ratings_of(self._box, self.modules, groups)
            lines = [(each.heading, each.tally) for each in self._ratings] or [(in_brief(()), "")]
            texts = ["", ""] * (len(self._rating_lines) - len(lines)) + [*chain(*lines)]
            for label, text in zip(chain(*self._rating_lines), texts, strict=True):
                label.setText(text)
                label.setVisible(bool(text))
            self._grounds.setText(grounds_of(self._ratings))
        self._screen.update()

    def _list_levels(self) -> None:
        shown, levels = self._pager.shown, self._box.levels
        for index, row in enumerate(self._level_rows):
            row.setVisible(index < len(shown))
        for at, row in zip(shown, self._level_rows, strict=False):
            ratings = ratings_of(self._box, levels[at].modules, self._groups)
            row.number, row.peaks = at + 1, [rating.peaks for rating in ratings]
            row.setText(level_name(levels[at]))
            said = _("Level {number}: {name} ({difficulty})")
            row.setAccessibleName(
                said.format(number=at + 1, name=level_name(levels[at]), difficulty=in_brief(ratings))
            )
            row.update()
        chosen = level_of(self.modules, levels)
        self._levels.pick(next((row for row, at in enumerate(shown) if levels[at] is chosen), None))

    def _modules(self) -> list[tuple[CardSet, QRectF]]:
        modules = scenario(self._box, self.modules) if self.modules else []
        step = _ROWS.height() / max(len(modules), 1)
        return [
            (module, QRectF(_ROWS.left(), _ROWS.top() + row * step, _ROWS.width(), step - 14))
            for row, module in enumerate(modules)
        ]

    def paint_backdrop(self, painter: QPainter) -> None:
        paint_panel(painter, _PANEL)
        paint_dots(painter, _ROWS.left(), _ROWS.right(), _RATINGS.top() - 5)
        for module, row in self._modules():
            paint_cover(painter, _cover(row), module)

    def paint_changing(self, painter: QPainter) -> None:
        first = len(self._rating_lines) - len(self._ratings)
        for line, rating in enumerate(self._ratings, first):
            top = _RATINGS.top() + line * _RATINGS.height() + 3
            if rating.peaks:
                paint_peaks(
                    painter, QRectF(_RATINGS.right() - _TALLY - _PEAKS, top, _PEAKS, 18), rating.peaks, GOLD
                )


def _cover(row: QRectF) -> QRectF:
    """Return the place of a module's picture. A low row has a narrower one, to leave room for its words."""
    return QRectF(row.left(), row.top(), min(row.height() * 1.15, 150), row.height())


def modules_in(box: Box) -> list[CardSet]:
    """Return the box's modules, with those that can only be added as a third at the end."""
    return sorted((each for each in box.sets if each.kind is SetKind.MODULE), key=lambda each: each.third)


def random_scenario(box: Box) -> tuple[str, ...]:
    firsts = [module.id for module in modules_in(box) if not module.third]
    thirds = [(module.id,) for module in modules_in(box) if module.third]
    return (*sample(firsts, 2), *choice([(), *thirds])) if len(firsts) >= 2 else ()


def module_title(module: CardSet) -> str:
    if module.id.casefold() == module.name.casefold():
        return module.name
    return f"{isolate(module.id)} · {isolate(set_name(module))}"


def paint_cover(painter: QPainter, frame: QRectF, module: CardSet) -> None:
    """Paint the picture of the module's first deck card, since missions all look alike."""
    art = next((card.art for card in module.cards if card.start is Start.DECK), Art())
    shape = chipped(frame, 9, round(frame.top()))
    painter.save()
    painter.setClipPath(shape)
    paint_picture(painter, frame, art, module.id)
    painter.restore()
    painter.strokePath(shape, QPen(QColor(SHADE), 3))
