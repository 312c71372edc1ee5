"""Values damage, death, healing and new humans.

One source of damage falls on one human, so a group's risk depends on how its health is spread, not on the
sum.
"""

from functools import lru_cache

from paleo_desktop.coach.expert.tool_spending import Groups
from paleo_desktop.coach.expert.valuation import Prices
from paleo_desktop.model.cards import Card
from paleo_desktop.model.rules.damage import healths_of
from paleo_desktop.model.spots import Spot

DAMAGE_SIZES = ((1, 0.5), (2, 0.32), (3, 0.18))  # each size of hit, and how common it is
HITS_TO_A_DEATH = 2.4  # This many hits kill a human who is drawn to replace a group's last.
MOST_DUE = 3  # Only this many of a night's hits on a group are placed one by one.
MAX_HEALTH = 6  # more health than this, or more humans, makes no difference

Healths = tuple[tuple[int, ...], ...]  # what each human of each group has left; 0 for the dead
WoundChoice = tuple[float, int, int]  # the cost of a wound, and the group and slot of the human who takes it


def expected_deaths(healths: tuple[int, ...], hits: float) -> float:
    """Return the deaths to expect, if about `hits` hits are still to come and each is placed well."""
    return _expected_deaths(tuple(sorted(min(health, MAX_HEALTH) for health in healths))[-MAX_HEALTH:], hits)


@lru_cache(maxsize=65536)
def _expected_deaths(healths: tuple[int, ...], hits: float) -> float:
    if not healths:
        return hits / HITS_TO_A_DEATH
    total = 0.0
    for size, share in DAMAGE_SIZES:
        outcomes = []
        for slot, health in enumerate(healths):
            others = healths[:slot] + healths[slot + 1 :]
            if health > size:
                outcomes.append(_expected_deaths(tuple(sorted((*others, health - size))), hits))
            else:
                outcomes.append(1 + _expected_deaths(others, hits))
        total += share * min(outcomes)
    return total * hits / (hits + 1)


def _deaths_after(healths: tuple[int, ...], due: tuple[int, ...], hits: float) -> float:
    """Return `expected_deaths` for a group that first takes the hits that are `due`, each placed well."""
    if not due or not healths:
        return len(due) + expected_deaths(healths, hits)
    outcomes = []
    for slot, health in enumerate(healths):
        left = (health - due[0],) if health > due[0] else ()
        outcomes.append(
            (not left) + _deaths_after(healths[:slot] + left + healths[slot + 1 :], due[1:MOST_DUE], hits)
        )
    return min(outcomes)


def mean_health_value(prices: Prices) -> float:
    """Return what one more point of health is worth to a group, on average."""
    total, groups = 0.0, prices.state.groups
    for group in groups:
        if left := sorted(healths_of(group)):
            better = (*left[:-1], min(left[-1], MAX_HEALTH - 1) + 1)
            worse = (*left[:-1], better[-1] - 1)
            total += expected_deaths(worse, prices.hits) - expected_deaths(better, prices.hits)
    return prices.weights.harmless_damage + prices.death * total / len(groups)


def with_health(healths: Healths, group: int, slot: int, health: int) -> Healths:
    own = healths[group]
    return (*healths[:group], (*own[:slot], health, *own[slot + 1 :]), *healths[group + 1 :])


class Injuries:
    """Prices changes to the humans' health in one state."""

    def __init__(self, prices: Prices, earlier: "Injuries | None" = None) -> None:
        """Reuse the caches of `earlier`, which must have the same humans and the same prices."""
        self._prices, self._state = prices, prices.state
        self._weights, self._base = prices.weights, prices.base
        self.healths: Healths = tuple([healths_of(group) for group in self._state.groups])
        self._costs: dict[tuple[Groups, int, bool, Healths, tuple[str, ...]], float] = {}
        self._risk_costs: dict[tuple[tuple[int, ...], ...], float] = earlier._risk_costs if earlier else {}
        self._losses: dict[tuple[int, int], tuple[float, float]] = earlier._losses if earlier else {}
        self._wound_choices: dict[tuple[int, tuple[int, ...], int, int], WoundChoice] = (
            earlier._wound_choices if earlier else {}
        )
        self._unknown_human_values: dict[Groups, float] = earlier._unknown_human_values if earlier else {}
        self._shields = [
            (name, tool.prevent)
            for name, tool in self._state.kit.tools.items()
            if tool.prevent and name in prices.stock
        ]

    def _risk_cost(self, group: int, healths: tuple[int, ...]) -> float:
        prices = self._prices
        if (key := (healths, due := prices.night_hits[group])) not in self._risk_costs:
            living = tuple(filter(None, healths))
            deaths = expected_deaths(living, prices.hits)
            if due:
                deaths += self._weights.night_damage * (_deaths_after(living, due, prices.hits) - deaths)
            self._risk_costs[key] = prices.death * deaths - self._weights.harmless_damage * sum(living)
        return self._risk_costs[key]

    def _health_change_cost(self, healths: Healths, group: int, slot: int, health: int) -> float:
        own = healths[group]
        return self._risk_cost(group, (*own[:slot], health, *own[slot + 1 :])) - self._risk_cost(group, own)

    def _loss_and_meals(self, group: int, slot: int) -> tuple[float, float]:
        """Return what the tribe loses if this human dies, and what it saves in meals."""
        if (group, slot) not in self._losses:
            prices, card = self._prices, self._state.groups[group].humans[slot].card
            loss = prices.keeping_value(card) + self._base.staying(card, prices.days)
            for index, count in enumerate(card.human.abilities if card.human else ()):
                points = [prices.ability_value(group, index, -1 - point) for point in range(count)]
                loss += self._weights.lost_human * sum(points)
            self._losses[group, slot] = loss, min(prices.feeding_cost(), self._weights.most_meals_saved)
        return self._losses[group, slot]

    def _dead(self, healths: Healths) -> int:
        return 0 if healths is self.healths else sum([own.count(0) for own in healths])

    def death(self, group: int, slot: int, healths: Healths | None = None) -> float:
        prices, healths = self._prices, healths or self.healths
        dead = self._dead(healths)
        loss, meals = self._loss_and_meals(group, slot)
        # The last human of a group is replaced, so only otherwise is there a mouth less to feed.
        loss -= self._weights.ability if len(healths[group]) - healths[group].count(0) == 1 else meals
        skull = prices.skulls(dead + 1) - prices.skulls(dead)
        return max(
            skull + loss + self._health_change_cost(healths, group, slot, 0),
            self._weights.least_death * skull,
        )

    def wound(self, group: int, slot: int, amount: int, healths: Healths | None = None) -> float:
        healths = healths or self.healths
        if amount >= (left := healths[group][slot]):
            return self.death(group, slot, healths)
        return self._health_change_cost(healths, group, slot, left - amount)

    def damage(
        self,
        groups: Groups,
        amount: int,
        divisible: bool = False,
        healths: Healths | None = None,
        used: tuple[str, ...] = (),
    ) -> float:
        """Return the least cost of `amount` damage, placed on the best human or prevented in part.

        `used` names the tools that are spent already.
        """
        if amount <= 0:
            return 0.0
        healths = healths or self.healths
        if (key := (groups, amount, divisible and amount > 1, healths, used)) not in self._costs:
            self._costs[key] = self._cheapest(*key)
        return self._costs[key]

    def _cheapest_wound(self, groups: Groups, amount: int, healths: Healths) -> WoundChoice | None:
        """Return the human on whom one hit of `amount` costs least, with that cost."""
        dead, best = self._dead(healths), None
        for group in groups:
            if any(own := healths[group]):
                if (key := (group, own, amount, dead)) not in self._wound_choices:
                    living = [slot for slot, left in enumerate(own) if left]
                    self._wound_choices[key] = min(
                        [(self.wound(group, slot, amount, healths), group, slot) for slot in living]
                    )
                if best is None or self._wound_choices[key] < best:
                    best = self._wound_choices[key]
        return best

    def _held(self, groups: Groups, tool: str) -> int:
        return sum([self._state.groups[group].tools.get(tool, 0) for group in groups])

    def _cheapest(
        self, groups: Groups, amount: int, divisible: bool, healths: Healths, used: tuple[str, ...]
    ) -> float:
        if (whole := self._cheapest_wound(groups, amount, healths)) is None:
            return amount * self._weights.damage
        costs = [whole[0]]
        if divisible and (first := self._cheapest_wound(groups, 1, healths)):
            cost, group, slot = first
            after = with_health(healths, group, slot, healths[group][slot] - 1)
            costs.append(cost + self.damage(groups, amount - 1, True, after, used))
        for name, prevents in self._shields:
            if self._held(groups, name) > (gone := used.count(name)):
                price = self._prices.token(name, self._prices.stock[name] - gone - 1)
                if price < costs[0]:
                    rest = self.damage(groups, amount - prevents, divisible, healths, (*used, name))
                    costs.append(price + rest)
        return min(costs)

    def kills(self, groups: Groups, amount: int, divisible: bool, healths: Healths | None = None) -> bool:
        """Return whether the damage kills someone, however it is placed and whatever tools are spent."""
        if amount <= 0:
            return False
        spare = [left - 1 for group in groups for left in (healths or self.healths)[group] if left]
        shields = sum([self._held(groups, name) * prevents for name, prevents in self._shields])
        return bool(spare) and amount > shields + (sum(spare) if divisible else max(spare))

    def after(self, groups: Groups, amount: int) -> Healths:
        """Return the healths after `amount` damage is placed a point at a time, as far as nobody dies."""
        healths = self.healths
        for _ in range(amount):
            bearers = [(g, slot) for g in groups for slot, left in enumerate(healths[g]) if left > 1]
            if bearers:
                _, group, slot = min((self.wound(*bearer, 1, healths), *bearer) for bearer in bearers)
                healths = with_health(healths, group, slot, healths[group][slot] - 1)
        return healths

    def cheapest_death(self, groups: Groups, count: int) -> float:
        deaths = [self.death(group, slot) for group in groups for slot in range(len(self.healths[group]))]
        more = self._prices.skulls(count) - self._prices.skulls(1) + (count - 1) * self._weights.ability
        return min(deaths) + more if deaths else 0.0

    def healing(self, groups: Groups, count: int, first: Spot | None = None) -> float:
        """Return the worth of healing up to `count` points, each where it does most good."""
        healths, total = self.healths, 0.0
        for point in range(count):
            hurt = [
                (-self._health_change_cost(healths, group, slot, healths[group][slot] + 1), group, slot)
                for group in groups
                for slot, taken in enumerate(self._state.groups[group].damage)
                if healths[group][slot] < self.healths[group][slot] + taken
                and (point or first is None or (group, slot) == (first.group, first.slot))
            ]
            if not hurt:
                break
            relief, group, slot = max(hurt)
            healths, total = with_health(healths, group, slot, healths[group][slot] + 1), total + relief
        return total

    def new_human_value(self, group: int, card: Card) -> float:
        """Return what this human's health, abilities and tools are worth to the group.

        Meals are not counted.
        """
        prices, own = self._prices, self.healths[group]
        if card.human is None:
            return 0.0
        worth = self._risk_cost(group, own) - self._risk_cost(group, (*own, card.human.health))
        for index, count in enumerate(card.human.abilities):
            for point in range(count):
                worth += prices.ability_value(group, index, point)
        for tools in card.human.tools:
            worth += tools.count * prices.token(tools.kinds[0], prices.stock.get(tools.kinds[0], 0))
        return worth + prices.group_size_value(group)

    def unknown_human_value(self, groups: Groups) -> float:
        """Return the mean of `new_human_value` over the humans who could be drawn."""
        if groups not in self._unknown_human_values:
            cards = sorted((piece.card for piece in self._state.human_deck), key=lambda card: card.id)
            worths = [max(self.new_human_value(group, card) for group in groups) for card in cards]
            self._unknown_human_values[groups] = sum(worths) / len(worths) if worths else 0.0
        return self._unknown_human_values[groups]
