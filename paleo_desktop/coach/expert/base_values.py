"""Says what things are worth on an ordinary day, on a scale where a skull costs about 10."""

import math
from functools import lru_cache

from attrs import evolve

from paleo_desktop.model.amounts import RESOURCES, Amount, ways_to_meet
from paleo_desktop.model.cards import Action, Card, Then, Tool, When
from paleo_desktop.model.effects import Argument, Effect

SKULL = 9.0
VICTORY = 20.0
SECRET = 9.5
CARD = 1.2
DAMAGE = 2.4
DANGER = 4.5
DEATH = 13.0
HUMAN = 6.0
DREAM = 6.0
IDEA = 3.0
CRAFT = 3.0
ABILITY = 4.2
FOOD = 2.0
MATERIAL = 1.3
TOOL = 2.8

# The price of one point of each verb. A verb that is not in WEIGHED_IN_CONTEXT is always worth just this.
EFFECT_PRICES = {
    "human": HUMAN,
    "dream": DREAM,
    "idea": IDEA,
    "craft": CRAFT,
    "heal": 0.7 * DAMAGE,
    "return_skull": SKULL,
    "victory": VICTORY,
    "prevent": DAMAGE,
    "ignore_danger": DANGER,
    "secret": SECRET,
    "damage": -DAMAGE,
    "death": -DEATH,
    "skull": -SKULL,
}
# `action_value` and `single_moves` work out what these verbs are worth in the present state.
WEIGHED_IN_CONTEXT = frozenset(
    {"human", "dream", "idea", "craft", "heal", "return_skull", "victory", "prevent", "ignore_danger"}
    | {"secret", "damage", "death", "skull"}
)
_GOALS = ("victory", "secret")

STAYS = (Then.JOIN, Then.GROUP, Then.MISSION, Then.WAITING)
LEAVES = (Then.REMOVE, Then.DISCARD)


def token(kind: str) -> float:
    return FOOD if kind == "food" else MATERIAL if kind in RESOURCES else TOOL


def tool(printed: Tool) -> float:
    abilities = ABILITY * (sum(printed.gives) + 0.35 * (sum(printed.spend) + printed.any_ability))
    safety = DAMAGE * (printed.prevent + 0.6 * printed.heal) + DANGER * printed.ignore_danger
    return max(abilities + safety + ABILITY * printed.river, 1.0)


def price(amounts: tuple[Amount, ...]) -> float:
    return sum(amount.count * min(map(token, amount.kinds)) for amount in amounts)


def effect_value(effect: Effect, argument: int) -> float:
    points = argument if effect.argument is Argument.COUNT else 1
    # The parts seldom last for a second craft.
    return EFFECT_PRICES[effect.name] * (math.sqrt(points) if effect.name == "craft" else points)


def _at_base_value(effects: tuple[tuple[Effect, int], ...]) -> tuple[tuple[Effect, int], ...]:
    return tuple(each for each in effects if each[0].name not in WEIGHED_IN_CONTEXT)


def worth(action: Action) -> float:
    """Return the action's base value, leaving out victory tokens, secrets, and where the card goes."""
    total = sum(amount.count * max(map(token, amount.kinds)) for amount in action.gain.tokens)
    total += sum(effect_value(*each) for each in action.gains + action.harms if each[0].name not in _GOALS)
    return total - price(action.pay.tokens) - action.pay.cards * CARD


class ActionFacts:
    """An action, with the facts about it that do not depend on the state."""

    __slots__ = (
        "action",
        "advantage",
        "base_value",
        "card",
        "demands",
        "goal",
        "has_demands",
        "index",
        "plain_gains",
        "plain_harms",
        "ways",
        "when",
    )

    def __init__(self, action: Action, card: Card | None = None, index: int = -1) -> None:
        needs = action.needs
        self.action, self.card, self.index, self.when = action, card, index, action.when
        self.ways = ways_to_meet(needs.abilities) if needs.abilities or needs.dice else ()
        self.has_demands = bool(
            needs.humans or needs.holding or needs.card or needs.graveyard or action.stored
        )
        self.demands = Action(needs=evolve(needs, abilities=(), dice=0), stored=action.stored)
        self.goal = bool(action.gain.victory or action.gain.secret)
        self.plain_gains, self.plain_harms = _at_base_value(action.gains), _at_base_value(action.harms)
        self.base_value = worth(action)
        if card and card.danger and action.then is Then.REMOVE:
            self.base_value += DANGER
        self.advantage = 0.0  # how much better it is than what anybody could do with the card


@lru_cache(maxsize=4096)
def rows(card: Card) -> tuple[ActionFacts, ...]:
    made = tuple(ActionFacts(action, card, index) for index, action in enumerate(card.actions))
    for row in made:
        easy = [other.base_value for other in made if other.when is row.when and _is_easy(other)]
        if row.when is not When.NIGHT and not (card.danger and row.when is When.REVEAL):
            easy.append(0.0)
        row.advantage = max(row.base_value - max(easy, default=-DANGER), 0.0)
    return made


def _is_easy(row: ActionFacts) -> bool:
    paid = row.action.pay.tokens
    if row.action.negative:
        return not paid
    return not (row.ways or row.has_demands or any(cost.kinds[0] not in RESOURCES for cost in paid))


@lru_cache(maxsize=256)
def printed_recipe(recipe: Action) -> ActionFacts:
    return ActionFacts(recipe)


@lru_cache(maxsize=4096)
def staying(card: Card, days: float) -> float:
    """Return the worth of the card's free, help and night actions if it stays in play for `days`."""
    by_day, by_night = [0.0], []
    for row in rows(card):
        if row.when is When.NIGHT:
            if not row.has_demands:
                nights = 1 if row.action.then in LEAVES else days
                by_night.append(row.base_value * nights - (not row.action.negative))
        elif row.when in (When.FREE, When.HELP):
            uses = 0.7 if row.action.then in LEAVES else days * (1.0 if row.when is When.FREE else 0.6)
            by_day.append(uses * (row.base_value - price(row.action.stored) - CARD * (row.when is When.HELP)))
    # The cheapest night action cannot always be paid for.
    return max(by_day) + (0.5 * (max(by_night) + min(by_night)) if by_night else 0.0)
