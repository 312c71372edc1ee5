"""Paints the boards that the game is laid out on, and the victory painting."""

import math
from itertools import pairwise
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from paleo_desktop.ui.art.backdrops.homelands import paint_homeland
from paleo_desktop.ui.art.backdrops.landscape import jagged
from paleo_desktop.ui.art.backdrops.places import PLACES, paint_place
from paleo_desktop.ui.art.illustration.rock import paint_grain
from paleo_desktop.ui.art.illustration.strokes import Canvas, path_through
from paleo_desktop.ui.art.looks import Bounds
from paleo_desktop.ui.art.palette import SHADE
from paleo_desktop.ui.art.svg import paint_svg, svg_aspect

_CORNER = 10.0
_BARE = 5  # A board's rounded corners leave less than this much bare.
_PAINTING = QRectF(0, 0, 700, 420)  # This is the view box of the painting's three layers.
_HERD = (("horse", QRectF(468, 20, 92, 66)), ("deer", QRectF(568, 22, 104, 98)))
# The cracks meet at these points, and run on past the edge of the rock.
_JOINTS = {
    "top_left": (-200, -200),
    "brow": (300, -200),
    "back": (560, -200),
    "top_right": (900, -200),
    "tail": (900, 190),
    "bottom_right": (900, 620),
    "belly": (490, 620),
    "knee": (250, 620),
    "bottom_left": (-200, 620),
    "neck": (300, 214),
    "flank": (452, 204),
}
# The pieces run from the tail forwards, so that the head is the last to be won.
_PIECES = (
    ("flank", "tail", "bottom_right", "belly"),
    ("back", "top_right", "tail", "flank"),
    ("neck", "flank", "belly", "knee"),
    ("brow", "back", "flank", "neck"),
    ("top_left", "brow", "neck", "knee", "bottom_left"),
)


def hidden_by_board(board: Bounds) -> QRectF:
    """Return the area that a board hides, which leaves out its rounded corners."""
    return QRectF(*board).adjusted(_BARE, _BARE, -_BARE, -_BARE)


def paint_board(painter: QPainter, rect: QRectF, name: str, seat: int = 0) -> None:
    """Paint the board `name`, or else the landscape of `seat`, dark enough everywhere for pale text."""
    if rect.isEmpty():
        return
    shape = _rounded(rect, _CORNER)
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
    painter.fillRect(rect, QColor(SHADE))  # Nothing is kept beneath a board, so no seam may show through.
    if name in PLACES:
        paint_place(painter, rect, name)
    else:
        paint_homeland(painter, rect, seat)
    paint_grain(painter, shape, 0.18, sum(map(ord, name)))
    _paint_edge(painter, rect, _CORNER)
    painter.restore()


def paint_painting(painter: QPainter, rect: QRectF, pieces: int, hewn: bool = False) -> None:
    """Paint the mammoth on the cave wall, with `pieces` of its five painted and the rest only sketched.

    With `hewn` it has a broken rock edge in place of a rounded one.
    """
    if rect.isEmpty():
        return
    scale = min(rect.width() / _PAINTING.width(), rect.height() / _PAINTING.height())
    to_rect = QTransform().translate(rect.center().x(), rect.center().y()).scale(scale, scale)
    to_rect.translate(-_PAINTING.center().x(), -_PAINTING.center().y())
    picture = to_rect.mapRect(_PAINTING)
    corner = max(6.0, rect.height() * 0.04)
    shape = _hewn(painter, rect) if hewn else _rounded(rect, corner)
    outlines = [to_rect.map(_piece(joints)) for joints in _PIECES]

    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(shape, _downwards(rect, QColor("#d6bf98"), QColor("#b89c72")))
    painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
    if pieces < len(_PIECES):
        paint_svg(painter, "boards", "painting_sketch", picture)
    if pieces > 0:
        painter.save()
        if pieces < len(_PIECES):
            won = QPainterPath()
            won.setFillRule(Qt.FillRule.WindingFill)
            for outline in outlines[:pieces]:
                won.addPath(outline)
            painter.setClipPath(won, Qt.ClipOperation.IntersectClip)
        _paint_stretched(painter, rect, "painting_rock")
        paint_svg(painter, "boards", "painting", picture)
        for figure, spot in _HERD:
            paint_svg(painter, "figures", figure, to_rect.mapRect(spot), flip=True)
        painter.restore()
    # Once the picture is whole, its cracks all but close.
    depth = 130 if pieces < len(_PIECES) else 26
    width = max(0.7, scale * 1.8)
    for outline in outlines:
        painter.strokePath(outline.translated(width, width), QPen(QColor(255, 240, 210, depth // 3), width))
        painter.strokePath(outline, QPen(QColor(50, 30, 16, depth), width))
    paint_grain(painter, shape, 0.42, 5)
    if hewn:
        for reach in (6, 3, 1.5):
            painter.strokePath(shape, QPen(QColor(50, 28, 12, 60), reach))
    else:
        _paint_edge(painter, rect, corner)
    painter.restore()


def _hewn(painter: QPainter, rect: QRectF) -> QPainterPath:
    shares = (
        (0.07, 0.04),
        (0.5, 0),
        (0.94, 0.02),
        (1, 0.2),
        (0.99, 0.9),
        (0.9, 1),
        (0.1, 0.99),
        (0, 0.8),
        (0.01, 0.24),
    )
    corners = [(rect.x() + rect.width() * x, rect.y() + rect.height() * y) for x, y in (*shares, shares[0])]
    return path_through(jagged(Canvas(painter, rect.width(), Random(2)), corners, 0.03, 2))


def _rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def _downwards(rect: QRectF, top: QColor, bottom: QColor) -> QLinearGradient:
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    gradient.setStops([(0.0, top), (1.0, bottom)])
    return gradient


def _paint_stretched(painter: QPainter, rect: QRectF, name: str) -> None:
    width = rect.height() * svg_aspect("boards", name)
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / width, 1)
    paint_svg(painter, "boards", name, QRectF(0, 0, width, rect.height()))
    painter.restore()


def _paint_edge(painter: QPainter, rect: QRectF, corner: float) -> None:
    """Paint a worn bevel, lit from above. The painter must already be clipped to the board."""
    shape = _rounded(rect, corner)
    for width in (16, 11, 7, 4):
        painter.strokePath(shape, QPen(QColor(10, 5, 2, 16), width))
    light = _downwards(rect, QColor(255, 226, 180, 44), QColor(255, 226, 180, 10))
    painter.strokePath(_rounded(rect.adjusted(1.5, 1.5, -1.5, -1.5), corner - 1.5), QPen(light, 1))
    painter.strokePath(shape, QPen(QColor(10, 5, 2, 170), 2))


def _piece(joints: tuple[str, ...]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([at for ends in pairwise((*joints, joints[0])) for at in _crack(*ends)]))
    path.closeSubpath()
    return path


def _crack(start: str, end: str) -> list[QPointF]:
    """Return a jagged line that is the same from either end, so that neighbouring pieces fit."""
    if start > end:
        return _crack(end, start)[::-1]
    rng = Random(start + end)
    first, along = QPointF(*_JOINTS[start]), QPointF(*_JOINTS[end]) - QPointF(*_JOINTS[start])
    length = math.hypot(along.x(), along.y())
    across = QPointF(-along.y(), along.x()) / length
    steps = round(length / 24)
    points, drift = [first], 0.0
    for step in range(1, steps):
        drift = drift * 0.6 + (rng.random() - 0.5) * 26
        points.append(first + along * ((step + rng.random() * 0.6 - 0.3) / steps) + across * drift)
    return [*points, first + along]
