"""Defines the scene's sprites, which show looks and can be moved, scaled and highlighted."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import cast

from PySide6.QtCore import QPoint, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainterPath, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPixmapItem, QGraphicsScene

from paleo_desktop.ui.art.behind_boards import paint_behind, seen_pixels
from paleo_desktop.ui.art.cache import PixmapCache
from paleo_desktop.ui.art.controls import rounded, tilted
from paleo_desktop.ui.art.fills import Fill, fills_of, has_fills
from paleo_desktop.ui.art.glows import Highlight
from paleo_desktop.ui.art.looks import Look, has_rim, is_cached
from paleo_desktop.ui.art.rendering import margin_at, to_picture
from paleo_desktop.words.i18n import language

# Each drag and each move puts most glows out, and most of them come back.
_HIDDEN_GLOWS, _SMALL_GLOW = 8, 150 * 150
Rest = tuple[Look, QRectF, float, float, str]  # These are a look, its place, tilt, pixel ratio and language.


class RenderTarget:
    """A render target holds the scene, pixmap cache and pixel ratio that all sprites share."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.scene = scene
        self.cache = PixmapCache()
        self.ratio = 1.0  # There are this many device pixels to a table unit.

    # The scene makes the items, since Qt asks Python about every method of an item that Python has made.
    def add_pixmap(self, pixmap: QPixmap) -> QGraphicsPixmapItem:
        item = self.scene.addPixmap(pixmap)
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        return item

    def add_path(self) -> QGraphicsPathItem:
        return self.scene.addPath(QPainterPath(), QPen(Qt.PenStyle.NoPen))


class Sprite(ABC):
    """A sprite shows a look. It wraps its Qt item, so that Qt never calls back into Python to paint."""

    def __init__(
        self, render_target: RenderTarget, appearance: Look, rect: QRectF, layer: float, tilt: float
    ) -> None:
        self._render_target = render_target
        self.item = self._new_item()
        self.item.setZValue(layer)
        self.highlights: list[Highlight] = []
        self._glows: list[tuple[Highlight, Sprite]] = []  # Those that are not lit are hidden.
        self._lit_as: object = None  # The glows were made for this layer, tilt and pixel ratio.
        self._shown_as: tuple[object, float] | None = None  # The picture is for this key and tilt.
        self.rests_as: Rest | None = None  # This is forgotten as soon as the sprite moves or changes.
        self.rest(appearance, rect, tilt)

    @abstractmethod
    def _new_item(self) -> QGraphicsItem: ...

    @abstractmethod
    def _draw(self) -> None:
        """Give the item the sprite's look, upright and in device pixels, with a margin around it."""

    def blank(self) -> None:
        """Free the sprite's picture, if it has one."""
        self._shown_as = self.rests_as = None

    def _key(self, appearance: Look, size: QSizeF) -> object:
        return appearance, size, self._render_target.ratio, language()

    def _take_on(self, appearance: Look, size: QSizeF, tilt: float) -> bool:
        """Note what the sprite is to show, and return whether that must be drawn anew."""
        wanted = self._key(appearance, size), tilt
        if is_new := wanted != self._shown_as:
            self.blank()
        self.look, self._size, self._ratio = appearance, size, self._render_target.ratio
        self._shown_as = wanted
        return is_new

    def show(self, appearance: Look, size: QSizeF) -> None:
        """Take on a look at its full size. `put` then says where."""
        if self._take_on(appearance, size, 0):
            self._draw()

    def rest(self, appearance: Look, rect: QRectF, tilt: float) -> None:
        """Show a look at `rect`, where it will stay for a while."""
        self._draw_at(appearance, rect, tilt)
        self.rests_as = appearance, rect, tilt, self._ratio, language()

    def _draw_at(self, appearance: Look, rect: QRectF, tilt: float) -> None:
        self.show(appearance, rect.size())
        self.put(rect, tilt)

    def repaint(self) -> None:
        self.blank()
        self.rest(self.look, self.rect, self.tilt)

    def shows(self, appearance: Look, size: QSizeF) -> bool:
        return self._shown_as is not None and self._shown_as[0] == self._key(appearance, size)

    def put(self, rect: QRectF, tilt: float = 0, turned: float = 1) -> None:
        """Move and scale the sprite to `rect`. A `turned` below 1 narrows it, for a card that is flipping."""
        self.rect, self.tilt = rect, tilt
        self._place(rect, self._size, tilt, turned)

    def _place(self, rect: QRectF, size: QSizeF, tilt: float = 0, turned: float = 1) -> None:
        self.rests_as = None
        ratio, width, height, natural = self._ratio, rect.width(), rect.height(), size.toTuple()
        # The corner snaps to a whole device pixel, or the pixmap would be blurred.
        left, top = round(rect.x() * ratio) / ratio, round(rect.y() * ratio) / ratio
        margin = margin_at(ratio)
        if not tilt and turned == 1 and natural == (width, height):
            self.item.setTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, left - margin, top - margin))
            return
        across, down = width / max(size.width(), 1), height / max(size.height(), 1)
        transform = QTransform.fromTranslate(left + width / 2, top + height / 2)
        transform.rotate(tilt).scale(across * max(turned, 0.01), down)
        transform.translate(-size.width() / 2 - margin, -size.height() / 2 - margin)
        self.item.setTransform(transform.scale(1 / ratio, 1 / ratio))

    @property
    def is_worth_hiding(self) -> bool:
        """Whether the sprite holds so little memory that it may wait, hidden, until it is wanted again."""
        return is_cached(self.look) and self._size.width() * self._size.height() <= _SMALL_GLOW

    def set_highlights(self, highlights: Iterable[Highlight]) -> None:
        """Replace the sprite's highlights. They are in table units, and do not follow it when it moves."""
        self.highlights = list(highlights)
        lit_as = self.item.zValue(), self.tilt, self._render_target.ratio
        is_in_place, self._lit_as = lit_as == self._lit_as, lit_as
        missing = self.highlights.copy()
        kept: list[tuple[Highlight, Sprite]] = []
        for highlight, glow in self._glows:
            is_lit = is_in_place and highlight in missing
            if is_lit:
                missing.remove(highlight)
            if is_lit or (is_in_place and glow.is_worth_hiding and len(kept) < _HIDDEN_GLOWS):
                glow.item.setVisible(is_lit)
                kept.append((highlight, glow))
            else:
                glow.remove()
        self._glows = [(each, self._glow(each)) for each in missing] + kept

    def _glow(self, highlight: Highlight) -> "Sprite":
        layer = self.item.zValue() + (-0.4 if highlight.beneath else 0.4)
        return new_sprite(self._render_target, highlight.look, highlight.rect, layer, self.tilt)

    def remove(self) -> None:
        while self._glows:
            self._glows.pop()[1].remove()
        self._render_target.scene.removeItem(self.item)


class _PictureSprite(Sprite):
    """This sprite shows a cached picture. At rest, a tilted one has a picture that is tilted already."""

    def _new_item(self) -> QGraphicsItem:
        self._picture = self._render_target.add_pixmap(QPixmap())
        self._picture.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        return self._picture

    def _draw(self) -> None:
        self._picture.setPixmap(self._render_target.cache.pixmap(self.look, self._size, self._ratio))

    def blank(self) -> None:
        super().blank()
        self._picture.setPixmap(QPixmap())

    def _draw_at(self, appearance: Look, rect: QRectF, tilt: float) -> None:
        if not tilt:
            super()._draw_at(appearance, rect, tilt)
            return
        at_an_angle, bounds = tilted(appearance, rect, tilt)
        if self._take_on(appearance, rect.size(), tilt):
            self._picture.setPixmap(self._render_target.cache.pixmap(at_an_angle, bounds.size(), self._ratio))
        self.rect, self.tilt = rect, tilt
        self._place(bounds, bounds.size())

    def put(self, rect: QRectF, tilt: float = 0, turned: float = 1) -> None:
        if self._shown_as and self._shown_as[1]:  # A tilted picture cannot be turned back.
            self.show(self.look, self._size)
        super().put(rect, tilt, turned)


class _FillSprite(Sprite):
    """This sprite has Qt paint its fills afresh each time. Its item is the first, and holds the others."""

    def _new_item(self) -> QGraphicsItem:
        self._first = self._render_target.add_path()
        self.pieces: list[QGraphicsPathItem] = []
        return self._first

    def _fills(self) -> Sequence[Fill]:
        return _fills_in_pixels(self.look, self._size.width(), self._size.height(), self._ratio)

    def _draw(self) -> None:
        while self.pieces:
            self._render_target.scene.removeItem(self.pieces.pop())
        fills = self._fills()
        self.pieces = [self._render_target.add_path() for _fill in fills[1:]]
        for piece in self.pieces:
            piece.setParentItem(self._first)
        for item, fill in zip((self._first, *self.pieces), fills, strict=True):
            item.setPath(fill.shape)
            item.setBrush(fill.brush)


@lru_cache(maxsize=64)
def _fills_in_pixels(appearance: Look, width: float, height: float, ratio: float) -> list[Fill]:
    to_pixels = to_picture(ratio)
    fills = fills_of(appearance, QRectF(0, 0, width, height))
    for fill in fills:
        fill.brush.setTransform(to_pixels)
    return [Fill(to_pixels.map(shape), brush) for shape, brush in fills]


class _ShadeSprite(_FillSprite):
    """This sprite is a wash in pieces, so that the boards are not painted again when it changes."""

    def _fills(self) -> Sequence[Fill]:
        wash, places = seen_pixels(self.look, self._size, self._ratio)
        ((_whole, brush),) = _fills_in_pixels(wash, self._size.width(), self._size.height(), self._ratio)
        return [Fill(rounded(QRectF(place), 0), brush) for place in places]


class _SpriteInPieces(Sprite):
    """This sprite keeps only those pieces of its picture that matter. Its item holds them."""

    def _new_item(self) -> QGraphicsItem:
        self.pieces: list[QGraphicsPixmapItem] = []
        whole = self._render_target.add_path()
        whole.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        return whole

    @abstractmethod
    def _pixmaps(self) -> Iterable[tuple[QPoint, QPixmap]]: ...

    def blank(self) -> None:
        super().blank()
        while self.pieces:
            self._render_target.scene.removeItem(self.pieces.pop())

    def _draw(self) -> None:
        for corner, pixmap in self._pixmaps():
            self.pieces.append(piece := self._render_target.add_pixmap(pixmap))
            piece.setParentItem(self.item)
            piece.setOffset(corner)


class _BackdropSprite(_SpriteInPieces):
    """About half of the backdrop is hidden by the boards."""

    def _pixmaps(self) -> Iterable[tuple[QPoint, QPixmap]]:
        backdrop, places = seen_pixels(self.look, self._size, self._ratio)
        picture = self._render_target.cache.pixmap(backdrop, self._size, self._ratio)
        return [(place.topLeft(), picture.copy(place)) for place in places]


class _RimSprite(_SpriteInPieces):
    """A large highlight is bare inside, so only its four sides are kept."""

    def _pixmaps(self) -> Iterable[tuple[QPoint, QPixmap]]:
        return self._render_target.cache.rim(self.look, self._size, self._ratio)


def new_sprite(
    render_target: RenderTarget, appearance: Look, rect: QRectF, layer: float, tilt: float = 0
) -> Sprite:
    """Return the kind of sprite that suits a look. A sprite of fills cannot later show a picture."""
    kind: type[Sprite] = _FillSprite if has_fills(appearance) else _PictureSprite
    if not tilt and has_rim(appearance, rect.size()):
        kind = _RimSprite
    elif appearance.painter is paint_behind:
        kind = _ShadeSprite if has_fills(cast(Look, appearance.args[0])) else _BackdropSprite
    return kind(render_target, appearance, rect, layer, tilt)
