"""Asks how many groups there are, what they are called, and who runs each."""

from itertools import chain, repeat

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen

from paleo_desktop.model.config import MAX_GROUPS
from paleo_desktop.ui.art.icons import paint_icon, paint_marker
from paleo_desktop.ui.art.illustration.strokes import tint
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD, INK
from paleo_desktop.ui.widgets.choices import Choice
from paleo_desktop.ui.widgets.controls import (
    BODY,
    DARK_STONE,
    PALE_STONE,
    Field,
    Toggle,
    paint_caption,
    paint_key,
    paint_tick,
)
from paleo_desktop.ui.widgets.panels import chipped
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import default_group_names

LONGEST_NAME = 14
_MARKER, _RUNNER = 42, 216


class Count(Choice):
    """A count is a choice of how many groups play, painted as that many markers or people."""

    def __init__(self, text: str, count: int, *, people: bool = False) -> None:
        super().__init__(text)
        self._count, self._people = count, people

    def paint_face(self, painter: QPainter, face: QRectF, ink: str) -> None:
        side = min(face.height() - 34, face.width() / 3.1)
        step = min(side * 0.8, (face.width() - side - 16) / (MAX_GROUPS - 1))
        for each in range(self._count):
            x = face.center().x() + (each - (self._count - 1) / 2) * step
            box = QRectF(x - side / 2, face.center().y() - 11 - side / 2, side, side)
            if self._people:
                paint_icon(painter, "human", box)
            else:
                paint_marker(painter, each, box)
        words = QRectF(face.left() + 4, face.bottom() - 28, face.width() - 8, 26)
        if self.isChecked():
            paint_tick(painter, face.topLeft() + QPointF(10, 10), ink, 0.8)
        paint_caption(painter, self, words, BODY, ink)


class Runner(Toggle):
    """A runner is a switch between a person and the computer. It is checked for the computer."""

    def __init__(self, group: int) -> None:
        super().__init__(_("The computer runs group {number}").format(number=group + 1))

    def hitButton(self, position: QPoint) -> bool:
        """Ignore a click on the half that is chosen already."""
        return self.rect().contains(position) and (position.x() >= self.width() // 2) != self.isChecked()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            face = paint_key(painter, self, (DARK_STONE[1], DARK_STONE[1]))
            for half, word in enumerate((_("Person"), _("Computer"))):
                box = QRectF(
                    face.left() + half * face.width() / 2, face.top(), face.width() / 2, face.height()
                )
                chosen = half == self.isChecked()
                if chosen:
                    painter.fillPath(
                        chipped(box.adjusted(2, 2, -2, -2), 5), tint(GOLD if half else PALE_STONE[0], 1)
                    )
                paint_caption(painter, self, box.adjusted(5, 0, -5, 0), BODY, INK if chosen else DIM, word)


class Seats:
    """Lays out a row for each group in the area `place`."""

    def __init__(self, screen: Screen, place: QRectF, *, computers: bool) -> None:
        self._screen, self._place = screen, place
        self.fields: list[Field] = []
        self.runners: list[Runner] = []
        self.count = MAX_GROUPS
        self._recalled: tuple[str, ...] | None = None
        for group, usual in enumerate(default_group_names()[:MAX_GROUPS]):
            row = self._row(group)
            self.fields.append(
                Field(_("Name of group {number}").format(number=group + 1), usual, LONGEST_NAME)
            )
            self.fields[-1].setText(usual)
            width = row.width() - _MARKER - _RUNNER * computers
            screen.place(self.fields[-1], row.left() + _MARKER, row.top() + 3, width, row.height() - 8)
            if computers:
                self.runners.append(Runner(group))
                screen.place(self.runners[-1], row.right() - _RUNNER + 5, row.top(), _RUNNER, row.height())

    @property
    def names(self) -> list[str]:
        """The name of each group. One that was left unchanged is empty, and so follows the language."""
        return [*self.own_names, *[""] * MAX_GROUPS][: self.count]

    @property
    def own_names(self) -> tuple[str, ...]:
        """The name typed for every seat, taken or not. A name that was left unchanged is empty."""
        typed = [(" ".join(field.text().split()), field.placeholderText()) for field in self.fields]
        names = tuple("" if name == usual else name for name, usual in typed)
        return names if any(names) else ()

    def recall(self, names: tuple[str, ...]) -> None:
        """Fill in remembered names, but only once, so that they never overrule what is being typed."""
        if names != self._recalled:
            self._recalled = names
            for field, name in zip(self.fields, chain(names, repeat("")), strict=False):
                field.setText(name or field.placeholderText())

    @property
    def computer(self) -> tuple[int, ...]:
        return tuple(group for group, runner in enumerate(self.runners[: self.count]) if runner.isChecked())

    def seat(self, count: int) -> None:
        self.count = count
        for parts in (self.fields, self.runners):
            for group, part in enumerate(parts):
                part.setVisible(group < count)
        self._screen.update()

    def _row(self, group: int) -> QRectF:
        height = self._place.height() / MAX_GROUPS
        return QRectF(self._place.left(), self._place.top() + group * height, self._place.width(), height)

    def paint(self, painter: QPainter) -> None:
        for group in range(MAX_GROUPS):
            row = self._row(group).adjusted(0, 3, 0, -5)
            painter.setOpacity(1 if group < self.count else 0.18)
            paint_marker(painter, group, QRectF(row.left(), row.top(), _MARKER - 8, row.height()))
            if group >= self.count:
                painter.setPen(QPen(tint(BONE, 1), 1.4, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(row.adjusted(_MARKER + 1, 1, -1, -1), 6, 6)
        painter.setOpacity(1)
