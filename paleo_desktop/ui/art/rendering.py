"""Paints a look into an image of its own, at a given number of pixels to the unit."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, cast

from PySide6.QtCore import QPoint, QRect, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter, QRegion, QTransform

from paleo_desktop.ui.art.looks import RIM, Bounds, Look, is_opaque, look
from paleo_desktop.ui.art.palette import SHADE
from paleo_desktop.ui.platform.memory import return_free_memory

MARGIN = 10  # This much room is left around a look for its shadow, glow and badges.
_SCENE = 8 << 20  # A picture of more bytes is a change of scene, and needs the room that others have left.
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_SEE_THROUGH = QImage.Format.Format_ARGB32_Premultiplied


def margin_at(ratio: float) -> float:
    """Return `MARGIN` rounded up to whole device pixels, so that the picture inside stays sharp."""
    return math.ceil(MARGIN * ratio) / ratio


def to_picture(ratio: float) -> QTransform:
    """Return the transform from a look's own units to the pixels of its picture, which has a margin."""
    margin = margin_at(ratio)
    return QTransform.fromScale(ratio, ratio).translate(margin, margin)


class Job(NamedTuple):
    """A job is all that is needed to paint one picture. Its sizes are in the look's own units."""

    appearance: Look
    width: float
    height: float
    ratio: float
    margin: float

    @staticmethod
    def with_margin(appearance: Look, size: QSizeF, ratio: float) -> "Job":
        return Job(appearance, size.width(), size.height(), ratio, margin_at(ratio))

    def pixels(self) -> tuple[int, int]:
        _appearance, width, height, ratio, margin = self
        across, down = math.ceil((width + 2 * margin) * ratio), math.ceil((height + 2 * margin) * ratio)
        return max(across, 1), max(down, 1)

    def render(self) -> QImage:
        across, down = self.pixels()
        if 4 * across * down > _SCENE:
            return_free_memory()
        if is_opaque(self.appearance):
            image = QImage(across, down, QImage.Format.Format_RGB32)
            image.fill(SHADE)
        else:
            image = QImage(across, down, _SEE_THROUGH)
            image.fill(0)
        self.paint_on(image, self.appearance)
        return image

    def paint_on(self, image: QImage, appearance: Look) -> None:
        """Paint a look on this job's image, in the place of the job's own."""
        painter, corner = QPainter(image), self.margin * self.ratio
        try:
            painter.setRenderHints(_SMOOTH)
            # The painter is scaled because Qt ignores a pixel ratio under 1, which a small window has.
            painter.setTransform(QTransform(self.ratio, 0, 0, self.ratio, corner, corner))
            appearance.paint(painter, QRectF(0, 0, self.width, self.height))
        finally:
            painter.end()


def _paint_shifted(painter: QPainter, rect: QRectF, appearance: Look, whole: Bounds) -> None:
    appearance.paint(painter, QRectF(*whole))


@lru_cache(maxsize=64)
def rim_jobs(whole: Job) -> list[tuple[QPoint, Job]]:
    """Return the four sides of a `hollow` look's picture, each with its corner in pixels."""
    appearance, width, height, ratio, margin = whole
    outer, depth = QRect(0, 0, *whole.pixels()), round((margin + RIM) * ratio)
    sides = QRegion(outer) - QRegion(outer.adjusted(depth, depth, -depth, -depth))
    jobs = []
    for side in cast(Iterable[QRect], sides):
        shifted = margin - side.x() / ratio, margin - side.y() / ratio, width, height
        size = (side.width() - 0.5) / ratio, (side.height() - 0.5) / ratio  # This is rounded up again.
        jobs.append((side.topLeft(), Job(look(_paint_shifted, appearance, shifted), *size, ratio, 0)))
    return jobs
