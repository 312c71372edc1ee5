"""A and O4, O5: choosing an action, rolling for it, and the order of all that follows."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from attrs import evolve

from . import means, piles, tokens
from .cards import RED, RESOURCES, Abilities, Card, When
from .events import ActionBegun, Cause, DiceRolled
from .moves import Move, Offer, Verb
from .refusals import Refusal, Why
from .spots import Spot, Zone
from .state import State
from .steps import (
    Act,
    Commit,
    Craft,
    Death,
    DrawHuman,
    DrawIdea,
    Failed,
    GainTokens,
    Heal,
    MoveCard,
    Party,
    Score,
    ShareDream,
    Sources,
    Step,
    TakeDamage,
    TakeSkulls,
)


def rows(card: Card, when: When) -> list[int]:
    return [row for row, action in enumerate(card.actions) if action.when is when]


def move_to_act(group: int, spot: Spot, card: Card, row: int) -> Move:
    return _move_to_act(group, spot, card.title, row)


@lru_cache(maxsize=4096)
def _move_to_act(group: int, spot: Spot, title: str, row: int) -> Move:
    return Move(Verb.ACT, group, Spot(Zone.MARKER, group), spot.at_row(row), title)


def offers(state: State, party: Party, spot: Spot, card: Card, among: Iterable[int]) -> Iterator[Offer]:
    """A1, O4: one that cannot be completed may be chosen only if it is negative and no negative one can."""
    obstacles = {row: means.obstacle(state, party, card, card.actions[row]) for row in among}
    cornered = all(obstacle for row, obstacle in obstacles.items() if card.actions[row].negative)
    for row, obstacle in obstacles.items():
        if obstacle and card.actions[row].negative:
            obstacle = None if cornered else evolve(obstacle, other_negative=True)
        yield move_to_act(party.leader, spot, card, row), obstacle


def take(state: State, party: Party, row: Spot) -> None:
    piece = piles.piece_at(state, row)
    assert piece is not None
    action = piece.card.actions[row.row]
    in_part = action.negative and means.obstacle(state, party, piece.card, action) is not None
    begin(state, Act(party, action, row, piece.card, piece.handle, in_part))


def begin(state: State, act: Act, spent: Abilities = means.NONE) -> None:
    """A2: the dice come first, and each face adds to the requirements."""
    party, needs = act.party, act.action.needs
    state.events.append(ActionBegun(party.leader, party.groups, act.card, act.spot, act.in_part))
    wanted = (means.NONE,) if act.in_part else means.ways_to_meet(needs.abilities)
    rolls = needs.dice > 0 and not act.in_part
    if rolls:
        state.dice = state.roll(needs.dice)
        state.events.append(DiceRolled(state.dice, party.leader, called=False))
        wanted = tuple(way.plus(means.shown_by(state.dice)) for way in wanted)
    state.push(Commit(act, wanted, means.narrowest_first(act.action.pay.tokens), spent, rolls))


def pay_cards(state: State, party: Party, count: int) -> list[Step]:
    """A5, W2: each red back paid is 1 damage."""
    if not (count := min(count, means.cards_to_pay_with(state, party))):
        return []
    paid = piles.discard_from_deck(state, party.leader, count, Cause.PAID)
    red = sum(piece.card.back == RED for piece in paid)
    return [TakeDamage(party, red, Sources.EITHER)] if red else []


def _gains(act: Act, spent: Abilities) -> list[Step]:
    """R: in the order of the rules."""
    party, gain = act.party, act.action.gain
    # A choice comes after the fixed gains, or it could use up the supply that they are owed.
    amounts = sorted(
        means.narrowest_first(gain.tokens), key=lambda each: not RESOURCES.keys() >= {*each.kinds}
    )
    steps: list[Step] = [GainTokens(party, amount, party.groups, act.receiver) for amount in amounts]
    steps += [DrawHuman(party, party.groups) for _ in range(gain.human)]
    steps += [ShareDream(party) for _ in range(gain.dream)]
    steps += [DrawIdea(party) for _ in range(gain.idea)]
    if gain.craft:
        steps.append(Craft(party, gain.craft, spent))
    if gain.heal:
        steps.append(Heal(party, gain.heal))
    return [*steps, Score(act)]


def _harms(act: Act) -> list[Step]:
    harm = act.action.suffer
    steps: list[Step] = [TakeDamage(act.party, harm.damage, Sources.ONE)] if harm.damage else []
    steps += [Death(act.party) for _ in range(harm.death)]
    return [*steps, TakeSkulls(harm.skull)] if harm.skull else steps


def carry_out(state: State, act: Act, spent: Abilities) -> None:
    """A9: pay cards, take their damage, gain, suffer, move the card. O5: in part, only pay and suffer."""
    action = act.action
    if action.stored and act.card and not act.in_part:
        tokens.unstore(state, act.spot.whole_card, act.card, action.stored)
    steps = pay_cards(state, act.party, action.pay.cards)
    if not act.in_part:
        steps += _gains(act, spent)
    steps += _harms(act)
    if action.then and not act.in_part:
        steps.append(MoveCard(act.party, act.handle, action.then))
    if act.crafts_left:
        steps.append(Craft(act.party, act.crafts_left, spent))
    state.push(*steps)


def failed_offers(state: State, step: Failed) -> Iterator[Offer]:
    """A3: a negative action of the same timing, or else one from the card's face."""
    act, card = step.act, step.act.card
    assert card is not None
    for when in (act.action.when, When.REVEAL):
        if negative := [row for row in rows(card, when) if card.actions[row].negative]:
            if spot := piles.locate(state, act.handle):
                yield from offers(state, act.party, spot, card, negative)
            return


def suffer_failure(state: State, step: Failed, move: Move) -> None:
    take(state, step.act.party, move.target)


def outsider(party: Party, group: int) -> Refusal | None:
    return None if group in party.groups else Refusal(Why.NOT_IN_PARTY, group=group)
