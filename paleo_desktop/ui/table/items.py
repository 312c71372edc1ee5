"""Defines the scene's sprites, which are cached pixmaps that can be moved, scaled and highlighted."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, cast

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPixmapItem, QGraphicsScene

from paleo_desktop.ui.art.boards import hidden_by_board
from paleo_desktop.ui.art.cache import Bounds, Look, PixmapCache, is_cached, look, margin_at
from paleo_desktop.ui.art.controls import Glow, paint_glow, tilted
from paleo_desktop.ui.art.fills import Fill, paint_fill
from paleo_desktop.ui.art.spare_images import recycle
from paleo_desktop.words.i18n import language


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
        self.item = self._new_item()
        self.item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.item.setZValue(layer)
        self._glows: list[Sprite] = []
        self.highlights: list[Highlight] = []
        self._lit_as: object = None  # The glows were made for this layer, tilt and pixel ratio.
        self.look, self.rect, self.tilt = appearance, rect, tilt
        self.show(appearance, rect.size())
        render_target.scene.addItem(self.item)

    def _new_item(self) -> QGraphicsItem:
        self._picture = QGraphicsPixmapItem()
        self._picture.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._picture.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        return self._picture

    def blank(self) -> None:
        if not is_cached(self.look):
            recycle(self._picture.pixmap().toImage())
        self._picture.setPixmap(QPixmap())

    def show(self, appearance: Look, size: QSizeF) -> None:
        if not is_cached(self.look):
            self.blank()
        self._note_shown(appearance, size)
        self._picture.setPixmap(self._render_target.cache.pixmap(appearance, size, self._ratio))
        self.put(self.rect, self.tilt)

    def _note_shown(self, appearance: Look, size: QSizeF) -> None:
        self.look, self._size, self._ratio = appearance, size, self._render_target.ratio
        self._language = language()

    def repaint(self) -> None:
        self.show(self.look, self._size)

    def shows(self, appearance: Look, size: QSizeF) -> bool:
        shown = self.look, self._size, self._ratio, self._language
        return shown == (appearance, size, self._render_target.ratio, language())

    def rests_as(self, appearance: Look, rect: QRectF) -> bool:
        """Return whether the sprite was last given these very objects. This is quicker than comparing."""
        return self.look is appearance and self.rect is rect and self._ratio == self._render_target.ratio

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
        highlights, old = list(highlights), list(zip(self.highlights, self._glows, strict=True))
        lit_as = self.item.zValue(), self.tilt, self._render_target.ratio
        kept, self._lit_as = old if lit_as == self._lit_as else [], lit_as
        self._glows = [
            next((glow for was, glow in kept if was == each), None) or self._glow(each) for each in highlights
        ]
        self.highlights = highlights
        for _highlight, glow in old:
            if glow not in self._glows:
                glow.remove()

    def _glow(self, highlight: Highlight) -> "Sprite":
        layer = self.item.zValue() + (-0.4 if highlight.beneath else 0.4)
        appearance = look(paint_glow, highlight.glow, highlight.radius, highlight.within)
        return Sprite(self._render_target, *tilted(appearance, highlight.rect, self.tilt), layer)

    def remove(self) -> None:
        self.set_highlights([])
        self._render_target.scene.removeItem(self.item)
        if not is_cached(self.look):
            self.blank()


class _FillSprite(Sprite):
    """This sprite has Qt paint its look afresh each time, since a picture of it would fill the window."""

    def _new_item(self) -> QGraphicsItem:
        self._path = QGraphicsPathItem()
        self._path.setPen(Qt.PenStyle.NoPen)
        return self._path

    def blank(self) -> None:
        pass

    def show(self, appearance: Look, size: QSizeF) -> None:
        self._note_shown(appearance, size)
        self.put(self.rect)

    def put(self, rect: QRectF, tilt: float = 0, turned: float = 1) -> None:
        self.rect = rect
        fill = cast(Callable[[QRectF], Fill], self.look.args[0])(rect)
        self._path.setPath(fill.shape)
        self._path.setBrush(fill.brush)


def paint_behind(painter: QPainter, rect: QRectF, backdrop: Look, covered: tuple[Bounds, ...]) -> None:
    """Paint a backdrop of which the `covered` areas are never seen, but for their rounded corners."""
    backdrop.paint(painter, rect)


class _BackdropSprite(Sprite):
    """This sprite keeps only the pieces of its picture that can be seen, which is about half of it."""

    def _new_item(self) -> QGraphicsItem:
        self.pieces: list[QGraphicsPixmapItem] = []
        whole = QGraphicsPathItem()
        whole.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        return whole

    def blank(self) -> None:
        while self.pieces:
            self._render_target.scene.removeItem(self.pieces.pop())

    def show(self, appearance: Look, size: QSizeF) -> None:
        self._note_shown(appearance, size)
        self.blank()
        backdrop, covered = cast(tuple[Look, tuple[Bounds, ...]], appearance.args)
        picture = self._render_target.cache.pixmap(backdrop, size, self._ratio)
        margin = margin_at(self._ratio)
        to_pixels, seen = QTransform.fromScale(self._ratio, self._ratio), QRegion(picture.rect())
        for area in covered:
            seen -= to_pixels.mapRect(hidden_by_board(area).translated(margin, margin)).toRect()
        for place in cast(Iterable[QRect], seen):
            piece = QGraphicsPixmapItem(picture.copy(place), self.item)
            piece.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            piece.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
            piece.setOffset(place.topLeft())
            self.pieces.append(piece)
        self.put(self.rect)


_SPRITES: dict[object, type[Sprite]] = {paint_fill: _FillSprite, paint_behind: _BackdropSprite}


def new_sprite(
    render_target: RenderTarget, appearance: Look, rect: QRectF, layer: float, tilt: float
) -> Sprite:
    return _SPRITES.get(appearance.painter, Sprite)(render_target, appearance, rect, layer, tilt)
