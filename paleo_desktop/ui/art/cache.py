"""Caches the pictures of looks, within budgets, and paints some of them before they are needed."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar
from weakref import WeakSet

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from paleo_desktop.ui.art.looks import Look, bounds_of, halves_of, has_rim, is_cached
from paleo_desktop.ui.art.packed_images import PackedImages
from paleo_desktop.ui.art.rendering import Job, margin_at, rim_jobs
from paleo_desktop.words.i18n import language

ImageT = TypeVar("ImageT", QPixmap, QImage)

_BUDGET = 7 << 20  # Budgets are in bytes. A pixmap on the table is also held by its sprite.
_SMALL_BUDGET = 3 << 20
_STAMP_BUDGET = 8 << 20
_SMALL_STAMP_BUDGET = 2 << 20
_PACKED_BUDGET = 27 << 20
_SMALL = 100 * 100  # Pictures up to this area have their own store, or a few large ones would evict them.
_LARGE = 0.6  # A picture above this share of a budget is not cached, as it would evict too many others.
_AS_IT_IS = Qt.ImageConversionFlag.NoFormatConversion

_packed = PackedImages(_PACKED_BUDGET)
_stores: "WeakSet[_LruStore[Any]]" = WeakSet()


def _key(job: Job) -> Hashable:
    appearance, width, height, ratio, margin = job
    # A look may hold a card, whose words are translated only as it is painted.
    return appearance, round(width * 100), round(height * 100), round(ratio * 1e6), margin > 0, language()


def _pack(key: Hashable, job: Job) -> int:
    return _packed.add(key, job._replace(appearance=halves_of(job.appearance)[0]).render())


def _image(key: Hashable, job: Job) -> QImage:
    """Return the job's picture, which is unpacked if it was painted ahead."""
    if (image := _packed.unpack(key)) is None:
        return job.render()
    if grain := halves_of(job.appearance)[1]:
        job.paint_on(image, grain)
    return image


class _LruStore(Generic[ImageT]):
    """This store keys pictures on the exact pixel ratio, and evicts the least recently used."""

    def __init__(self, budget: int, finish: Callable[[QImage], ImageT]) -> None:
        self.budget = budget
        self._finish: Callable[[QImage], ImageT] = finish
        self._pictures: OrderedDict[Hashable, tuple[ImageT, int]] = OrderedDict()
        self._bytes = 0
        _stores.add(self)

    def get(self, job: Job) -> ImageT:
        key = _key(job)
        if found := self._pictures.get(key):
            self._pictures.move_to_end(key)
            return found[0]
        image = _image(key, job)
        picture, size = self._finish(image), image.sizeInBytes()
        if is_cached(job.appearance) and size <= self.budget * _LARGE:
            self._pictures[key] = picture, size
            self._bytes += size
            while self._bytes > self.budget:
                self._bytes -= self._pictures.popitem(last=False)[1][1]
        return picture

    def clear(self) -> None:
        self._pictures.clear()
        self._bytes = 0


class PixmapCache:
    """This cache holds the pixmaps of whole looks, within a memory budget."""

    def __init__(self) -> None:
        self._large, self._small = _LruStore(_BUDGET, _as_pixmap), _LruStore(_SMALL_BUDGET, _as_pixmap)

    def pixmap(self, appearance: Look, size: QSizeF, ratio: float) -> QPixmap:
        job = Job.with_margin(appearance, size, ratio)
        return (self._small if _is_small(job) else self._large).get(job)

    def rim(self, appearance: Look, size: QSizeF, ratio: float) -> list[tuple[QPoint, QPixmap]]:
        """Return the four sides of a `hollow` look's picture, each with its corner."""
        sides = rim_jobs(Job.with_margin(appearance, size, ratio))
        return [(corner, self._large.get(job)) for corner, job in sides]

    def clear(self) -> None:
        self._large.clear()
        self._small.clear()


def _is_small(job: Job) -> bool:
    return (job.width + 2 * job.margin) * (job.height + 2 * job.margin) <= _SMALL


def _as_pixmap(image: QImage) -> QPixmap:
    return QPixmap.fromImage(image, _AS_IT_IS)


def _as_image(image: QImage) -> QImage:
    return image


# Stamps are images, since a pixmap must not outlive the application.
_stamps, _small_stamps = _LruStore(_STAMP_BUDGET, _as_image), _LruStore(_SMALL_STAMP_BUDGET, _as_image)


def stamp(painter: QPainter, rect: QRectF, appearance: Look, spills: bool = False) -> None:
    """Paint a slow part of a picture, such as a card's illustration, from a cached image."""
    device = painter.deviceTransform()
    ratio = device.m11()
    if device.isRotating() or ratio <= 0 or abs(device.m22() - ratio) > 1e-9:
        appearance.paint(painter, rect)
        return
    margin, (left, top, width, height) = margin_at(ratio) if spills else 0, bounds_of(rect)
    job = Job(appearance, width, height, ratio, margin)
    if isinstance(painter, _StampLister):
        painter.jobs.append(job)
        return
    image = (_small_stamps if _is_small(job) else _stamps).get(job)
    x, y = (left - margin) * ratio + device.dx(), (top - margin) * ratio + device.dy()
    own = painter.transform()
    painter.setTransform(device.inverted()[0], True)  # This draws in device pixels.
    painter.drawImage(math.floor(x + 0.5), math.floor(y + 0.5), image)
    painter.setTransform(own)


def paint_as_picture(painter: QPainter, rect: QRectF, appearance: Look, ratio: float) -> None:
    """Paint a look by way of its upright picture, since a painter that is turned can use no stamps."""
    job = Job.with_margin(appearance, rect.size(), ratio)
    image = _image(_key(job), job)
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
        self.jobs: list[Job] = []


def _stamps_of(appearance: Look, size: QSizeF, ratio: float) -> list[Job]:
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
        whole = Job.with_margin(appearance, size, self._ratio)
        for job in [side for _corner, side in rim_jobs(whole)] if has_rim(appearance, size) else [whole]:
            self._keep(job)

    def stamps(self, appearance: Look, size: QSizeF) -> None:
        for job in _stamps_of(appearance, size, self._ratio):
            self._keep(job)

    def _keep(self, job: Job) -> None:
        key = _key(job)
        if key not in self._seen and 4 * math.prod(job.pixels()) <= self._room:
            self._seen.add(key)
            self._room -= _packed.touch(key) or _pack(key, job)
