"""Checks that a save can be played, since another program may have written it with a valid checksum.

These checks are looser than those for a position, because refusing a real save would lose someone's game.
"""

from collections.abc import Iterator

from attrs import fields, has

from paleo_desktop.files.base import limits
from paleo_desktop.files.saves.codec import Definitions, Record
from paleo_desktop.model.amounts import ABILITIES, RESOURCES, Amount, Face
from paleo_desktop.model.cards import Card, Needs
from paleo_desktop.model.config import GOAL, MAX_GROUPS
from paleo_desktop.model.game import Game
from paleo_desktop.model.rules import instant_effects, tokens
from paleo_desktop.model.state import State
from paleo_desktop.model.steps import ApplyEffect, EndAction
from paleo_desktop.words.i18n import ngettext, pgettext

# A tag or a title's word may be any word, and a handle any number.
_UNBOUNDED = ("graveyard", "graveyard_title", "handle")


def flaws(record: Record, definitions: Definitions) -> Iterator[str]:
    """Yield a description of each value in the save that the rules could not work with."""
    kit = definitions.kit
    kinds = {*ABILITIES, *RESOURCES, *kit.tools}
    if not kit.die or kit.idea_slots < 1 or any(name != tool.name for name, tool in kit.tools.items()):
        yield pgettext("why a save is damaged", "the tool table is not whole")
    yield from _flaws_in(kit, kinds)
    for card in definitions.cards.values():
        yield from _flaws_in(card, kinds)
        if (card.state or card.states) and (card.state not in card.states or card not in card.sides):
            yield pgettext("why a save is damaged", "a card is in a state that it does not have")
    origins = {event.origin for played in record.history for event in played.events}
    origins |= {step.action for step in record.state.pending if isinstance(step, EndAction)}
    if any(each and each.card and not 0 <= each.spot.row < len(each.card.actions) for each in origins):
        yield pgettext("why a save is damaged", "an action is not on its card")
    checkpoints = (played.checkpoint for played in record.history if played.checkpoint)
    for state in (record.state, record.start, *checkpoints):
        yield from _flaws_in((state.pending, state.rolls, state.dice, state.called), kinds)
        yield from _table_flaws(state)


def check_playable(game: Game) -> None:
    """Raise an error if the current decision cannot be shown or answered, before the table meets it."""
    game.view()
    game.position()
    Game(game.start.copy()).view()  # A replay begins here.
    moves = game.legal_moves()
    if not moves and game.outcome is None:
        raise ValueError(pgettext("why a save is damaged", "no move can be made"))
    for move in moves[: limits.LIST_LENGTH]:
        game.copy().play(move)


def _flaws_in(value: object, kinds: set[str]) -> Iterator[str]:
    """Yield a flaw for each count or name within `value` that would stall or break the rules."""
    if isinstance(value, int) and not -1 <= value <= limits.SECRET_NUMBER:
        yield pgettext("why a save is damaged", "a number is out of range")
    elif isinstance(value, Face) and value.ability not in ABILITIES:
        yield pgettext("why a save is damaged", "a die shows an unknown ability")
    elif isinstance(value, Amount) and not (value.kinds and value.count > 0 and kinds >= {*value.kinds}):
        yield pgettext("why a save is damaged", "an amount is of nothing that the box holds")
    elif isinstance(value, ApplyEffect) and value.effect not in instant_effects.RULES:
        yield pgettext("why a save is damaged", "a step has an unknown verb")
    elif isinstance(value, Needs) and len(value.abilities) > limits.REQUIREMENTS:
        yield pgettext("why a save is damaged", "an action has too many requirements")
    elif isinstance(value, tuple | list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _flaws_in(part, kinds)
    elif has(kind := type(value)):
        for field in fields(kind):
            part = getattr(value, field.name)
            # Each card is looked at once, among the definitions.
            if field.name not in _UNBOUNDED and not isinstance(part, Card):
                yield from _flaws_in(part, kinds)


def _table_flaws(state: State) -> Iterator[str]:
    if not 1 <= len(state.groups) <= MAX_GROUPS:
        count = len(state.groups)
        yield ngettext("there is {count} group", "there are {count} groups", count).format(count=count)
    if min(state.victory, state.skulls) < 0 or max(state.victory, state.skulls) > GOAL:
        yield pgettext("why a save is damaged", "the score is out of range")
    if any(len(group.damage) != len(group.humans) for group in state.groups):
        yield pgettext("why a save is damaged", "the damage does not match the humans")
    if state.waiting_damage < 0 or (state.waiting_damage and not state.waiting_humans):
        yield pgettext("why a save is damaged", "the damage does not match the waiting humans")
    if state.finale and not {*state.finale.party.groups} <= {*range(len(state.groups))}:
        yield pgettext("why a save is damaged", "the finale names a group that is not there")
    kinds = {*RESOURCES, *state.kit.tools}
    heaps = [state.storage, *(group.tools for group in state.groups)]
    named = {kind for heap in (*heaps, *state.stored.values()) for kind in heap}
    if state.storage.keys() != RESOURCES.keys() or not named <= kinds:
        yield pgettext("why a save is damaged", "a token is of no kind that the box holds")
    elif any(n < 0 for heap in heaps for n in heap.values()) or any(
        tokens.supply(state, k) < 0 for k in kinds
    ):
        yield pgettext("why a save is damaged", "the tokens do not add up")
