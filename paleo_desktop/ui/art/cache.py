"""Caches painted pictures, keyed by looks: painting calls held as values that can be compared."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar, cast
from weakref import WeakSet

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap, QRegion

from paleo_desktop.ui.art.packed_images import PackedImages
from paleo_desktop.ui.art.palette import SHADE
from paleo_desktop.ui.platform.memory import return_free_memory
from paleo_desktop.words.i18n import language

P = ParamSpec("P")
PaintFunction = TypeVar("PaintFunction")
ImageT = TypeVar("ImageT", QPixmap, QImage)
Bounds = tuple[float, float, float, float]  # Unlike a QRectF, this can be a hashable argument of a look.

MARGIN = 10  # This much room is left around a look for its shadow, glow and badges.
_BUDGET = 7 << 20  # Budgets are in bytes. A pixmap on the table is also held by its sprite.
_SMALL_BUDGET = 3 << 20
_STAMP_BUDGET = 8 << 20
_SMALL_STAMP_BUDGET = 2 << 20
_PACKED_BUDGET = 36 << 20
_SCENE = 8 << 20  # A larger picture is a change of scene, and needs the room that others have left.
_SMALL = 80 * 80  # Looks up to this area have their own store, or a few large ones would evict them.
_LARGE = 0.6  # A picture above this share of a budget is not cached, as it would evict too many others.
_RIM, _SMALLEST_HOLLOW = 12, 150
_UNCACHED: set[object] = set()
_OPAQUE: set[object] = set()
_HOLLOW: set[object] = set()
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


def hollow(paint: PaintFunction) -> PaintFunction:
    """Mark a paint function that reaches no further than `_RIM` into its rectangle."""
    _HOLLOW.add(paint)
    return paint


def has_rim(appearance: Look, size: QSizeF) -> bool:
    """Return whether the look is best kept as four sides, with no middle."""
    return appearance.painter in _HOLLOW and min(size.width(), size.height()) > _SMALLEST_HOLLOW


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


def _paint_shifted(painter: QPainter, rect: QRectF, appearance: Look, whole: Bounds) -> None:
    appearance.paint(painter, QRectF(*whole))


@lru_cache(maxsize=64)
def _rim_jobs(appearance: Look, width: float, height: float, ratio: float) -> list[tuple[QPoint, _Job]]:
    """Return the four sides of a picture, each with its corner in pixels."""
    margin = margin_at(ratio)
    whole, depth = QRect(0, 0, *_pixels(QSizeF(width, height), ratio, margin)), round((margin + _RIM) * ratio)
    sides = QRegion(whole) - QRegion(whole.adjusted(depth, depth, -depth, -depth))
    jobs = []
    for side in cast(Iterable[QRect], sides):
        shifted = margin - side.x() / ratio, margin - side.y() / ratio, width, height
        size = QSizeF(side.width() - 0.5, side.height() - 0.5) / ratio  # This is rounded up again.
        jobs.append((side.topLeft(), _Job(look(_paint_shifted, appearance, shifted), size, ratio, 0)))
    return jobs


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

    def get(self, job: _Job) -> ImageT:
        key = _key(*job)
        if (found := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
            return found
        picture = self._make(key, job)
        if is_cached(job.appearance) and _byte_size(picture) <= self.budget * _LARGE:
            self._add(key, picture)
        return picture

    def _make(self, key: Hashable, job: _Job) -> ImageT:
        return self._finish(_unpacked(key, job) or _render(*job))

    def _add(self, key: Hashable, picture: ImageT) -> None:
        self._pictures[key] = picture
        self._bytes += _byte_size(picture)
        while self._bytes > self.budget and len(self._pictures) > 1:
            self._bytes -= _byte_size(self._pictures.popitem(last=False)[1])

    def clear(self) -> None:
        self._pictures.clear()
        self._bytes = 0


class PixmapCache:
    """This cache holds the pixmaps of whole looks, within a memory budget."""

    def __init__(self) -> None:
        self._large, self._small = _LruStore(_BUDGET, _as_pixmap), _LruStore(_SMALL_BUDGET, _as_pixmap)

    def pixmap(self, appearance: Look, size: QSizeF, ratio: float) -> QPixmap:
        store = self._small if _is_small(size) else self._large
        return store.get(_Job(appearance, size, ratio, margin_at(ratio)))

    def rim(self, appearance: Look, size: QSizeF, ratio: float) -> list[tuple[QPoint, QPixmap]]:
        """Return the four sides of a `hollow` look's picture, each with its corner."""
        sides = _rim_jobs(appearance, size.width(), size.height(), ratio)
        return [(corner, self._large.get(job)) for corner, job in sides]

    def clear(self) -> None:
        self._large.clear()
        self._small.clear()


def _is_small(size: QSizeF) -> bool:
    return size.width() * size.height() <= _SMALL


def _as_pixmap(image: QImage) -> QPixmap:
    return QPixmap.fromImage(image, Qt.ImageConversionFlag.NoFormatConversion)


# Stamps are images, since a pixmap must not outlive the application.
_stamps, _small_stamps = _LruStore(_STAMP_BUDGET, QImage), _LruStore(_SMALL_STAMP_BUDGET, QImage)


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
    image = (_small_stamps if _is_small(job.size) else _stamps).get(job)
    corner = device.map(rect.topLeft() - QPointF(margin, margin)).toPoint()
    own = painter.transform()
    painter.setTransform(device.inverted()[0] * own)  # This draws in device pixels.
    painter.drawImage(corner, image)
    painter.setTransform(own)


def paint_as_picture(painter: QPainter, rect: QRectF, appearance: Look, ratio: float) -> None:
    """Paint a look by way of its upright picture, since a painter that is turned can use no stamps."""
    job = _Job(appearance, rect.size(), ratio, margin_at(ratio))
    image = _unpacked(_key(*job), job) or _render(*job)
    corner = rect.topLeft() - QPointF(job.margin, job.margin)
    painter.drawImage(QRectF(corner, QSizeF(image.size()) / ratio), image)


def clear_stamps() -> None:
    _stamps.clear()
    _small_stamps.clear()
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
    """Paints pictures before they are needed, and packs them until there is no more room."""

    def __init__(self, ratio: float) -> None:
        self._ratio, self._room = ratio, _packed.budget
        self._seen: set[Hashable] = set()

    def whole(self, appearance: Look, size: QSizeF) -> None:
        if not has_rim(appearance, size):
            self._keep(_Job(appearance, size, self._ratio, margin_at(self._ratio)))
            return
        for _corner, job in _rim_jobs(appearance, size.width(), size.height(), self._ratio):
            self._keep(job)

    def stamps(self, appearance: Look, size: QSizeF) -> None:
        for job in _stamps_of(appearance, size, self._ratio):
            self._keep(job)

    def _keep(self, job: _Job) -> None:
        key = _key(*job)
        if key not in self._seen and 4 * math.prod(_pixels(job.size, job.ratio, job.margin)) <= self._room:
            self._seen.add(key)
            self._room -= _packed.touch(key) or _pack(key, job)


def _pixels(size: QSizeF, ratio: float, margin: float) -> tuple[int, int]:
    width, height = (max(math.ceil((side + 2 * margin) * ratio), 1) for side in (size.width(), size.height()))
    return width, height


def _byte_size(picture: QPixmap | QImage) -> int:
    return picture.width() * picture.height() * 4


def _render(appearance: Look, size: QSizeF, ratio: float, margin: float) -> QImage:
    pixels = QSize(*_pixels(size, ratio, margin))
    if 4 * pixels.width() * pixels.height() > _SCENE:
        return_free_memory()
    if appearance.painter in _OPAQUE:
        image = QImage(pixels, QImage.Format.Format_RGB32)
        image.fill(SHADE)
    else:
        image = QImage(pixels, QImage.Format.Format_ARGB32_Premultiplied)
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
