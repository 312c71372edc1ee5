"""Paints the small pictures in and beside the rulebook's text."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from paleo_desktop.ui.art.cards.backs import paint_back
from paleo_desktop.ui.art.controls import centred, rounded
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.palette import DANGER_RED, INK, OCHRE
from paleo_desktop.ui.art.svg import paint_svg, svg_aspect
from paleo_desktop.ui.art.text import paint_text
from paleo_desktop.ui.widgets.panels import chipped, paint_dots
from paleo_desktop.words.rulebook.markup import BACK_PREFIX


def paint_book_icon(painter: QPainter, rect: QRectF, name: str) -> None:
    """Paint an icon, a card back, a setback's toothed row, or the asterisk that marks our own rulings."""
    if name.startswith(BACK_PREFIX):
        paint_back(
            painter, centred(rect.height() / 1.4, rect.height(), rect.center()), name[len(BACK_PREFIX) :]
        )
    elif name == "negative":
        _paint_setback(painter, centred(rect.width() * 0.9, rect.height() * 0.76, rect.center()))
    elif name == "ours":
        _paint_asterisk(painter, rect)
    else:
        paint_icon(painter, name, rect)


def _paint_asterisk(painter: QPainter, rect: QRectF) -> None:
    side = rect.height()
    painter.fillPath(rounded(rect, side / 2), QColor(OCHRE))
    painter.setPen(QPen(QColor("#fffaea"), side * 0.14, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    for arm in range(5):
        painter.drawLine(QLineF.fromPolar(side * 0.27, 90 + arm * 72).translated(rect.center()))


def _paint_setback(painter: QPainter, rect: QRectF) -> None:
    shape = rounded(rect, rect.height() * 0.14)
    painter.fillPath(shape, QColor("#fffaea"))
    for tooth in range(3):
        top = rect.top() + rect.height() * (0.08 + tooth * 0.31)
        painter.fillRect(QRectF(rect.left(), top, rect.width() * 0.3, rect.height() * 0.22), DANGER_RED)
    paint_icon(painter, "arrow", rect.adjusted(rect.width() * 0.4, 0, -rect.width() * 0.1, 0), pigment=INK)
    painter.strokePath(shape, QPen(QColor(INK), rect.height() * 0.06))


def paint_number(painter: QPainter, rect: QRectF, number: str) -> None:
    painter.fillPath(chipped(rect, rect.height() * 0.2, sum(map(ord, number))), QColor("#57402d"))
    size = rect.height() * 0.62
    paint_text(painter, rect, number, size, "#fffaea", bold=True, align=Qt.AlignmentFlag.AlignCenter)


def paint_frieze(painter: QPainter, rect: QRectF, figures: tuple[str, ...]) -> None:
    """Paint as many of `figures` as fit, from the right."""
    right = rect.right()
    for name in reversed(figures):
        width = min(rect.height() * svg_aspect("figures", name), rect.height() * 1.5)
        if right - width < rect.left():
            break
        box = QRectF(right - width, rect.top(), width, rect.height())
        paint_svg(painter, "figures", name, box, pigment=OCHRE, align=Qt.AlignmentFlag.AlignBottom)
        right -= width + rect.height() * 0.2


def paint_dotted_line(painter: QPainter, rect: QRectF) -> None:
    paint_dots(painter, rect.left() + 3, rect.right() - 3, rect.center().y())
