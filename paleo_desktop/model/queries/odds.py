"""This module works out the exact odds of the dice by counting every way that they can fall (A2, T8)."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from paleo_desktop.model.amounts import Abilities
from paleo_desktop.model.cards import Action, When
from paleo_desktop.model.config import CARDS_FOR_A_DIE
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.preview import preview_move
from paleo_desktop.model.rules import actions, card_options, piles, requirements
from paleo_desktop.model.rules.parties import acting_party, party_at
from paleo_desktop.model.state import State
from paleo_desktop.model.steps import Party


class Odds(NamedTuple):
    """The odds count the equally likely rolls, those that succeed outright, and those that can with tools."""

    rolls: int
    outright: int
    with_tools: int


def _rolls(state: State, dice: int) -> Iterator[Abilities]:
    return map(requirements.shown_by, product(state.kit.die, repeat=dice))


def _odds(state: State, party: Party, action: Action, calling: int = 0) -> Odds:
    printed, owed = action.wanted, action.owed
    have, pool = requirements.abilities(state, party.groups), requirements.pool(state, party.groups)
    kept = requirements.after_costs(state, party, owed)
    rolls = outright = with_tools = 0
    for called, rolled in product(_rolls(state, calling), _rolls(state, action.needs.dice)):
        wanted = tuple(way.plus(rolled) for way in printed)
        rolls += 1
        if requirements.can_finish(state.kit, have.plus(called), pool, owed, wanted):
            with_tools += 1
            outright += any(kept.plus(called).short_of(way) == requirements.NONE for way in wanted)
    return Odds(rolls, outright, with_tools)


def of_action(state: State, move: Move) -> dict[int | None, Odds]:
    """Return an action's odds for the party as it is (key None), and with each group that could join.

    The result is empty if the action rolls no dice.
    """
    action = preview_move(state, move).action if move.verb is Verb.ACT else None
    if action is None or not action.needs.dice:
        return {}
    party = acting_party(state, move, action)
    found: dict[int | None, Odds] = {None: _odds(state, party, action)}
    if action.when in (When.REVEAL, When.HELP):
        for helper in card_options.possible_helpers(state, party):
            found[helper] = _odds(state, party.joined_by(helper), action)
    return found


def of_joining(state: State, move: Move) -> dict[int, Odds]:
    """Return the odds of each row of a card that would depend on dice after this help or call for help."""
    piece = piles.piece_at(state, move.target) if move.verb in (Verb.HELP, Verb.CALL) else None
    if piece is None:
        return {}
    card, party = piece.card, party_at(state, move.target)
    calling = move.source.slot if move.verb is Verb.CALL else 0
    party = party if calling else party.joined_by(move.group)
    # Dice make up only for abilities, and the cards that a call takes cannot be paid again.
    cards_left = requirements.cards_to_pay_with(state, party) - calling * CARDS_FOR_A_DIE

    def odds(action: Action) -> Odds:
        counted = _odds(state, party, action, calling)
        possible = action.pay.cards <= cards_left and requirements.meets_demands(state, party, card, action)
        return counted if possible else Odds(counted.rolls, 0, 0)

    return {
        row: odds(action)
        for row in actions.rows(card, When.REVEAL)
        if (action := card.actions[row]).needs.dice or (calling and action.needs.abilities)
    }
