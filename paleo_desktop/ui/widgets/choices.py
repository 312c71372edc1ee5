"""Offers one choice out of several, as a row or a column of stones."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup

from paleo_desktop.ui.art.palette import BONE, INK
from paleo_desktop.ui.widgets.controls import (
    DARK_STONE,
    PALE_STONE,
    Toggle,
    paint_caption,
    paint_key,
    paint_tick,
)
from paleo_desktop.ui.widgets.screen import Screen


class Choice(Toggle):
    """A choice is a radio button, which is pale and ticked while it is chosen."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.setAutoExclusive(True)  # This makes it a radio button to a screen reader.

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            face = paint_key(painter, self, PALE_STONE if self.isChecked() else DARK_STONE)
            self.paint_face(painter, face, INK if self.isChecked() else BONE)

    def paint_face(self, painter: QPainter, face: QRectF, ink: str) -> None:
        if self.isChecked():
            paint_tick(painter, QPointF(face.left() + 14, face.center().y()), ink)
        paint_caption(painter, self, face.adjusted(22 if self.isChecked() else 6, 0, -6, 0), 18, ink)


class Choices(QButtonGroup):
    """Groups choices, numbered from 0. The arrow keys move among them, and Tab stops at one."""

    picked = Signal(int)  # Only the player's choice emits this, and `pick` does not.

    def __init__(
        self, screen: Screen, choices: Iterable[Choice], place: QRectF, *, down: bool = False
    ) -> None:
        super().__init__(screen)
        all_of_them = list(choices)
        width = place.width() / (1 if down else len(all_of_them))
        height = place.height() / (len(all_of_them) if down else 1)
        for index, choice in enumerate(all_of_them):
            self.addButton(choice, index)
            choice.used.connect(self._tell_of_pick)
            x, y = (0, index * height) if down else (index * width, 0)
            screen.place(choice, place.left() + x, place.top() + y, width, height)
        self.idToggled.connect(self._set_tab_stop)

    def _tell_of_pick(self) -> None:
        self.picked.emit(self.checkedId())

    def pick(self, index: int | None) -> None:
        if index is not None:
            self.button(index).setChecked(True)
        elif chosen := self.checkedButton():
            self.setExclusive(False)
            chosen.setChecked(False)
            self.setExclusive(True)
        self._set_tab_stop()

    def _set_tab_stop(self) -> None:
        """Make Tab stop at the chosen button, since Qt would always stop at the first."""
        stop = self.checkedButton() or self.button(0)
        for button in self.buttons():
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus if button is stop else Qt.FocusPolicy.ClickFocus)
