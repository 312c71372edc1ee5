"""The half of the new-game screen that shows the box's levels, one at a time."""

from functools import partial
from itertools import chain

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.model.cards import Art, Box, CardSet, Level, Start
from paleo_desktop.model.setup import scenario
from paleo_desktop.ui.art.palette import DIM, GOLD, SHADE
from paleo_desktop.ui.art.picture import paint_picture
from paleo_desktop.ui.screens.slabs import chipped, paint_dots, paint_panel
from paleo_desktop.ui.screens.stage import Screen
from paleo_desktop.ui.screens.widgets import TOP, Arrow, Label
from paleo_desktop.words.language import _

_PANEL = QRectF(48, 84, 560, 480)
_ROWS = QRectF(72, 180, 512, 376)
_PICTURE = 232
_MOST_MODULES = 3


class ScenarioChooser:
    def __init__(self, screen: Screen, box: Box) -> None:
        self._screen, self._box = screen, box
        self._index = 0
        self.level = box.levels[0]
        self._number = Label(colour=DIM)
        self._name = Label(size=28, colour=GOLD, heading=True)
        self._rows = [
            (Label(size=22, heading=True), Label(size=19, align=TOP)) for _row in range(_MOST_MODULES)
        ]
        screen.place(self._number, 72, 96, 390, 24)
        screen.place(self._name, 72, 118, 390, 38)
        if len(box.levels) > 1:
            screen.place(Arrow(_("Previous level"), partial(self._turn, -1), back=True), 470, 100, 58, 54)
            screen.place(Arrow(_("Next level"), partial(self._turn, 1), back=False), 530, 100, 58, 54)
        for label in chain(*self._rows):
            screen.place(label, 0, 0, 0, 0)
        self._turn(0)

    def _turn(self, step: int) -> None:
        self.choose(self._box.levels[(self._index + step) % len(self._box.levels)])

    def choose(self, level: Level) -> None:
        """It may be none of the box's levels, if it came with a friend's deal."""
        self.level, count = level, len(self._box.levels)
        if level in self._box.levels:
            self._index = self._box.levels.index(level)
            number = _("Scenario: level {number} of {count}") if count > 1 else _("Scenario: level {number}")
            self._number.setText(number.format(number=self._index + 1, count=count))
        else:
            self._number.setText(_("Scenario"))
        self._name.setText(self.level.name)
        for label in chain(*self._rows):
            label.hide()
        for (module, row), (name, text) in zip(self._modules(), self._rows, strict=False):
            name.setText(f"{module.id} · {module.name}")
            text.setText(module.text)
            left, width = row.left() + _PICTURE + 18, row.width() - _PICTURE - 18
            self._screen.place(name, left, row.top(), width, 32)
            self._screen.place(text, left, row.top() + 36, width, row.height() - 36)
            name.show()
            text.show()
        self._screen.redraw()

    def _modules(self) -> list[tuple[CardSet, QRectF]]:
        modules = scenario(self._box, self.level.modules)
        step = _ROWS.height() / len(modules)
        return [
            (module, QRectF(_ROWS.left(), _ROWS.top() + row * step, _ROWS.width(), step - 14))
            for row, module in enumerate(modules)
        ]

    def paint(self, painter: QPainter) -> None:
        paint_panel(painter, _PANEL)
        paint_dots(painter, _ROWS.left(), _ROWS.right(), 165)
        for module, row in self._modules():
            frame = QRectF(row.left(), row.top(), _PICTURE, row.height())
            shape = chipped(frame, 9, round(row.top()))
            painter.save()
            painter.setClipPath(shape)
            paint_picture(painter, frame, _cover(module), module.id)
            painter.restore()
            painter.strokePath(shape, QPen(QColor(SHADE), 3))


def _cover(module: CardSet) -> Art:
    """The picture of its first card for the decks: missions are all set at night, and look alike."""
    return next((card.art for card in module.cards if card.start is Start.DECK), Art())
