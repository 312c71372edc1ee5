"""Describes everything that a save can store, by its stored names, so that any change to it shows."""

import json
from enum import Enum
from types import NoneType, UnionType
from typing import Union, get_args, get_origin, get_type_hints

import attrs

from paleo_desktop.files.saves.codec import Record
from paleo_desktop.files.saves.wire_names import KEYS, TAGS
from paleo_desktop.model.cards import Card, Kit
from paleo_desktop.model.effects import Gain, Harm


def schema():
    """Return one line for each place in a save. No line holds the name of a class."""
    first_seen = {}
    roots = (("kit", Kit), ("card", Card), ("game", Record))
    return "".join(f"{line}\n" for path, kind in roots for line in _lines(path, kind, first_seen))


def _lines(path, kind, first_seen):
    origin, members = get_origin(kind), [each for each in get_args(kind) if each is not ...]
    if origin in (Union, UnionType):
        if NoneType in members:
            members.remove(NoneType)
            path += "?"
        for member in members:
            yield from _lines(f"{path}<{TAGS[member]}>" if len(members) > 1 else path, member, first_seen)
    elif origin is dict:
        yield from _lines(f"{path}{{}}", members[1], first_seen)
    elif origin:
        for index, member in enumerate(members):
            yield from _lines(f"{path}[{index if len(members) > 1 else ''}]", member, first_seen)
    elif kind in (int, str, bool):
        yield f"{path}: {kind.__name__}"
    elif first_seen.setdefault(kind, path) != path:
        yield f"{path}: as {first_seen[kind]}"
    elif issubclass(kind, Enum):
        yield f"{path}: {json.dumps(sorted(each.value for each in kind))}"
    elif attrs.has(kind):
        # A verb is stored under its key in a card file, and only where it is used.
        yield f"{path}: object" + " with verbs" * (kind in (Gain, Harm))
        for field in attrs.fields(attrs.resolve_types(kind)):
            key = KEYS.get(kind, {}).get(field.name, field.name)
            if field.init and not field.metadata:
                yield from _lines(f"{path}.{key}", field.type, first_seen)
    else:
        # A named tuple is stored as a list, so only the order of its fields matters.
        for index, member in enumerate(get_type_hints(kind).values()):
            yield from _lines(f"{path}[{index}]", member, first_seen)
