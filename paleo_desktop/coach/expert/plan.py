"""Prices raised by what the nights will ask for, and by what the nearest victory tokens need."""

from collections import defaultdict

from paleo_desktop.coach.expert import base_values, health
from paleo_desktop.coach.expert.ability_value import MET, AbilityValues
from paleo_desktop.coach.expert.base_values import ActionFacts
from paleo_desktop.coach.expert.knowledge import Knowledge, cards_left
from paleo_desktop.coach.expert.night_forecast import deadly_cards
from paleo_desktop.coach.expert.reasons import ReasonKind
from paleo_desktop.coach.expert.supply_forecast import SupplyForecast
from paleo_desktop.coach.expert.valuation import SPARE, Prices
from paleo_desktop.coach.expert.victory_routes import Circulating, Routes
from paleo_desktop.model.cards import ABILITIES, RED, RESOURCES, Amount, Card, Then, Tool, When
from paleo_desktop.model.config import GOAL, Phase
from paleo_desktop.model.rules import requirements, tokens
from paleo_desktop.model.rules.damage import healths_of

USUAL = 0.9  # a resource that nothing is known to want
FOR_PARTS = 0.48  # how much of a tool's worth is put down to having its parts
FOR_A_KEY = 0.26  # likewise for a tool that an ordinary card asks for
SHIELD = 1.05  # preventing damage beats bearing it, since it can wait for the blow that would kill
THINNING = 1.0  # the weight of what a removed card would have brought on later days
APPETITE = 0.98
CROWDING = 0.34  # on a meal, for each by which the tribe already eats more than it finds
AT_HAND = 1.22  # a victory token that can be taken now, against one in prospect
HASTE = 0.03  # more for each that the tribe has, as there are fewer left to choose from
LOOKING = 0.15  # more for a secret, for each victory token to which no near way is known
BURDEN = 0.35  # how much of what a staying card costs is put down to having the tool that ends it
SHORT_NIGHT = 0.44  # the weight of what sleep would leave lacking tonight

Want = tuple[float, ReasonKind]


class Plan(Prices):
    def __init__(self, knowledge: Knowledge) -> None:
        super().__init__(knowledge.state)
        state, circulating = self.state, knowledge.circulating()
        together = requirements.abilities(state, self.tribe.groups)
        self.deadly, self.cards_left = deadly_cards(state), cards_left(state)
        self._routes = Routes(self, circulating, together)
        self.victory = base_values.VICTORY * AT_HAND * (1 + HASTE * (state.victory - 2))
        self.secret = base_values.SECRET * (1 + LOOKING * (self._routes.unknown - 2))
        self._talents = AbilityValues(self, circulating, self._routes.routes, together)
        self._larder = larder = SupplyForecast(self, circulating, together)
        self._bill, self._shortfall = larder.bill, larder.shortfall()
        self._river = sum(
            max((row.face for row in base_values.rows(each[0])), default=0.0)
            for each in circulating
            if each[3]
        )
        self._wound = self._usual_wound()
        self._known: dict[tuple[str, int, bool], float] = {}
        self._wants: dict[str, list[Want]] = defaultdict(list)  # the first token's is first
        for kind, premiums in larder.premiums().items():
            self._wants[kind] += [(premium, ReasonKind.FOR_THE_NIGHT) for premium in premiums]
        patience = 0.5 if state.phase is Phase.NIGHT else 1.0  # there is a new day to find them in
        for amount, premium in self._routes.wanted:
            self._want(amount, patience * premium, ReasonKind.FOR_VICTORY)
        self._want_keys(circulating)
        self._want_cures()
        self._settle()
        self._want_parts()
        self._settle()
        if state.phase is Phase.NIGHT:
            self._want_no_remaking()

    def _settle(self) -> None:
        self._known.clear()
        for wants in self._wants.values():
            wants.sort(reverse=True)

    def _want(self, amount: Amount, premium: float, purpose: ReasonKind) -> None:
        kind = amount.kinds[0]
        if len(amount.kinds) > 1:
            kind = max(amount.kinds, key=lambda kind: self.stock.get(kind, 0) - self._bill.get(kind, 0))
        self._wants[kind] += [(premium, purpose)] * amount.count

    def _want_keys(self, circulating: Circulating) -> None:
        """One tool of a kind serves whichever card asks for it first."""
        keys: dict[Amount, float] = defaultdict(float)
        for card, present, _, _ in circulating:
            for row in base_values.rows(card):
                if row.edge and not row.goal and not row.action.negative:
                    for amount in row.action.needs.holding:
                        keys[amount] += present * row.edge * MET * self.days * FOR_A_KEY
                    for amount in row.action.pay.tokens:
                        if amount.kinds[0] not in RESOURCES:
                            keys[amount] += present * row.edge * FOR_A_KEY / amount.count
        for amount, premium in keys.items():
            self._want(amount, premium, ReasonKind.TOKENS)

    def _want_cures(self) -> None:
        """What would rid a group of a card that harms it."""
        for group in self.state.groups:
            for piece in group.kept:
                burden = self.dread(piece.card) - base_values.staying(piece.card, self.days)
                for row in base_values.rows(piece.card) if burden > 0 else ():
                    if row.action.then in base_values.LEAVES and row.when is not When.NIGHT:
                        for amount in row.action.pay.tokens:
                            self._want(amount, BURDEN * burden / amount.count, ReasonKind.TOKENS)

    def _cheapest_recipes(self) -> dict[str, tuple[float, ActionFacts]]:
        """For each thing that the tribe is able to make: the price of its parts, and the recipe."""
        together = requirements.abilities(self.state, self.tribe.groups)
        cheapest: dict[str, tuple[float, ActionFacts]] = {}
        for row in self.recipes:
            made, parts = row.action.gain.tokens, row.action.pay.tokens
            if made and parts and (not row.ways or requirements.NONE in map(together.short_of, row.ways)):
                cost = sum(
                    self.token(part.kinds[0], self.stock.get(part.kinds[0], 0) - 1 - paid)
                    for part in parts
                    for paid in range(part.count)
                )
                kind = made[0].kinds[0]
                if kind not in cheapest or cost < cheapest[kind][0]:
                    cheapest[kind] = cost, row
        return cheapest

    def _want_no_remaking(self) -> None:
        """A tool that tomorrow night will ask for again is worth its parts and the work, at the least."""
        for kind, (parts, _) in self._cheapest_recipes().items():
            if self._bill.get(kind) and (lack := parts + base_values.CRAFT - self.token(kind, 0)) > 0:
                premium, purpose = self._wants[kind][0]
                self._wants[kind][0] = premium + lack, purpose
        self._settle()

    def _want_parts(self) -> None:
        wanted = []
        for kind, (_, row) in self._cheapest_recipes().items():
            parts = row.action.pay.tokens
            count = sum(part.count for part in parts)
            for more in range(min(tokens.supply(self.state, kind), 2)):
                worth = max(self.token(kind, self.stock.get(kind, 0) + more), *self.storing(kind)[more:], 0.0)
                if (premium := FOR_PARTS * 0.7**more * (worth / count - USUAL)) > 0:
                    wanted += [(part, premium) for part in parts]
        for part, premium in wanted:
            self._want(part, premium, ReasonKind.FOR_CRAFTING)

    def _usual_wound(self) -> float:
        """What one more point of health is worth to a group, on average."""
        total = 0.0
        for group in self.state.groups:
            if left := sorted(healths_of(group)):
                better = (*left[:-1], min(left[-1], health.MOST - 1) + 1)
                worse = (*left[:-1], better[-1] - 1)
                total += health.peril(worse, self.blows) - health.peril(better, self.blows)
        return health.SCRATCH + self.death * total / len(self.state.groups)

    def token(self, kind: str, held: int, for_goal: bool = False) -> float:
        if (known := self._known.get(key := (kind, held, for_goal))) is not None:
            return known
        held, wants = max(held, 0), self._wants[kind]
        if kind in RESOURCES:
            goals, worth = 0.0, USUAL * SPARE ** max(held - len(wants), 0)
        else:
            goals, worth = self._tool(self.state.kit.tools[kind], held)
        premium = wants[held][0] if held < len(wants) else 0.0
        if for_goal:
            others = [want for want, purpose in wants if purpose is not ReasonKind.FOR_VICTORY]
            goals, premium = 0.25 * goals, 0.25 * premium + 0.75 * sum(others[held : held + 1])
        if kind not in RESOURCES and not any(self.state.kit.tools[kind].gives):
            worth *= max(1 - premium / base_values.SKULL, 0.3)  # it can be used up in only one way
        self._known[key] = goals + worth + premium
        return self._known[key]

    def _tool(self, tool: Tool, held: int) -> tuple[float, float]:
        """For its effect alone: to the goals, and to all else."""
        goals = rest = 0.0
        talents, more = self._talents, held - self.stock.get(tool.name, 0)
        lots = []
        for index in range(len(ABILITIES)):
            for point in range(tool.gives[index]):
                at = more * tool.gives[index] + point
                best = max((talents.lasting(group, index, at) for group in self.tribe.groups), key=sum)
                goals, rest = goals + best[0], rest + best[1]
            if boost := tool.any_ability or tool.spend[index]:
                group = max(self.tribe.groups, key=lambda group: self.abilities[group][index])
                points = [talents.once(group, index, held * boost + point) for point in range(boost)]
                lots.append((sum(each[0] for each in points), sum(each[1] for each in points)))
        if lots:
            best = max(lots, key=sum)
            goals, rest = goals + best[0], rest + best[1] + 0.4 * len(lots)
        spare = 0.92 ** max(held - self._bill.get(tool.name, 0), 0)
        rest += self._wound * (SHIELD * tool.prevent + 0.4 * tool.heal + 2.2 * tool.ignore_danger) * spare
        if tool.river and held < len(self.state.groups):
            rest += max(self._river, 0.0) * 0.2 * min(self.days, 3.0) * 0.25**held
        return goals, max(rest, 0.3)

    def purpose(self, kind: str, held: int) -> tuple[ReasonKind, int]:
        held, wants, bill = max(held, 0), self._wants[kind], self._bill.get(kind, 0)
        if held < bill:
            return ReasonKind.FOR_THE_NIGHT, bill
        premium, purpose = wants[held] if held < len(wants) else (0.0, ReasonKind.TOKENS)
        if kind not in RESOURCES:
            goals, rest = self._tool(self.state.kit.tools[kind], held)
            if goals > max(premium, rest):
                return ReasonKind.FOR_VICTORY, bill
        return purpose if premium > 0.5 else ReasonKind.TOKENS, bill

    def storing(self, kind: str, card: Card | None = None) -> list[float]:
        if not self._routes.storing:
            return []
        places = [
            premium
            for home, amount, premium in self._routes.storing
            if kind in amount.kinds and (card is None or card.id == home.id)
            for _ in range(amount.count)
        ]
        return sorted(places, reverse=True)

    def ability(self, group: int, index: int, more: int = 0) -> float:
        return sum(self._talents.lasting(group, index, more))

    def mouth(self) -> float:
        tonight = self.token("food", self.stock["food"] - 1)
        usual_stock = max(self._bill["food"], (self._bill["food"] + self.stock["food"]) // 2)
        later = self.token("food", usual_stock) + CROWDING * self._shortfall
        return APPETITE * (
            tonight + max(self.days - 1, 1.5 if self.state.victory < GOAL - 1 else 0.8) * later
        )

    def dread(self, card: Card) -> float:
        damage = self.deadly.get(card.id)
        return (
            max(self.skulls(1) + base_values.ABILITY - 0.5 * damage * base_values.DAMAGE, 0.0)
            if damage
            else 0.0
        )

    def sleeping(self, group: int) -> tuple[float, bool]:
        """A token is priced as if the whole day were still to bring others. Sleep ends that hope."""
        left, own = cards_left(self.state), len(self.state.groups[group].deck)
        if left == own and self._larder.tonight(self.stock, 0.0)[0] >= GOAL - self.state.skulls:
            return 0.0, True
        if not own:
            return 0.0, False
        awake, a_card_less, asleep = (self._tonight(left - gone) for gone in (0, 1, own))
        return SHORT_NIGHT * max(asleep - awake - own * (a_card_less - awake), 0.0), False

    def _tonight(self, cards: int) -> float:
        skulls, harms = self._larder.tonight(self.stock, cards / max(self.cards_left, 1))
        whole = int(skulls)
        return harms + self.skulls(whole) + (skulls - whole) * (self.skulls(whole + 1) - self.skulls(whole))

    def crowd(self, group: int) -> float:
        sizes = [len(each.humans) for each in self.state.groups]
        return sum(
            prize / (need - sizes[group]) * (1.0 if sizes[group] == max(sizes) else 0.3)
            for need, prize in self._routes.crowds
            if need > max(sizes)
        )

    def step(self, row: ActionFacts) -> float:
        return self._routes.step(row)

    def _scarcity(self) -> float:
        """A way to victory matters more when few are left to spare."""
        return self.pressure * 0.8 + 3.0 / (1 + max(self._routes.slack - 1, 0.0)) ** 2

    def keeping(self, card: Card) -> float:
        return self._routes.named.get(card.id, 0.0) * 1.5 * self._scarcity()

    def losing(self, row: ActionFacts) -> float:
        assert row.card is not None
        card, later = row.card, self.days - 0.8
        if row.goal or self.step(row):
            cost = 0.0
        else:
            prize = max(self._routes.prize(other) for other in base_values.rows(card))
            cost = max(prize * self._scarcity(), self.keeping(card))
        if card.danger:
            return cost - later * (1.1 if card.back == RED else 1.4)
        if row.goal:
            return cost
        again = max(
            (
                other.face
                for other in base_values.rows(card)
                if other.action.then is not Then.REMOVE and other.when is When.REVEAL
            ),
            default=0.0,
        )
        return cost + THINNING * later * (0.4 + 0.3 * max(again, 0.0) + 0.05 * max(row.face, 0.0))

    def idea(self, card: Card) -> float:
        best = 0.3
        for row in base_values.rows(card):
            worth = 0.5 * self._routes.prize(row) * self._scarcity() + 0.5 * row.face
            for amount in row.action.gain.tokens:
                kind = amount.kinds[0]
                held = self.stock.get(kind, 0)
                # What the night uses up, or may take away, will have to be made again.
                price = self.token(kind, 0 if kind in self._bill else held)
                worth += 0.5 * amount.count * (price - base_values.token(kind))
            best = max(best, worth)
        return best
