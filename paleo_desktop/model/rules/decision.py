"""Naming the decision at hand, and tonight's bill."""

from itertools import chain

from attrs import evolve

from paleo_desktop.model import steps
from paleo_desktop.model.cards import RESOURCES, Action, Amount, Card, Needs, When
from paleo_desktop.model.config import Phase
from paleo_desktop.model.rules import card_options, night, payment, piles, requirements, turn
from paleo_desktop.model.spots import FOUND, TEAM
from paleo_desktop.model.state import State
from paleo_desktop.model.steps import Party
from paleo_desktop.model.view import Ask, Decision, Due


def _of_action(state: State, step: steps.Commit | steps.Failed) -> Decision:
    act = step.act
    base = Decision(Ask.FAILED, act.party.leader, act.party.groups, card=act.card, spot=act.spot)
    if isinstance(step, steps.Failed):
        return base
    if step.just_rolled or payment.shortfalls(state, step):
        ask = Ask.ROLLED if step.just_rolled else Ask.SPEND
        return evolve(base, ask=ask, have=payment.counted(state, step), wanted=step.wanted)
    return evolve(base, ask=Ask.PAY, amount=step.owed[0])


def _of_step(state: State, step: steps.Step) -> Decision:
    match step:
        case steps.Commit() | steps.Failed():
            return _of_action(state, step)
        case steps.GainTokens(party, amount):
            return Decision(Ask.GAIN, party.leader, party.groups, amount=amount)
        case steps.ShareHuman(party):
            return Decision(Ask.HUMAN, party.leader, party.groups, drawn=state.human_deck[0].face())
        case steps.ShareDream(party):
            return Decision(Ask.DREAM, party.leader, party.groups, drawn=state.dream_deck[0].back())
        case steps.MakeRoom(party):
            return Decision(Ask.MAKE_ROOM, party.leader, party.groups, drawn=state.idea_deck[0].face())
        case steps.Craft(party, left):
            return Decision(Ask.CRAFT, party.leader, party.groups, left)
        case steps.Heal(party, left):
            return Decision(Ask.HEAL, party.leader, party.groups, left)
        case steps.TakeDamage(party, count):
            return Decision(Ask.DAMAGE, party.leader, party.groups, count)
        case steps.Death(party):
            return Decision(Ask.DEATH, party.leader, party.groups)
        case steps.MoveCard(party, handle):
            spot = piles.locate(state, handle)
            piece = piles.piece_at(state, spot) if spot else None
            return Decision(
                Ask.JOIN, party.leader, party.groups, card=piece.card if piece else None, spot=spot
            )
    raise AssertionError(f"{step} asks nothing")


def decision(state: State) -> Decision:
    everyone = range(len(state.groups))
    if state.phase is Phase.OVER:
        return Decision(Ask.OVER)
    if state.pending:
        return _of_step(state, state.pending[-1])
    if found := state.found:
        return Decision(Ask.SECRET, found.party.leader, found.party.groups, card=found.piece.card, spot=FOUND)
    if state.phase is Phase.FEED:
        return Decision(Ask.FEED, count=night.mouths(state))
    if state.phase is Phase.NIGHT:
        due = night.due(state)
        owners = sorted({spot.group for spot, _ in due} - {TEAM})
        return Decision(Ask.NIGHT, party=tuple(owners), count=len(due))
    if state.phase is Phase.CHOOSE:
        return Decision(Ask.CHOOSE, party=tuple(turn.still_choosing(state)))
    deciding = tuple(index for index in everyone if card_options.has_option(state, index))
    return Decision(Ask.OPTIONS if deciding else Ask.END_TURN, party=deciding)


def _likeliest(state: State, group: int, card: Card) -> Action:
    """The first harmless night action, unless it demands a card that is not there and another does not."""
    party = Party.tribe(len(state.groups)) if group == TEAM else Party.alone(group)
    harmless = [each for each in card.actions if each.when is When.NIGHT and not each.negative]

    def lacks_a_card(action: Action) -> bool:
        needs = Needs(card=action.needs.card, graveyard=action.needs.graveyard)
        return requirements.check_action(state, party, card, Action(needs=needs)) is not None

    return min(harmless, key=lacks_a_card, default=Action())


def _enough(name: str, asked: list[Action], later: int = 0) -> int:
    """A7: the fewest such tokens that see these actions through, in the best order, and leave `later`.

    What is paid adds up. What must only be held serves every action, and may be paid afterwards.
    """

    def count(amounts: tuple[Amount, ...]) -> list[int]:
        return [amount.count for amount in amounts if amount.name == name]

    figures = [(max(count(each.needs.holding), default=0), sum(count(each.pay.tokens))) for each in asked]
    for held, paid in sorted(figures, key=lambda each: each[0] - each[1]):  # the last to act comes first
        later = max(held, paid + later)
    return later


def _tonight(amount: Amount, asked: dict[int, list[Action]]) -> int:
    """N2, N3: first the missions, then each group alone, with the common storage but its own tools."""
    own = [actions for group, actions in asked.items() if group != TEAM]
    if RESOURCES.keys() >= {*amount.kinds}:
        own = [list(chain(*own))]
    return _enough(amount.name, asked.get(TEAM, []), sum(_enough(amount.name, actions) for actions in own))


def bill(state: State) -> tuple[Due, ...]:
    """What the night still asks: the food, and the likeliest night action of each card."""
    cards = list(night.night_cards(state))
    food = Amount(("food",), night.mouths(state))
    meal = {food.name: food}
    if state.phase is Phase.NIGHT:
        meal = {}
        to_come = [(spot, piece) for spot, piece in cards if spot.group != TEAM and not state.missions_done]
        cards = night.due(state) + to_come
    asked: dict[int, list[Action]] = {}
    named = dict(meal)
    for spot, piece in cards:
        action = _likeliest(state, spot.group, piece.card)
        asked.setdefault(spot.group, []).append(action)
        named |= {amount.name: amount for amount in action.pay.tokens + action.needs.holding}
    paid = {*meal, *(cost.name for action in chain(*asked.values()) for cost in action.pay.tokens)}
    stock = requirements.pool(state, range(len(state.groups)))
    lines = {}
    for name, amount in sorted(named.items(), key=lambda each: len(each[1].kinds)):
        count = (food.count if name in meal else 0) + _tonight(amount, asked)
        lines[name] = Due(
            evolve(amount, count=count), requirements.count_in(stock, amount.kinds), name not in paid
        )
        for kind in amount.kinds if name in paid else ():  # so that no token is counted on two lines
            claimed = min(stock.get(kind, 0), count)
            stock[kind], count = stock.get(kind, 0) - claimed, count - claimed
    return tuple(lines[name] for name in named)
