"""Finds what is missing, stale or broken in a catalogue."""

import re
from collections.abc import Iterator, Sequence
from string import Formatter

import polib

from catalogues.extraction import Message
from paleo_desktop.words.sentences import FORM_REQUEST, OTHER_FORM

_PLAIN_FORM = "cap"  # `{name:Cap}` asks for a capital, and for no other form.
# The game's fonts have no thin space, non-breaking hyphen or narrow no-break space.
_NOT_IN_THE_FONTS = re.compile("[\u2009\u2011\u202f]")


def texts_of(entry: polib.POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def catalogue_faults(file: polib.POFile, messages: Sequence[Message]) -> Iterator[str]:
    """Yield one line for each fault."""
    entries = {(entry.msgctxt or "", entry.msgid, entry.msgid_plural): entry for entry in file}
    forms = {form for entry in file for text in texts_of(entry) for form in OTHER_FORM.findall(text)}
    plurals = int(file.metadata["Plural-Forms"].partition("nplurals=")[2].partition(";")[0])
    for message in messages:
        entry = entries.pop((message.context, message.text, message.plural), None)
        if entry is None or not entry.translated():
            yield f"missing: {message.text!r}, from {message.file}"
            continue
        if message.plural and len(entry.msgstr_plural) != plurals:
            yield f"line {entry.linenum}: {message.text!r} needs {plurals} plural forms"
        for fault in translation_faults(message, texts_of(entry), forms):
            yield f"line {entry.linenum}: {fault}, in the translation of {message.text!r}"
    for entry in entries.values():
        yield f"line {entry.linenum}: stale: {entry.msgid!r}"


def _fields(text: str) -> set[tuple[str, str]]:
    return {(name, spec or "") for _text, name, spec, _how in Formatter().parse(text) if name is not None}


def translation_faults(message: Message, texts: Sequence[str], forms: set[str]) -> Iterator[str]:
    """Yield the faults of one message's translation, which has a text for each plural form."""
    english = _fields(message.text) | _fields(message.plural)
    known = {name for name, _spec in english}
    for index, text in enumerate(texts):
        if found := _NOT_IN_THE_FONTS.search(text):
            yield f"the fonts lack U+{ord(found[0]):04X}"
        # A singular may say "one" in words, where the English one does or where it leaves out the count.
        singular = {name for name, _spec in _fields(message.text)} - {"count"}
        needed = singular if message.plural and index < len(texts) - 1 else known
        if message.plural and index == len(texts) - 1:
            needed = {name for name, _spec in _fields(message.plural)}
        for form in OTHER_FORM.split(text)[::2]:
            try:
                fields = _fields(form)
            except ValueError:
                yield "a brace is not closed"
                continue
            names = {name for name, _spec in fields}
            yield from (f"{{{name}}} is unknown" for name in sorted(names - known))
            yield from (f"{{{name}}} is left out" for name in sorted(needed - names))
            for name, spec in sorted(fields - english):
                is_form = FORM_REQUEST.fullmatch(spec) and spec.lower() in {*forms, _PLAIN_FORM}
                if name in known and (name, "") not in english:
                    yield f"{{{name}}} has lost its format"
                elif spec and not is_form:
                    yield f"no message has the form {spec!r}"
