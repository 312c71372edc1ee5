"""Reads a language's `.po` file. It is read as it stands, so a correction shows at the next start."""

import gettext
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("locale")
ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "de": "Deutsch", "es": "Español", "fr": "Français"}


class Catalogue(NamedTuple):
    """One language's translations, by context and English text. Each has one text for each plural form."""

    messages: dict[tuple[str, str], tuple[str, ...]]
    plural_index: Callable[[int], int]


@cache
def load_catalogue(language: str) -> Catalogue:
    import polib  # noqa: PLC0415 (English needs no catalogue, and starts sooner without it.)

    file = polib.pofile(str(FOLDER / f"{language}.po"), encoding="utf-8")
    messages = {
        (entry.msgctxt or "", entry.msgid): tuple(entry.msgstr_plural.values()) or (entry.msgstr,)
        for entry in file.translated_entries()
    }
    rule = file.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; ")
    return Catalogue(messages, gettext.c2py(rule))
