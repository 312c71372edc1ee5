"""The scene's items: cached pixmaps that can be set anywhere, at any size, and lit."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from paleo_desktop.ui.art.cache import Look, PixmapCache, look, margin_at
from paleo_desktop.ui.art.controls import Glow, paint_glow


class Highlight(NamedTuple):
    rect: QRectF
    glow: Glow
    radius: float
    within: bool  # on a part of a card
    beneath: bool


class RenderTarget:
    """What every item needs in order to be drawn sharp."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.scene = scene
        self.cache = PixmapCache()
        self.ratio = 1.0  # device pixels to a table unit


class Sprite:
    """Wraps its item rather than inheriting from it, so that Qt never calls back into Python to paint."""

    def __init__(
        self, render_target: RenderTarget, what: Look, rect: QRectF, layer: float, tilt: float = 0
    ) -> None:
        self._render_target = render_target
        self.item = QGraphicsPixmapItem()
        self.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.item.setZValue(layer)
        self._glows: list[Sprite] = []
        self.lights: list[Highlight] = []
        self.rect, self.tilt = rect, tilt
        self.show(what, rect.size())
        render_target.scene.addItem(self.item)

    def show(self, what: Look, size: QSizeF) -> None:
        self.look, self._size, self._ratio = what, size, self._render_target.ratio
        self.item.setPixmap(self._render_target.cache.pixmap(what, size, self._ratio))
        self.put(self.rect, self.tilt)

    def shows(self, what: Look, size: QSizeF) -> bool:
        return (self.look, self._size, self._ratio) == (what, size, self._render_target.ratio)

    def put(self, rect: QRectF, tilt: float = 0, turned: float = 1) -> None:
        """`turned` narrows it, for a card that is being flipped."""
        self.rect, self.tilt = rect, tilt
        ratio, size = self._ratio, self._size
        across, down = rect.width() / max(size.width(), 1), rect.height() / max(size.height(), 1)
        # On a whole device pixel, or it would be blurred.
        corner = QPointF(round(rect.x() * ratio) / ratio, round(rect.y() * ratio) / ratio)
        transform = QTransform.fromTranslate(corner.x() + rect.width() / 2, corner.y() + rect.height() / 2)
        transform.rotate(tilt).scale(across * max(turned, 0.01), down)
        margin = margin_at(ratio)
        transform.translate(-size.width() / 2 - margin, -size.height() / 2 - margin).scale(
            1 / ratio, 1 / ratio
        )
        self.item.setTransform(transform)

    def light(self, lights: Iterable[Highlight]) -> None:
        """The lights are in table units, for a sprite at rest."""
        lights = list(lights)
        if lights == self.lights:
            return
        for glow in self._glows:
            glow.remove()
        self.lights = lights
        self._glows = [self._glow(light) for light in lights]

    def _glow(self, light: Highlight) -> "Sprite":
        layer = self.item.zValue() + (-0.4 if light.beneath else 0.4)
        what = look(paint_glow, light.glow, light.radius, light.within)
        return Sprite(self._render_target, what, light.rect, layer, self.tilt)

    def remove(self) -> None:
        self.light([])
        self._render_target.scene.removeItem(self.item)
