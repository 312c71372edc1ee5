"""Reads a position, which is a table between actions, from a TOML file or a mapping."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import Diagnostics, FileError, SourceFile, located
from paleo_desktop.files.base.disk import read_text
from paleo_desktop.files.base.names import Ids
from paleo_desktop.files.box.amounts import TokenNames
from paleo_desktop.files.box.box_checks import check_unique_cards
from paleo_desktop.files.box.card import read_cards, with_demands_spelled
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.box.position_checks import check_table
from paleo_desktop.files.box.position_keys import LayoutReader
from paleo_desktop.files.toml.document import parse_document, top_table
from paleo_desktop.files.toml.fields import Table
from paleo_desktop.model.cards import Card
from paleo_desktop.model.config import GOAL, Phase
from paleo_desktop.model.game import Game
from paleo_desktop.model.position import state_from
from paleo_desktop.words.i18n import _


def load_position(position: str | PathLike[str] | Mapping[str, Any]) -> Game:
    """Return the game at a position, or raise a `FileError` that lists every fault."""
    diagnostics = Diagnostics()
    if isinstance(position, str | PathLike):
        path = Path(position)
        text = read_text(path, limits.TOML_BYTES)
        if text.lstrip().startswith("{"):
            raise FileError(
                located(path, _("this is JSON, and a position is TOML; open a save with load_game"))
            )
        top = parse_document(text, str(path), diagnostics)
    elif isinstance(position, Mapping):
        top = top_table(position, SourceFile("position", diagnostics))
    else:
        raise FileError(
            located(
                "position",
                _("expected a path or a mapping, and got {type}").format(type=type(position).__name__),
            )
        )
    kit, cards = load_box().kit, _cards_for(top)
    layout = LayoutReader(cards, kit).read(top)
    state = state_from(layout, cards, kit)
    check_table(state, layout, top.location)
    diagnostics.raise_faults()
    if _ended_before_the_finale_existed(layout, cards):
        state.won = True
    return Game(state)


def _ended_before_the_finale_existed(layout: Mapping[str, Any], cards: Mapping[str, Card]) -> bool:
    """Return whether release 0.1.0 wrote this as a win, with a bundled mission that now has a finale.

    Such a mission has states, so later releases always write `states` while it is in play.
    """
    if layout["step"] != Phase.OVER or layout["victory"] < GOAL or layout["states"]:
        return False
    missions = (cards[name] for name in layout["missions"])
    return any(card.has_finale and card is _bundled_cards().get(card.id) for card in missions)


@cache
def _bundled_cards() -> dict[str, Card]:
    return {card.id: card for card_set in load_box().sets for card in card_set.cards}


def _cards_for(top: Table) -> dict[str, Card]:
    written = top.raw("card")
    if written is None:
        return _bundled_cards()
    with suppress(TypeError, ValueError, RecursionError):
        return _valid_cards(json.dumps(written))
    return _read_cards(top)  # This reports each fault at its place in the position.


@lru_cache(maxsize=16)
def _valid_cards(as_json: str) -> dict[str, Card]:
    """Read cards or raise `FileError`. Callers load many positions with the same cards, so it is cached."""
    diagnostics = Diagnostics()
    cards = _read_cards(top_table({"card": json.loads(as_json)}, SourceFile("position", diagnostics)))
    diagnostics.raise_faults()
    return cards


def _read_cards(top: Table) -> dict[str, Card]:
    """Return the position's own cards, and then the bundled ones whose ids they do not take."""
    entries = read_cards(top, TokenNames.of(load_box().kit.tools))
    check_unique_cards(entries)
    ids = Ids([*(entry.card.id for entry in entries), *_bundled_cards()])
    titles = {
        card.id: card.title for card in (*_bundled_cards().values(), *(card for card, _location in entries))
    }
    own = {card.id: with_demands_spelled(card, ids, titles) for card, _location in entries}
    return own | {name: card for name, card in _bundled_cards().items() if name not in own}
