"""Finds positions that no game could reach, and that the rules could not play on from."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from paleo_desktop.files.base.diagnostics import SourceLocation
from paleo_desktop.files.base.names import fold, quote
from paleo_desktop.files.box.card_checks import check_if_revealed
from paleo_desktop.model.amounts import RESOURCES
from paleo_desktop.model.cards import Card
from paleo_desktop.model.config import GOAL
from paleo_desktop.model.rules import card_states, piles, tokens
from paleo_desktop.model.state import State
from paleo_desktop.words.i18n import _, ngettext


def check_table(state: State, layout: Mapping[str, Any], top: SourceLocation) -> None:
    _check_module_keys(state, layout, top)
    _check_supply(state, top)
    _check_stored(state, top)
    _check_dangers(state, top)
    if len(state.workbench) > state.kit.idea_slots:
        top.at("workbench").fault(
            ngettext(
                "there is {count} idea and {slots} slots (S1); take some off",
                "there are {count} ideas and {slots} slots (S1); take some off",
                len(state.workbench),
            ),
            count=len(state.workbench),
            slots=state.kit.idea_slots,
        )


def _check_module_keys(state: State, layout: Mapping[str, Any], top: SourceLocation) -> None:
    for name in sorted(layout["states"].keys() - card_states.in_play(state).keys()):
        top.at("states", fold(name)).fault(_("only a card in play has a state (M3); take this out"))
    for key in ("finale_over", "finale_taken"):
        if layout[key] and state.victory < GOAL:
            top.at(key).fault(
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _("the finale follows the last victory token (M2); write victory = {count}"),
                count=GOAL,
            )
    if layout["finale_taken"] and state.victory >= GOAL and not state.finale:
        top.at("finale_taken").fault(_("only a mission in play has a finale (M2); take this out"))


def _check_dangers(state: State, top: SourceLocation) -> None:
    to_come = [*state.face_up, *state.face_down, *state.secrets, *state.dream_deck, *state.waiting_face_down]
    to_come += [*state.river_deck, *state.river_discard, *([state.found.piece] if state.found else [])]
    for group in state.groups:
        to_come += [*group.deck, *([group.lane] if group.lane else [])]
    for card in {piece.card.id: piece.card for piece in to_come if piece.card.danger}.values():
        check_if_revealed(card, top)


def _check_supply(state: State, top: SourceLocation) -> None:
    in_the_box = RESOURCES | {name: tool.count for name, tool in state.kit.tools.items()}
    for kind, count in in_the_box.items():
        if (left := tokens.supply(state, kind)) < 0:
            _first_holder(state, kind, top).fault(
                # Translators: {kind} is the file's English key for a token, such as wood.
                _("the table holds {count} {kind}, and the box has only {most}; take {extra} away"),
                count=count - left,
                kind=kind,
                most=count,
                extra=-left,
            )


def _first_holder(state: State, kind: str, top: SourceLocation) -> SourceLocation:
    if state.storage.get(kind):
        return top.at("storage", kind)
    holders = (index for index, group in enumerate(state.groups) if kind in group.tools)
    return next((top.at("group", index, "tools", kind) for index in holders), top.at("stored"))


def _check_stored(state: State, top: SourceLocation) -> None:
    staying = (piece.card.printed for _spot, piece in piles.staying_cards(state, range(len(state.groups))))
    stores = [card for card in staying if any(action.stored for action in card.actions)]
    for name, copies in Counter(card.id for card in stores).items():
        if copies > 1:
            top.fault(
                _("{name} stores tokens, so it may be in play only once; take out its copies"),
                name=quote(name),
            )
    by_id = {card.id: card for card in stores}
    for name, held in state.stored.items():
        location = top.at("stored", fold(name))
        if name not in by_id:
            location.fault(
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _("tokens lie only on a card in play that has a `stored` action (K4); take these off")
            )
        elif not _wants_all(by_id[name], held):
            location.fault(
                _("{name} does not want all of these tokens (K4); take some off"), name=quote(name)
            )


def _wants_all(card: Card, held: tuple[str, ...]) -> bool:
    """Return whether the card's actions, taken together, have room for all the held tokens."""

    def wanted(some: tuple[str, ...]) -> bool:
        return sum(len(tokens.match(action.stored, some)) for action in card.actions) >= len(some)

    return wanted(held) and all(wanted((kind,) * held.count(kind)) for kind in set(held))
