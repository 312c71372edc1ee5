"""Paints the stage at night, with the tribe's own people round the fire."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from paleo_desktop.model.cards import Art, Valley
from paleo_desktop.model.config import GOAL
from paleo_desktop.ui.art.cache import stamp
from paleo_desktop.ui.art.controls import inset, rounded
from paleo_desktop.ui.art.illustration.figures import FIGURES, SEATED, read_figure
from paleo_desktop.ui.art.illustration.placement import HEIGHT
from paleo_desktop.ui.art.illustration.strokes import Canvas, tint
from paleo_desktop.ui.art.looks import look
from paleo_desktop.ui.art.outdoors.landmarks import paint_snowfall
from paleo_desktop.ui.art.outdoors.storm import gloom
from paleo_desktop.ui.art.palette import BONE, SHADE
from paleo_desktop.ui.art.svg import paint_svg, svg_aspect, svg_names

_BOTTOM = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
_HEARTH = 92.0
_OVERHANG = 1.0  # A figure's lines reach this far beyond its box.
_PINES_REACH = 29.0  # Full-size pines reach this far from the edge.
_MOON = QRectF(-30, 5, 17, 17)  # It is measured from the top right corner.


def moon_place(rect: QRectF) -> QRectF:
    """Return where the moon hangs over a camp that is painted in `rect`."""
    scale = rect.height() / HEIGHT
    return QRectF(rect.topRight() + _MOON.topLeft() * scale, _MOON.size() * scale)


def paint_night_camp(
    painter: QPainter, rect: QRectF, people: tuple[Art, ...], looks: tuple[Valley, ...] = (), skulls: int = 0
) -> None:
    """Paint the camp. The scenery and each person are stamps, so a changed tribe is quick to repaint."""
    if rect.isEmpty():
        return
    painter.save()
    painter.setClipPath(rounded(rect, 10), Qt.ClipOperation.IntersectClip)
    stamp(painter, rect, look(_paint_place, looks))
    if skulls:  # The fire burns lower with each skull, and the dark comes closer.
        painter.fillRect(rect, tint("#04040c", gloom(skulls) * 0.8))
    with _canvas(painter, rect) as (canvas, size):
        _paint_people(canvas, people, size)
        if skulls < GOAL:
            _paint_fire(canvas, size * (1 - gloom(skulls) * 0.6))
        else:
            _paint_ashes(canvas, size)
    painter.restore()


@contextmanager
def _canvas(painter: QPainter, rect: QRectF) -> Iterator[tuple[Canvas, float]]:
    """Yield a canvas that fills `rect`, and the height of a seated person on it."""
    scale = rect.height() / HEIGHT
    canvas = Canvas(painter, rect.width() / scale, Random(5))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    yield canvas, min(34.0, canvas.width / 5.5)
    painter.restore()


def _paint_place(painter: QPainter, rect: QRectF, looks: tuple[Valley, ...]) -> None:
    with _canvas(painter, rect) as (canvas, size):
        _paint_sky(canvas)
        _paint_beyond(canvas, looks)
        _paint_clearing(canvas, size, Valley.SNOW in looks)
        if Valley.SNOW in looks:
            paint_snowfall(canvas, 0.6)


def _paint_beyond(canvas: Canvas, looks: tuple[Valley, ...]) -> None:
    """Paint what can be seen of the valley in the dark."""
    if Valley.RIVER in looks:
        canvas.land(canvas.contour(62, 0.4), "#6878b8", "#283060", 0, 8)
        canvas.streaks(63, 67, 9, tint("#d8e0ff", 0.4), 9)
    for x in canvas.across(20) if Valley.MARSH in looks else ():
        canvas.glow(QRectF(x - 30, canvas.rng.uniform(52, 60), 60, 13), "#90c898", 0.35)
    for x in canvas.across(40) if Valley.SMOKE in looks else ():
        y = canvas.rng.uniform(53, 58)
        canvas.glow(QRectF(x - 4, y - 4, 8, 7), "#ff8a3c", 0.9)
        canvas.dot(x, y, 0.7, tint("#ffe2a0", 1))
    for x in canvas.across(26) if Valley.WOLVES in looks or Valley.TRACKS in looks else ():
        y = canvas.rng.uniform(58, 61)
        for side in (-1, 1):
            canvas.stroke((x + side * 0.5, y + 0.3), (x + side * 2.1, y - 0.3), 0.8, tint("#fff070", 1))


def _paint_sky(canvas: Canvas) -> None:
    canvas.sky("#0a0f2c", "#343468")
    # This glow is the Milky Way.
    canvas.glow(QRectF(canvas.width * 0.1, 8, canvas.width * 0.6, 26), "#8088d0", 0.22)
    canvas.specks(56, 1.8, "#fff6dc", 0.2)
    canvas.specks(46, 13, "#fff6dc", 0.42)
    canvas.peaks(50, 36, "#1c2048", "#24244c", "#444c84")
    canvas.wood(70, 17, 6, "#151732")


def _paint_clearing(canvas: Canvas, size: float, snowy: bool) -> None:
    middle = canvas.width / 2
    canvas.land(canvas.contour(68, 1), *(("#8894c4", "#787c9c") if snowy else ("#241c28", "#1c1210")), line=0)
    high, apart = size * 0.95, min(size * 1.9, canvas.width * 0.2)
    wide = high * svg_aspect(FIGURES, "tent")
    for side in (-1, 1):
        tent = QRectF(middle + side * apart - wide / 2, 73 - high, wide, high)
        paint_svg(canvas.painter, FIGURES, "tent", tent, flip=side > 0)
    canvas.painter.fillRect(QRectF(0, 0, canvas.width, HEIGHT), tint("#0c0c28", 0.42))
    paint_svg(canvas.painter, FIGURES, "moon", _MOON.translated(canvas.width, 0), pigment=BONE)
    reach = max(size * 3, canvas.width * 0.46)
    canvas.glow(QRectF(middle - reach, _HEARTH - 26, 2 * reach, 46), "#e88a3c", 0.75)
    canvas.glow(QRectF(middle - size * 2, _HEARTH - size * 2.1, size * 4, size * 3), "#ffae50", 0.35)
    _paint_pines(canvas, middle - apart - wide / 2)
    canvas.grass(84, 101, 12, "#24140c", 5)


def _paint_pines(canvas: Canvas, room: float) -> None:
    """Paint pines within `room` of each edge, which leaves the tents clear on a narrow stage."""
    share = min(1.0, room / _PINES_REACH)
    for edge, inward, height in ((0, 2, 78), (0, 15, 52), (canvas.width, -2, 66), (canvas.width, -14, 46)):
        canvas.pine(edge + inward * share, 84, height * share, "#0b0c1c")


def _paint_people(canvas: Canvas, people: tuple[Art, ...], size: float) -> None:
    """Paint the people in two arcs that face the fire. A large tribe sits two deep."""
    each_side = (len(people) + 1) // 2
    step = min(size * 0.72, (canvas.width / 2 - size * 1.3) / max(each_side - 1, 1))
    crowded = step < size * 0.6
    seats = []
    for index, art in enumerate(people):
        place, side = index // 2, 1 if index % 2 else -1
        foot = (
            _HEARTH - 2 + 6 * sin(pi / 2 * place / each_side) - (size * 0.3 if crowded and place % 2 else 0)
        )
        seats.append((foot, side, canvas.width / 2 + side * (size * 0.85 + place * step), art))
    for foot, side, x, art in sorted(seats, key=lambda seat: seat[0]):
        figure = next(filter(None, map(read_figure, art.figures)), None)
        name = figure.name if figure else "hunter"
        folder = SEATED if name in svg_names(SEATED) else FIGURES
        width = size * svg_aspect(folder, name)
        canvas.glow(QRectF(x - size * 0.6 + side * size * 0.25, foot - 3, size * 1.2, 6), SHADE, 0.6)
        box = QRectF(x - width / 2, foot - size, width, size)
        pigment = figure.pigment if figure else None
        stamp(canvas.painter, inset(box, -_OVERHANG), look(_paint_person, folder, name, pigment, side > 0))


def _paint_person(
    painter: QPainter, rect: QRectF, folder: str, name: str, pigment: str | None, flip: bool
) -> None:
    paint_svg(painter, folder, name, inset(rect, _OVERHANG), pigment=pigment, flip=flip, align=_BOTTOM)


def _paint_ashes(canvas: Canvas, size: float) -> None:
    canvas.painter.fillRect(QRectF(0, 0, canvas.width, HEIGHT), tint("#0c1430", 0.55))
    embers = QRectF((canvas.width - size * 0.7) / 2, _HEARTH + 3 - size * 0.7, size * 0.7, size * 0.7)
    paint_svg(canvas.painter, FIGURES, "embers", embers, align=_BOTTOM)


def _paint_fire(canvas: Canvas, size: float) -> None:
    middle = canvas.width / 2
    fire = QRectF(middle - size / 2, _HEARTH + 3 - size, size, size)
    paint_svg(canvas.painter, FIGURES, "fire", fire, align=_BOTTOM)
    for spark in range(14):
        rise = spark / 14
        x = middle + cos(spark * 2.4) * size * (0.1 + 0.25 * rise)
        canvas.dot(x, fire.top() + 4 - rise * size * 0.8, 0.45 - 0.25 * rise, tint("#ffd070", 0.9))
