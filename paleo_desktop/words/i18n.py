"""Marks the sentences that players read, and gives them in the players' language."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from paleo_desktop.words.catalogue import ENGLISH, LANGUAGES, load_catalogue
from paleo_desktop.words.sentences import Sentence, Translation

_P = ParamSpec("_P")
_T = TypeVar("_T")

_chosen = ENGLISH
_override: ContextVar[str] = ContextVar("language", default="")


def language() -> str:
    """Return the code of the language in use, such as "de"."""
    return _override.get() or _chosen


def set_language(code: str) -> None:
    """Use one of `LANGUAGES` from now on, in every thread."""
    global _chosen
    if code not in LANGUAGES:
        raise ValueError(f"there is no language {code!r}; choose from {', '.join(LANGUAGES)}")
    _chosen = code


@contextmanager
def in_language(code: str) -> Iterator[None]:
    """Use another language for a while, in this thread alone."""
    token = _override.set(code)
    try:
        yield
    finally:
        _override.reset(token)


def cached_by_language(size: int | None = None) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]:
    """Return a decorator like `lru_cache`, for a function whose result holds translated text."""

    def decorate(function: Callable[_P, _T]) -> Callable[_P, _T]:
        @lru_cache(size)
        def cached(_language: str, /, *values: Any, **named: Any) -> _T:
            return function(*values, **named)

        @wraps(function)
        def call(*values: _P.args, **named: _P.kwargs) -> _T:
            return cached(language(), *values, **named)  # type: ignore[arg-type]

        return call

    return decorate


class _InContext(str):
    context: str


def _(message: str) -> str:
    return pgettext(message.context if isinstance(message, _InContext) else "", message)


def pgettext(context: str, message: str) -> str:
    """Translate a message whose English has several meanings. The context says which is meant."""
    code = language()
    texts = code != ENGLISH and load_catalogue(code).messages.get((context, message))
    return Translation(texts[0]) if texts else Sentence(message)


def ngettext(one: str, many: str, count: int) -> str:
    return npgettext(one.context if isinstance(one, _InContext) else "", one, many, count)


def npgettext(context: str, one: str, many: str, count: int) -> str:
    if (code := language()) != ENGLISH:
        catalogue = load_catalogue(code)
        if texts := catalogue.messages.get((context, one)):
            return Translation(texts[min(catalogue.plural_index(count), len(texts) - 1)])
    return Sentence(one if count == 1 else many)


def N_(message: str) -> str:
    """Mark a message for translation, and return it unchanged. Pass it to `_` when it is used."""
    return message


def Np_(context: str, message: str) -> str:
    """Mark a message that has a context. Pass it to `_` when it is used."""
    marked = _InContext(message)
    marked.context = context
    return marked


def Nn_(one: str, many: str) -> tuple[str, str]:
    """Mark a singular and a plural for translation. Pass them to `ngettext` when they are used."""
    return one, many


def Nnp_(context: str, one: str, many: str) -> tuple[str, str]:
    """Mark a singular and a plural that have a context. Pass them to `ngettext` when they are used."""
    return Np_(context, one), many
