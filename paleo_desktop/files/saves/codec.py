"""Converts a game to JSON values and back, using the model's type annotations.

Each card is written once and named wherever it lies. A step or an event carries a tag from `wire_names`.
"""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from typing import Any

from attrs import Factory, define, fields_dict, frozen
from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override
from cattrs.strategies import configure_tagged_union

from paleo_desktop.files.saves.wire_names import KEYS, TAG_KEY, TAGS
from paleo_desktop.model.cards import Card, Kit
from paleo_desktop.model.effects import Gain, Harm
from paleo_desktop.model.events import Event
from paleo_desktop.model.game import Played
from paleo_desktop.model.moves import Move
from paleo_desktop.model.state import State
from paleo_desktop.model.steps import Step


class UnknownVerbError(ValueError):
    """A card in the save has a verb that only a later version knows."""


@frozen
class Record:
    """A whole game as it is stored: its start, its moves and its current state."""

    state: State
    start: State
    history: list[Played]
    undone: tuple[Move, ...] = ()


@define
class Definitions:
    """The tool table and the cards, which a save stores once and refers to by name."""

    kit: Kit
    cards: dict[str, Card] = Factory(dict)
    names: dict[Card, str] = Factory(dict)

    def name_of(self, card: Card) -> str:
        if card not in self.names:
            name = card.id
            while name in self.cards:
                name += "'"
            self.cards[name], self.names[card] = card, name
        return self.names[card]

    def card_named(self, name: str) -> Card:
        if name not in self.cards:
            raise ValueError("no such card is defined")
        return self.cards[name]


# Building a converter compiles code, so all saves share one, which finds the current save's cards here.
_current_definitions: ContextVar[Definitions] = ContextVar("definitions")


def encode(part: State | Played | Move, definitions: Definitions) -> Any:
    """Return one part of a record as JSON values, and add the cards that it names to `definitions`."""
    token = _current_definitions.set(definitions)
    try:
        return _record_converter().unstructure(part)
    finally:
        _current_definitions.reset(token)


def encode_definition(definition: Kit | Card) -> Any:
    return _definition_converter().unstructure(definition)


def decode(content: dict[str, Any]) -> tuple[Record, Definitions]:
    """Return the record and its definitions. A value of the wrong shape raises cattrs' own errors."""
    shared = {key: content[key] for key in ("kit", "cards") if key in content}
    definitions = _definition_converter().structure(shared, Definitions)
    token = _current_definitions.set(definitions)
    try:
        rest = {key: value for key, value in content.items() if key not in shared}
        return _record_converter().structure(rest, Record), definitions
    finally:
        _current_definitions.reset(token)


@cache
def _record_converter() -> Converter:
    converter = _strict_converter()
    converter.register_unstructure_hook(Card, lambda card: _current_definitions.get().name_of(card))
    converter.register_structure_hook(Card, lambda name, _: _current_definitions.get().card_named(name))
    converter.register_unstructure_hook(Kit, lambda _: "kit")
    converter.register_structure_hook(Kit, lambda *_: _current_definitions.get().kit)
    for union in (Step, Event):
        configure_tagged_union(union, converter, TAGS.__getitem__, TAG_KEY)
    converter.get_unstructure_hook(Played)  # Otherwise this is compiled during a game's first move.
    return converter


@cache
def _definition_converter() -> Converter:
    return _strict_converter()


def _strict_converter() -> Converter:
    converter = Converter(forbid_extra_keys=True)
    # By default, cattrs would turn "no" into True and a list into a string.
    converter.register_structure_hook_func(lambda kind: kind in (int, str, bool), _exactly)
    converter.register_unstructure_hook_factory(
        KEYS.__contains__, lambda cls: make_dict_unstructure_fn(cls, converter, **_renames(cls))
    )
    converter.register_structure_hook_factory(
        KEYS.__contains__, lambda cls: make_dict_structure_fn(cls, converter, **_renames(cls))
    )
    for part in (Gain, Harm):
        # Only the verbs in use are stored, so a new verb needs no new format.
        sparse = make_dict_unstructure_fn(part, converter, _cattrs_omit_if_default=True)
        converter.register_unstructure_hook(part, sparse)
        converter.register_structure_hook(part, _known_verbs_only(make_dict_structure_fn(part, converter)))
    return converter


def _known_verbs_only(structure: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def checked(stored: Any, part: type) -> Any:
        if isinstance(stored, dict) and stored.keys() - fields_dict(part).keys():
            raise UnknownVerbError
        return structure(stored, part)

    return checked


def _renames(cls: type) -> dict[str, Any]:
    return {field: override(rename=key) for field, key in KEYS[cls].items()}


def _exactly(value: object, kind: type) -> object:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value
