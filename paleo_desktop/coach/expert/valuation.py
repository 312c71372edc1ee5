"""Gives the base prices of everything in one state. `plan` overrides them with prices that look ahead."""

from copy import copy
from functools import cached_property
from typing import Self

from paleo_desktop.coach.expert import base_values
from paleo_desktop.coach.expert.base_values import ActionFacts
from paleo_desktop.coach.expert.reasons import ReasonKind
from paleo_desktop.model.amounts import RESOURCES
from paleo_desktop.model.cards import Card
from paleo_desktop.model.config import GOAL
from paleo_desktop.model.rules import crafting, requirements
from paleo_desktop.model.state import State
from paleo_desktop.model.steps import Party

SKULLS = (9.0, 10.0, 12.0, 17.0, 55.0)  # the cost of the next skull, by how many the tribe has
PRESSURE = (0.0, 0.05, 0.2, 0.5, 1.2)  # the surcharge on risks, by how many skulls the tribe has
CAUTION = 1.0
LIFE_VALUE = 8.0
LOST_ABILITIES_WEIGHT = 0.4
SPARE = 0.85  # each token beyond all wants is worth this much of the one before
DAYS_A_TOKEN = 0.6
HITS_A_DAY = 0.88  # Each group takes this many hits a day in a game with two groups.


class Prices:
    """Says what tokens, skulls, abilities and cards are worth in one state, without looking ahead."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.tribe = Party.tribe(len(state.groups))
        self.stock = requirements.pool(state, self.tribe.groups)
        self.abilities = [requirements.abilities(state, (group,)) for group in self.tribe.groups]
        self.recipes = [
            base_values.rows(act.card)[act.spot.row] if act.card else base_values.printed_recipe(act.action)
            for act in crafting.recipes(state, self.tribe)
        ]
        self.secrets = {piece.card.number for piece in state.secrets}
        self.pressure = 1 + CAUTION * PRESSURE[min(state.skulls, GOAL - 1)]
        self.days = 0.6 + DAYS_A_TOKEN * max(GOAL - state.victory, 1)  # how long the game may yet last
        self.hits = round(HITS_A_DAY * (self.days + 1) * (2 / len(state.groups)) ** 0.6, 1)
        self.victory, self.secret = base_values.VICTORY, base_values.SECRET

    def with_stock_of(self, state: State) -> Self:
        """Return a copy for a later state of the same day, in which only tokens and damage have changed."""
        later = copy(self)
        later.state, later.stock = state, requirements.pool(state, self.tribe.groups)
        return later

    def skulls(self, count: int) -> float:
        """Return the cost of `count` more skulls."""
        return sum(SKULLS[self.state.skulls :][:count])

    def skulls_returned(self, count: int) -> float:
        return sum(SKULLS[: self.state.skulls][::-1][:count]) * (1 + 0.15 * self.state.skulls) * 0.85

    def token(self, kind: str, held: int, for_goal: bool = False) -> float:
        """Return the worth of one more token to a tribe that has `held` of the kind.

        With `for_goal` it is being spent on a goal, so the premium for saving it hardly counts.
        """
        usual = base_values.MATERIAL if kind in RESOURCES else base_values.tool(self.state.kit.tools[kind])
        return usual * max(SPARE ** max(held, 0), 0.5)

    def purpose(self, kind: str, held: int) -> tuple[ReasonKind, int]:
        """Return what that token is wanted for, and how many of its kind a night takes."""
        return ReasonKind.TOKENS, 0

    def storing_values(self, kind: str, card: Card | None = None) -> list[float]:
        """List the worth of each such token that could be stored on `card`, or on any card, best first."""
        return []

    def ability_value(self, group: int, index: int, more: int = 0) -> float:
        """Return what one more lasting point of ability `index` is worth to the group.

        The group is taken to have `more` points than it has now.
        """
        return base_values.ABILITY

    @cached_property
    def death(self) -> float:
        """The cost of a future death: the skull, and the abilities that are lost."""
        ability_losses = [
            sum(
                count * self.ability_value(index, ability, -1)
                for ability, count in enumerate(human.abilities)
            )
            for index, group in enumerate(self.state.groups)
            for piece in group.humans
            if (human := piece.card.human)
        ]
        return LIFE_VALUE * self.pressure + LOST_ABILITIES_WEIGHT * sum(ability_losses) / max(
            len(ability_losses), 1
        )

    def lethal_surcharge(self, card: Card) -> float:
        """Return what the card's damage costs tonight beyond its base value, because it would kill."""
        return 0.0

    def sleep_cost(self, group: int) -> tuple[float, bool]:
        """Return the risk that the group's sleep adds to tonight's upkeep, and whether it loses the game."""
        return 0.0, False

    def feeding_cost(self) -> float:
        """Return the cost of feeding one more human from now on."""
        return base_values.FOOD

    def group_size_value(self, group: int) -> float:
        """Return what one more human in the group is worth to the cards that require a large group."""
        return 0.0

    def step_value(self, row: ActionFacts) -> float:
        """Return how much the action advances a route to victory by where it puts its card."""
        return 0.0

    def keeping_value(self, card: Card) -> float:
        """Return what keeping a staying card or an idea is worth to the routes to victory."""
        return 0.0

    def removal_cost(self, row: ActionFacts) -> float:
        """Return the cost of the action's card leaving the game."""
        return 0.0

    def idea_value(self, card: Card) -> float:
        """Return the worth of having this idea on the Workbench."""
        return base_values.IDEA
