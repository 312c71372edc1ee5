"""Paints the stage as the mouth of the cave, which looks out on the valley by day and the camp by night."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath

from paleo_desktop.model.cards import Art, Valley
from paleo_desktop.ui.art.backdrops.landscape import birds, mountain, river, silhouette
from paleo_desktop.ui.art.fills import Fill, as_fills
from paleo_desktop.ui.art.illustration.placement import HEIGHT
from paleo_desktop.ui.art.illustration.rock import paint_cave_wall
from paleo_desktop.ui.art.illustration.strokes import Canvas, Point, path_through, tint
from paleo_desktop.ui.art.looks import Bounds, opaque
from paleo_desktop.ui.art.night_camp import paint_night_camp
from paleo_desktop.ui.art.outdoors.cave_mouth import cave_mouth, cut_to_cave_mouth, paint_rim
from paleo_desktop.ui.art.outdoors.climate import Climate
from paleo_desktop.ui.art.outdoors.landmarks import paint_landmarks, paint_snowfall

_HAZE = "#c9b694"
_SUN, _HALO = 4.6, 7.0


class Sun(NamedTuple):
    """A place of the sun. It is painted over the valley, so each place is clear of the peaks."""

    across: float  # This is a share of the stage's width.
    down: float
    colour: str

    def bounds(self, stage: QRectF) -> QRectF:
        scale = stage.height() / HEIGHT
        x, y = stage.x() + stage.width() * self.across, stage.y() + self.down * scale
        return QRectF(x - _HALO * scale, y - _HALO * scale, 2 * _HALO * scale, 2 * _HALO * scale)


SUNS = (Sun(0.24, 22, "#fff3cc"), Sun(0.48, 12, "#ffeeb0"), Sun(0.81, 17, "#ffb060"))


def paint_sun(painter: QPainter, rect: QRectF, colour: str) -> None:
    canvas = Canvas(painter, rect.width(), Random(0))
    canvas.glow(rect, colour, 0.6)
    canvas.dot(rect.center().x(), rect.center().y(), rect.width() / 2 * _SUN / _HALO, QColor(colour))


@opaque
def paint_cave_by_day(
    painter: QPainter, rect: QRectF, stage: Bounds, seats: int, looks: tuple[Valley, ...] = ()
) -> None:
    """Paint the wall and the valley as one picture, so that the valley adds no cost to a frame."""
    outside = QRectF(*stage).translated(rect.topLeft())
    mouth = cave_mouth(outside)
    painter.save()
    painter.setClipRect(outside.toRect(), Qt.ClipOperation.IntersectClip)
    # The river runs between two seats, or beside the only one, so that nobody sits in it.
    _paint_valley(painter, outside, max(seats // 2 / seats - 0.03, 0.15), Climate(looks))
    painter.restore()
    # The wall goes over the valley, since a ragged clip would slow each of the valley's many strokes.
    wall = QPainterPath(mouth)
    wall.addRect(rect)
    painter.save()
    painter.setClipPath(wall, Qt.ClipOperation.IntersectClip)
    paint_cave_wall(painter, rect)
    painter.restore()
    paint_rim(painter, mouth)


@as_fills
def paint_sunset(stage: QRectF, /) -> list[Fill]:
    """Return the red sky behind the mountains."""
    sunset = QLinearGradient(stage.topLeft(), stage.bottomLeft())
    sunset.setStops([(0.05, tint("#c8402c", 0)), (0.4, tint("#e8602c", 0.45)), (0.62, tint("#c8402c", 0))])
    return [Fill(_sky(stage.width(), stage.height()).translated(stage.topLeft()), QBrush(sunset))]


@lru_cache(maxsize=1)
def _sky(width: float, height: float) -> QPainterPath:
    """Return the part of the cave's mouth that the sunset colours. Filling the rest would slow each frame."""
    sky = QPainterPath()
    sky.addRect(0, 0, width, height * 0.62)
    return cave_mouth(QRectF(0, 0, width, height)) & sky


def paint_camp_outside(
    painter: QPainter, rect: QRectF, people: tuple[Art, ...], looks: tuple[Valley, ...], skulls: int
) -> None:
    paint_night_camp(painter, rect, people, looks, skulls)
    cut_to_cave_mouth(painter, rect)


def _paint_valley(painter: QPainter, rect: QRectF, river_at: float, climate: Climate) -> None:
    scale = rect.height() / HEIGHT
    canvas = Canvas(painter, rect.width() / scale, Random(11))
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    _paint_distance(canvas, climate)
    _paint_plain(canvas, river_at, climate)
    paint_landmarks(canvas, climate, canvas.width * river_at)
    _paint_woods(canvas, river_at, climate)
    _paint_foreground(canvas, climate)
    if Valley.SNOW in climate.looks:
        paint_snowfall(canvas)
    painter.restore()


def _paint_distance(canvas: Canvas, climate: Climate) -> None:
    width, haze = canvas.width, climate.horizon(_HAZE, 0.8)
    canvas.fill(
        path_through([(0, 0), (width, 0), (width, 56), (0, 56)]),
        climate.zenith("#35708e"),
        climate.horizon("#ecc88c"),
        0,
        44,
    )
    sun = width * SUNS[0].across
    canvas.glow(QRectF(sun - 30, -2, 60, 48), "#ffe2a0", 0.6)
    canvas.clouds(7, 24, 44, tint("#fbe9cc", 0.4), 0.6)
    for x in canvas.across(44):
        summit = (x, canvas.rng.uniform(29, 37))
        mountain(canvas, summit, 54, "#a7a9ab", "#8d98a8", haze, "#f3e7d6")
    peaks = ((0.06, 25), (0.9, 23), (0.42, 27), (0.69, 14))
    for share, top in peaks if width < 200 else (*peaks, (0.15, 20), (0.52, 19), (0.79, 26), (0.97, 18)):
        mountain(canvas, (width * share, top), 56, "#8b8c94", "#566482", haze, "#fff4e0")
    birds(canvas, width * 0.36, 13, 1.1, "#2c4456")


def _band(canvas: Canvas, edge: list[Point], foot: float, top: str, bottom: str) -> None:
    """Paint land only as far down as the next band, which saves filling most of the picture again."""
    shape = path_through([*edge, (edge[-1][0], foot), (edge[0][0], foot)])
    canvas.fill(shape, top, bottom, min(y for _, y in edge), foot)


def _paint_plain(canvas: Canvas, river_at: float, climate: Climate) -> None:
    width, ground, woods = canvas.width, climate.ground, climate.woods
    _band(canvas, canvas.contour(51, 1.6, 90), 59, ground("#7f9684"), ground("#a0a67c"))
    tips = ((x, canvas.rng.uniform(50.4, 53)) for x in canvas.across(1.9))
    _band(
        canvas,
        [point for x, y in tips for point in ((x, y), (x + 0.7, y + 3))],
        58,
        woods("#5c7f6c"),
        woods("#6f8a6c"),
    )
    _band(canvas, canvas.contour(56.5, 0.7), 74, ground("#b2a056"), ground("#848a3e"))
    canvas.streaks(59, 72, 9, tint(ground("#dcc274"), 0.4), 20)
    _band(canvas, canvas.contour(70, 2.2, 110), 96, ground("#909340"), ground("#48622a"))
    canvas.streaks(74, 86, 11, tint(ground("#c2b556"), 0.35), 22)
    if Valley.RIVER not in climate.looks:
        river(canvas, width * river_at, 56.5, 15, (ground("#b7a468"), "#cfe0d2", "#3a82a0"))
    if not climate.looks:
        _paint_grazers(canvas, river_at)


def _paint_grazers(canvas: Canvas, river_at: float) -> None:
    width = canvas.width
    for step, foot, height in ((0, 66, 7.5), (9, 66.6, 4.2), (-10, 64.4, 6)):
        silhouette(
            canvas, "mammoth", width * (0.25 if river_at > 0.4 else 0.48) + step, foot, height, "#5a4630"
        )
    for step, foot in enumerate((65, 67, 64.4, 66.2)):
        silhouette(canvas, "reindeer", width * 0.73 + step * 5.5, foot, 4.6, "#66522f", flip=True)


def _paint_woods(canvas: Canvas, river_at: float, climate: Climate) -> None:
    """Paint woods that close in from both sides."""
    width, back = canvas.width, 0.6 if Valley.RIVER in climate.looks else 0
    reach = min(width * 0.22, 62)
    for foot, height, colour in ((68, 13, "#476c4c"), (78, 21, "#2f573c")):
        for x in canvas.across(height * 0.3):
            if (depth := 1 - min(x, width - x) / reach) > 0.3 and abs(x - width * river_at) > 17:
                tall = height * (0.4 + 0.7 * depth) * canvas.rng.uniform(0.85, 1.15)
                canvas.pine(
                    x,
                    foot - (foot - 50) * back + canvas.rng.uniform(-1, 2) * (1 - back),
                    tall * (1 - back / 2),
                    climate.woods(colour),
                )


def _paint_foreground(canvas: Canvas, climate: Climate) -> None:
    width, snowy = canvas.width, Valley.SNOW in climate.looks
    canvas.land(
        canvas.contour(92, 1.8, 70),
        climate.ground("#3c5426", 0.85 if snowy else 0.3),
        climate.ground("#1f2c16", 0.7 if snowy else 0.15),
        0,
        12,
    )
    for x, height in ((2, 56), (11, 38), (width - 3, 50), (width - 12, 33)):
        canvas.pine(x, 96, height, "#1b3526")
    canvas.grass(92, 100, 6, climate.ground("#5f7a30", 0.4), 4.5)
    for x in () if snowy else canvas.across(4):
        colour = canvas.rng.choice(("#f0d890", "#d8743c", "#f3e7cf"))
        canvas.dot(x, canvas.rng.uniform(91, 98), 0.35, tint(colour, 0.85))
