"""Paints the soft shadows under cards, buttons and panels."""

import math
from functools import lru_cache
from itertools import pairwise, product

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

_MIDDLE = 1, 1  # This is the column and the row of the slice that the caster hides.


def paint_shadow(painter: QPainter, rect: QRectF, radius: float, depth: float = 5) -> None:
    """Paint a soft shadow below a rounded `rect`, reaching at most `depth` outside it.

    The middle is left out, since whatever casts the shadow covers it.
    """
    device = painter.deviceTransform()
    ratio = device.m11()
    is_upright = not device.isRotating() and ratio > 0 and abs(device.m22() - ratio) < 1e-9
    if not is_upright or min(rect.width(), rect.height()) * ratio < 2 * _inside(radius, depth, ratio) + 2:
        _paint_layers(painter, rect, radius, depth)
        return
    # A shadow is the same all along a side, and stretching a small one is ten times as quick as its layers.
    small, reach = _smallest_shadow(radius, depth, ratio), _outside(depth, ratio)
    corner, box = small.width() // 2, device.mapRect(rect)
    cuts = list(pairwise((0, corner, corner + 1, small.width())))
    columns, rows = (
        list(pairwise((start, start + corner, end - corner, end)))
        for start, end in (
            (round(box.left()) - reach, round(box.right()) + reach),
            (round(box.top()) - reach, round(box.bottom()) + reach),
        )
    )
    painter.save()
    painter.setTransform(device.inverted()[0], True)  # This draws in device pixels.
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    for column, row in product(range(3), repeat=2):
        if (column, row) != _MIDDLE:
            painter.drawImage(_between(columns[column], rows[row]), small, _between(cuts[column], cuts[row]))
    painter.restore()


def _between(across: tuple[int, int], down: tuple[int, int]) -> QRect:
    return QRect(across[0], down[0], across[1] - across[0], down[1] - down[0])


def _inside(radius: float, depth: float, ratio: float) -> int:
    """Return how many pixels along a side the corner's curve reaches."""
    return math.ceil((radius + depth) * ratio)


def _outside(depth: float, ratio: float) -> int:
    return math.ceil(depth * ratio)


@lru_cache(maxsize=32)
def _smallest_shadow(radius: float, depth: float, ratio: float) -> QImage:
    """Return the shadow of a square that is four corners, with one pixel of straight side between them."""
    side, reach = 2 * _inside(radius, depth, ratio) + 1, _outside(depth, ratio)
    image = QImage(side + 2 * reach, side + 2 * reach, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.translate(reach, reach)
        painter.scale(ratio, ratio)
        _paint_layers(painter, QRectF(0, 0, side / ratio, side / ratio), radius, depth)
    return image


def _paint_layers(painter: QPainter, rect: QRectF, radius: float, depth: float) -> None:
    steps = max(2, min(10, math.ceil(depth * 1.5)))
    drop, rim = depth * 0.35, min(radius / 2 + 1, rect.width() / 2, rect.height() / 2)
    covered = rect.adjusted(rim, rim, -rim, -rim)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for step in range(1, steps + 1):
        spread = (depth - drop) * step / steps
        layer = rect.adjusted(-spread, -spread, spread, spread).translated(0, drop * step / steps)
        alpha = 260 / steps * (1.15 - step / steps)
        ring = QPainterPath()
        ring.addRoundedRect(layer, radius + spread, radius + spread)
        ring.addRect(covered)
        painter.fillPath(ring, QColor(8, 4, 2, round(alpha)))
    painter.restore()
