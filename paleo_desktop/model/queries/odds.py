"""This module works out the exact odds of the dice by counting every way that they can fall (A2, T8)."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from paleo_desktop.model.amounts import Abilities
from paleo_desktop.model.cards import RED, Action, Card, When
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


class CallOdds(NamedTuple):
    """These are a row's odds after a call for help, and the red backs that the call and the row would pay."""

    odds: Odds
    red: int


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


def _odds_if_possible(state: State, party: Party, card: Card, action: Action, calling: int) -> Odds:
    """Dice make up only for abilities, and the cards that a call takes cannot be paid again."""
    counted, pool = _odds(state, party, action, calling), requirements.pool(state, party.groups)
    possible = (
        action.pay.cards <= requirements.cards_to_pay_with(state, party) - calling * CARDS_FOR_A_DIE
        and requirements.meets_demands(state, party, card, action)
        and all(requirements.count_in(pool, each.kinds) >= each.count for each in action.needs.holding)
    )
    return counted if possible else Odds(counted.rolls, 0, 0)


def after_calls(state: State, move: Move, legal: Iterable[Move]) -> dict[int, CallOdds]:
    """T8: return a refused action's odds for each number of dice that could open it.

    The dice count for the whole turn, so the action may also be on a card that stays in play.
    """
    calls = [call.source.slot for call in legal if call.verb is Verb.CALL]
    if not calls or move.verb is not Verb.ACT:
        return {}
    preview = preview_move(state, move)
    card, action = preview.card, preview.action
    if card is None or action is None:
        return {}
    party, found = acting_party(state, move, action), {}
    for dice in calls:
        odds = _odds_if_possible(state, party, card, action, dice)
        if odds.with_tools:
            paid = state.groups[party.leader].deck[: dice * CARDS_FOR_A_DIE + action.pay.cards]
            found[dice] = CallOdds(odds, sum(piece.card.back == RED for piece in paid))
    return found


def of_action(state: State, move: Move, action: Action) -> dict[int | None, Odds]:
    """Return an action's odds for the party as it is (key None), and with each group that could join.

    The result is empty if the action rolls no dice.
    """
    if not action.needs.dice:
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
    return {
        row: _odds_if_possible(state, party, card, action, calling)
        for row in actions.rows(card, When.REVEAL)
        if (action := card.actions[row]).needs.dice or (calling and action.needs.abilities)
    }
