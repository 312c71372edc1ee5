"""Reads typed values from a table. A bad value is reported and gives a default, so reading goes on."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeVar
from unicodedata import category, normalize

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import SourceLocation
from paleo_desktop.files.base.names import NAMELESS, fold, quote, shorten, suggest
from paleo_desktop.words.custom_sets import FaultCode
from paleo_desktop.words.i18n import _, ngettext, pgettext
from paleo_desktop.words.numbers import grouped

Word = TypeVar("Word", bound=str)

_NUMBER = re.compile(r"\s*([+-]?\d{1,30})(?:\.0{1,2})?\s*")
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def describe(value: object) -> str:
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return shorten(str(value)) if abs(value) < 1e30 else pgettext("value in a file", "a huge number")
    if isinstance(value, Mapping):
        return pgettext("value in a file", "a table")
    return (
        pgettext("value in a file", "a list")
        if isinstance(value, list | tuple)
        else pgettext("value in a file", "a value of type {type}").format(type=type(value).__name__)
    )


def whole_number(value: object) -> int | None:
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and (number := _NUMBER.fullmatch(value)):
        return int(number[1])
    return None


def as_flag(value: object) -> bool | None:
    if isinstance(value, str):
        return _FLAGS.get(value.strip('" ').lower())
    return bool(value) if isinstance(value, int) and value in (0, 1) else None


def as_count(value: object, location: SourceLocation, least: int = 0, most: int = limits.COUNT) -> int | None:
    number = whole_number(value)
    if number is None:
        location.fault(
            # Translators: {value} is a number, a word in quotes, or a phrase such as "a list".
            _("{value} is not a whole number; write one in digits, such as {example}"),
            value=describe(value),
            example=max(least, 1),
        )
    elif not least <= number <= most:
        location.fault(
            _("{value} is out of range; use a number from {least} to {most}"),
            value=describe(number),
            least=least,
            most=most,
        )
    else:
        return number
    return None


def as_text(value: object, location: SourceLocation, longest: int = limits.NAME_LENGTH) -> str:
    """Return the value as one line of text. A bare number is accepted, as in id = 7."""
    if type(value) is int and abs(value) <= limits.SEED:
        return str(value)
    if not isinstance(value, str):
        location.fault(_("{value} is not text; write words in quotes"), value=describe(value))
        return ""
    text = " ".join(normalize("NFC", value).split())
    if len(text) > longest:
        location.fault(
            ngettext(
                "the text is {count} character long; the limit is {limit}",
                "the text is {count} characters long; the limit is {limit}",
                len(text),
            ),
            count=len(text),
            limit=longest,
        )
        return text[:longest]
    if not text.isprintable() and any(category(letter) in ("Cc", "Cs") for letter in text):
        location.fault(_("{name} holds a control character; take it out"), name=quote(text))
    return text


class Misplaced(NamedTuple):
    """Says where a key belongs. The message is marked for translation."""

    message: str
    table: str = ""
    example: str = ""

    @property
    def brief_advice(self) -> str:
        """Return the advice without the line of TOML, which is no help in a spreadsheet."""
        return _(self.message).format(table=self.table)

    @property
    def advice(self) -> str:
        if not self.example:
            return self.brief_advice
        # Translators: {advice} says where a key belongs, and {example} is a line for a card file.
        return _("{advice}, as in {example}").format(advice=self.brief_advice, example=self.example)


class Table:
    """A TOML table that remembers which keys were read, so that `close` can refuse the rest."""

    def __init__(self, content: object, location: SourceLocation) -> None:
        self.location = location
        self._values: dict[str, object] = {}
        self._spellings: dict[str, str] = {}
        self._asked: dict[str, None] = {}
        self._repeated: list[str] = []
        self.as_written: list[tuple[str, object]] = []
        self._is_table = isinstance(content, Mapping)
        if not isinstance(content, Mapping):
            location.fault(
                # Translators: {value} is a number, a word in quotes, or a phrase such as "a list".
                _("{value} is not a table; write it as {example}"),
                value=describe(content),
                example="{ key = value }",
            )
            return
        for spelling, value in content.items():
            written = spelling if isinstance(spelling, str) else describe(spelling)
            self.as_written.append((written, value))
            key = fold(written)
            if key in self._values:
                self._repeated.append(key)
            self._values[key], self._spellings[key] = value, written

    def __contains__(self, key: str) -> bool:
        return self._values.get(key) is not None

    def spelling(self, key: str) -> str:
        return self._spellings[key]

    def raw(self, key: str) -> object:
        self._asked[key] = None
        return self._values.get(key)

    def asked(self) -> list[str]:
        return list(self._asked)

    def rest(self) -> list[str]:
        """Return the keys that have not been read yet."""
        return [key for key in self._values if key not in self._asked]

    def require(self, key: str, example: str) -> None:
        value = self._values.get(key)
        if self._is_table and (value is None or (isinstance(value, str) and not value.strip())):
            self.location.at(key).fault(
                _("this is missing; add a line such as {example}"),
                FaultCode.MISSING,
                example=f"{key} = {example}",
            )

    def count(self, key: str, default: int = 0, *, least: int = 0, most: int = limits.COUNT) -> int:
        value = self.raw(key)
        number = None if value is None else as_count(value, self.location.at(key), least, most)
        return default if number is None else number

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.raw(key)
        if value is None:
            return default
        flag = as_flag(value)
        if flag is None:
            self.location.at(key).fault(
                # Translators: Keep true and false in English, as they are typed in the file.
                _("{value} is neither true nor false; write one of those"),
                value=describe(value),
            )
        return default if flag is None else flag

    def text(self, key: str, longest: int = limits.NAME_LENGTH) -> str:
        value = self.raw(key)
        return "" if value is None else as_text(value, self.location.at(key), longest)

    def word(self, key: str) -> str:
        return fold(self.text(key))

    def choice(
        self, key: str, choices: Iterable[Word], meant: Mapping[str, Word] | None = None
    ) -> Word | None:
        """Return one of the choices. `meant` has the one to suggest for a word that is not spelt like it."""
        written = self.text(key)
        if not written:
            return None
        by_word = {str(choice): choice for choice in choices}
        if fold(written) not in by_word:
            fix = suggest((meant or {}).get(fold(written), written), by_word)
            self.location.at(key).fault(
                # Translators: {advice} is a clause, such as: did you mean "wood"?
                _("{name} is not known here; {advice}"),
                name=quote(written),
                advice=fix,
            )
        return by_word.get(fold(written))

    def items(self, key: str, longest: int = limits.LIST_LENGTH) -> Iterator[tuple[object, SourceLocation]]:
        """Yield each item of a list with its location. A single value counts as a list of one."""
        value, location = self.raw(key), self.location.at(key)
        if value is None or value == "":
            return
        if not isinstance(value, list | tuple):
            yield value, location
        elif len(value) > longest:
            location.fault(
                ngettext(
                    "the list has {count} entry; the limit is {limit}",
                    "the list has {count} entries; the limit is {limit}",
                    len(value),
                ),
                count=grouped(len(value)),
                limit=grouped(longest),
            )
        else:
            for index, item in enumerate(value):
                yield item, location.at(index)

    def words(self, key: str) -> tuple[str, ...]:
        return tuple(filter(None, (fold(as_text(item, location)) for item, location in self.items(key))))

    def table(self, key: str) -> "Table":
        value = self.raw(key)
        return Table({} if value is None else value, self.location.at(key))

    def tables(self, key: str, longest: int = limits.LIST_LENGTH) -> list["Table"]:
        return [Table(item, location) for item, location in self.items(key, longest)]

    def close(self, elsewhere: Mapping[str, Misplaced] | None = None, also: Iterable[str] = ()) -> None:
        """Refuse the keys that are left. `elsewhere` gives advice on those that belong in another table."""
        for key in self._repeated:
            self.location.at(key).fault(_("this key is given twice, in two spellings; keep one"))
        for key in self.rest():
            if misplaced := (elsewhere or {}).get(key):
                fix, brief = misplaced.advice, misplaced.brief_advice
            else:
                fix = brief = suggest(key, dict.fromkeys([*self._asked, *also]))
            code = FaultCode.NAMELESS_KEY if key == NAMELESS else FaultCode.UNKNOWN_NAME
            self.location.at(key).fault(
                # Translators: {advice} is a clause, such as: did you mean "wood"?
                _("unknown key {name}; {advice}"),
                code,
                name=quote(self._spellings[key]),
                advice=fix,
                brief_advice=brief,
            )
