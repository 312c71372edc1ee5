"""Reuses the nodes of earlier layouts, since a move leaves most of the table as it was."""

from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import TypeVar, TypeVarTuple

from PySide6.QtCore import QRectF

from paleo_desktop.words.i18n import language

Arguments = TypeVarTuple("Arguments")
Built = TypeVar("Built")
_KEPT = 128  # This is enough for each use of a builder on the fullest table.


class _Rect(tuple[float, ...]):
    """This stands in for a QRectF, which cannot be a key."""


def reused(build: Callable[[*Arguments], Iterable[Built]]) -> Callable[[*Arguments], tuple[Built, ...]]:
    """Decorate a builder whose nodes depend only on the language and its rectangles or hashable values."""

    @lru_cache(maxsize=_KEPT)
    def nodes_for(_language: str, *key: object) -> tuple[Built, ...]:
        arguments = (QRectF(*each) if type(each) is _Rect else each for each in key)
        return tuple(build(*arguments))  # type: ignore[arg-type]

    @wraps(build)
    def reusing(*arguments: *Arguments) -> tuple[Built, ...]:
        key = [_Rect(each.getRect()) if type(each) is QRectF else each for each in arguments]  # type: ignore[arg-type]
        return nodes_for(language(), *key)

    return reusing
