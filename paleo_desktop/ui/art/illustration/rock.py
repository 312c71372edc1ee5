"""Paints the rock grain that shows through every picture, and the cave wall behind the table."""

from functools import cache, lru_cache
from math import ceil, prod
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QRadialGradient, QTransform, qRgba

from paleo_desktop.ui.art.illustration.placement import HEIGHT
from paleo_desktop.ui.art.illustration.strokes import Canvas, path_through, tint
from paleo_desktop.ui.art.palette import SHADE
from paleo_desktop.ui.art.svg import paint_svg, svg_aspect

_TILE = 512
_GRAIN = 0.6  # The tile is laid at this scale.
_LARGEST_TILE = 900
_SPECK_PIXELS, _SPECK_AREA = 20_000, 2_000  # A shape below both is not worth a tile of its own.
# Each octave gives its cells across the tile and its opacity, from broad stains to pits.
_OCTAVES = ((5, 1.0), (11, 0.45), (23, 0.28), (47, 0.17), (97, 0.1), (199, 0.06), (512, 0.035))
# Each wall painting gives its name, x as a share of the width, top and height in hundredths, and flip.
_FRIEZE = (
    ("aurochs", 0.1, 33, 22, False),
    ("horse_running", 0.26, 55, 13, False),
    ("horse_running", 0.37, 62, 10, False),
    ("deer", 0.4, 30, 21, False),
    ("hands", 0.27, 31, 15, False),
    ("archer", 0.5, 57, 15, False),
    ("thrower", 0.55, 61, 13, False),
    ("bison", 0.68, 55, 18, True),
    ("reindeer", 0.57, 31, 17, True),
    ("mammoth", 0.84, 31, 24, True),
    ("mammoth_calf", 0.7, 38, 11, True),
    ("hand", 0.05, 62, 12, False),
    ("hand", 0.11, 66, 11, True),
    ("hand", 0.93, 63, 12, True),
    ("ibex", 0.24, 8, 15, False),
    ("horse", 0.72, 8, 15, True),
    ("rhino", 0.17, 81, 13, False),
    ("hare_running", 0.45, 86, 7, False),
    ("lion", 0.82, 82, 11, True),
)
_SOFT_HEIGHT = 270  # The wall's light and hollows are painted this small, and enlarged.


def paint_grain(painter: QPainter, shape: QPainterPath, strength: float = 0.5, seed: int = 0) -> None:
    """Mottle the inside of `shape`, which must have been painted already."""
    device = painter.deviceTransform()
    side = round(_TILE * _GRAIN * device.m11())
    area = prod(shape.boundingRect().size().toTuple())
    is_speck = area < _SPECK_AREA and area * device.determinant() < _SPECK_PIXELS
    if device.isRotating() or not 0 < side <= _LARGEST_TILE or is_speck:
        _mottle(painter, shape, strength, seed, _GRAIN)
        return
    # A tile of the right size is laid pixel for pixel, which is many times as quick as scaling it.
    brush, corner = QBrush(_scaled_tile(side)), device.map(QPointF()).toPoint()
    shift = QTransform.fromTranslate(corner.x() + seed * 197 % side, corner.y() + seed * 313 % side)
    brush.setTransform(shift)
    painter.save()
    painter.setTransform(device.inverted()[0], True)
    _stain_with(painter, device.map(shape), brush, strength)
    painter.restore()


def paint_cave_wall(painter: QPainter, rect: QRectF) -> None:
    """Paint the dark, firelit cave wall. This is slow, so keep the result in a pixmap."""
    if rect.isEmpty():
        return
    scale = rect.height() / HEIGHT
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.drawImage(rect, _firelit_rock(rect.width() / scale))
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    canvas = Canvas(painter, rect.width() / scale, Random(5))
    _old_paintings(canvas, _detail(rect.height()))
    for x in canvas.across(24):
        canvas.crack(x, canvas.rng.uniform(-5, 80), canvas.rng.uniform(14, 30), 0.22)
    painter.restore()
    painter.setOpacity(painter.opacity() * 0.16)
    painter.fillRect(rect, QBrush(_tile()))  # Unscaled grain is quick, and stays fine on a large wall.
    painter.restore()


def forget_wall_paintings() -> None:
    _old_painting.cache_clear()
    _scaled_tile.cache_clear()


def _detail(height: float) -> int:
    return min(11, ceil(height / HEIGHT))


def _firelit_rock(width: float) -> QImage:
    scale = _SOFT_HEIGHT / HEIGHT
    image = QImage(max(1, round(width * scale)), _SOFT_HEIGHT, QImage.Format.Format_ARGB32_Premultiplied)
    light = QRadialGradient(0.46, 0.8, 0.85)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for stop, colour in ((0, "#6c3b1a"), (0.4, "#58361e"), (0.75, "#33231b"), (1, SHADE)):
        light.setColorAt(stop, QColor(colour))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(image.rect(), light)
        painter.scale(scale, scale)
        canvas = Canvas(painter, width, Random(5))
        for level in (24, 52, 77):
            # The fire below leaves this fold of the rock in shadow.
            edge = canvas.contour(level, 3.5, 95)
            for depth in (1.5, 3.5, 6, 9):
                fold = path_through([*edge, *((x, y - depth) for x, y in reversed(edge))])
                painter.fillPath(fold, tint(SHADE, 0.05))
        for x in canvas.across(18):
            hollow = QRectF(x - 25, canvas.rng.uniform(-15, 90), 50, canvas.rng.uniform(16, 36))
            canvas.glow(hollow, canvas.rng.choice((SHADE, "#6b4526")), 0.2)
        shape = QPainterPath()
        shape.addRect(0, 0, width, HEIGHT)
        _mottle(painter, shape, 0.18, 0, 0.34)
    return image


def _old_paintings(canvas: Canvas, detail: int) -> None:
    painter = canvas.painter
    painter.save()
    # Pigment only darkens the rock, so pale text stays readable on it.
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
    painter.setOpacity(painter.opacity() * 0.4)
    for name, across, down, height, flip in _FRIEZE:
        width = height * svg_aspect("figures", name)
        place = QRectF(canvas.width * across - width / 2, down, width, height)
        painter.drawImage(place, _old_painting(name, height * detail, flip))
    painter.restore()


@lru_cache(maxsize=len(_FRIEZE))
def _old_painting(name: str, height: int, flip: bool) -> QImage:
    """Return a wall figure as one image, so that its strokes do not show through each other when faded."""
    width = height * svg_aspect("figures", name)
    image = QImage(round(width), height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_svg(painter, "figures", name, QRectF(image.rect()), pigment="#d8603a", flip=flip)
    return image


def _mottle(painter: QPainter, shape: QPainterPath, strength: float, seed: int, scale: float) -> None:
    brush = QBrush(_tile())
    brush.setTransform(QTransform().scale(scale, scale).translate(seed * 197 % _TILE, seed * 313 % _TILE))
    _stain_with(painter, shape, brush, strength)


def _stain_with(painter: QPainter, shape: QPainterPath, brush: QBrush, strength: float) -> None:
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setOpacity(painter.opacity() * min(max(strength, 0), 1))
    painter.fillPath(shape, brush)
    painter.restore()


@lru_cache(maxsize=2)
def _scaled_tile(side: int) -> QImage:
    image, brush = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied), QBrush(_tile())
    brush.setTransform(QTransform.fromScale(side / _TILE, side / _TILE))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.fillRect(image.rect(), brush)
    return image


@cache
def _tile() -> QImage:
    """Return a seamless rock texture: a rough surface lit from the top left, on a transparent ground."""
    rng = Random(17)
    heights = QImage(_TILE, _TILE, QImage.Format.Format_RGB32)
    with QPainter(heights) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for cells, opacity in _OCTAVES:
            values = rng.randbytes(cells * cells)
            # A texture brush wraps as it interpolates, which is what hides the seam.
            brush = QBrush(QImage(values, cells, cells, cells, QImage.Format.Format_Grayscale8).copy())
            shift = rng.random(), rng.random()
            brush.setTransform(QTransform.fromScale(_TILE / cells, _TILE / cells).translate(*shift))
            painter.setOpacity(opacity)
            painter.fillRect(heights.rect(), brush)
    # Mixing in a shifted negative leaves the slopes; a little under half leaves some stains too.
    negative = heights.copy()
    negative.invertPixels()
    with QPainter(heights) as painter:
        painter.setOpacity(0.44)
        painter.setBrushOrigin(2, 3)
        painter.fillRect(heights.rect(), QBrush(negative))
    tile = heights.convertToFormat(QImage.Format.Format_Grayscale8)
    tile.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    tile.setColorTable([_stain(level) for level in range(256)])
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _stain(level: int) -> int:
    depth = abs(level - 127)
    if level < 127:
        return qRgba(58, 30, 10, min(depth * 5, 110))
    return qRgba(255, 234, 196, min(depth * 4, 90))
