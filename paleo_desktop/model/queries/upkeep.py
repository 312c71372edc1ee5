"""This module works out what tonight asks, option by option, for the table and the coach (N1 to N3)."""

from functools import lru_cache
from itertools import chain

from attrs import evolve, field, frozen

from paleo_desktop.model.amounts import RESOURCES, Amount
from paleo_desktop.model.cards import Action, When
from paleo_desktop.model.config import Phase
from paleo_desktop.model.queries import nightfall
from paleo_desktop.model.rules import card_states, night, parties, requirements
from paleo_desktop.model.spots import TEAM, Spot
from paleo_desktop.model.state import Piece, State
from paleo_desktop.model.steps import Party
from paleo_desktop.model.view import NO_PINS, Due, NightCard, NightOption, Outlook, Pins, Upkeep


@frozen
class _Evening:
    """An evening is all that the night depends on. Most moves leave it as it was."""

    phase: Phase
    skulls: int
    unfed: int
    tokens: tuple[int, ...]  # The state has no hash, so these tell most evenings apart.
    fed: State = field(hash=False)
    pins: Pins = field(hash=False)
    known: State = field(eq=False)


def upkeep_of(state: State, pins: Pins = NO_PINS) -> Upkeep:
    fed, unfed = nightfall.at_nightfall(state), night.unfed(state)
    evening = _Evening(state.phase, state.skulls, unfed, tuple(fed.storage.values()), fed, dict(pins), state)
    cards, outlook, without_pins = _tonight(evening)
    mouths = 0 if state.phase is Phase.NIGHT else night.mouths(state)
    bill = _bill(state, [card for card in cards if card.still_to_act])
    return Upkeep(mouths, cards, bill, outlook, without_pins)


@lru_cache(maxsize=32)
def _tonight(evening: _Evening) -> tuple[tuple[NightCard, ...], Outlook, Outlook | None]:
    """Return the night's cards, the outlook, and a better outlook if the pins keep the tribe from one."""
    state, fed, pins = evening.known, evening.fed, evening.pins
    outlook = Outlook() if state.phase is Phase.OVER else nightfall.outlook(state, fed, pins)
    taken = dict(outlook.taken)
    cards = tuple(
        _with_choices(fed, _night_card(fed, spot, piece), taken.get(piece.handle), pins.get(piece.card.id))
        for spot, piece in night.night_cards(fed)
    )
    pinned = not outlook.is_safe and any(card.pinned for card in cards)
    free = nightfall.outlook(state, fed, NO_PINS) if pinned else outlook
    return cards, outlook, free if free.skulls < outlook.skulls else None


def night_cards(state: State) -> tuple[NightCard, ...]:
    """Return every card in play that has night actions, with what each of them would take."""
    return tuple(_night_card(state, spot, piece) for spot, piece in night.night_cards(state))


def _night_card(state: State, spot: Spot, piece: Piece) -> NightCard:
    card, party = piece.card, parties.night_party(state, spot)
    options = tuple(
        NightOption(
            row,
            action := card.actions[row],
            requirements.check_action(state, party, card, action),
            requirements.meets_demands(state, party, card, action),
        )
        for row in card_states.rows_that_count(state, card, card.rows[When.NIGHT])
    )
    return NightCard(spot, piece.handle, card, party, options, night.is_still_to_act(state, spot, piece))


def _distance(state: State, party: Party, option: NightOption) -> tuple[bool, int]:
    """Return how far the party is from an option: by its demands, and then by tokens and ability points."""
    action, tokens = option.action, requirements.pool(state, party.groups)
    amounts = action.pay.tokens + action.needs.holding
    missing = sum(max(each.count - requirements.count_in(tokens, each.kinds), 0) for each in amounts)
    have = requirements.abilities(state, party.groups)
    return not option.demands_met, missing + min(sum(have.short_of(way)) for way in action.wanted)


def _with_choices(state: State, card: NightCard, taken: int | None, pinned: int | None) -> NightCard:
    """Return the card with the option that the outlook takes, and the one that the bill follows."""
    by_row = {option.row: option for option in card.options}
    goals = [option for option in card.options if not option.action.negative]
    billed = next((option for option in goals if option.row == taken or len(goals) == 1), None) or min(
        goals, key=lambda option: _distance(state, card.party, option), default=None
    )
    return evolve(
        card,
        taken=None if taken is None else by_row.get(taken),
        billed=billed if pinned is None else by_row.get(pinned, billed),
        pinned=pinned in by_row,
    )


def _tokens_for_actions(name: str, asked: list[Action], later: int = 0) -> int:
    """A7: return the fewest such tokens that cover these actions in the best order, and leave `later`.

    What is paid adds up. What must only be held serves every action, and may be paid afterwards.
    """

    def count(amounts: tuple[Amount, ...]) -> list[int]:
        return [amount.count for amount in amounts if amount.name == name]

    figures = [(max(count(each.needs.holding), default=0), sum(count(each.pay.tokens))) for each in asked]
    for held, paid in sorted(figures, key=lambda each: each[0] - each[1]):  # The last to act comes first.
        later = max(held, paid + later)
    return later


def _tokens_for_the_night(amount: Amount, asked: dict[int, list[Action]]) -> int:
    """N2, N3: return how many such tokens the night's actions need, which `asked` lists by group.

    The missions act first, and then each group, with the common storage but its own tools.
    """
    own = [actions for group, actions in asked.items() if group != TEAM]
    if RESOURCES.keys() >= {*amount.kinds}:
        own = [list(chain(*own))]
    return _tokens_for_actions(
        amount.name, asked.get(TEAM, []), sum(_tokens_for_actions(amount.name, actions) for actions in own)
    )


def _bill(state: State, cards: list[NightCard]) -> tuple[Due, ...]:
    """Add up the meal and the billed option of each card."""
    food = Amount(("food",), night.mouths(state))
    meal = {} if state.phase is Phase.NIGHT else {food.name: food}
    asked: dict[int, list[Action]] = {}
    named = dict(meal)
    for card in cards:
        if card.billed:
            action = card.billed.action
            asked.setdefault(card.spot.group, []).append(action)
            named |= {amount.name: amount for amount in action.pay.tokens + action.needs.holding}
    paid = {*meal, *(cost.name for action in chain(*asked.values()) for cost in action.pay.tokens)}
    stock = requirements.pool(state, range(len(state.groups)))
    lines = {}
    for name, amount in sorted(named.items(), key=lambda each: len(each[1].kinds)):
        count = (food.count if name in meal else 0) + _tokens_for_the_night(amount, asked)
        has = requirements.count_in(stock, amount.kinds)
        lines[name] = Due(evolve(amount, count=count), has, name not in paid)
        for kind in amount.kinds if name in paid else ():  # No token may be counted on two lines.
            claimed = min(stock.get(kind, 0), count)
            stock[kind], count = stock.get(kind, 0) - claimed, count - claimed
    return tuple(lines[name] for name in named)
