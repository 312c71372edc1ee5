"""Reuses the nodes of earlier layouts, since a move leaves most of the table as it was."""

from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import TypeVarTuple

from PySide6.QtCore import QRectF

from paleo_desktop.ui.table.nodes import Node
from paleo_desktop.words.i18n import language

Arguments = TypeVarTuple("Arguments")
_KEPT = 128  # This is enough for each use of a builder on the fullest table.


class _Rect(tuple[float, ...]):
    """This stands in for a QRectF, which cannot be a key."""


def _as_key(argument: object) -> object:
    if isinstance(argument, QRectF):
        return _Rect((argument.x(), argument.y(), argument.width(), argument.height()))
    return argument


def reused(build: Callable[[*Arguments], Iterable[Node]]) -> Callable[[*Arguments], tuple[Node, ...]]:
    """Decorate a builder whose nodes depend only on the language and its rectangles or hashable values."""

    @lru_cache(maxsize=_KEPT)
    def nodes_for(_language: str, *key: object) -> tuple[Node, ...]:
        arguments = (QRectF(*each) if type(each) is _Rect else each for each in key)
        return tuple(build(*arguments))  # type: ignore[arg-type]

    @wraps(build)
    def reusing(*arguments: *Arguments) -> tuple[Node, ...]:
        return nodes_for(language(), *map(_as_key, arguments))

    return reusing
