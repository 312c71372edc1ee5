"""Defines the scene's sprites, which are cached pixmaps that can be moved, scaled and highlighted."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from paleo_desktop.ui.art.cache import Look, PixmapCache, look, margin_at
from paleo_desktop.ui.art.controls import Glow, paint_glow


class Highlight(NamedTuple):
    """A highlight is a glow around a rectangle, in table units."""

    rect: QRectF
    glow: Glow
    radius: float
    within: bool  # The highlight is on a part of a card.
    beneath: bool


class RenderTarget:
    """A render target holds the scene, pixmap cache and pixel ratio that all sprites share."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.scene = scene
        self.cache = PixmapCache()
        self.ratio = 1.0  # There are this many device pixels to a table unit.


class Sprite:
    """A sprite shows a look. It wraps its Qt item, so that Qt never calls back into Python to paint."""

    def __init__(
        self, render_target: RenderTarget, appearance: Look, rect: QRectF, layer: float, tilt: float = 0
    ) -> None:
        self._render_target = render_target
        self.item = QGraphicsPixmapItem()
        self.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.item.setZValue(layer)
        self._glows: list[Sprite] = []
        self.highlights: list[Highlight] = []
        self.rect, self.tilt = rect, tilt
        self.show(appearance, rect.size())
        render_target.scene.addItem(self.item)

    def show(self, appearance: Look, size: QSizeF) -> None:
        self.look, self._size, self._ratio = appearance, size, self._render_target.ratio
        self.item.setPixmap(self._render_target.cache.pixmap(appearance, size, self._ratio))
        self.put(self.rect, self.tilt)

    def shows(self, appearance: Look, size: QSizeF) -> bool:
        return (self.look, self._size, self._ratio) == (appearance, size, self._render_target.ratio)

    def put(self, rect: QRectF, tilt: float = 0, turned: float = 1) -> None:
        """Move and scale the sprite to `rect`. A `turned` below 1 narrows it, for a card that is flipping."""
        self.rect, self.tilt = rect, tilt
        ratio, size = self._ratio, self._size
        across, down = rect.width() / max(size.width(), 1), rect.height() / max(size.height(), 1)
        # The corner snaps to a whole device pixel, or the pixmap would be blurred.
        corner = QPointF(round(rect.x() * ratio) / ratio, round(rect.y() * ratio) / ratio)
        transform = QTransform.fromTranslate(corner.x() + rect.width() / 2, corner.y() + rect.height() / 2)
        transform.rotate(tilt).scale(across * max(turned, 0.01), down)
        margin = margin_at(ratio)
        transform.translate(-size.width() / 2 - margin, -size.height() / 2 - margin).scale(
            1 / ratio, 1 / ratio
        )
        self.item.setTransform(transform)

    def set_highlights(self, highlights: Iterable[Highlight]) -> None:
        """Replace the sprite's highlights. They are in table units, and do not follow it when it moves."""
        highlights = list(highlights)
        if highlights == self.highlights:
            return
        for glow in self._glows:
            glow.remove()
        self.highlights = highlights
        self._glows = [self._glow(highlight) for highlight in highlights]

    def _glow(self, highlight: Highlight) -> "Sprite":
        layer = self.item.zValue() + (-0.4 if highlight.beneath else 0.4)
        appearance = look(paint_glow, highlight.glow, highlight.radius, highlight.within)
        return Sprite(self._render_target, appearance, highlight.rect, layer, self.tilt)

    def remove(self) -> None:
        self.set_highlights([])
        self._render_target.scene.removeItem(self.item)
