"""What an action is worth to a party, read from the card's data at given prices."""

from collections.abc import Iterable
from itertools import product

from ..model import damage, means, night, tokens
from ..model.cards import Abilities, Action, Amount, Card, Gain, Harm, Human, Then
from ..model.deal import GOAL
from ..model.spots import Spot
from ..model.state import State
from ..model.steps import Party
from .prices import GAME, SECRET, Prices, is_goal

FRAILTY = (0.0, 7.7, 4.9, 2.9, 1.3, 0.0)  # the cost of having so little health left
DREAM = 4.0
IDEA = 2.5
LOST_SOURCE = 1.5  # a harmless card that will not come round again
LOST_DANGER = 2.0
UPKEEP = 1.7  # of a new human, for each mouth that there is already
HUMAN = 15.0
AVERAGE_HUMAN = Human(3, Abilities(1, 0, 0))

Changes = dict[str, int]  # tokens gained and paid so far in the action being weighed


def frailty(health_left: int) -> float:
    return FRAILTY[min(health_left, len(FRAILTY) - 1)]


class Appraisal:
    """It answers for one moment of one game, and remembers its answers."""

    def __init__(self, prices: Prices) -> None:
        self.prices = prices
        self.state: State = prices.state
        self._health = {spot: damage.health_left(self.state, spot) for spot, _ in damage.humans(self.state)}
        self._means: dict[tuple[int, ...], tuple[Abilities, means.Pool]] = {}
        self._damage: dict[tuple[tuple[int, ...], int], float] = {}

    def means_of(self, party: Party) -> tuple[Abilities, means.Pool]:
        if (groups := party.groups) not in self._means:
            self._means[groups] = means.abilities(self.state, groups), means.pool(self.state, groups)
        return self._means[groups]

    def next_token(self, kind: str, change: int = 0) -> float:
        return self.prices.token(kind, self.prices.stock.get(kind, 0) + change)

    def last_token(self, kind: str, change: int = 0) -> float:
        return self.next_token(kind, change - 1)

    def action(
        self, party: Party, card: Card | None, action: Action, changes: Changes | None = None
    ) -> float:
        """All but the cost in cards, whose worth depends on which they are."""
        changes = {} if changes is None else changes
        worth = -self._spending(party, action) - self._paying(party, action.pay.tokens, changes)
        worth += self._gaining(party, action.gain, changes) - self.harm(party, action.suffer)
        return worth + (self._moving(card, action) if card and action.then else 0.0)

    def _spending(self, party: Party, action: Action) -> float:
        """The tools that would go to make up a shortfall."""
        if not action.needs.abilities:
            return 0.0
        have, pool = self.means_of(party)
        short = min((have.short_of(way) for way in means.ways_to_meet(action.needs.abilities)), key=sum)
        cost = 0.0
        for index, gap in enumerate(short):
            if gap:
                offers = [
                    -(-gap // boost) * self.last_token(name)
                    for name, tool in self.state.kit.tools.items()
                    if pool.get(name) and (boost := tool.any_ability or tool.spend[index])
                ]
                cost += min(offers, default=0.0)
        return cost

    def _paying(self, party: Party, costs: Iterable[Amount], changes: Changes) -> float:
        pool, total = self.means_of(party)[1], 0.0
        for cost in costs:
            for _ in range(cost.count):
                held = [kind for kind in cost.kinds if pool.get(kind, 0) + changes.get(kind, 0) > 0]
                if held:
                    price, kind = min((self.last_token(kind, changes.get(kind, 0)), kind) for kind in held)
                    changes[kind] = changes.get(kind, 0) - 1
                    total += price
        return total

    def _taking(self, gains: Iterable[Amount], changes: Changes) -> float:
        total = 0.0
        for amount in gains:
            supply = {kind: tokens.supply(self.state, kind) for kind in amount.kinds}
            for _ in range(amount.count):
                left = [kind for kind in amount.kinds if supply[kind] > changes.get(kind, 0)]
                if left:
                    price, kind = max((self.next_token(kind, changes.get(kind, 0)), kind) for kind in left)
                    changes[kind] = changes.get(kind, 0) + 1
                    total += price
        return total

    def _gaining(self, party: Party, gain: Gain, changes: Changes) -> float:
        state, prices = self.state, self.prices
        worth = self._taking(gain.tokens, changes) + gain.victory * prices.victory
        if gain.human and state.human_deck:
            worth += gain.human * self.newcomer(AVERAGE_HUMAN, changes)
        if gain.dream and state.dream_deck:
            worth += gain.dream * DREAM
        if gain.idea and state.idea_deck:
            painting = sum(any(map(is_goal, piece.card.actions)) for piece in state.idea_deck)
            worth += gain.idea * (IDEA + SECRET * painting / len(state.idea_deck))
        if gain.secret and any(piece.card.number == gain.secret for piece in state.secrets):
            worth += SECRET
        if gain.craft:
            worth += self._crafting(party, gain.craft, changes)
        if gain.heal:
            worth += self._healing(party, gain.heal)
        return worth + min(gain.return_skull, state.skulls) * prices.skull * 0.85

    def _crafting(self, party: Party, count: int, changes: Changes) -> float:
        have, pool = self.means_of(party)
        total = 0.0
        for _ in range(count):
            left = {kind: pool.get(kind, 0) + changes.get(kind, 0) for kind in (*pool, *changes)}
            best, after = 0.0, changes
            for recipe in self.prices.recipes:
                if not recipe.gain.craft and self.within_reach(have, left, recipe):
                    trial = changes.copy()
                    if (worth := self.action(party, None, recipe, trial)) > best:
                        best, after = worth, trial
            if not best:
                break
            total, changes = total + best, after
        return total

    def within_reach(self, have: Abilities, pool: means.Pool, action: Action) -> bool:
        """A quick guess for looking ahead. Whether a move is legal is only ever asked of the model."""
        for cost in action.pay.tokens + action.needs.holding:
            if means.count_in(pool, cost.kinds) < cost.count:
                return False
        wanted = action.needs.abilities
        return not wanted or means.can_meet(self.state.kit, have, pool, means.ways_to_meet(wanted))

    def _moving(self, card: Card, action: Action) -> float:
        if action.then is Then.JOIN and card.human:
            return self.newcomer(card.human, {})
        if action.then is not Then.REMOVE or is_goal(action):
            return 0.0
        if any(map(is_goal, card.actions)):
            return -0.7 * SECRET
        return LOST_DANGER if card.danger else -LOST_SOURCE

    def newcomer(self, human: Human, changes: Changes) -> float:
        """More hands and more health, less tonight's meal and all the later ones."""
        hands = (sum(human.abilities) - 1) * min(self.prices.ability) + human.health - AVERAGE_HUMAN.health
        meal = self.last_token("food", changes.get("food", 0))
        return HUMAN + hands + self.prices.newcomer - UPKEEP * night.mouths(self.state) - meal

    def relief(self, human: Spot, healed: int = 0) -> float:
        """Of healing one more point."""
        health = self._health[human] + healed
        return frailty(health) - frailty(health + 1)

    def _healing(self, party: Party, count: int) -> float:
        points = [
            self.relief(spot, healed)
            for spot in self._health
            if spot.group in party.groups
            for healed in range(self.state.groups[spot.group].damage[spot.slot])
        ]
        return sum(sorted(points, reverse=True)[:count])

    def death(self, human: Spot) -> float:
        printed = self.state.groups[human.group].humans[human.slot].card.human or AVERAGE_HUMAN
        hands = sum(
            count * price for count, price in zip(printed.abilities, self.prices.ability, strict=True)
        )
        return self.skulls(1) + hands + FRAILTY[1] - frailty(self._health[human])

    def wound(self, human: Spot, amount: int) -> float:
        health = self._health[human]
        return self.death(human) if amount >= health else frailty(health - amount) - frailty(health)

    def damage(self, party: Party, amount: int) -> float:
        """At its cheapest: on the human who can best bear it, or prevented in part."""
        if amount <= 0:
            return 0.0
        if (key := (party.groups, amount)) not in self._damage:
            self._damage[key] = self._cheapest_damage(party, amount)
        return self._damage[key]

    def _cheapest_damage(self, party: Party, amount: int) -> float:
        pool = self.means_of(party)[1]
        shields = sorted(
            (self.last_token(name, -used) / tool.prevent, tool.prevent)
            for name, tool in self.state.kit.tools.items()
            if tool.prevent
            for used in range(pool.get(name, 0))
        )
        bearers = [spot for spot in self._health if spot.group in party.groups]
        best, spent = min((self.wound(spot, amount) for spot in bearers), default=0.0), 0.0
        for price, prevents in shields[:amount]:
            spent, amount = spent + price * prevents, max(amount - prevents, 0)
            best = min(best, spent + min((self.wound(spot, amount) for spot in bearers), default=0.0))
        return best

    def skulls(self, count: int) -> float:
        return GAME / 2 if self.state.skulls + count >= GOAL else count * self.prices.skull

    def harm(self, party: Party, harm: Harm) -> float:
        cost = self.damage(party, harm.damage) + (self.skulls(harm.skull) if harm.skull else 0.0)
        if harm.death:
            deaths = [self.death(spot) for spot in self._health if spot.group in party.groups]
            cost += harm.death * min(deaths, default=0.0)
        return cost

    def odds(self, party: Party, action: Action, against: int = 0, helping: int = 0) -> float:
        """The chance of meeting the requirements when so many dice add to them, or to the party."""
        have, pool = self.means_of(party)
        kit, ways = self.state.kit, means.ways_to_meet(action.needs.abilities)
        rolls = [means.shown_by(faces) for faces in product(kit.die, repeat=against or helping)]
        if against:
            met = (means.can_meet(kit, have, pool, [way.plus(roll) for way in ways]) for roll in rolls)
        else:
            met = (means.can_meet(kit, have.plus(roll), pool, ways) for roll in rolls)
        return sum(met) / len(rolls)
