"""Estimates which tools an action's requirements would use up, and the odds of its dice.

Only the model says whether a move is legal.
"""

from collections import Counter
from functools import lru_cache
from itertools import product

from paleo_desktop.coach.expert.action_facts import ActionFacts
from paleo_desktop.coach.expert.valuation import Prices
from paleo_desktop.model.amounts import Abilities, Face
from paleo_desktop.model.rules import requirements

Groups = tuple[int, ...]
Ways = tuple[Abilities, ...]


@lru_cache(maxsize=64)
def rolls(die: tuple[Face, ...], dice: int) -> list[tuple[Abilities, float]]:
    """List the totals that `dice` dice may show, each with its chance."""
    counts = Counter(requirements.shown_by(faces) for faces in product(die, repeat=dice))
    return [(shown, count / len(die) ** dice) for shown, count in counts.items()]


class ToolSpending:
    """Prices the one-use tools that a party would spend to meet requirements."""

    def __init__(self, prices: Prices) -> None:
        self._prices, self._state = prices, prices.state
        self._abilities_and_tokens: dict[Groups, tuple[Abilities, requirements.Pool]] = {}
        self._shortfall_costs: dict[tuple[Groups, Abilities, bool, str], float | None] = {}
        self._attempts: dict[tuple[Groups, Ways, int, bool, Abilities], list[tuple[float, float]]] = {}
        self._boosters = [
            tool for tool in self._state.kit.tools.values() if tool.any_ability or any(tool.spend)
        ]

    def abilities_and_tokens(self, groups: Groups) -> tuple[Abilities, requirements.Pool]:
        if groups not in self._abilities_and_tokens:
            self._abilities_and_tokens[groups] = (
                requirements.abilities(self._state, groups),
                requirements.pool(self._state, groups),
            )
        return self._abilities_and_tokens[groups]

    def affords(self, groups: Groups, row: ActionFacts, changes: dict[str, int] | None = None) -> bool:
        pool = self.abilities_and_tokens(groups)[1]
        for cost in row.action.pay.tokens + row.action.needs.holding:
            held = 0
            for kind in cost.kinds:
                held += pool.get(kind, 0) + (changes.get(kind, 0) if changes else 0)
            if held < cost.count:
                return False
        return True

    def spending(
        self, groups: Groups, have: Abilities, ways: Ways, for_goal: bool, used: str = ""
    ) -> float | None:
        """Return the price of the tools that would make up the shortfall, or None if they cannot."""
        best = None
        for way in ways:
            if have[0] >= way[0] and have[1] >= way[1] and have[2] >= way[2]:
                return 0.0
            if (key := (groups, have.short_of(way), for_goal, used)) not in self._shortfall_costs:
                self._shortfall_costs[key] = self._shortfall_cost(*key)
            if (cost := self._shortfall_costs[key]) is not None and (best is None or cost < best):
                best = cost
        return best

    def _shortfall_cost(self, groups: Groups, short: Abilities, for_goal: bool, used: str) -> float | None:
        pool, prices = self.abilities_and_tokens(groups)[1], self._prices
        gone, total = {used: 1}, 0.0
        for index, gap in enumerate(short):
            while gap > 0:
                offers = []
                for tool in self._boosters:
                    boost, spent = tool.any_ability or tool.spend[index], gone.get(tool.name, 0)
                    if boost and pool.get(tool.name, 0) > spent:
                        price = prices.token(tool.name, prices.stock[tool.name] - spent - 1, for_goal)
                        # A tool for any ability is kept for last, as another gap may need it.
                        offers.append((tool.any_ability, price / min(boost, gap), price, boost, tool.name))
                if not offers:
                    return None
                _, _, price, boost, name = min(offers)
                gone[name], total, gap = gone.get(name, 0) + 1, total + price, gap - boost
        return total

    def attempts(
        self, groups: Groups, row: ActionFacts, extra: Abilities = requirements.NONE
    ) -> list[tuple[float, float]]:
        """List the outcomes in which the requirements are met, as (chance, price of the tools spent)."""
        dice = row.action.needs.dice
        if (key := (groups, row.ways, dice, row.goal, extra)) not in self._attempts:
            have = self.abilities_and_tokens(groups)[0].plus(extra)
            printed = self.spending(groups, have, row.ways, row.goal)
            chances: dict[float, float] = {}
            if printed is not None and not dice:
                chances[printed] = 1.0
            elif printed is not None:
                for shown, chance in rolls(self._state.kit.die, dice):
                    if (cost := self.spending(groups, have.plus(shown, -1), row.ways, row.goal)) is not None:
                        chances[cost] = chances.get(cost, 0.0) + chance
            self._attempts[key] = [(chance, cost) for cost, chance in chances.items()]
        return self._attempts[key]
