"""Reads and writes the editor's shorthand in the players' language: "2 Holz oder Stein".

A line is put into English word by word, and then read as any other. A whole English word, and the name of
a user's own tool, always keep their meaning. First letters go to the players' language if they can.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from paleo_desktop.files.custom.shorthand import (
    QUOTED,
    Dialect,
    Term,
    english_words,
    in_quotes,
    read_line,
    vocabulary,
    why_unclear,
    write_line,
)
from paleo_desktop.files.toml.edit import Data
from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.i18n import cached_by_language, language
from paleo_desktop.words.shorthand import ENDINGS, JOINTS, NAMES, listed, plain, spellings

_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f\u00ad])+"
_WORD = re.compile(_LETTERS)
_PHRASE = re.compile(rf"{QUOTED}|({_LETTERS}(?:[\s_'’-]+{_LETTERS})*)")
_SPACED = re.compile(rf"{QUOTED}|(?<= )({_LETTERS})(?= )")
_MOST_WORDS = 8
_GRAVEYARD = ("in graveyard", "in graveyard titles")
_NEEDS_ONLY = ("holding", *_GRAVEYARD)
_USUAL_TOOLS = ("pelt", "tent")  # The examples name these.


class _Lexicon(NamedTuple):
    whole: dict[str, str]  # This gives the English for plain words.
    names: dict[str, str]  # These may be cut to their first letters. The commonest come first.

    def english(self, typed: str) -> str | None:
        if typed in self.whole:
            return self.whole[typed]
        return next((key for word, key in self.names.items() if word.startswith(typed)), None)


def keywords(part: Term, tools: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield each word of the players' language that a field understands, with the English for it."""
    lists = {name: listed(NAMES[name]) for name in vocabulary(part, tools) if name in NAMES}
    yield from ((word, name) for name, words in lists.items() for word in words[:1])
    yield from ((word, name) for name, words in lists.items() for word in words[1:])
    for joint, message in JOINTS.items():
        if part is Term.NEEDS or joint not in _NEEDS_ONLY:
            yield from ((word, joint) for word in listed(message))


@cached_by_language(32)
def _lexicon(part: Term, tools: tuple[str, ...]) -> _Lexicon:
    words = [(form, english) for word, english in keywords(part, tools) for form in spellings(word)]
    names: dict[str, str] = {}
    for word, english in words:
        if english not in JOINTS:
            names.setdefault(word, english)
    whole = {word + plain(ending): name for ending in listed(ENDINGS) for word, name in names.items()}
    whole |= dict(reversed(words))
    whole |= {plain(word): word for word in english_words(part, tools)}
    return _Lexicon(whole | {plain(tool): tool for tool in tools if tool not in NAMES}, names)


@cached_by_language(1)
def _joints() -> _Lexicon:
    """Return the words that are understood around a tag, which is itself the user's own word."""
    joints = ("or", "a", *_GRAVEYARD)
    return _Lexicon({form: each for each in joints for form in _forms(JOINTS[each])}, {})


def _forms(message: str) -> list[str]:
    return [form for word in listed(message) for form in spellings(word)]


def _translated(text: str, lexicon: _Lexicon) -> str:
    """Replace the words that the lexicon knows, the longest phrase first. Quoted text stays as it is."""

    def phrase(found: re.Match[str]) -> str:
        words = list(_WORD.finditer(found[1] or ""))
        said, done, at = "", 0, 0
        while at < len(words):
            for end in range(min(at + _MOST_WORDS, len(words)), at, -1):
                start, stop = words[at].start(), words[end - 1].end()
                typed = plain(found[0][start:stop])
                if english := typed and lexicon.english(typed):
                    # The apostrophe of "d'os" parts two words, as a space does.
                    said += re.sub("['’]", " ", found[0][done:start]) + english
                    done, at = stop, end - 1
                    break
            at += 1
        return said + found[0][done:]

    return _PHRASE.sub(phrase, text)


class _Local(Dialect):
    def parted(self, line: str) -> str:
        ands = _forms(JOINTS["and"])
        return _SPACED.sub(lambda found: "and" if plain(found[1] or "") in ands else found[0], line)

    def in_english(self, term: str, part: Term, tools: Sequence[str]) -> str:
        if part is Term.NEEDS:
            first, *card_id = term.split(maxsplit=1) or [""]
            if card_id and plain(first) in ("card", *_forms(NAMES["cards"])):
                return f"card {card_id[0]}"
            if "graveyard" in (demand := _translated(term, _joints())).lower().split():
                return demand
        return _translated(term, _lexicon(part, tuple(tools)))

    def name(self, key: str, count: int | None) -> str | None:
        if words := listed(NAMES[key]) if key in NAMES else []:
            return words[min(count not in (None, 1), len(words) - 1)]
        return None

    def joint(self, english: str) -> str:
        return next(iter(listed(NAMES["cards"] if english == "card" else JOINTS[english])), english)

    def example(self, line: str, part: Term) -> str:
        return example(line, part)


class _Quoting(_Local):
    """Puts a user's own words in quotes, so that they are not taken for the language's."""

    def name(self, key: str, count: int | None) -> str | None:
        return super().name(key, count) or in_quotes(key.replace("_", " "))


def _dialect() -> Dialect:
    return Dialect() if language() == ENGLISH else _Local()


def read_typed(line: str, part: Term, tools: Sequence[str]) -> Data | str:
    """Return the table that a typed line stands for, or the line itself if it is unclear."""
    return read_line(line, part, tools, _dialect())


def why_typed_unclear(line: str, part: Term, tools: Sequence[str]) -> str:
    return why_unclear(line, part, tools, _dialect())


def write_typed(table: object, part: Term, tools: Sequence[str]) -> str:
    """Return the table as a line in the players' language, or in English if only that reads back alike."""
    english = write_line(table, part)
    if language() == ENGLISH:
        return english
    meant = read_line(english, part, tools)
    lines = (write_line(table, part, each()) for each in (_Local, Dialect, _Quoting))
    return next((line for line in lines if read_typed(line, part, tools) == meant), english)


def word_for(key: str) -> str:
    """Return what is typed for a key, such as "Faustkeil" for "hand_axe"."""
    return _dialect().name(key, None) or key.replace("_", " ")


@cached_by_language()
def example(line: str, part: Term) -> str:
    """Return an English line of shorthand as it is typed in the players' language."""
    if language() == ENGLISH:
        return line
    return write_typed(read_line(line, part, _USUAL_TOOLS), part, _USUAL_TOOLS)


@cached_by_language()
def short_example(line: str, part: Term, tools: tuple[str, ...]) -> str:
    """Return an English line of first letters, such as "2c 1w", with those of the players' language."""
    table = read_line(line, part, _USUAL_TOOLS)
    if language() == ENGLISH or isinstance(table, str):
        return line

    def shortest(key: str) -> str:
        word = word_for(key).lower()
        starts = (word[:length] for length in range(1, len(word)))
        return next((each for each in starts if read_typed(f"2{each}", part, tools) == {key: 2}), word)

    short = " ".join(f"{count}{shortest(key)}" for key, count in table.items())
    return short if read_typed(short, part, tools) == table else example(line, part)


def read_face(typed: str) -> str:
    """Return a face of the die as a file has it, such as "strength 2" for "Stärke 2"."""
    return _dialect().in_english(typed, Term.GIVES, ())


def write_face(face: str) -> str:
    return _WORD.sub(lambda word: word_for(word[0]), face)
