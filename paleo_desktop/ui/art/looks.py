"""Defines looks: painting calls held as values that can be compared, with marks on how to cache them."""

from collections.abc import Callable, Hashable
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

P = ParamSpec("P")
PaintFunction = TypeVar("PaintFunction")
Bounds = tuple[float, float, float, float]  # Unlike a QRectF, this can be a hashable argument of a look.

RIM = 12
_SMALLEST_HOLLOW = 150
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


def bounds_of(rect: QRectF) -> Bounds:
    return cast(Bounds, rect.getRect())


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


def is_opaque(appearance: Look) -> bool:
    return appearance.painter in _OPAQUE


def hollow(paint: PaintFunction) -> PaintFunction:
    """Mark a paint function that reaches no further than `RIM` into its rectangle."""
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


def halves_of(appearance: Look) -> tuple[Look, Look | None]:
    """Return the part of a look that is packed, and the grain that is then added, if it has any."""
    if (halves := _HALVES.get(appearance.painter)) is None:
        return appearance, None
    _painter, args, options = appearance
    return Look(halves[0], args, options), Look(halves[1], args, options)
