"""Raises the base prices by what the nights will ask for, and by what the nearest victory tokens need."""

from collections import defaultdict
from operator import itemgetter

from paleo_desktop.coach.expert import injuries
from paleo_desktop.coach.expert.ability_value import AbilityValues
from paleo_desktop.coach.expert.action_facts import LEAVES, ActionFacts, rows
from paleo_desktop.coach.expert.knowledge import Knowledge, cards_left
from paleo_desktop.coach.expert.night_forecast import NightForecast, deadly_cards
from paleo_desktop.coach.expert.reasons import ReasonKind
from paleo_desktop.coach.expert.supply_forecast import SupplyForecast
from paleo_desktop.coach.expert.valuation import Prices
from paleo_desktop.coach.expert.victory_routes import CirculatingCards, Route, Routes
from paleo_desktop.coach.expert.weights import Weights
from paleo_desktop.coach.expert.wishes import NO_WISHES, Wishes
from paleo_desktop.model.amounts import ABILITIES, RESOURCES, Amount
from paleo_desktop.model.cards import RED, Card, Then, Tool, When
from paleo_desktop.model.config import GOAL, Phase
from paleo_desktop.model.rules import requirements, tokens
from paleo_desktop.model.rules.damage import healths_of

Want = tuple[float, ReasonKind, Route | str | None]  # a premium, and the route or the tool that it is for
_BY_PREMIUM = itemgetter(0, 1)


class Plan(Prices):
    """Prices that look ahead. Each token that the tribe is known to need carries a premium."""

    def __init__(self, knowledge: Knowledge, weights: Weights, wishes: Wishes) -> None:
        super().__init__(knowledge.state, weights)
        state, circulating = self.state, knowledge.circulating()
        together = requirements.abilities(state, self.tribe.groups)
        self.deadly, self.cards_left = deadly_cards(state), cards_left(state)
        night = NightForecast(self, together)
        self.night_hits = night.hits
        self.hurry += weights.hurry_a_lost_cause * night.lost_causes
        self._routes = Routes(self, circulating, together, wishes.goals)
        self._wishes, self.routes = wishes, self._routes.routes
        self.victory *= self.hurry * weights.available_victory * (1 + weights.victory_growth * state.victory)
        self.secret *= (
            self.hurry * weights.available_secret * (1 + weights.secret_growth * self._routes.unknown)
        )
        self._ability_values = AbilityValues(self, circulating, self._routes.routes, together)
        self._supplies = supplies = SupplyForecast(self, circulating, together, night.needs)
        self._bill, self._shortfall = supplies.bill, supplies.shortfall()
        self._river_value = sum(
            max((self.base.worth(row) for row in rows(each[0])), default=0.0)
            for each in circulating
            if each[3]
        )
        self._health_value = self._mean_health_value()
        self._token_prices: dict[tuple[str, int, bool], float] = {}
        self._wants: dict[str, list[Want]] = defaultdict(list)  # Index n is the premium on token n + 1.
        for kind, premiums in supplies.premiums().items():
            self._wants[kind] += [(premium, ReasonKind.FOR_THE_NIGHT, None) for premium in premiums]
        patience = weights.night_patience if state.phase is Phase.NIGHT else 1.0
        for amount, premium, route in self._routes.wanted:
            self._want(amount, patience * premium, ReasonKind.FOR_VICTORY, route)
        self._want_required_tools(circulating)
        self._want_cures()
        self._sort_wants()
        self._want_parts(circulating)
        self._sort_wants()
        if state.phase is Phase.NIGHT:
            self._protect_night_tools()

    def _sort_wants(self) -> None:
        self._token_prices.clear()
        for wants in self._wants.values():
            wants.sort(key=_BY_PREMIUM, reverse=True)

    def _want(
        self, amount: Amount, premium: float, purpose: ReasonKind, wanted_by: Route | str | None = None
    ) -> None:
        kind = amount.kinds[0]
        if len(amount.kinds) > 1:
            kind = max(amount.kinds, key=lambda kind: self.stock.get(kind, 0) - self._bill.get(kind, 0))
        self._wants[kind] += [(premium, purpose, wanted_by)] * amount.count

    def _want_required_tools(self, circulating: CirculatingCards) -> None:
        """Add premiums for the tools that ordinary cards require.

        One tool serves whichever card comes first.
        """
        premiums: dict[Amount, float] = defaultdict(float)
        for card, present, _, _ in circulating:
            for row in rows(card):
                if self.base.advantage(row) and not row.goal and not row.action.negative:
                    for amount in row.action.needs.holding:
                        premiums[amount] += (
                            present
                            * self.base.advantage(row)
                            * self.weights.meeting_chance
                            * self.days
                            * self.weights.required_tool
                        )
                    for amount in row.action.pay.tokens:
                        if amount.kinds[0] not in RESOURCES:
                            premiums[amount] += (
                                present * self.base.advantage(row) * self.weights.required_tool / amount.count
                            )
        for amount, premium in premiums.items():
            self._want(amount, premium, ReasonKind.TOKENS)

    def _want_cures(self) -> None:
        """Add premiums for the tokens that would rid a group of a harmful card."""
        for group in self.state.groups:
            for piece in group.kept:
                burden = self.lethal_surcharge(piece.card) - self.base.staying(piece.card, self.days)
                for row in rows(piece.card) if burden > 0 else ():
                    if row.action.then in LEAVES and row.when is not When.NIGHT:
                        for amount in row.action.pay.tokens:
                            self._want(amount, self.weights.cure * burden / amount.count, ReasonKind.TOKENS)

    def _cheapest_recipes(self) -> dict[str, tuple[float, ActionFacts]]:
        """Return the cheapest recipe for each thing that the tribe can make, with the price of its parts."""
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

    def _protect_night_tools(self) -> None:
        """Price a tool that tomorrow night needs again at no less than the cost of making another."""
        for kind, (parts, _) in self._cheapest_recipes().items():
            if self._bill.get(kind) and (lack := parts + self.weights.craft - self.token(kind, 0)) > 0:
                premium, purpose, wanted_by = self._wants[kind][0]
                self._wants[kind][0] = premium + lack, purpose, wanted_by
        self._sort_wants()

    def _want_parts(self, circulating: CirculatingCards) -> None:
        """Add premiums for the parts of the tools that are worth making, or that only a card can make."""
        weights, wanted = self.weights, []
        sources = {kind: (1.0, row) for kind, (_, row) in self._cheapest_recipes().items()}
        for card, present, _, _ in circulating:
            for row in rows(card):
                made = row.action.gain.tokens[0].kinds[0] if row.action.gain.tokens else ""
                if self._bill.get(made) and made not in RESOURCES and row.action.pay.tokens:
                    sources.setdefault(made, (weights.card_parts * present, row))
        for kind, (chance, row) in sources.items():
            parts = row.action.pay.tokens
            count = sum(part.count for part in parts)
            for more in range(min(tokens.supply(self.state, kind), 2)):
                worth = max(
                    self.token(kind, self.stock.get(kind, 0) + more), *self.storing_values(kind)[more:], 0.0
                )
                share = chance * weights.parts * weights.second_parts**more
                if (premium := share * (worth / count - weights.resource)) > 0:
                    wanted += [(part, premium, kind) for part in parts]
        for part, premium, kind in wanted:
            self._want(part, premium, ReasonKind.FOR_CRAFTING, kind)

    def _mean_health_value(self) -> float:
        """Return what one more point of health is worth to a group, on average."""
        total = 0.0
        for group in self.state.groups:
            if left := sorted(healths_of(group)):
                better = (*left[:-1], min(left[-1], injuries.MAX_HEALTH - 1) + 1)
                worse = (*left[:-1], better[-1] - 1)
                total += injuries.expected_deaths(worse, self.hits) - injuries.expected_deaths(
                    better, self.hits
                )
        return self.weights.harmless_damage + self.death * total / len(self.state.groups)

    def token(self, kind: str, held: int, for_goal: bool = False) -> float:
        if (known := self._token_prices.get(key := (kind, held, for_goal))) is not None:
            return known
        held, wants = max(held, 0), self._wants[kind]
        if kind in RESOURCES:
            goals, worth = 0.0, self.weights.resource * self.weights.spare_token ** max(held - len(wants), 0)
        else:
            goals, worth = self._tool(self.state.kit.tools[kind], held)
        premium = wants[held][0] if held < len(wants) else 0.0
        if for_goal:
            others = [want for want, purpose, _ in wants if purpose is not ReasonKind.FOR_VICTORY]
            left = self.weights.spent_on_goal
            goals, premium = left * goals, left * premium + (1 - left) * sum(others[held : held + 1])
        if kind not in RESOURCES and not any(self.state.kit.tools[kind].gives):
            worth *= max(1 - premium / self.weights.skull, 0.3)  # it can be used up in only one way
        self._token_prices[key] = goals + worth + premium
        if self._wishes is not NO_WISHES and not for_goal:
            self._token_prices[key] += self._wishes.premium(kind, held < self.stock.get(kind, 0))
        return self._token_prices[key]

    def _tool(self, tool: Tool, held: int) -> tuple[float, float]:
        """Return the worth of the tool's effect, without premiums, to goals and to everything else."""
        goals = rest = 0.0
        ability_values, more = self._ability_values, held - self.stock.get(tool.name, 0)
        lots = []
        for index in range(len(ABILITIES)):
            for point in range(tool.gives[index]):
                at = more * tool.gives[index] + point
                best = max((ability_values.lasting(group, index, at) for group in self.tribe.groups), key=sum)
                goals, rest = goals + best[0], rest + best[1]
            if boost := tool.any_ability or tool.spend[index]:
                group = max(self.tribe.groups, key=lambda group: self.abilities[group][index])
                points = [ability_values.once(group, index, held * boost + point) for point in range(boost)]
                lots.append((sum(each[0] for each in points), sum(each[1] for each in points)))
        if lots:
            best = max(lots, key=sum)
            goals, rest = goals + best[0], rest + best[1] + self.weights.one_use_tool * len(lots)
        spare = self.weights.spare_tool ** max(held - self._bill.get(tool.name, 0), 0)
        rest += (
            self._health_value
            * (
                self.weights.prevention * tool.prevent
                + self.weights.healing_tool * tool.heal
                + self.weights.warding_tool * tool.ignore_danger
            )
            * spare
        )
        if tool.river and held < len(self.state.groups):
            rest += max(self._river_value, 0.0) * self.weights.raft * min(self.days, 3.0) * 0.25**held
        return goals, max(rest, 0.3)

    def purpose(self, kind: str, held: int) -> tuple[ReasonKind, int]:
        held, wants, bill = max(held, 0), self._wants[kind], self._bill.get(kind, 0)
        if held < bill:
            return ReasonKind.FOR_THE_NIGHT, bill
        premium, purpose = wants[held][:2] if held < len(wants) else (0.0, ReasonKind.TOKENS)
        if kind not in RESOURCES:
            goals, rest = self._tool(self.state.kit.tools[kind], held)
            if goals > max(premium, rest):
                return ReasonKind.FOR_VICTORY, bill
        return purpose if premium > 0.5 else ReasonKind.TOKENS, bill

    def wanted_by(self, kind: str, purpose: ReasonKind, held: range) -> Route | str | None:
        """Return the route or the tool for which one of these tokens is wanted."""
        wants = self._wants[kind][max(held.start, 0) : max(held.stop, 0)]
        return next((wanted_by for _, each, wanted_by in wants if each is purpose), None)

    def storing_values(self, kind: str, card: Card | None = None) -> list[float]:
        if not self._routes.storing:
            return []
        places = [
            premium
            for storing_card, amount, premium in self._routes.storing
            if kind in amount.kinds and (card is None or card.id == storing_card.id)
            for _ in range(amount.count)
        ]
        return sorted(places, reverse=True)

    def ability_value(self, group: int, index: int, more: int = 0) -> float:
        return sum(self._ability_values.lasting(group, index, more))

    def feeding_cost(self) -> float:
        tonight = self.token("food", self.stock["food"] - 1)
        usual_stock = max(self._bill["food"], (self._bill["food"] + self.stock["food"]) // 2)
        later = self.token("food", usual_stock) + self.weights.crowding * self._shortfall
        return self.weights.meal * (
            tonight
            + max(
                self.days - 1,
                self.weights.least_meals if self.state.victory < GOAL - 1 else self.weights.last_meals,
            )
            * later
        )

    def lethal_surcharge(self, card: Card) -> float:
        damage = self.deadly.get(card.id)
        return (
            self.weights.lethal_night
            * max(self.skulls(1) + self.weights.ability - 0.5 * damage * self.weights.damage, 0.0)
            if damage
            else 0.0
        )

    def sleep_cost(self, group: int) -> tuple[float, bool]:
        """Return the added risk to tonight's upkeep, and whether the game is then lost.

        Token prices assume that the rest of the day may bring more tokens, which sleep rules out.
        """
        left, own = cards_left(self.state), len(self.state.groups[group].deck)
        if left == own and self._supplies.tonight(self.stock, 0.0)[0] >= GOAL - self.state.skulls:
            return 0.0, True
        if not own:
            return 0.0, False
        awake, a_card_less, asleep = (self._night_cost(left - gone) for gone in (0, 1, own))
        return self.weights.short_night * max(asleep - awake - own * (a_card_less - awake), 0.0), False

    def _night_cost(self, cards: int) -> float:
        skulls, harms = self._supplies.tonight(self.stock, cards / max(self.cards_left, 1))
        whole = int(skulls)
        return harms + self.skulls(whole) + (skulls - whole) * (self.skulls(whole + 1) - self.skulls(whole))

    def group_size_value(self, group: int) -> float:
        sizes = [len(each.humans) for each in self.state.groups]
        return sum(
            prize / (need - sizes[group]) * (1.0 if sizes[group] == max(sizes) else 0.3)
            for need, prize in self._routes.group_size_prizes
            if need > max(sizes)
        )

    def step_value(self, row: ActionFacts) -> float:
        return self._routes.step_value(row)

    def _scarcity(self) -> float:
        """Return a weight for routes to victory, which is higher when few are left to spare."""
        return (
            self.pressure * self.weights.route_loss
            + self.weights.last_route_loss / (1 + max(self._routes.spare_routes - 1, 0.0)) ** 2
        )

    def keeping_value(self, card: Card) -> float:
        return self._routes.named.get(card.id, 0.0) * self.weights.keeping * self._scarcity()

    def removal_cost(self, row: ActionFacts) -> float:
        assert row.card is not None
        card, later = row.card, self.days - 0.8
        if row.goal or self.step_value(row):
            cost = 0.0
        else:
            prize = max(self._routes.prize(other) for other in rows(card))
            cost = max(prize * self._scarcity(), self.keeping_value(card))
        if card.danger:
            return cost - later * (
                self.weights.red_danger_gone if card.back == RED else self.weights.hidden_danger_gone
            )
        if row.goal:
            return cost
        again = max(
            (
                self.base.worth(other)
                for other in rows(card)
                if other.action.then is not Then.REMOVE and other.when is When.REVEAL
            ),
            default=0.0,
        )
        return cost + later * (self.weights.card_gone + self.weights.repeatable_gone * max(again, 0.0))

    def idea_value(self, card: Card) -> float:
        weights, best = self.weights, 0.3
        for row in rows(card):
            worth = weights.idea_goal * self._routes.prize(row) * self._scarcity()
            worth += weights.idea_tool * self.base.worth(row)
            for amount in row.action.gain.tokens:
                kind = amount.kinds[0]
                # What the night uses up will have to be made again each day.
                nightly = self._bill.get(kind) and kind not in RESOURCES
                price = self.token(kind, 0 if kind in self._bill else self.stock.get(kind, 0))
                weight = weights.idea_nightly * self.days if nightly else weights.idea_tool
                worth += weight * amount.count * (price - self.base.token(kind))
            best = max(best, worth)
        return best
