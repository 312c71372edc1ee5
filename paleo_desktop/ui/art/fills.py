"""Describes washes and lines as shapes and brushes, since pictures of them would be large and mostly bare."""

from collections.abc import Callable, Sequence
from typing import Concatenate, NamedTuple, ParamSpec

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPainterPathStroker, QPen

from paleo_desktop.ui.art.looks import Look

P = ParamSpec("P")


class Fill(NamedTuple):
    shape: QPainterPath
    brush: QBrush


_FILLS: dict[object, Callable[..., Sequence[Fill]]] = {}


def as_fills(
    fills_for: Callable[Concatenate[QRectF, P], Sequence[Fill]],
) -> Callable[Concatenate[QPainter, QRectF, P], None]:
    """Return the paint function for a function that lists fills. The table keeps no picture of its looks."""

    def paint(painter: QPainter, rect: QRectF, /, *args: P.args, **options: P.kwargs) -> None:
        for fill in fills_for(rect, *args, **options):
            painter.fillPath(*fill)

    _FILLS[paint] = fills_for
    return paint


def has_fills(appearance: Look) -> bool:
    return appearance.painter in _FILLS


def fills_of(appearance: Look, rect: QRectF) -> Sequence[Fill]:
    return _FILLS[appearance.painter](rect, *appearance.args, **dict(appearance.options))


def fill_all(rect: QRectF, brush: QBrush) -> Fill:
    """Return a fill that overlaps `rect` a little, so that rounding leaves no edge bare."""
    shape = QPainterPath()
    shape.addRect(rect.adjusted(-4, -4, 4, 4))
    return Fill(shape, brush)


def stroke(path: QPainterPath, pen: QPen) -> Fill:
    """Return the fill that covers what the pen would draw along `path`."""
    stroker = QPainterPathStroker(pen)
    stroker.setCurveThreshold(0.05)
    return Fill(stroker.createStroke(path), pen.brush())
