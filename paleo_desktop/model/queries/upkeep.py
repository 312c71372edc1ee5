"""This module works out what tonight asks, option by option, for the table and the coach (N1 to N3)."""

from itertools import chain

from attrs import evolve

from paleo_desktop.model.amounts import RESOURCES, Amount
from paleo_desktop.model.cards import Action, When
from paleo_desktop.model.config import Phase
from paleo_desktop.model.rules import night, parties, requirements
from paleo_desktop.model.spots import TEAM, Spot
from paleo_desktop.model.state import Piece, State
from paleo_desktop.model.view import Due, NightCard, NightOption, Upkeep


def upkeep_of(state: State) -> Upkeep:
    cards = night_cards(state)
    mouths = 0 if state.phase is Phase.NIGHT else night.mouths(state)
    return Upkeep(mouths, cards, _bill(state, [card for card in cards if card.still_to_act]))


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
        for row in card.rows[When.NIGHT]
    )
    harmless = [option for option in options if not option.action.negative]
    billed = max(harmless, key=lambda option: option.demands_met, default=None)
    return NightCard(spot, card, party, options, billed, night.is_still_to_act(state, spot, piece))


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
