"""The picture behind the start screen: the tribe at its fire, and the herd beyond the cave's mouth."""

from itertools import pairwise
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPainterPathStroker, QPen

from paleo_desktop.ui.art.backdrops.cave import (
    SOOT,
    brush,
    glow,
    paint_figure,
    paint_fire,
    paint_floor,
    paint_roof,
    paint_wall,
)
from paleo_desktop.ui.art.illustration.figures import PIGMENTS
from paleo_desktop.ui.art.illustration.rock import paint_grain
from paleo_desktop.ui.art.illustration.strokes import Canvas, Point, path_through, tint

_FLOOR = 548
_MOUTH: list[Point] = [
    (492, 570), (520, 470), (512, 380), (548, 270), (572, 176), (650, 96), (770, 48), (900, 30),
    (1040, 42), (1150, 84), (1216, 170), (1248, 290), (1240, 400), (1262, 480), (1276, 570),
]  # fmt: skip
_SKY = ((0.0, "#1d2350"), (0.26, "#53386a"), (0.48, "#b9564f"), (0.64, "#f2994a"), (0.78, "#ffdf8e"))
# Name, place, height and how much of the haze lies over it; the farthest first.
_HERD = (
    ("mammoth", 1168, 414, 30, 0.85),
    ("mammoth", 1120, 417, 36, 0.85),
    ("reindeer", 590, 432, 34, 0.85),
    ("reindeer", 630, 436, 38, 0.85),
    ("mammoth", 700, 458, 78, 0.62),
    ("mammoth_calf", 1098, 488, 70, 0.42),
    ("mammoth", 920, 496, 204, 0.22),
)
_TRIBE = (
    ("elder", 590, 598, 128, False),
    ("child", 660, 606, 92, False),
    ("knapper", 862, 610, 92, True),
    ("scout", 1196, 606, 160, True),
    ("wolf", 1086, 610, 62, True),
)
# The strokes of each letter of the name, in a box one unit high.
_LETTERS: tuple[tuple[float, list[list[Point]]], ...] = (
    (0.0, [[(0.04, 0), (0.07, 0.5), (0.05, 1.03)],
           [(0, 0.04), (0.36, 0.04), (0.54, 0.26), (0.38, 0.52), (0.05, 0.6)]]),
    (0.56, [[(0.35, 0), (0.18, 0.5), (0, 1)], [(0.33, 0), (0.52, 0.5), (0.68, 1)],
            [(0.1, 0.7), (0.58, 0.65)]]),
    (1.46, [[(0.04, 0), (0.02, 0.5), (0.04, 0.98)], [(0.02, 0.96), (0.46, 0.96)]]),
    (2.12, [[(0.02, 0.02), (0.04, 0.5), (0.02, 0.98)], [(0.02, 0.05), (0.45, 0.02)],
            [(0.03, 0.5), (0.36, 0.48)], [(0.02, 0.95), (0.46, 0.98)]]),
    (2.78, [[(0.44, 0.02), (0.12, 0.14), (0, 0.5), (0.12, 0.86), (0.42, 0.98), (0.72, 0.86), (0.84, 0.5),
             (0.72, 0.14), (0.4, 0.02)]]),
)  # fmt: skip


def paint_title_scene(painter: QPainter, whole: QRectF) -> None:
    paint_wall(painter, whole)
    glow(painter, 250, 380, 420, 420, SOOT, 0.3)
    _paint_ledges(painter)
    mouth = _mouth()
    painter.save()
    painter.setClipPath(mouth)
    _paint_valley(painter)
    paint_grain(painter, mouth, 0.3, 6)
    painter.restore()
    # Clipping is not antialiased, so a line covers the edge.
    painter.strokePath(mouth, QPen(QColor("#2a160e"), 2.5, j=Qt.PenJoinStyle.RoundJoin))
    paint_floor(painter, whole, _FLOOR, "#2c1b11")
    paint_roof(painter, whole)
    paint_fire(painter, 756, 614, 128)
    for name, x, foot, height, flip in _TRIBE:
        glow(painter, x, foot - 2, height * 0.5, 9, SOOT, 0.7)
        coat = PIGMENTS["grey" if name == "wolf" else "orange"]
        paint_figure(painter, name, x, foot, height, flip=flip, pigment=coat, wash=tint("#2a1206", 0.15))
    # The credit is written along the bottom, so the firelight stops short of it.
    dusk = QLinearGradient(0, 606, 0, 636)
    dusk.setStops([(0.0, tint(SOOT, 0)), (1.0, tint(SOOT, 0.7))])
    painter.fillRect(whole, dusk)


def paint_name(painter: QPainter, left: float, top: float, height: float) -> None:
    """Paint the word PALEO as if it were daubed on with the fingers."""
    rng = Random(8)
    word = QPainterPath()
    word.setFillRule(Qt.FillRule.WindingFill)
    finger = QPainterPathStroker()
    finger.setCapStyle(Qt.PenCapStyle.RoundCap)
    for start, strokes in _LETTERS:
        for stroke in strokes:
            line = [(left + (start + x) * height, top + y * height) for x, y in stroke]
            dabs = list(pairwise(_roughened(line, rng, 11, 0.8)))
            for step, dab in enumerate(dabs):
                finger.setWidth(height * (0.21 - 0.055 * step / len(dabs)) * rng.uniform(0.95, 1.05))
                word.addPath(finger.createStroke(path_through(list(dab))))
    glow(painter, left + height * 1.8, top + height / 2, height * 2.9, height * 1.4, "#b8481c", 0.5)
    paint = QLinearGradient(0, top, 0, top + height)
    paint.setStops([(0.0, QColor("#fff4d8")), (0.55, QColor("#ffd98a")), (1.0, QColor("#e8973a"))])
    painter.fillPath(word.translated(2, 5), tint(SOOT, 0.75))
    painter.fillPath(word, paint)
    paint_grain(painter, word, 0.9, 4)
    paint_figure(painter, "hand", left + height * 3.2, top + height * 0.88, height * 0.76)


def _paint_ledges(painter: QPainter) -> None:
    """Paint rings of rock, each nearer the daylight and more lit by it than the last."""
    for seed, (spread, colour) in enumerate(((1.17, "#20150f"), (1.11, "#3a2315"), (1.05, "#68391c"))):
        ring = [(884 + (x - 884) * spread, 570 + (y - 570) * (1 + (spread - 1) * 0.7)) for x, y in _MOUTH]
        shape = path_through(_roughened(ring, Random(seed), 30, 9))
        painter.strokePath(shape, QPen(tint(SOOT, 0.22), 12, j=Qt.PenJoinStyle.RoundJoin))
        light = QLinearGradient(0, 0, 0, _FLOOR)
        light.setStops(
            [(0.0, QColor(colour).darker(170)), (0.65, QColor(colour)), (1.0, QColor(colour).darker(130))]
        )
        painter.fillPath(shape, light)
        paint_grain(painter, shape, 0.22, seed)


def _mouth() -> QPainterPath:
    path = path_through(_roughened(_MOUTH, Random(11), 17, 6))
    path.closeSubpath()
    for x, y, length in (
        (668, 70, 78),
        (700, 60, 50),
        (742, 44, 44),
        (1062, 36, 56),
        (1104, 52, 84),
        (1140, 70, 52),
    ):
        tooth = QPainterPath(QPointF(x - 26, y - 10))
        tooth.quadTo(x - 6, y + length * 0.4, x, y + length)
        tooth.quadTo(x + 7, y + length * 0.4, x + 26, y - 10)
        tooth.lineTo(x, y - 60)
        path = path.subtracted(tooth)
    return path


def _roughened(line: list[Point], rng: Random, spacing: float, jitter: float) -> list[Point]:
    points = []
    for (x, y), (to_x, to_y) in pairwise(line):
        steps = max(1, round(abs(complex(to_x - x, to_y - y)) / spacing))
        for step in range(steps):
            share = step / steps
            off_x, off_y = rng.uniform(-jitter, jitter), rng.uniform(-jitter, jitter)
            points.append((x + (to_x - x) * share + off_x, y + (to_y - y) * share + off_y))
    return [*points, line[-1]]


def _paint_valley(painter: QPainter) -> None:
    sky = QLinearGradient(0, 20, 0, 500)
    sky.setStops([(stop, QColor(colour)) for stop, colour in _SKY])
    painter.fillRect(QRectF(470, 0, 830, 600), sky)
    stars = brush(painter, 2)
    for _star in range(70):
        x, y = stars.rng.uniform(560, 1240), stars.rng.uniform(30, 190)
        stars.dot(x, y, stars.rng.uniform(0.5, 1.4), tint("#fff4d8", 1 - y / 200))
    glow(painter, 900, 300, 330, 210, "#ffd98a", 0.55)
    stars.dot(900, 296, 104, tint("#fff0c0", 0.35))
    stars.dot(900, 296, 92, QColor("#fff3cc"))
    for x, y, half in ((700, 214, 96), (760, 228, 70), (1090, 180, 90), (1040, 196, 76), (1010, 262, 84)):
        stars.stroke((x - half, y), (x + half, y), 7, tint("#ffc58a", 0.45), 3)
    _paint_land(painter)
    for name, x, foot, height, haze in _HERD:
        glow(painter, x, foot - 2, height * 0.8, height * 0.06, "#2a1420", 0.55)
        paint_figure(painter, name, x, foot, height, flip=True, wash=tint("#47202c", haze))
    for x, y, height in ((1082, 232, 17), (1116, 214, 13), (1140, 240, 11)):
        paint_figure(painter, "bird", x, y, height, flip=True, wash=QColor("#3a2038"))
    for x, foot, height in ((528, 560, 210), (574, 560, 140), (1238, 560, 250)):
        stars.pine(x, foot, height, "#22141a")


def _paint_land(painter: QPainter) -> None:
    painter.save()
    painter.translate(470, 232)
    painter.scale(3.3, 3.3)
    land = Canvas(painter, 252, Random(6))
    land.peaks(34, 12, "#7d4c6c", "#e89a66", "#ffdcc0")
    land.land(land.contour(55, 2.2), "#b5654e", "#d98a4e", 0)
    land.wood(58, 7, 3.4, "#8c4a48")
    land.land(land.contour(60, 1.6, 170), "#d0863f", "#a85a2c", 0)
    land.land(land.contour(74, 2, 210), "#8a4824", "#2e1812", 0, 20)
    land.grass(76, 96, 3, "#3a1c12", 7)
    painter.restore()
