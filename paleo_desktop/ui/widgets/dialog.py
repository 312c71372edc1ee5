"""Lays a message or a question over whatever the window shows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from paleo_desktop.ui.art.backdrops.cave import SOOT, glow, paint_figure
from paleo_desktop.ui.art.illustration.strokes import tint
from paleo_desktop.ui.art.palette import GOLD
from paleo_desktop.ui.art.text import text_height, text_width
from paleo_desktop.ui.widgets.controls import TOP, Button, Label
from paleo_desktop.ui.widgets.panels import paint_panel
from paleo_desktop.ui.widgets.screen import STAGE, Screen
from paleo_desktop.words.i18n import _

_TEXT_SIZE = 20
_NARROW, _WIDE, _TALLEST = 460, 720, 440  # of the text
_FIGURE, _MARGIN = 200, 30
_WIDEST_ROW = STAGE.width() - _FIGURE - 2 * _MARGIN  # of the answers


class Answer(NamedTuple):
    """An answer is the text of one of a question's buttons, and what pressing it does."""

    text: str
    action: Callable[[], object] | None = None


class Question(Screen):
    """Asks a question. The first answer has the focus, so it must do no harm. Esc gives none."""

    answered = Signal(object)  # the Answer

    def __init__(self, title: str, text: str, *answers: Answer, text_scale: float = 1) -> None:
        super().__init__(title)
        self.setAccessibleDescription(text)
        self.text_scale, size = text_scale, _TEXT_SIZE * min(text_scale, 1.25)
        answers = answers or (Answer(_("Close")),)
        widths = [max(150, text_width(answer.text, 22, bold=True, serif=True) + 60) for answer in answers]
        widths = [each * min(1, _WIDEST_ROW / sum(widths)) for each in widths]
        short = text_height(text, _NARROW, size) < 110
        width = max(_NARROW if short else _WIDE, sum(widths))
        height = min(max(text_height(text, width - 12, size) + 8, 76), _TALLEST)
        self._panel = QRectF(0, 0, _FIGURE + width + _MARGIN, height + 168)
        self._panel.moveCenter(STAGE.center())
        left, top = self._panel.left() + _FIGURE, self._panel.top()
        self.place(Label(title, 30, GOLD, heading=True), left, top + 24, width, 44)
        self.place(Label(text, _TEXT_SIZE, align=TOP), left, top + 74, width, height)
        for index, answer in enumerate(answers):
            button = Button(answer.text, partial(self._give, answer), primary=index == 0)
            self.place(button, left - 5 + sum(widths[:index]), top + height + 86, widths[index], 58)
            self.first_focus = self.first_focus or button

    def _give(self, answer: Answer) -> None:
        self.answered.emit(answer)

    def paint_backdrop(self, painter: QPainter, whole: QRectF) -> None:
        painter.fillRect(whole, tint(SOOT, 0.72))
        paint_panel(painter, self._panel, "#3a291c", "#241811")
        x, y = self._panel.left() + _FIGURE / 2, self._panel.center().y()
        glow(painter, x, y, 98, 116, "#e08a34", 0.55)
        paint_figure(painter, "watcher", x, y + 96, 192)
