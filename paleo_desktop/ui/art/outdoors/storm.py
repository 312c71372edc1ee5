"""Darkens the world as the skulls mount, with a shadow over the table and clouds over the valley."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen

from paleo_desktop.ui.art.backdrops.landscape import birds, jagged
from paleo_desktop.ui.art.fills import Fill, as_fills, fill_all
from paleo_desktop.ui.art.illustration.placement import HEIGHT
from paleo_desktop.ui.art.illustration.strokes import Canvas, path_through, tint
from paleo_desktop.ui.art.looks import uncached
from paleo_desktop.ui.art.outdoors.cave_mouth import cut_to_cave_mouth
from paleo_desktop.ui.art.outdoors.climate import mixed

WORST = 4  # The last skull ends the game, so the storm is at its height before it.
SKY = 0.42  # The clouds take this share of the stage's height.
_GLOOM = (0, 0.16, 0.34, 0.52, 0.7)
_DUSK = ((0.2, "#12143e", 205), (0.65, "#24143a", 175), (1.0, "#38181e", 160))
# These are the lit and the shaded colour of the clouds for each count of skulls, and how low they hang.
_CLOUDS = (
    ("#b8b8c4", "#5c6078", 8),
    ("#9c9ca8", "#545870", 17),
    ("#9494ac", "#44465c", 22),
    ("#a898c0", "#342e48", 27),
)


def gloom(skulls: int) -> float:
    """Return how much of the night's shadow lies on the table even at noon."""
    return _GLOOM[min(skulls, WORST)]


@as_fills
def paint_dusk(rect: QRectF, /, skulls: int) -> list[Fill]:
    """Paint the one shadow of dusk and skulls together, since a second would slow every frame."""
    share, shade = min(skulls, WORST) / WORST, QLinearGradient(rect.topLeft(), rect.bottomLeft())
    for stop, colour, alpha in _DUSK:
        shade.setColorAt(stop, tint(mixed(colour, ("#0c1018", share * 0.85)), (alpha + 25 * share) / 255))
    return [fill_all(rect, QBrush(shade))]


@uncached
def paint_clouds(painter: QPainter, rect: QRectF, skulls: int) -> None:
    """Paint the sky's share of the stage, which is `rect`."""
    level = min(skulls, WORST)
    lit, shade, hang = _CLOUDS[level - 1]
    stage = QRectF(rect.x(), rect.y(), rect.width(), rect.height() / SKY)
    scale = stage.height() / HEIGHT
    canvas = Canvas(painter, rect.width() / scale, Random(7))
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    if level > 1:
        _paint_overcast(canvas, shade, hang)
    # The first clouds drift alone, and one of them touches the sun.
    for x, y in ((canvas.width * 0.27, 25), *((x, canvas.rng.uniform(12, 24)) for x in canvas.across(44))):
        _paint_cloud(canvas, x, y + 2 * level - 2, lit, shade)
    for share in (0.255, 0.74) if level == WORST else ():
        _paint_lightning(canvas, canvas.width * share)
    for row, depth in enumerate(range(hang, 0, -7) if level > 1 else ()):
        _paint_bank(canvas, depth, mixed(lit, (shade, row * 0.2)), shade)
    for x in canvas.across(46) if level > 2 else ():
        birds(canvas, x, canvas.rng.uniform(30, 36), 1.5, "#08060c")
    painter.restore()
    cut_to_cave_mouth(painter, stage)
    painter.restore()


def _paint_overcast(canvas: Canvas, shade: str, hang: float) -> None:
    """Paint a haze beneath the clouds that puts out the sun."""
    haze = QLinearGradient(0, hang, 0, SKY * HEIGHT)
    haze.setStops([(0.0, tint(shade, 1)), (0.4, tint(shade, 0.8)), (1.0, tint(shade, 0))])
    canvas.painter.fillRect(QRectF(0, 0, canvas.width, SKY * HEIGHT), haze)


def _paint_cloud(canvas: Canvas, x: float, foot: float, lit: str, shade: str) -> None:
    heap, half = QPainterPath(), canvas.rng.uniform(11, 18)
    heap.setFillRule(Qt.FillRule.WindingFill)
    heap.addRoundedRect(QRectF(x - half, foot - 2.6, 2 * half, 2.6), 1.3, 1.3)
    for share in (-0.62, -0.25, 0.15, 0.55):
        radius = half * (0.3 - 0.22 * abs(share)) * canvas.rng.uniform(0.85, 1.2)
        heap.addEllipse(QPointF(x + share * half, foot - radius - 0.2), radius * 1.4, radius)
    canvas.fill(heap, lit, shade, foot - half * 0.55, foot)


def _paint_bank(canvas: Canvas, depth: float, lit: str, shade: str) -> None:
    """Paint a row of clouds whose bellies hang down to about `depth`."""
    edge = [(-4.0, -1.0)]
    x = -canvas.rng.uniform(4, 12)
    while x < canvas.width:
        wide, level = canvas.rng.uniform(9, 24), depth + canvas.rng.uniform(-2, 1)
        edge += [
            (x + wide * step / 8, level - 2 + wide * 0.66 * step / 8 * (1 - step / 8)) for step in range(1, 8)
        ]
        x += wide
    canvas.fill(path_through([*edge, (x, -1)]), shade, lit, depth - 9, depth + 3)


def _paint_lightning(canvas: Canvas, x: float) -> None:
    canvas.glow(QRectF(x - 16, 20, 32, 21), "#b8a8f0", 0.45)
    for corners, weight in (([(x + 1, 24), (x - 1.5, 41)], 0.5), ([(x, 31), (x + 5, 38)], 0.25)):
        bolt = path_through(jagged(canvas, list(corners), 0.25, 3))
        canvas.painter.strokePath(bolt, QPen(QColor("#f4f0ff"), weight))
