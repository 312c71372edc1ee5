"""Marks a backdrop that the boards partly cover, and finds the pieces of it that can be seen."""

from collections.abc import Iterable
from typing import cast

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QPainter, QRegion

from paleo_desktop.ui.art.boards import hidden_by_board
from paleo_desktop.ui.art.controls import inset
from paleo_desktop.ui.art.looks import Bounds, Look
from paleo_desktop.ui.art.rendering import to_picture


def paint_behind(painter: QPainter, rect: QRectF, backdrop: Look, covered: tuple[Bounds, ...]) -> None:
    """Paint a backdrop of which the `covered` areas are never seen, but for their rounded corners."""
    backdrop.paint(painter, rect)


def seen_pixels(behind: Look, size: QSizeF, ratio: float) -> tuple[Look, Iterable[QRect]]:
    """Return the backdrop of a `paint_behind` look, and the pieces of its picture that can be seen."""
    backdrop, covered = cast(tuple[Look, tuple[Bounds, ...]], behind.args)
    to_pixels = to_picture(ratio)
    seen = QRegion(to_pixels.mapRect(inset(QRectF(QPointF(), size), -2)).toRect())
    for area in covered:
        seen -= to_pixels.mapRect(hidden_by_board(area)).toRect()
    return backdrop, cast(Iterable[QRect], seen)
