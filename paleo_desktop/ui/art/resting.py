"""Paints a group that has no card, with its people seated or asleep in their tent."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from paleo_desktop.model.cards import Art
from paleo_desktop.ui.art.cache import stamp
from paleo_desktop.ui.art.controls import centred, paint_label
from paleo_desktop.ui.art.icons import paint_icon
from paleo_desktop.ui.art.illustration.figures import FIGURES, SEATED, read_figure
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.svg import paint_svg, svg_names

_LABEL_HEIGHT = 46
_BOTTOM = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom


def _sitting_height(width: float) -> float:
    return min(width * 0.36, 104)


def resting_height(width: float) -> float:
    return _sitting_height(width) * 1.4 + _LABEL_HEIGHT


def _paint_figure(
    painter: QPainter, rect: QRectF, folder: str, name: str, pigment: str | None, flip: bool
) -> None:
    paint_svg(painter, folder, name, rect, pigment=pigment, flip=flip, align=_BOTTOM)


def paint_resting(painter: QPainter, rect: QRectF, people: tuple[Art, ...], asleep: bool, words: str) -> None:
    size = _sitting_height(rect.width())
    ground = QPointF(rect.center().x(), rect.bottom() - _LABEL_HEIGHT)
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(20, 24, 8, 70))
    painter.drawEllipse(ground - QPointF(0, 2), size * (0.85 if asleep else 0.52 * len(people)), size * 0.08)
    painter.restore()
    if asleep:
        tent = QRectF(ground.x() - size, ground.y() - size * 1.2, 2 * size, size * 1.2)
        stamp(painter, tent, look(_paint_figure, FIGURES, "tent", None, False), spills=True)
        paint_icon(painter, "sleep", centred(size * 0.45, size * 0.45, ground + QPointF(0.6, -1.2) * size))
    for index, art in enumerate(() if asleep else people):
        figure = next(filter(None, map(read_figure, art.figures)), None)
        name, pigment = (figure.name, figure.pigment) if figure else ("hunter", None)
        box = QRectF(ground.x() + (index - len(people) / 2) * size, ground.y() - size, size, size)
        folder = SEATED if name in svg_names(SEATED) else FIGURES
        stamp(painter, box, look(_paint_figure, folder, name, pigment, index % 2 == 1), spills=True)
    if words:
        paint_label(painter, QRectF(rect.x(), rect.bottom() - 36, rect.width(), 26), words)
