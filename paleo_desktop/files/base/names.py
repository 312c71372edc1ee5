"""Normalises names as people type them, and suggests a valid name for a wrong one."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import cached_property, lru_cache
from unicodedata import normalize

from paleo_desktop.words.bidi import isolate
from paleo_desktop.words.i18n import _, ngettext, pgettext

_GAPS = re.compile(r"[\s_\-\u2010-\u2015]+")
NAMELESS = "?"  # This is the key of a count that was typed without a name.
_LISTED = 12
_SHOWN = 60


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Return the normal form of a name, so that "Hand Axe" and "hand-axe" both become "hand_axe"."""
    return _GAPS.sub("_", normalize("NFKC", name).lower()).strip("_")


def shorten(text: str) -> str:
    return text if len(text) <= _SHOWN else text[: _SHOWN - 3] + "..."


def quote(text: str) -> str:
    # Translators: These marks go around a word from a user's file.
    return pgettext("quotation marks", '"{text}"').format(text=isolate(shorten(text)))


def toml_quoted(text: str) -> str:
    """Return the text in the straight quotes that a line of TOML needs in any language."""
    return f'"{isolate(shorten(text))}"'


def nearest(wrong: str, valid: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_fold = {fold(name): name for name in valid}
    typed = fold(wrong[:_SHOWN])
    swapped = (typed[:at] + typed[at + 1] + typed[at] + typed[at + 2 :] for at in range(len(typed) - 1))
    close = [name for name in swapped if name in by_fold] or get_close_matches(typed, by_fold, 1, cutoff)
    return by_fold[close[0]] if close else None


def suggest(wrong: str, valid: Iterable[str]) -> str:
    """Return advice for a wrong word: the nearest valid word, or else some of the choices."""
    choices = list(valid)
    if close := nearest(wrong, choices):
        return _("did you mean {name}?").format(name=quote(close))
    if not choices:
        return _("there is none to choose from")
    names, more = ", ".join(choices[:_LISTED]), len(choices) - _LISTED
    if more <= 0:
        return _("use one of: {names}").format(names=names)
    advice = ngettext("use one of: {names} and {count} more", "use one of: {names} and {count} more", more)
    return advice.format(names=names, count=more)


class Ids:
    """Finds an id's declared spelling from any spelling that folds to the same name."""

    def __init__(self, ids: Iterable[str]) -> None:
        self.known = dict.fromkeys(ids)

    @cached_property
    def _by_fold(self) -> dict[str, str]:
        return {fold(known): known for known in reversed(self.known)}

    def find(self, name: str) -> str | None:
        return name if name in self.known else self._by_fold.get(fold(name))


class FileNames:
    """Finds the closest of some file names. Windows ignores letter case, and macOS splits off accents."""

    def __init__(self, names: Iterable[str]) -> None:
        known = [*names][::-1]
        forms: tuple[Callable[[str], str], ...] = (
            str,
            _composed,
            lambda name: _composed(name).casefold(),
            fold,
        )
        self._by_form = [(form, {form(name): name for name in known}) for form in forms]

    def find(self, name: str) -> str | None:
        return next((names[form(name)] for form, names in self._by_form if form(name) in names), None)


def _composed(name: str) -> str:
    return normalize("NFC", name)
