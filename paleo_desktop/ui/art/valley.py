"""The stage is the mouth of the cave. By day it looks out on the valley, and by night on the camp."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from paleo_desktop.model.cards import Art
from paleo_desktop.ui.art.landscape import birds, jagged, mountain, river, silhouette
from paleo_desktop.ui.art.night_camp import paint_night_camp
from paleo_desktop.ui.art.picture_layout import HEIGHT
from paleo_desktop.ui.art.picture_strokes import Canvas, path_through, tint
from paleo_desktop.ui.art.rock import paint_cave_wall, paint_grain

_HAZE = "#c9b694"


def paint_cave_by_day(painter: QPainter, rect: QRectF, stage: tuple[float, float, float, float]) -> None:
    """The wall and the valley are one picture, so the valley adds nothing to the cost of a frame."""
    paint_cave_wall(painter, rect)
    _through_the_mouth(painter, QRectF(*stage).translated(rect.topLeft()), _paint_valley)


def paint_camp_outside(painter: QPainter, rect: QRectF, people: tuple[Art, ...]) -> None:
    _through_the_mouth(painter, rect, lambda painter, rect: paint_night_camp(painter, rect, people))


def _mouth(painter: QPainter, rect: QRectF) -> QPainterPath:
    width, height = rect.width(), rect.height()
    canvas = Canvas(painter, width, Random(3))
    uniform = canvas.chance.uniform
    roof = [(x, uniform(3, 11)) for x in range(130, int(width) - 110, 46)]
    floor = [(x, height - uniform(2, 6)) for x in range(int(width) - 70, 50, -60)]
    side = [(26, height - 7), (7, height - 36), (4, height * 0.6), (8, 104), (20, 52), (44, 24), (84, 10)]
    other = [(width - x, y) for x, y in reversed(side)]
    path = path_through(jagged(canvas, [*side, *roof, *other, *floor, side[0]], 0.075, 2))
    path.closeSubpath()
    return path.translated(rect.topLeft())


def _through_the_mouth(painter: QPainter, rect: QRectF, view: Callable[[QPainter, QRectF], None]) -> None:
    if rect.isEmpty():
        return
    mouth = _mouth(painter, rect)
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.save()
    painter.setClipPath(mouth, Qt.ClipOperation.IntersectClip)
    view(painter, rect)
    painter.restore()
    for width, colour in ((9, tint("#140c08", 0.3)), (4, QColor("#1c120c"))):
        painter.strokePath(mouth, QPen(colour, width, j=Qt.PenJoinStyle.RoundJoin))
    painter.restore()


def _paint_valley(painter: QPainter, rect: QRectF) -> None:
    scale = rect.height() / HEIGHT
    canvas = Canvas(painter, rect.width() / scale, Random(11))
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    _paint_distance(canvas)
    _paint_plain(canvas)
    _paint_foreground(canvas)
    painter.restore()
    painter.fillRect(rect, tint("#3a2412", 0.07))  # so that the cards are the brightest things on it
    shape = QPainterPath()
    shape.addRect(rect)
    paint_grain(painter, shape, 0.3, 2)


def _paint_distance(canvas: Canvas) -> None:
    width = canvas.width
    canvas.fill(path_through([(0, 0), (width, 0), (width, 56), (0, 56)]), "#35708e", "#ecc88c", 0, 44)
    sun = width * 0.24
    canvas.glow(QRectF(sun - 30, -2, 60, 48), "#ffe2a0", 0.6)
    canvas.dot(sun, 22, 4.6, QColor("#fff3cc"))
    canvas.clouds(7, 24, 44, tint("#fbe9cc", 0.4), 0.6)
    for x in canvas.across(34):
        summit = (x, canvas.chance.uniform(29, 37))
        mountain(canvas, summit, 54, "#a7a9ab", "#8d98a8", _HAZE, "#f3e7d6")
    peaks = ((0.06, 25), (0.9, 23), (0.42, 27), (0.69, 14))
    for share, top in peaks if width < 200 else (*peaks, (0.15, 20), (0.52, 19), (0.79, 26), (0.97, 18)):
        mountain(canvas, (width * share, top), 56, "#8b8c94", "#566482", _HAZE, "#fff4e0")
    birds(canvas, width * 0.36, 13, 1.1, "#2c4456")


def _paint_plain(canvas: Canvas) -> None:
    width = canvas.width
    canvas.land(canvas.contour(51, 1.6, 90), "#7f9684", "#a8ac80", 0, 8)
    canvas.wood(56, 5, 1.7, "#62836f")
    canvas.land(canvas.contour(56.5, 0.7), "#b9a95c", "#7f8c3e", 0, 22)
    canvas.streaks(59, 72, 9, tint("#dcc274", 0.4), 20)
    canvas.land(canvas.contour(70, 2.2, 110), "#969a42", "#57702f", 0, 20)
    canvas.streaks(74, 86, 11, tint("#c2b556", 0.35), 22)
    river(canvas, width * 0.5, 56.5, 15, ("#b7a468", "#cfe0d2", "#3a82a0"))
    for share, foot, height in ((0.22, 66, 7.5), (0.3, 66.6, 4.2), (0.13, 64.4, 6)):
        silhouette(canvas, "mammoth", width * 0.25 + (share - 0.22) * 110, foot, height, "#5a4630")
    for step, foot in enumerate((65, 67, 64.4, 66.2)):
        silhouette(canvas, "reindeer", width * 0.73 + step * 5.5, foot, 4.6, "#66522f", flip=True)
    # Woods close in from both sides.
    reach = min(width * 0.22, 62)
    for foot, height, colour in ((68, 13, "#476c4c"), (78, 21, "#2f573c")):
        for x in canvas.across(height * 0.24):
            if (depth := 1 - min(x, width - x) / reach) > 0.3:
                tall = height * (0.4 + 0.7 * depth) * canvas.chance.uniform(0.85, 1.15)
                canvas.pine(x, foot + canvas.chance.uniform(-1, 2), tall, colour)


def _paint_foreground(canvas: Canvas) -> None:
    width = canvas.width
    canvas.land(canvas.contour(92, 1.8, 70), "#3c5426", "#1f2c16", 0, 12)
    for x, height in ((2, 56), (11, 38), (width - 3, 50), (width - 12, 33)):
        canvas.pine(x, 96, height, "#1b3526")
    canvas.grass(92, 100, 3.5, "#5f7a30", 4.5)
    for x in canvas.across(4):
        colour = canvas.chance.choice(("#f0d890", "#d8743c", "#f3e7cf"))
        canvas.dot(x, canvas.chance.uniform(91, 98), 0.35, tint(colour, 0.85))
