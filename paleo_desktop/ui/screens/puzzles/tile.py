"""Paints the button of one puzzle: the picture of one of its cards, its title and its aim."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QPixmap

from paleo_desktop.files.puzzles import Puzzle
from paleo_desktop.model.cards import Art
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.illustration.compose import paint_picture
from paleo_desktop.ui.art.palette import BONE, DIM, INK, PARCHMENT
from paleo_desktop.ui.screens.game_list import ROW_STONE
from paleo_desktop.ui.screens.learn import paint_passed
from paleo_desktop.ui.widgets.controls import BODY, LIT_STONE, Button, paint_key, write
from paleo_desktop.ui.widgets.panels import chipped
from paleo_desktop.ui.widgets.screen import scale_of
from paleo_desktop.words.i18n import _
from paleo_desktop.words.puzzles import task_name, task_sentences

_WORDS_HIGH = 54


class PuzzleTile(Button):
    """A puzzle tile is the button of one puzzle. The primary tile is the next to try."""

    def __init__(self, puzzle: Puzzle, number: int, art: Art, action: Callable[[], object]) -> None:
        super().__init__(puzzle.lesson.shown_title, action)
        self.puzzle, self.solved = puzzle, False
        self._title = _("{number}. {title}").format(number=number, title=self.text())
        self._art = art
        self._picture: QPixmap | None = None
        self.setAccessibleDescription(task_sentences(puzzle.task))

    def mark(self, *, solved: bool, is_next: bool) -> None:
        self.solved, self.primary = solved, is_next
        self.setAccessibleName(_("{puzzle}, solved").format(puzzle=self._title) if solved else self._title)
        self.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self._picture = None

    def _painted(self, room: QRectF) -> QPixmap:
        """Return the picture, which is too slow to paint again whenever the pointer passes."""
        ratio = scale_of(self) * self.devicePixelRatioF()
        size = (room.size() * ratio).toSize()
        if self._picture is None or self._picture.size() != size:
            self._picture = QPixmap(size)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(ratio, ratio)
                whole = QRectF(QPointF(), room.size())
                painter.setClipPath(chipped(whole, 6, len(self._title)))
                paint_picture(painter, whole, self._art, self.puzzle.picture)
        return self._picture

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, faint = (INK, INK) if self.primary else (BONE, DIM)
        task = self.puzzle.task
        with QPainter(self) as painter:
            face = paint_key(painter, self, LIT_STONE if self.primary else ROW_STONE)
            room = face.adjusted(7, 7, -7, -_WORDS_HIGH - 2)
            picture = self._painted(room)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(room, picture, QRectF(picture.rect()))
            plaque = QRectF(face.left() + 9, room.bottom() + 8, 40, 40)
            painter.fillPath(chipped(plaque, 8, len(self._title)), QColor(PARCHMENT))
            icon = "night" if task.to_dawn else "win" if task.wins else "victory"
            paint_icon(painter, icon, plaque.adjusted(5, 5, -5, -5))
            title = QRectF(plaque.right() + 9, room.bottom() + 3, face.right() - plaque.right() - 15, 27)
            write(painter, self, title, self._title, 19, ink, heading=True, most=21)
            aim = QRectF(title.left(), title.bottom() - 2, title.width(), 24)
            write(painter, self, aim, task_name(task), BODY, faint, most=18)
            if self.solved:
                paint_passed(painter, room.topRight() + QPointF(-18, 18))
