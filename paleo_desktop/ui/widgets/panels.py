"""Paints the chipped stone that buttons and panels are made of."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from paleo_desktop.ui.art.illustration.rock import paint_grain
from paleo_desktop.ui.art.illustration.strokes import tint
from paleo_desktop.ui.art.palette import DIM, OCHRE


def chipped(rect: QRectF, corner: float = 7, seed: int = 0) -> QPainterPath:
    """Return a rectangle with chipped edges, which stays inside `rect`."""
    chance = Random(seed)
    corners = [rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()]
    points = []
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        length = max((end - start).manhattanLength(), 1)
        along = (end - start) / length
        inward = QPointF(-along.y(), along.x())
        first, last = corner * chance.uniform(0.6, 1.4), length - corner * chance.uniform(0.6, 1.4)
        steps = max(1, round(length / 34))
        for step in range(steps + 1):
            reach = first + (last - first) * step / steps
            points.append(start + along * reach + inward * chance.uniform(0, corner * 0.24))
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    path.closeSubpath()
    return path


def paint_slab(painter: QPainter, shape: QPainterPath, top: QColor, bottom: QColor, lift: float = 3) -> None:
    """Paint a slab of stone. `lift` is the thickness that shows below it."""
    box = shape.boundingRect()
    face = QLinearGradient(box.topLeft(), box.bottomLeft())
    face.setStops([(0.0, top), (1.0, bottom)])
    rim = QLinearGradient(box.topLeft(), box.bottomLeft())
    rim.setStops([(0.0, QColor(255, 232, 190, 110)), (1.0, QColor(255, 232, 190, 14))])
    painter.fillPath(shape.translated(0, lift + 2), QColor(0, 0, 0, 80))
    painter.fillPath(shape.translated(0, lift), bottom.darker(190))
    painter.fillPath(shape, face)
    paint_grain(painter, shape, 0.2 if top.lightness() < 128 else 0.5, round(box.width()))
    painter.strokePath(shape, QPen(rim, 1.2))


def paint_panel(painter: QPainter, rect: QRectF, top: str = "#2c1f16", bottom: str = "#1c130e") -> None:
    """Paint a panel that is dark enough for any of the light text colours."""
    paint_slab(painter, chipped(rect, 13, round(rect.x() + rect.y())), QColor(top), QColor(bottom), 4)


def paint_dots(painter: QPainter, left: float, right: float, y: float) -> None:
    """Paint a row of fingertip marks, which rules off one thing from the next."""
    chance = Random(round(y))
    count = max(2, round((right - left) / 13))
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    for step in range(count + 1):
        painter.setBrush(tint(DIM, 0.55) if step % 6 == 0 else tint(OCHRE, chance.uniform(0.6, 1)))
        radius = chance.uniform(1.6, 2.5)
        x = left + (right - left) * step / count
        painter.drawEllipse(QPointF(x, y + chance.uniform(-0.8, 0.8)), radius, radius)
    painter.restore()


def paint_bands(painter: QPainter, room: QRectF, rows: int) -> None:
    """Paint every other row a little paler, which leads the eye along it."""
    height = room.height() / rows
    for row in range(0, rows, 2):
        band = QRectF(room.left(), room.top() + row * height, room.width(), height)
        painter.fillPath(chipped(band, 6, row), tint(DIM, 0.06))
