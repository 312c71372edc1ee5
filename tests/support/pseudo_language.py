"""A made-up language that brackets every message, so that text which was never marked stands out.

`python -m tests.support.pseudo_language [paleo arguments]` runs the game in it.
"""

import re
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

from paleo_desktop.words import i18n
from paleo_desktop.words.catalogue import LANGUAGES, Catalogue, load_catalogue

PSEUDO = "xx"
OPEN, CLOSE = "‹", "›"  # noqa: RUF001
_ACCENTS = str.maketrans("aeiouyAEIOUY", "äéïöüÿÄÉÏÖÜÝ")
_KEPT = re.compile(r"(\{[^{}]*\}|\[[^\]]*\]|<[^<>]*>|\*\.\w+|&\w)")


def pseudo(text):
    """Return the text with accented vowels, in brackets. Placeholders and markup are kept."""
    parts = _KEPT.split(text)
    parts[::2] = [part.translate(_ACCENTS) for part in parts[::2]]
    return OPEN + "".join(parts) + CLOSE


def unmarked_words(text):
    """Return the words that no catalogue gave: those that still have a plain vowel."""
    return [word for word in re.findall(r"[^\W\d_]{2,}", text) if re.search("[aeiouyAEIOUY]", word)]


@cache
def _catalogue():
    from catalogues.extraction import all_messages

    messages = {
        (each.context, each.text): tuple(map(pseudo, filter(None, (each.text, each.plural))))
        for each in all_messages()
    }
    return Catalogue(messages, lambda count: int(count != 1))


@contextmanager
def pseudo_language():
    """Offer the language as `PSEUDO`, and use it."""
    before = i18n.language()
    with (
        patch.dict(LANGUAGES, {PSEUDO: "Pseudo"}),
        patch.object(
            i18n, "load_catalogue", lambda code: _catalogue() if code == PSEUDO else load_catalogue(code)
        ),
    ):
        i18n.set_language(PSEUDO)
        try:
            yield
        finally:
            i18n.set_language(before)


if __name__ == "__main__":
    from paleo_desktop.cli import main

    sys.path.append(str(Path(__file__).parents[2] / "packaging"))
    with pseudo_language():
        sys.exit(main(sys.argv[1:]))
