"""Caches painted pictures, keyed by looks: painting calls held as values that can be compared."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar
from weakref import WeakSet

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from paleo_desktop.ui.art.packed_images import PackedImages
from paleo_desktop.ui.art.palette import SHADE
from paleo_desktop.ui.art.spare_images import clear_spares, new_image, recycle
from paleo_desktop.words.i18n import language

P = ParamSpec("P")
PaintFunction = TypeVar("PaintFunction")
ImageT = TypeVar("ImageT", QPixmap, QImage)
Bounds = tuple[float, float, float, float]  # Unlike a QRectF, this can be a hashable argument of a look.

MARGIN = 10  # This much room is left around a look for its shadow, glow and badges.
_RESERVE = 12 << 20
_BUDGET = 9 << 20  # Budgets are in bytes. A pixmap on the table is also held by its sprite.
_SMALL_BUDGET = 4 << 20
_SMALL = 80 * 80  # Looks up to this area have their own store, or a few large ones would evict them.
_LARGE = 0.3  # A picture above this share of a budget is not cached, as it would evict too many others.
_STAMP_BUDGET = 9 << 20
_STAMP_RESERVE = 6 << 20
_PACKED_BUDGET = 23 << 20
_UNCACHED: set[object] = set()
_OPAQUE: set[object] = set()
_HALVES: dict[object, tuple[Callable[..., object], Callable[..., object]]] = {}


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


def is_cached(appearance: Look) -> bool:
    return appearance.painter not in _UNCACHED


def opaque(paint: PaintFunction) -> PaintFunction:
    """Mark a paint function that covers the whole window, so that its picture is copied and not blended."""
    _OPAQUE.add(paint)
    return paint


def packed_between(
    smooth: Callable[..., object], grain: Callable[..., object]
) -> Callable[[PaintFunction], PaintFunction]:
    """Mark a paint function that is these two in turn. Grain packs badly, so it is added after unpacking."""

    def mark(paint: PaintFunction) -> PaintFunction:
        _HALVES[paint] = smooth, grain
        return paint

    return mark


def margin_at(ratio: float) -> float:
    """Return `MARGIN` rounded up to whole device pixels, so that the picture inside stays sharp."""
    return math.ceil(MARGIN * ratio) / ratio


def _key(appearance: Look, size: QSizeF, ratio: float, margin: float) -> Hashable:
    # Rounding to a whole number is several times as quick as rounding to decimal places.
    width, height = round(size.width() * 100), round(size.height() * 100)
    # A look may hold a card, whose words are translated only as it is painted.
    return appearance, width, height, round(ratio * 1e6), margin > 0, language()


class _Job(NamedTuple):
    """A job is all that is needed to paint one picture."""

    appearance: Look
    size: QSizeF
    ratio: float
    margin: float


_packed = PackedImages(_PACKED_BUDGET)
_stores: "WeakSet[_LruStore[Any]]" = WeakSet()


class _LruStore(Generic[ImageT]):
    """This store keys pictures on the exact pixel ratio, and evicts the least recently used."""

    def __init__(self, budget: int, finish: Callable[[QImage], ImageT]) -> None:
        self.budget = budget
        self._finish: Callable[[QImage], ImageT] = finish
        self._pictures: OrderedDict[Hashable, ImageT] = OrderedDict()
        self._bytes = 0
        _stores.add(self)

    def find(self, key: Hashable) -> ImageT | None:
        if (found := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
        return found

    def get(self, job: _Job, reserve: "_LruStore[ImageT]") -> ImageT:
        """Return the job's picture, from the reserve if it was painted ahead."""
        key = _key(*job)
        if (found := reserve.find(key)) is not None or (found := self.find(key)) is not None:
            return found
        picture = self._make(key, job)
        if is_cached(job.appearance) and _byte_size(picture) <= self.budget * _LARGE:
            self._add(key, picture)
        return picture

    def keep(self, key: Hashable, job: _Job) -> None:
        """Hold the job's picture, whatever its size or kind."""
        if self.find(key) is None:
            self._add(key, self._make(key, job))

    def _make(self, key: Hashable, job: _Job) -> ImageT:
        return self._finish(_unpacked(key, job) or _render(*job))

    def _add(self, key: Hashable, picture: ImageT) -> None:
        self._pictures[key] = picture
        self._bytes += _byte_size(picture)
        while self._bytes > self.budget and len(self._pictures) > 1:
            oldest = self._pictures.popitem(last=False)[1]
            self._bytes -= _byte_size(oldest)
            recycle(oldest.toImage() if isinstance(oldest, QPixmap) else oldest)

    def clear(self) -> None:
        self._pictures.clear()
        self._bytes = 0


class PixmapCache:
    """This cache holds the pixmaps of whole looks, within a memory budget."""

    def __init__(self) -> None:
        self._large, self._small = _LruStore(_BUDGET, _as_pixmap), _LruStore(_SMALL_BUDGET, _as_pixmap)
        self.reserve = _LruStore(_RESERVE, _as_pixmap)  # Ordinary lookups cannot evict what is painted ahead.

    def pixmap(self, appearance: Look, size: QSizeF, ratio: float) -> QPixmap:
        store = self._small if size.width() * size.height() <= _SMALL else self._large
        return store.get(_Job(appearance, size, ratio, margin_at(ratio)), self.reserve)

    def clear(self) -> None:
        for store in (self._large, self._small, self.reserve):
            store.clear()


def _as_pixmap(image: QImage) -> QPixmap:
    return QPixmap.fromImage(image, Qt.ImageConversionFlag.NoFormatConversion)


# Stamps are images, since a pixmap must not outlive the application.
_stamps, _reserved_stamps = _LruStore(_STAMP_BUDGET, QImage), _LruStore(_STAMP_RESERVE, QImage)


def stamp(painter: QPainter, rect: QRectF, appearance: Look, spills: bool = False) -> None:
    """Paint a slow part of a picture, such as a card's illustration, from a cached image."""
    device = painter.deviceTransform()
    ratio = device.m11()
    if device.isRotating() or ratio <= 0 or abs(device.m22() - ratio) > 1e-9:
        appearance.paint(painter, rect)
        return
    margin = margin_at(ratio) if spills else 0
    job = _Job(appearance, rect.size(), ratio, margin)
    if isinstance(painter, _StampLister):
        painter.jobs.append(job)
        return
    image = _stamps.get(job, _reserved_stamps)
    corner = device.map(rect.topLeft() - QPointF(margin, margin)).toPoint()
    painter.save()
    painter.setTransform(device.inverted()[0] * painter.transform())  # This draws in device pixels.
    painter.drawImage(corner, image)
    painter.restore()


def clear_stamps() -> None:
    _stamps.clear()
    _reserved_stamps.clear()
    clear_spares()
    _packed.clear()


def clear_every_cache() -> None:
    """Forget all cached pictures, for when a look no longer paints what it did."""
    _packed.clear()
    for store in _stores:
        store.clear()


class _StampLister(QPainter):
    """This painter only notes the stamps that are asked of it."""

    def __init__(self, device: QImage) -> None:
        super().__init__(device)
        self.jobs: list[_Job] = []


def _stamps_of(appearance: Look, size: QSizeF, ratio: float) -> list[_Job]:
    speck = QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)
    lister = _StampLister(speck)
    try:
        lister.scale(ratio, ratio)
        appearance.paint(lister, QRectF(QPointF(), size))
    finally:
        lister.end()
    return lister.jobs


class PaintAhead:
    """Paints pictures before they are needed. The first are kept ready, and the rest are packed."""

    def __init__(self, cache: PixmapCache, ratio: float) -> None:
        self._reserve, self._ratio = cache.reserve, ratio
        self._room = {store: store.budget for store in (self._reserve, _reserved_stamps, _packed)}
        self._seen: set[Hashable] = set()

    def whole(self, appearance: Look, size: QSizeF) -> None:
        self._keep(_Job(appearance, size, self._ratio, margin_at(self._ratio)), self._reserve)

    def stamps(self, appearance: Look, size: QSizeF) -> None:
        for job in _stamps_of(appearance, size, self._ratio):
            self._keep(job, _reserved_stamps)

    def _keep(self, job: _Job, store: _LruStore[ImageT]) -> None:
        key = _key(*job)
        if key in self._seen:
            return
        self._seen.add(key)
        byte_size = 4 * math.prod(_pixels(job.size, job.ratio, job.margin))
        if byte_size <= self._room[store]:
            store.keep(key, job)
            self._room[store] -= byte_size
        elif byte_size <= self._room[_packed]:
            self._room[_packed] -= _packed.touch(key) or _pack(key, job)


def _pixels(size: QSizeF, ratio: float, margin: float) -> tuple[int, int]:
    width, height = (max(math.ceil((side + 2 * margin) * ratio), 1) for side in (size.width(), size.height()))
    return width, height


def _byte_size(picture: QPixmap | QImage) -> int:
    return picture.width() * picture.height() * 4


def _render(appearance: Look, size: QSizeF, ratio: float, margin: float) -> QImage:
    pixels = QSize(*_pixels(size, ratio, margin))
    if appearance.painter in _OPAQUE:
        image = new_image(pixels, QImage.Format.Format_RGB32)
        image.fill(SHADE)
    else:
        image = new_image(pixels, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
    _paint_on(image, appearance, size, ratio, margin)
    return image


def _pack(key: Hashable, job: _Job) -> int:
    appearance = job.appearance
    if halves := _HALVES.get(appearance.painter):
        appearance = appearance._replace(painter=halves[0])
    return _packed.add(key, _render(appearance, *job[1:]))


def _unpacked(key: Hashable, job: _Job) -> QImage | None:
    image = _packed.unpack(key)
    if image is not None and (halves := _HALVES.get(job.appearance.painter)):
        _paint_on(image, job.appearance._replace(painter=halves[1]), *job[1:])
    return image


def _paint_on(image: QImage, appearance: Look, size: QSizeF, ratio: float, margin: float) -> None:
    painter = QPainter(image)
    try:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        # The painter is scaled because Qt ignores a pixel ratio under 1, which a small window has.
        painter.scale(ratio, ratio)
        painter.translate(margin, margin)
        appearance.paint(painter, QRectF(0, 0, size.width(), size.height()))
    finally:
        painter.end()
