"""Tables of counts as one types them: "2 food, wood or stone" is { food = 2, wood_or_stone = 1 }.

The first letters of a name will do. What cannot be understood is kept as typed, for the reader to blame.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto

from paleo_desktop.files.amounts import OR
from paleo_desktop.files.names import fold
from paleo_desktop.files.table import as_flag, whole_number
from paleo_desktop.files.toml_edit import Data
from paleo_desktop.model.cards import ABILITIES, ANY_RESOURCE, ANY_TOOL, RESOURCES

NAMELESS = "?"
_FLAGS = ("ignore_danger", "river")
_FILLERS = ("a", "an", "x", "holding")
_OTHER_NAMES = {"die": "dice", "ward_off": "ignore_danger", "health": "heal", "time": "cards"}
_COUNT = re.compile(r"#?(\d{1,9})[x×]?(\D.*)?")
_GAINS = ("human", "dream", "idea", "craft", "heal", "victory", "secret", "return_skull")


class Part(Enum):
    NEEDS = auto()
    PAY = auto()
    STORED = auto()  # or a recipe
    GAIN = auto()
    SUFFER = auto()
    BRINGS = auto()
    GIVES = auto()
    SPEND = auto()


def vocabulary(part: Part, tools: Iterable[str]) -> tuple[str, ...]:
    """The commonest first, as that is what a few letters are taken for."""
    tools = tuple(tools)
    others = (*tools, ANY_RESOURCE, ANY_TOOL)
    return {
        Part.NEEDS: (*ABILITIES, "dice", "humans", *RESOURCES, *others),
        Part.PAY: ("cards", *RESOURCES, *others),
        Part.STORED: (*RESOURCES, *others),
        Part.GAIN: (*RESOURCES, *_GAINS, "prevent", "ignore_danger", *others),
        Part.SUFFER: ("damage", "skull", "death"),
        Part.BRINGS: (*tools, ANY_TOOL),
        Part.GIVES: (*ABILITIES, "river"),
        Part.SPEND: (*ABILITIES, "any_ability", "prevent", "heal", "ignore_danger"),
    }[part]


def read_line(line: str, part: Part, tools: Sequence[str]) -> Data:
    names = vocabulary(part, tools)
    table: Data = {}
    for term in filter(None, map(str.strip, re.split(r"[,;+]| and ", line))):
        if part is Part.NEEDS and (card := re.fullmatch(r"card\s+(.+)", term, re.IGNORECASE)):
            table["card"] = card[1]
            continue
        for count, words in _counted(term.lower().replace("/", " or ").split(), names):
            if part is Part.NEEDS and len(words) > 1 and "graveyard" in words:
                tags = [word for word in words if word not in ("in", "the", "graveyard")]
                _add(table, ("graveyard", fold(" ".join(tags)) or NAMELESS), count)
            else:
                _add(table, _place(_key(words, names), part, tools), count)
    return table


def with_more(table: object, name: str, step: int, part: Part, tools: Sequence[str]) -> Data:
    """As a click on an icon leaves it."""
    changed = read_line(write_line(table, part), part, tools)
    _add(changed, _place(name, part, tools), step)
    return read_line(write_line(changed, part), part, tools)


def write_line(table: object, part: Part) -> str:
    if not isinstance(table, Mapping):
        return "" if table is None else str(table)
    return ", ".join(_terms(table, part))


def _terms(table: Mapping[str, object], part: Part, pattern: str = "{}") -> Iterator[str]:
    for key, value in table.items():
        name, count = key.replace("_", " "), whole_number(value)
        if isinstance(value, Mapping):
            yield from _terms(value, part, "{} in graveyard" if key == "graveyard" else "holding {}")
        elif part is Part.NEEDS and key == "card" and pattern == "{}":
            yield f"card {value}"
        elif key in _FLAGS and pattern == "{}" and as_flag(value) is not None:
            yield from [name] * bool(as_flag(value))
        elif count != 0:
            shown = value if count is None else count
            yield pattern.format(f"secret {shown}" if key == "secret" else f"{shown} {name}")


def _counted(words: list[str], names: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """Commas may be left out: "2 food 1 wood", "food 2 wood 1" and "2f 1w" are the same."""
    items: list[int | str] = []
    for word in words:
        if word not in names and (joined := _COUNT.fullmatch(word)):
            items += [int(joined[1]), *filter(None, [joined[2]])]
        elif word not in _FILLERS or word == words[-1] or word in names:
            items.append(word)
    count: int | None = None
    name: list[str] = []
    for item in items:
        if isinstance(item, str):
            if name and _begins_anew(name, item, names):
                yield 1 if count is None else count, name
                count, name = None, []
            name.append(item)
        elif name[-1:] == ["or"]:  # "2 wood or 2 stone"
            continue
        elif count is None and name:
            yield item, name
            name = []
        else:
            if count is not None:
                yield count, name
            count, name = item, []
    if name or count is not None:
        yield 1 if count is None else count, name


def _begins_anew(name: list[str], word: str, names: Sequence[str]) -> bool:
    """After a whole name, as in "food pelt"."""
    last = fold(" ".join(name)).rpartition(OR)[2]
    if word in ("o", "or", "in", "token", "tokens") or "graveyard" in (word, *name) or "or" in name[-1:]:
        return False
    return last in names and _name(f"{last}_{word}", names) is None and _name(word, names) is not None


def _key(words: list[str], names: Sequence[str]) -> str:
    # An "or" at the end is still being typed.
    kept = words[:-1] if len(words) > 1 and words[-1] in ("o", "or", "token", "tokens") else words
    choices = fold(" ".join(kept)).split(OR)
    return OR.join(dict.fromkeys(_name(choice, names) or choice for choice in choices)) or NAMELESS


def _name(typed: str, names: Sequence[str]) -> str | None:
    forms = (typed, typed.removesuffix("s"), typed.removesuffix("es"), _OTHER_NAMES.get(typed))
    whole = (form for form in forms if form in names)
    begun = (name for name in names if typed and name.startswith(typed))
    last_word = (name for name in names if name.rpartition("_")[2] in forms[:2])
    return next(whole, None) or next(begun, None) or next(last_word, None)


def _place(key: str, part: Part, tools: Sequence[str]) -> tuple[str, ...]:
    is_held = part is Part.NEEDS and key.split(OR)[0] in vocabulary(Part.STORED, tools)
    return ("holding", key) if is_held else (key,)


def _add(table: Data, place: tuple[str, ...], count: int) -> None:
    key = place[-1]
    if len(place) > 1:
        if not isinstance(table.get(place[0]), dict):
            table[place[0]] = {}
        table = table[place[0]]
    before = table.get(key)
    total = max(count + (before if isinstance(before, int) else 0), 0)
    table[key] = count > 0 if key in _FLAGS and len(place) == 1 else total
