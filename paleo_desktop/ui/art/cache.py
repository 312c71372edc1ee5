"""Caches painted pictures, keyed by looks: painting calls held as values that can be compared."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

P = ParamSpec("P")
PaintFunction = TypeVar("PaintFunction")
ImageT = TypeVar("ImageT", QPixmap, QImage)

MARGIN = 10  # This much room is left around a look for its shadow, glow and badges.
_RESERVE = 14 << 20
_BUDGET = 12 << 20  # Budgets are in bytes. A pixmap on the table is also held by its sprite.
_SMALL_BUDGET = 6 << 20
_SMALL = 80 * 80  # Looks up to this area have their own store, or a few large ones would evict them.
_LARGE = 0.2  # A picture above this share of a budget is not cached, as it would evict too many others.
_STAMP_BUDGET = 40 << 20
_UNCACHED: set[object] = set()


class Look(NamedTuple):
    """A look is a paint function with its arguments, hashable so that its picture can be cached."""

    painter: Callable[..., object]
    args: tuple[Hashable, ...]
    options: tuple[tuple[str, Hashable], ...]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        self.painter(painter, rect, *self.args, **dict(self.options))


def look(
    paint: Callable[Concatenate[QPainter, QRectF, P], object], *args: P.args, **options: P.kwargs
) -> Look:
    return Look(paint, args, tuple(options.items()))


def uncached(paint: PaintFunction) -> PaintFunction:
    """Mark a paint function whose looks seldom recur, so that their pictures are not cached."""
    _UNCACHED.add(paint)
    return paint


def margin_at(ratio: float) -> float:
    """Return `MARGIN` rounded up to whole device pixels, so that the picture inside stays sharp."""
    return math.ceil(MARGIN * ratio) / ratio


def _key(appearance: Look, size: QSizeF, ratio: float, margin: float) -> Hashable:
    # Rounding to a whole number is several times as quick as rounding to decimal places.
    return appearance, round(size.width() * 100), round(size.height() * 100), round(ratio * 1e6), margin > 0


class _LruStore(Generic[ImageT]):
    """This store keys pictures on the exact pixel ratio, and evicts the least recently used."""

    def __init__(self, budget: int, finish: Callable[[QImage], ImageT]) -> None:
        self._budget = budget
        self._finish: Callable[[QImage], ImageT] = finish
        self._pictures: OrderedDict[Hashable, ImageT] = OrderedDict()
        self.bytes = self.bytes_painted = 0

    def find(self, key: Hashable) -> ImageT | None:
        if (found := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
        return found

    def get(self, appearance: Look, size: QSizeF, ratio: float, margin: float) -> ImageT:
        key = _key(appearance, size, ratio, margin)
        if (found := self.find(key)) is not None:
            return found
        picture = self._finish(_render(appearance, size, ratio, margin))
        byte_size = _byte_size(picture)
        if appearance.painter in _UNCACHED or byte_size > self._budget * _LARGE:
            return picture
        self._pictures[key] = picture
        self.bytes += byte_size
        self.bytes_painted += byte_size
        while self.bytes > self._budget and len(self._pictures) > 1:
            self.bytes -= _byte_size(self._pictures.popitem(last=False)[1])
        return picture

    def clear(self) -> None:
        self._pictures.clear()
        self.bytes = 0


class PixmapCache:
    """This cache holds the pixmaps of whole looks, within a memory budget."""

    def __init__(self) -> None:
        self._large, self._small = _LruStore(_BUDGET, _as_pixmap), _LruStore(_SMALL_BUDGET, _as_pixmap)
        self._reserve = _LruStore(_RESERVE, _as_pixmap)

    def pixmap(self, appearance: Look, size: QSizeF, ratio: float) -> QPixmap:
        margin = margin_at(ratio)
        if (reserved := self._reserve.find(_key(appearance, size, ratio, margin))) is not None:
            return reserved
        store = self._small if size.width() * size.height() <= _SMALL else self._large
        return store.get(appearance, size, ratio, margin)

    def reserve(self, appearance: Look, size: QSizeF, ratio: float) -> None:
        """Paint a look ahead of time, into a store from which ordinary lookups cannot evict it."""
        self._reserve.get(appearance, size, ratio, margin_at(ratio))

    def clear(self) -> None:
        for store in (self._large, self._small, self._reserve):
            store.clear()


def _as_pixmap(image: QImage) -> QPixmap:
    return QPixmap.fromImage(image, Qt.ImageConversionFlag.NoFormatConversion)


# Stamps are images, since a pixmap must not outlive the application.
_stamps = _LruStore(_STAMP_BUDGET, QImage)


def stamp(painter: QPainter, rect: QRectF, appearance: Look, spills: bool = False) -> None:
    """Paint a slow part of a picture, such as a card's illustration, from a cached image."""
    device = painter.deviceTransform()
    ratio = device.m11()
    if device.isRotating() or ratio <= 0 or abs(device.m22() - ratio) > 1e-9:
        appearance.paint(painter, rect)
        return
    margin = margin_at(ratio) if spills else 0
    image = _stamps.get(appearance, rect.size(), ratio, margin)
    corner = device.map(rect.topLeft() - QPointF(margin, margin)).toPoint()
    painter.save()
    painter.setTransform(device.inverted()[0] * painter.transform())  # This draws in device pixels.
    painter.drawImage(corner, image)
    painter.restore()


def clear_stamps() -> None:
    _stamps.clear()


def prepare_stamps(appearance: Look, size: QSizeF, ratio: float) -> float:
    """Render a look only to cache its stamps, and return the share of the budget that they take."""
    before = _stamps.bytes_painted
    _render(appearance, size, ratio, margin_at(ratio))
    return (_stamps.bytes_painted - before) / _STAMP_BUDGET


def _byte_size(picture: QPixmap | QImage) -> int:
    return picture.width() * picture.height() * 4


def _render(appearance: Look, size: QSizeF, ratio: float, margin: float) -> QImage:
    width, height = (max(math.ceil((side + 2 * margin) * ratio), 1) for side in (size.width(), size.height()))
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    painter = QPainter(image)
    try:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        # The painter is scaled because Qt ignores a pixel ratio under 1, which a small window has.
        painter.scale(ratio, ratio)
        painter.translate(margin, margin)
        appearance.paint(painter, QRectF(0, 0, size.width(), size.height()))
    finally:
        painter.end()
    return image
