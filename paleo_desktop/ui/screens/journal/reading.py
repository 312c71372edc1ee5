"""Shows one card at reading size, and its rules in words."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QResizeEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from paleo_desktop.ui.art.looks import Look
from paleo_desktop.ui.art.palette import BONE, DIM, GOLD
from paleo_desktop.ui.art.text import font
from paleo_desktop.ui.widgets.controls import BODY
from paleo_desktop.ui.widgets.painting import magnified, make_transparent, paint_look
from paleo_desktop.ui.widgets.screen import scale_of, text_size
from paleo_desktop.words.i18n import _

_STYLE = f"""
QPlainTextEdit {{ background: transparent; border: 2px solid transparent; border-radius: 6px; }}
QPlainTextEdit:focus {{ border-color: {BONE}; }}
"""


class RulesText(QPlainTextEdit):
    """Shows paragraphs of plain text, each under a heading if it has one."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("The card in words"))
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setUndoRedoEnabled(False)
        self._bar = make_transparent(self)
        self.setStyleSheet(_STYLE)

    def show_paragraphs(self, paragraphs: Sequence[tuple[str, str]]) -> None:
        self.clear()
        cursor = QTextCursor(self.document())
        for index, (heading, text) in enumerate(paragraphs):
            cursor.insertText("\n\n" * bool(index), _pen(DIM))
            cursor.insertText(f"{heading}\n" * bool(heading), _pen(GOLD, QFont.Weight.Bold))
            cursor.insertText(text, _pen(BONE if heading else DIM))
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFont(font(text_size(self, BODY)))
        self._bar.set_scale(scale_of(self))
        super().resizeEvent(event)


def _pen(colour: str, weight: QFont.Weight = QFont.Weight.Normal) -> QTextCharFormat:
    pen = QTextCharFormat()
    pen.setForeground(QColor(colour))
    pen.setFontWeight(weight)
    return pen


def paint_large(painter: QPainter, place: QRectF, picture: Look) -> None:
    """Paint a card at `place` on the stage, in whole pixels so that its text is sharp."""
    scale, on_screen = painter.transform().m11(), painter.transform().mapRect(place)
    painter.save()
    painter.resetTransform()
    paint_look(painter, on_screen, magnified(picture, scale))
    painter.restore()
