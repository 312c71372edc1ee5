"""Converts typed counts to tables and back: "2 food, wood or stone" is { food = 2, wood_or_stone = 1 }.

A name may be cut to its first letters, and one in quotes is taken as it stands. Unknown words are kept as
typed, so that the card reader reports them. So is a whole line that could be read in two ways.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import pairwise

from attrs import define

from paleo_desktop.files.base.names import NAMELESS, fold, quote
from paleo_desktop.files.box.amounts import OR
from paleo_desktop.files.toml.edit import Data
from paleo_desktop.files.toml.fields import as_flag, whole_number
from paleo_desktop.model.amounts import ABILITIES, ANY_RESOURCE, ANY_TOOL, RESOURCES
from paleo_desktop.model.effects import EFFECTS, GAINS, HARMS, Argument
from paleo_desktop.words.i18n import _

_FLAGS = ("river", *(name for name, effect in EFFECTS.items() if effect.argument is Argument.FLAG))
_FILLERS = ("x", "holding", "token", "tokens")
_GRAVEYARD = ("in", "the", "graveyard")
_IN_TITLE = ("title", "titles", "titled")
# These come last among the names, so that they take no abbreviation from a commoner one.
_MODULE_GAINS = tuple(effect.name for effect in GAINS if effect.rule.startswith("M"))
_COMMON_GAINS = tuple(effect.name for effect in GAINS if effect.name not in _MODULE_GAINS)
_AFTER = {"graveyard": "in graveyard", "graveyard_title": "in graveyard titles"}
_ONE = {"dice": "die", "cards": "card", "humans": "human"}
_SEVERAL = {one: several for several, one in _ONE.items()}
# These are the printed game's words, and other usual ones.
_OTHER_NAMES = {
    **{"ward_off": ("ignore_danger",), "health": ("heal",), "time": ("cards",), "stone_axe": ("hand_axe",)},
    **{"wound": ("damage",), "wound_waiting": ("damage_waiting",), "perception": ("awareness",)},
    **{"dream_card": ("dream",), "idea_card": ("idea",), "victory_point": ("victory",)},
    **dict.fromkeys(("person", "people", "person_card", "people_card", "human_card"), ("human", "humans")),
    **dict.fromkeys(("mystery", "mysteries", "mystery_card", "secret_card"), ("secret",)),
}
# A name with one of these words is written in quotes.
_RESERVED = {*_FILLERS, "a", "an", "and", "o", "the", "in", "graveyard", "card", "die"}
QUOTED = r'"(?:[^"]|"")+"'
_TERM = re.compile(rf"(?:{QUOTED}|(?! and )[^,;+\n])+|( and )", re.IGNORECASE)
_WORD = re.compile(rf"{QUOTED}|/|\d+×|×?[^\s/×]+|×")
_COUNT = re.compile(r"([#\-−–x×])?(\d{1,9})(?:\.0+)?([x×])?(\D.*)?")


class Term(Enum):
    """The part of a card or tool that a line describes, which decides the names that it may use."""

    NEEDS = auto()
    PAY = auto()
    STORED = auto()  # A tool's recipe uses the same names.
    GAIN = auto()
    SUFFER = auto()
    BRINGS = auto()
    GIVES = auto()
    SPEND = auto()


TERM_OF_KEY = {term.name.lower(): term for term in Term} | {"tools": Term.BRINGS, "recipe": Term.STORED}


def vocabulary(part: Term, tools: Iterable[str]) -> tuple[str, ...]:
    """Return the valid names, the commonest first, because an abbreviation takes the first that fits."""
    tools = tuple(tools)
    others = (*tools, ANY_RESOURCE, ANY_TOOL)
    return {
        Term.NEEDS: (*ABILITIES, "dice", "humans", *RESOURCES, *others),
        Term.PAY: ("cards", *RESOURCES, *others),
        Term.STORED: (*RESOURCES, *others),
        Term.GAIN: (*RESOURCES, *_COMMON_GAINS, *others, *_MODULE_GAINS),
        Term.SUFFER: tuple(effect.name for effect in HARMS),
        Term.BRINGS: (*tools, ANY_TOOL),
        Term.GIVES: (*ABILITIES, "river"),
        Term.SPEND: (*ABILITIES, "any_ability", "prevent", "heal", "ignore_danger"),
    }[part]


class Dialect:
    """The words in which a line is typed. These are the English ones, which files and spreadsheets use."""

    def parted(self, line: str) -> str:
        """Return the line with the English "and" between its terms."""
        return line

    def in_english(self, term: str, part: Term, tools: Sequence[str]) -> str:
        return term

    def name(self, key: str, count: int | None) -> str | None:
        """Return the word for so many of a thing, or None if its key is written as it is."""
        return None

    def joint(self, english: str) -> str:
        return english

    def example(self, line: str, part: Term) -> str:
        return line


_ENGLISH = Dialect()


def english_words(part: Term, tools: Sequence[str]) -> set[str]:
    """Return each whole English word that a field understands."""
    names = vocabulary(part, tools)
    words = {each + end for each in (*names, *_OTHER_NAMES, *_SEVERAL) for end in ("", "s", "es")}
    return {*filter(lambda word: _whole_name(word, names), words), *_FILLERS, "a", "an", "or"}


class _Unclear(ValueError):
    """A line has no one meaning that a card can hold. The message says why."""


@define
class _Count:
    value: int
    side: int = 0  # It is 1 if it is tied to the next name, as in "2f", and -1 in "food x2".


@define
class _Name:
    typed: str
    quoted: bool = False
    count: _Count | None = None


_Item = _Count | _Name | None  # None is the word "or".


def read_line(line: str, part: Term, tools: Sequence[str], dialect: Dialect = _ENGLISH) -> Data | str:
    """Return the line's table, or the line itself if `why_unclear` has something to say about it."""
    try:
        return _read(line, part, tools, dialect)
    except _Unclear:
        return line


def why_unclear(line: str, part: Term, tools: Sequence[str], dialect: Dialect = _ENGLISH) -> str:
    try:
        _read(line, part, tools, dialect)
    except _Unclear as reason:
        return str(reason)
    return ""


def with_more(table: object, name: str, step: int, part: Term, tools: Sequence[str]) -> Data | str:
    """Return the table with `step` added to the count of `name`, as a click on its icon does."""
    changed = read_line(write_line(table, part), part, tools)
    if isinstance(changed, dict):
        _add(changed, _place(name, part, tools), step, _is_flag(name, part))
    return read_line(write_line(changed, part), part, tools)


def write_line(table: object, part: Term, dialect: Dialect = _ENGLISH) -> str:
    if not isinstance(table, Mapping):
        return "" if table is None else str(table)
    return ", ".join(_terms(table, part, dialect))


def _terms(table: Mapping[str, object], part: Term, dialect: Dialect, within: str = "") -> Iterator[str]:
    is_inner = bool(within)
    pattern = f"{{}} {dialect.joint(_AFTER[within])}" if within in _AFTER else "{}"
    if is_inner and within not in _AFTER:
        pattern = f"{dialect.joint('holding')} {{}}"
    for key, value in table.items():
        count = whole_number(value)
        name = _written(key, dialect, count, is_tag=within in _AFTER)
        if isinstance(value, Mapping):
            yield from _terms(value, part, dialect, key or "holding")
        elif part is Term.NEEDS and key == "card" and not is_inner:
            plain = re.fullmatch(r'[^,;+"]*', str(value)) and " and " not in f" {value} ".lower()
            yield from [f"{dialect.joint('card')} {value if plain else in_quotes(str(value))}"] * bool(
                str(value)
            )
        elif _is_flag(key, part) and not is_inner and as_flag(value) is not None:
            yield from [name] * bool(as_flag(value))
        elif key == "secret" and part is Term.GAIN and count != 0:
            yield f"{_written(key, dialect)} {value if count is None else count}"
        elif count != 0:
            is_one = count == 1 and not is_inner and key in vocabulary(part, ())
            shown = _ONE.get(name, name) if is_one else name
            yield pattern.format(f"{value if count is None else count} {shown}")


def _written(key: str, dialect: Dialect, count: int | None = None, *, is_tag: bool = False) -> str:
    def is_plain(name: str) -> bool:
        words = name.split("_")
        return name in (*EFFECTS, NAMELESS) or all(w.isalpha() and w not in (*_RESERVED, "or") for w in words)

    def word(name: str) -> str:
        if not is_tag and (local := dialect.name(name, count)):
            return local
        return name.replace("_", " ") if is_plain(name) else in_quotes(name.replace("_", " "))

    return f" {dialect.joint('or')} ".join(map(word, key.split(OR)))


def in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(QUOTED, text) else text


def _read(line: str, part: Term, tools: Sequence[str], dialect: Dialect) -> Data:
    table: Data = {}
    for term in (found[0].strip() for found in _TERM.finditer(dialect.parted(line)) if not found[1]):
        english = dialect.in_english(term, part, tools)
        if part is Term.NEEDS and (card := re.fullmatch(r"card\s+(.+)", english, re.IGNORECASE)):
            if "card" in table:
                raise _Unclear(_("An action can demand only one card."))
            table["card"] = _unquoted(card[1])
            continue
        words = _WORD.findall(english.lower())
        if part is Term.NEEDS and "graveyard" in words and len(words) > 1:
            _add(table, *_graveyard_demand(term, words, dialect), is_flag=False)
            continue
        is_held = part is Term.NEEDS and words[:1] == ["holding"]
        names = vocabulary(Term.STORED if is_held else part, tools)
        items = _with_whole_names(term, _items(term, words, names, part), names)
        for key, count in _choices(term, _with_counts_tied(term, items, part, dialect), dialect):
            if part is Term.GAIN and key == "secret" and key in table:
                raise _Unclear(_("An action can gain only one secret."))
            if _is_flag(key, part) and count > 1:
                raise _Unclear(_("{name} takes no number.").format(name=quote(_written(key, dialect))))
            place = ("holding", key) if is_held else _place(key, part, tools)
            _add(table, place, count, _is_flag(key, part))
    return table


def _is_flag(key: str, part: Term) -> bool:
    return key in _FLAGS and key in vocabulary(part, ())


def _items(term: str, words: list[str], names: Sequence[str], part: Term) -> list[_Item]:
    items: list[_Item] = []
    for word, before, after in zip(words, ["", *words], [*words[1:], ""], strict=False):
        last = items[-1] if items else None
        if re.fullmatch(QUOTED, word):
            items.append(_Name(fold(_unquoted(word)), quoted=True))
        elif word in names:
            items.append(_Name(word))
        elif found := _COUNT.fullmatch(word):
            sign, digits, times, rest = found.groups()
            if sign in ("-", "−", "–") and part not in (Term.PAY, Term.STORED, Term.SUFFER):
                reason = _("{text} has a minus. Write a cost under Pay, and a harm under Suffer.")
                raise _Unclear(reason.format(text=quote(term)))
            follows = sign in ("x", "×") or (before in ("x", "×") and isinstance(last, _Name))
            leads = rest or (after and (times or after in ("x", "×")))
            items.append(_Count(int(digits), 1 if leads else -1 if follows else 0))
            items += [_Name(fold(rest))] if rest else []
        elif word in ("or", "/") or (word == "o" and last and _name(word, names) is None):
            items.append(None)
        elif word in ("a", "an") and after and not isinstance(last, _Count):
            goes_on = last and after in ("or", "/") and _name(f"{last.typed}_{word}", names)
            items.append(_Name(word) if goes_on else _Count(1, 1))
        elif word not in (*_FILLERS, "×"):
            for index, name in enumerate(fold(word).split(OR)):
                items += [None, _Name(name)] if index else [_Name(name)]
    return items


def _with_whole_names(term: str, items: list[_Item], names: Sequence[str]) -> list[_Item]:
    """Join the words of each name and spell it out, so that "hand a" becomes "hand_axe"."""
    joined: list[_Item] = []
    for item in items:
        last = joined[-1] if joined else None
        if isinstance(item, _Name) and isinstance(last, _Name) and not (item.quoted or last.quoted):
            if _name(both := f"{last.typed}_{item.typed}", names):
                last.typed = both
                continue
            # "wolf pelt" may be one thing, and not a tame wolf and a pelt.
            if any(_ending_in(each.typed, names) and not _name(each.typed, names) for each in (last, item)):
                reason = _("{text} may be one thing or two. Use the whole names, with a comma between them.")
                raise _Unclear(reason.format(text=quote(term)))
        joined.append(item)
    for item in joined:
        if isinstance(item, _Name) and not item.quoted:
            item.typed = _name(item.typed, names) or _ending_in(item.typed, names) or item.typed
    return joined


def _with_counts_tied(term: str, items: list[_Item], part: Term, dialect: Dialect) -> list[_Name | None]:
    """Give each name its count. Counts may come first or last: "2 food 1 wood" or "food 2 wood 1"."""

    def free_name(at: int) -> _Name | None:
        item = items[at] if 0 <= at < len(items) else None
        return item if isinstance(item, _Name) and item.count is None else None

    def tie(at: int, side: int) -> None:
        count = loose[at]
        if name := free_name(at + side):
            name.count, count.side = loose.pop(at), side

    loose = {at: item for at, item in enumerate(items) if isinstance(item, _Count)}
    for at, item in enumerate(items):
        if part is Term.GAIN and isinstance(item, _Name) and item.typed == "secret":
            if at + 1 not in loose or loose[at + 1].side:
                reason = _('Write a secret with its number after it, as in "{example}".')
                raise _Unclear(reason.format(example=dialect.example("secret 23", part)))
            tie(at + 1, -1)
    for at in [at for at, count in loose.items() if count.side]:
        tie(at, loose[at].side)
    sides = [side for side in (1, -1) if all(free_name(at + side) for at in loose)]
    if loose and len(sides) > 1:
        reason = _("In {text}, a number could belong to either neighbour. Add a comma.")
        raise _Unclear(reason.format(text=quote(term)))
    for at in list(loose):
        tie(at, sides[0] if sides else 1)
    return [
        _Name(NAMELESS, count=item) if isinstance(item, _Count) else item
        for at, item in enumerate(items)
        if at in loose or not isinstance(item, _Count)
    ]


def _choices(term: str, items: list[_Name | None], dialect: Dialect) -> Iterator[tuple[str, int]]:
    """Yield each key with its count. Names that are joined by "or" make one key."""
    if items[:1] == [None]:
        raise _unequal_choice(term, dialect)
    choices: list[list[_Name]] = []
    for before, item in pairwise([_Name(""), *items]):
        if item and before:
            choices.append([item])
        elif item:
            choices[-1].append(item)
    for names in choices:
        first, last = names[0].count, names[-1].count
        shared = first if first and first.side > 0 else last if last and last.side < 0 else None
        counts = {(name.count or shared or _Count(1)).value for name in names}
        if len(counts) > 1:
            raise _unequal_choice(term, dialect)
        yield OR.join(dict.fromkeys(name.typed or NAMELESS for name in names)), counts.pop()


def _unequal_choice(term: str, dialect: Dialect) -> _Unclear:
    reason = _('A choice has one number, as in "{example}". For {text}, write two actions.')
    return _Unclear(reason.format(text=quote(term), example=dialect.example("2 wood or stone", Term.PAY)))


def _graveyard_demand(term: str, words: list[str], dialect: Dialect) -> tuple[tuple[str, str], int]:
    by_title = words[-2] == "graveyard" and words[-1] in _IN_TITLE
    words = [word for word in words[: len(words) - by_title] if word not in _GRAVEYARD]
    items: list[_Item] = []
    for item in _items(term, words, (), Term.NEEDS):
        if isinstance(item, _Name) and items and isinstance(last := items[-1], _Name):
            last.typed += f"_{item.typed}"
        else:
            items.append(item)
    demands = list(_choices(term, _with_counts_tied(term, items, Term.NEEDS, dialect), dialect)) or [
        (NAMELESS, 1)
    ]
    if len(demands) > 1:
        reason = _("{text} asks for more than one thing. Put a comma between them.")
        raise _Unclear(reason.format(text=quote(term)))
    return ("graveyard_title" if by_title else "graveyard", demands[0][0]), demands[0][1]


def _name(typed: str, names: Sequence[str]) -> str | None:
    begun = (name for name in names if typed and name.startswith(typed))
    return _whole_name(typed, names) or next(begun, None)


def _whole_name(typed: str, names: Sequence[str]) -> str | None:
    forms = (typed, typed.removesuffix("s"), typed.removesuffix("es"))
    others = (name for form in forms for name in _OTHER_NAMES.get(form, ()))
    whole = (form for form in (_SEVERAL.get(typed), *forms, *others) if form in names)
    return next(whole, None)


def _ending_in(typed: str, names: Sequence[str]) -> str | None:
    """Return the token whose last word was typed. A verb needs its first: "skull" is not "return skull"."""
    forms = (typed, typed.removesuffix("s"))
    return next((name for name in names if name not in EFFECTS and name.rpartition("_")[2] in forms), None)


def _place(key: str, part: Term, tools: Sequence[str]) -> tuple[str, ...]:
    first = key.split(OR)[0]
    is_held = part is Term.NEEDS and first in vocabulary(Term.STORED, tools) and first not in _ONE
    return ("holding", key) if is_held else (key,)


def _add(table: Data, place: tuple[str, ...], count: int, is_flag: bool) -> None:
    key = place[-1]
    if len(place) > 1:
        if not isinstance(table.get(place[0]), dict):
            table[place[0]] = {}
        table = table[place[0]]
    before = table.get(key)
    total = max(count + (before if isinstance(before, int) else 0), 0)
    table[key] = count > 0 if is_flag else total
