"""Reuses the nodes of earlier layouts, since a move leaves most of the table as it was."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, wraps
from typing import TypeVar, TypeVarTuple

from attrs import Factory, frozen
from PySide6.QtCore import QRectF

from paleo_desktop.ui.table.nodes import Node
from paleo_desktop.words.i18n import language

Arguments = TypeVarTuple("Arguments")
Built = TypeVar("Built")
Context = TypeVar("Context")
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


@frozen
class KeptBoards:
    """Holds each board's nodes with the facts that they were built from, for the next layout to take."""

    setting: object = None  # Every board depends on this, which holds the window's size and the language.
    kept: dict[Hashable, tuple[object, list[Node]]] = Factory(dict)

    def carried_into(self, setting: object) -> "KeptBoards":
        return KeptBoards(setting, dict(self.kept) if setting == self.setting else {})

    def nodes(
        self,
        build: Callable[[Context, *Arguments], Iterable[Node]],
        facts: Callable[[Context, *Arguments], object],
        context: Context,
        *arguments: *Arguments,
    ) -> list[Node]:
        """Return a board's nodes. `facts` must give all else that `build` and its tooltips read."""
        key, now = (build, arguments), facts(context, *arguments)
        if key not in self.kept or self.kept[key][0] != now:
            self.kept[key] = now, list(build(context, *arguments))
        return self.kept[key][1]
