"""Offers the guided game and the short lessons, with a mark on each that has been passed."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from paleo_desktop.files.lessons import GUIDED, Lesson
from paleo_desktop.ui.art.backdrops.cave import paint_figure, paint_heading, paint_wall
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.palette import BONE, DIM, GOOD_ON_DARK, INK, PARCHMENT
from paleo_desktop.ui.screens.game_list import ROW_STONE
from paleo_desktop.ui.widgets.controls import (
    BODY,
    CENTRE,
    LIT_STONE,
    TOP,
    Button,
    Label,
    paint_key,
    paint_tick,
    write,
)
from paleo_desktop.ui.widgets.panels import chipped
from paleo_desktop.ui.widgets.screen import Screen
from paleo_desktop.words.i18n import _, ngettext

_GRID = QRectF(19, 82, 1242, 496)
_COLUMNS, _GUIDED_COLUMNS = 3, 2


def paint_passed(painter: QPainter, spot: QPointF) -> None:
    """Paint the tick of a lesson that is passed, or of a puzzle that is solved."""
    painter.setPen(QPen(QColor(INK), 1.5))
    painter.setBrush(QColor(GOOD_ON_DARK))
    painter.drawEllipse(spot, 13, 13)
    paint_tick(painter, spot, INK, 1.25)


class LessonTile(Button):
    """A lesson tile is the button of one lesson. The primary tile is the next to take."""

    def __init__(self, lesson: Lesson, number: int, action: Callable[[], object]) -> None:
        super().__init__(lesson.shown_title, action)
        self.lesson, self.passed = lesson, False
        self._title = (
            _("{number}. {title}").format(number=number, title=self.text()) if number else self.text()
        )
        self.setAccessibleDescription(lesson.shown_text)

    def mark(self, *, passed: bool, is_next: bool) -> None:
        self.passed, self.primary = passed, is_next
        self.setAccessibleName(_("{lesson}, passed").format(lesson=self._title) if passed else self._title)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, faint = (INK, INK) if self.primary else (BONE, DIM)
        with QPainter(self) as painter:
            face = paint_key(painter, self, LIT_STONE if self.primary else ROW_STONE)
            plaque = QRectF(face.left() + 12, face.center().y() - 30, 60, 60)
            painter.fillPath(chipped(plaque, 12, len(self._title)), QColor(PARCHMENT))
            paint_icon(painter, self.lesson.icon, plaque.adjusted(8, 8, -8, -8))
            words = face.adjusted(84, 8, -250 if self.lesson.id == GUIDED else -24, -2)
            title = QRectF(words.left(), words.top(), words.width() - 16, 30)
            write(painter, self, title, self._title, 21, ink, heading=True)
            write(
                painter,
                self,
                words.adjusted(0, 31, 0, 0),
                self.lesson.shown_text,
                BODY,
                faint,
                align=TOP,
                wrap=True,
                most=19,
            )
            if self.lesson.id == GUIDED:
                for step, name in enumerate(("mammoth", "hunter", "thrower")):
                    x = face.right() - 200 + step * 62 + 24 * bool(step)
                    paint_figure(painter, name, x, face.bottom() - 8, face.height() - 20, flip=bool(step))
            if self.passed:
                paint_passed(painter, face.topRight() + QPointF(-22, 21))


class LearnScreen(Screen):
    """Shows a tile for each lesson, and signals which one the player picks."""

    chosen = Signal(object)  # a Lesson
    puzzles_requested = Signal()
    rules_requested = Signal()

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        super().__init__(_("Learn"))
        self.place(Label(_("Learn"), 38, heading=True, align=CENTRE), 490, 22, 300, 52)
        guided = [lesson for lesson in lessons if lesson.id == GUIDED]
        self._short = [lesson for lesson in lessons if lesson.id != GUIDED]
        self._tiles: list[LessonTile] = []
        lines = -(-(len(self._short) + len(guided) * _GUIDED_COLUMNS) // _COLUMNS)
        width, height, cell = _GRID.width() / _COLUMNS, _GRID.height() / max(lines, 5), 0
        for number, lesson in enumerate(guided + self._short, 1 - len(guided)):
            self._tiles.append(tile := LessonTile(lesson, number, partial(self._choose, lesson)))
            (line, column), span = divmod(cell, _COLUMNS), 1 if number else _GUIDED_COLUMNS
            self.place(tile, _GRID.left() + column * width, _GRID.top() + line * height, width * span, height)
            cell += span
        self._progress = Label(size=19, align=CENTRE)
        self.place(self._progress, 200, 588, 660, 48)
        self._puzzles = Button(_("Puzzles"), self.puzzles_requested.emit, icon="idea")
        self.place(self._puzzles, 881, 585, 200, 58)
        self.place(Button(_("Rulebook"), self.rules_requested.emit), 1081, 585, 180, 58)
        self.place(Button(_("Back"), self.escaped.emit), 19, 585, 160, 58)
        self.show_progress(())

    def _choose(self, lesson: Lesson) -> None:
        self.chosen.emit(lesson)

    def show_progress(self, done: Collection[str]) -> None:
        passed, count = sum(lesson.id in done for lesson in self._short), len(self._short)
        # Whoever has begun on the short lessons is not sent back to the guided game.
        waiting = [tile for tile in self._tiles[-count * bool(passed) :] if tile.lesson.id not in done]
        for tile in self._tiles:
            tile.mark(passed=tile.lesson.id in done, is_next=tile in waiting[:1])
        self.first_focus = waiting[0] if waiting else self._puzzles
        self._puzzles.primary = not waiting
        if not passed:
            said = _("The lessons are short. Take them in any order.")
        elif passed == count:
            said = _("You have passed every lesson.")
        else:
            said = ngettext(
                "You have passed {passed} of {count} lesson.",
                "You have passed {passed} of {count} lessons.",
                count,
            )
        self._progress.setText(said.format(passed=passed, count=count))

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        paint_wall(painter, whole)
        paint_heading(painter, whole)
