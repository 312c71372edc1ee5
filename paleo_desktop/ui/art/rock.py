"""Rock: the grain that shows through every painting, and the cave wall behind the table."""

from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QRadialGradient, QTransform, qRgba

from paleo_desktop.ui.art.palette import SHADE

_TILE = 512
# Cells across the tile, and each layer's opacity: broad stains first, then pits.
_OCTAVES = ((4, 1.0), (8, 0.5), (16, 0.36), (32, 0.26), (64, 0.2), (128, 0.17), (256, 0.15))


def paint_grain(painter: QPainter, shape: QPainterPath, strength: float = 0.5, seed: int = 0) -> None:
    """Mottle what is already painted inside `shape`. Transparent pixels stay transparent."""
    _mottle(painter, shape, strength, seed, 0.6)


def paint_cave_wall(painter: QPainter, rect: QRectF) -> None:
    """The dark, firelit wall behind the table."""
    shape = QPainterPath()
    shape.addRect(rect)
    light = QRadialGradient(rect.center() + QPointF(0, rect.height() * 0.2), rect.width() * 0.62)
    light.setColorAt(0, QColor("#4d3423"))
    light.setColorAt(1, QColor(SHADE))
    painter.fillRect(rect, light)
    paint_grain(painter, shape, 0.3)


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
    """Seamless noise: soot where it is low, chalk where it is high, and clear between."""
    chance = Random(17)
    noise = QImage(_TILE, _TILE, QImage.Format.Format_RGB32)
    painter = QPainter(noise)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for cells, opacity in _OCTAVES:
        values = chance.randbytes(cells * cells)
        # A texture brush wraps as it interpolates, which is what hides the seam.
        brush = QBrush(QImage(values, cells, cells, cells, QImage.Format.Format_Grayscale8).copy())
        brush.setTransform(QTransform.fromScale(_TILE / cells, _TILE / cells))
        painter.setOpacity(opacity)
        painter.fillRect(noise.rect(), brush)
    painter.end()
    tile = noise.convertToFormat(QImage.Format.Format_Grayscale8)
    tile.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    tile.setColorTable([_stain(level) for level in range(256)])
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied, Qt.ImageConversionFlag.AutoColor)


def _stain(level: int) -> int:
    depth = abs(level - 128)
    if level < 128:
        return qRgba(46, 26, 12, min(depth * 2, 150))
    return qRgba(255, 236, 200, min(depth, 80))
