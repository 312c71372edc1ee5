"""Rock: the grain that shows through every painting, and the cave wall behind the table."""

from functools import cache
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QRadialGradient, QTransform, qRgba

from paleo_desktop.ui.art.palette import SHADE
from paleo_desktop.ui.art.picture_layout import HEIGHT
from paleo_desktop.ui.art.picture_strokes import Canvas, tint
from paleo_desktop.ui.art.svg import paint_svg, svg_aspect

_TILE = 512
# Cells across the tile, and each layer's opacity: broad stains first, then pits.
_OCTAVES = ((5, 1.0), (11, 0.45), (23, 0.28), (47, 0.17), (97, 0.1), (199, 0.06), (512, 0.035))
# The wall's old paintings: name, share of the width, top and height in hundredths, and whether mirrored.
_FRIEZE = (
    ("aurochs", 0.13, 36, 22, False),
    ("horse", 0.31, 58, 15, False),
    ("deer", 0.42, 33, 19, False),
    ("archer", 0.55, 60, 13, False),
    ("bison", 0.67, 57, 17, True),
    ("mammoth", 0.85, 35, 23, True),
    ("hand", 0.04, 63, 11, False),
    ("hand", 0.1, 67, 10, True),
    ("hand", 0.62, 36, 10, False),
    ("hand", 0.94, 64, 11, True),
    ("ibex", 0.24, 8, 15, False),
    ("reindeer", 0.72, 6, 18, True),
    ("rhino", 0.2, 83, 13, False),
    ("lion", 0.8, 84, 11, True),
)


def paint_grain(painter: QPainter, shape: QPainterPath, strength: float = 0.5, seed: int = 0) -> None:
    """Mottle what is already painted inside `shape`. Transparent pixels stay transparent."""
    _mottle(painter, shape, strength, seed, 0.6)


def paint_cave_wall(painter: QPainter, rect: QRectF) -> None:
    """The dark, firelit wall behind the table. It is slow to paint, so keep it in a pixmap."""
    if rect.isEmpty():
        return
    light = QRadialGradient(0.5, 0.62, 0.78)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for stop, colour in ((0, "#523724"), (0.55, "#37261a"), (1, SHADE)):
        light.setColorAt(stop, QColor(colour))
    scale = rect.height() / HEIGHT
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.fillRect(rect, light)
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    canvas = Canvas(painter, rect.width() / scale, Random(5))
    for x in canvas.across(14):
        hollow = QRectF(x - 25, canvas.chance.uniform(-15, 90), 50, canvas.chance.uniform(16, 36))
        canvas.glow(hollow, canvas.chance.choice((SHADE, SHADE, "#6b4526")), 0.2)
    _old_paintings(canvas)
    for x in canvas.across(19):
        canvas.crack(x, canvas.chance.uniform(-5, 80), canvas.chance.uniform(14, 30), 0.3)
    shape = QPainterPath()
    shape.addRect(0, 0, canvas.width, HEIGHT)
    _mottle(painter, shape, 0.2, 0, 0.34)
    _mottle(painter, shape, 0.16, 1, 0.85 / scale)  # the fine grain is as fine on a large wall
    painter.restore()


def _old_paintings(canvas: Canvas) -> None:
    painter = canvas.painter
    for name, across, down, height, flip in _FRIEZE:
        width = height * svg_aspect("figures", name)
        # Each is faded as a whole, or its overlapping strokes would show through one another.
        image = QImage(round(width * 14), round(height * 14), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as inner:
            inner.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_svg(inner, "figures", name, QRectF(image.rect()), flip=flip)
            if name != "hand":
                # Charcoal would vanish on this wall, and take the heads and legs with it.
                inner.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                inner.fillRect(image.rect(), tint("#d9803f", 0.65))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setOpacity(painter.opacity() * (0.06 if name == "hand" else 0.09))
        painter.drawImage(QRectF(canvas.width * across - width / 2, down, width, height), image)
        painter.restore()


def _mottle(painter: QPainter, shape: QPainterPath, strength: float, seed: int, scale: float) -> None:
    brush = QBrush(_tile())
    brush.setTransform(QTransform().scale(scale, scale).translate(seed * 197 % _TILE, seed * 313 % _TILE))
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.setOpacity(painter.opacity() * min(max(strength, 0), 1))
    painter.fillPath(shape, brush)
    painter.restore()


@cache
def _tile() -> QImage:
    """Seamless rock: a rough surface lit from the top left, as soot and chalk on a clear ground."""
    chance = Random(17)
    heights = QImage(_TILE, _TILE, QImage.Format.Format_RGB32)
    with QPainter(heights) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for cells, opacity in _OCTAVES:
            values = chance.randbytes(cells * cells)
            # A texture brush wraps as it interpolates, which is what hides the seam.
            brush = QBrush(QImage(values, cells, cells, cells, QImage.Format.Format_Grayscale8).copy())
            shift = chance.random(), chance.random()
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
