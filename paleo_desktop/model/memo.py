"""Making small immutable values cheaply. A decision needs dozens, and a search makes many decisions."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, ParamSpec, TypeVar, cast

from attrs import define

__all__ = ["Deriving", "derived", "forget_all", "remembered", "remembering", "value"]

# A `@value` class is frozen for the type checker alone: attrs takes over twice as long to build a frozen one.
if TYPE_CHECKING:
    from attrs import frozen as value
else:
    value = define(unsafe_hash=True)

P = ParamSpec("P")
T = TypeVar("T")
_forgetters: list[Callable[[], None]] = []


def remembered(pure: Callable[P, T]) -> Callable[P, T]:
    """For a pure function of small immutable values, whose result is immutable too.

    Looking a value up takes a fifth of the time that building it does.
    """
    return remembering(8192)(pure)


def remembering(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """As `remembered`, with room for so many results."""

    def remember(pure: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(maxsize=most)(pure)
        _forgetters.append(cached.cache_clear)
        return cast(Callable[P, T], cached)

    return remember


def forget_all() -> None:
    """Between games: most of what is remembered is about one game's cards."""
    for forget in _forgetters:
        forget()


class Deriving:
    """The base of a frozen class that has `derived` properties: it gives them a `__dict__` to stay in."""


class derived(Generic[T]):
    """A cached property. Given the one from functools, attrs makes every field of the class slow to read."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out = work_out

    def __get__(self, instance: Deriving | None, _: type) -> T:
        if instance is None:
            return cast(T, self)
        fact = vars(instance)[self._work_out.__name__] = self._work_out(instance)
        return fact
