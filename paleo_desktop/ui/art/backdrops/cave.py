"""Paints the parts of the cave scenes: the wall, floor and roof, the fire, and figures in its light."""

from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath

from paleo_desktop.ui.art.illustration.rock import forget_wall_paintings, paint_cave_wall, paint_grain
from paleo_desktop.ui.art.illustration.strokes import Canvas, path_through, tint
from paleo_desktop.ui.art.svg import paint_svg, svg_aspect

SOOT = "#0e0907"


def brush(painter: QPainter, seed: int = 0) -> Canvas:
    """Return a canvas with no width, for the glows, dots and strokes that take their own coordinates."""
    return Canvas(painter, 0, Random(seed))


def glow(painter: QPainter, x: float, y: float, wide: float, high: float, colour: str, alpha: float) -> None:
    brush(painter).glow(QRectF(x - wide, y - high, 2 * wide, 2 * high), colour, alpha)


def paint_wall(painter: QPainter, whole: QRectF) -> None:
    """Paint the wall that all screens share, from an image cached for the window's size."""
    pixels = painter.deviceTransform().mapRect(whole).size().toSize()
    painter.drawImage(whole, _wall(pixels.width(), pixels.height()))


def forget_wall() -> None:
    """Free the cached wall, which takes some 30 MB on a dense screen."""
    _wall.cache_clear()
    forget_wall_paintings()


@lru_cache(maxsize=1)
def _wall(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_cave_wall(painter, QRectF(image.rect()))
        # The wall is darkened because the screens put text straight on it.
        dusk = QLinearGradient(0, 0, 0, height)
        dusk.setStops([(0.0, tint(SOOT, 0.2)), (0.7, tint(SOOT, 0.4)), (1.0, tint(SOOT, 0.6))])
        painter.fillRect(image.rect(), dusk)
    return image


def paint_figure(
    painter: QPainter,
    name: str,
    x: float,
    foot: float,
    height: float,
    *,
    flip: bool = False,
    pigment: str | None = None,
    wash: QColor | None = None,
    opacity: float = 1,
) -> None:
    """Paint a figure standing at (`x`, `foot`), tinted by `wash` as if by haze or shadow."""
    width = height * svg_aspect("figures", name)
    box = QRectF(x - width / 2, foot - height, width, height)
    if wash is None and opacity == 1:
        paint_svg(painter, "figures", name, box, flip=flip, pigment=pigment)
        return
    image = QImage(
        painter.deviceTransform().mapRect(box).size().toSize(), QImage.Format.Format_ARGB32_Premultiplied
    )
    if image.isNull():
        return
    image.fill(0)
    with QPainter(image) as inner:
        inner.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_svg(inner, "figures", name, QRectF(image.rect()), flip=flip, pigment=pigment)
        if wash is not None:
            inner.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            inner.fillRect(image.rect(), wash)
    painter.save()
    painter.setOpacity(opacity)
    painter.drawImage(box, image)
    painter.restore()


def paint_fire(painter: QPainter, x: float, foot: float, height: float) -> None:
    """Paint a fire with its glow and sparks."""
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Plus)
    glow(painter, x, foot - height * 0.4, height * 3, height * 1.9, "#c8581a", 0.3)
    glow(painter, x, foot - height * 0.05, height * 2, height * 0.32, "#ff9a3c", 0.4)
    painter.restore()
    paint_figure(painter, "fire", x, foot, height)
    sparks = brush(painter, 3)
    for _spark in range(34):
        rise = sparks.rng.uniform(0.7, 2.1)
        at = x + sparks.rng.gauss(0, height * 0.15 * rise), foot - height * rise
        radius = sparks.rng.uniform(0.6, 1.7)
        glow(painter, *at, radius * 4, radius * 4, "#ff9a3c", 0.35)
        sparks.dot(*at, radius, tint("#ffe2a0", 1.25 - rise / 2))


def paint_floor(painter: QPainter, whole: QRectF, level: float, top: str = "#3a2415") -> None:
    rng = Random(4)
    edge = [(x, level + rng.uniform(-4, 4)) for x in _across(whole, 38)]
    shape = path_through([*edge, (edge[-1][0], whole.bottom()), (edge[0][0], whole.bottom())])
    fade = QLinearGradient(0, level, 0, level + 130)
    fade.setStops([(0.0, QColor(top)), (1.0, QColor(SOOT))])
    painter.fillPath(shape, fade)
    paint_grain(painter, shape, 0.16, 2)


def paint_roof(painter: QPainter, whole: QRectF, reach: float = 34) -> None:
    """Paint stalactites along the top, longer towards the corners."""
    for seed, colour, share in ((1, tint(SOOT, 0.5), 1.35), (2, QColor(SOOT), 0.85)):
        rng = Random(seed)
        shape = QPainterPath(QPointF(whole.left() - 40, whole.top()))
        x = whole.left() - 20
        while x < whole.right() + 20:
            outward = abs(x - whole.center().x()) / (whole.width() / 2)
            hang = reach * share * (0.35 + outward**4)
            root = whole.top() + hang * rng.uniform(0.15, 0.5)
            length = hang * rng.random() ** 3 * 1.4
            half = 5 + length * 0.2
            shape.lineTo(x, root)
            shape.lineTo(x + half * 0.7, root + length * 0.6)
            shape.lineTo(x + half, root + length)
            shape.lineTo(x + half * 2, root + 2)
            x += half * 2 + rng.uniform(0, 34)
        shape.lineTo(whole.right() + 40, whole.top())
        painter.fillPath(shape, colour)


def paint_heading(painter: QPainter, whole: QRectF) -> None:
    """Paint the roof, and a frieze that runs in from both sides towards a heading in the middle."""
    paint_roof(painter, whole, 26)
    for side, names in ((-1, ("horse", "deer", "archer")), (1, ("bison", "ibex", "thrower"))):
        glow(painter, 640 + side * 290, 52, 230, 46, "#b8481c", 0.26)
        for step, name in enumerate(names):
            paint_figure(
                painter, name, 640 + side * (200 + step * 88), 74, 46, flip=side > 0, pigment="#e9b566"
            )


def veil(painter: QPainter, whole: QRectF, colour: QColor) -> None:
    """Tint everything painted so far by multiplying it with `colour`."""
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
    painter.fillRect(whole, colour)
    painter.restore()


def _across(whole: QRectF, step: int) -> range:
    return range(round(whole.left()) - step, round(whole.right()) + 2 * step, step)
