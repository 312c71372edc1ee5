"""Finds the routes to victory tokens, how far off each is, and which tokens and cards they need."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from paleo_desktop.coach.expert import base_values
from paleo_desktop.coach.expert.base_values import ActionFacts
from paleo_desktop.coach.expert.valuation import Prices
from paleo_desktop.model.amounts import RESOURCES, Abilities, Amount
from paleo_desktop.model.cards import Card, Then, When
from paleo_desktop.model.config import GOAL
from paleo_desktop.model.rules import piles, requirements, tokens

DISTANCE_DISCOUNT = 0.66  # the share of a prize that is left after each obstacle before it
SPARE_ROUTE = 0.65  # the weight of each route beyond those needed to win, against the one before
URGENCY = 0.04
TOKENS_SHARE = 0.5  # how much of a prize is put down to having its tokens ready
STORING_SHARE = 0.82
STEP_SHARE = 0.6
REQUIRED_CARD_SHARE = 0.15  # the daily share of an action's worth that goes to the card it requires
NEARNESS = 0.3
TOMORROW = 0.65  # the weight of tokens for a card that will not come again today

CirculatingCards = list[tuple[Card, float, float, bool]]


class Route(NamedTuple):
    """An action that wins a victory token or a secret, or leads to one, and what stands in its way."""

    row: ActionFacts
    prize: float
    way: Abilities  # the nearest way to meet its requirements
    gap: int  # the ability points that are lacking
    obstacles: float  # the effort of meeting its other requirements
    missing_tokens: float  # the effort of getting the tokens that are lacking
    soon: float
    needs_raft: bool

    @property
    def distance(self) -> float:
        return self.gap + self.obstacles + self.missing_tokens


def _effort_per_token(amount: Amount) -> float:
    return 0.3 if amount.kinds[0] in RESOURCES else 0.7


class Routes:
    """Lists the routes of one state, and the premiums that they put on tokens, cards and group sizes."""

    def __init__(self, prices: Prices, circulating: CirculatingCards, together: Abilities) -> None:
        self._prices, self._together = prices, together
        self._state = state = prices.state
        self._staying = [piece.card for _, piece in piles.staying_cards(state, prices.tribe.groups)]
        self._in_groups = {piece.card.id for group in state.groups for piece in group.humans + group.kept}
        self._coming = {each[0].id for each in circulating}
        self._gone = {piece.card.id for piece in state.graveyard}
        self._largest = max(len(group.humans) for group in state.groups)
        self._rafts = [name for name, tool in state.kit.tools.items() if tool.river]
        self.wanted: list[tuple[Amount, float]] = []  # Each amount comes with its premium a token.
        self.storing: list[tuple[Card, Amount, float]] = []
        self.group_size_prizes: list[tuple[int, float]] = []  # (humans in one group, prize)
        self.named: dict[str, float] = defaultdict(float)  # the worth of having a card in play, by id
        self.buried: dict[str, float] = defaultdict(float)  # the worth of a Graveyard card, by tag
        self.routes = self._weighted(list(self._goals(circulating)))
        hidden = sum(any(row.goal for row in base_values.rows(piece.card)) for piece in state.idea_deck)
        self.spare_routes = len(self.routes) + 0.5 * hidden - (GOAL - state.victory)
        near = [
            DISTANCE_DISCOUNT ** (NEARNESS * each.distance)
            for each in self.routes
            if each.row.action.gain.victory
        ]
        self.unknown = max(GOAL - state.victory - sum(near, 0.0), 0.0)  # These have no near route.
        for route in self.routes:
            self._add_demands(route)
        self._add_required_cards(circulating)
        self.routes += self._steps(circulating)
        for route in self.routes:
            self._add_token_wants(route)
        self._add_other_stores()

    def prize(self, row: ActionFacts) -> float:
        gain = row.action.gain
        return gain.victory * base_values.VICTORY + base_values.SECRET * (gain.secret in self._prices.secrets)

    def _goals(self, circulating: CirculatingCards) -> Iterator[Route]:
        """Yield the nearest goal action of each card."""
        places = [(card, 1.0, 1.0, False, True) for card in self._staying]
        places += [(piece.card, 1.0, 0.7, False, True) for piece in self._state.workbench]
        places += [(*each, False) for each in circulating]
        for card, present, today, river, stays in places:
            routes = [
                self._route(
                    row, present * self.prize(row), today, river, not stays and row.when != When.REVEAL
                )
                for row in base_values.rows(card)
                if row.goal and self.prize(row) and not (stays and row.when is When.REVEAL)
            ]
            if routes:
                yield min(routes, key=lambda route: route.distance)

    def _route(
        self, row: ActionFacts, prize: float, today: float, river: bool, to_be_placed: bool = False
    ) -> Route:
        action, stock = row.action, self._prices.stock
        needs, have = action.needs, self._together
        way = min(row.ways, key=lambda way: sum(have.short_of(way)), default=requirements.NONE)
        obstacles = 0.5 * needs.dice + 1.0 * to_be_placed + 1.2 * max(needs.humans - self._largest, 0)
        if needs.card and needs.card not in self._in_groups:
            obstacles += 1.5 if needs.card in self._coming else 9.0 if self._named_card_is_lost(row) else 3.0
        obstacles += 0.6 * sum(map(self._missing_from_graveyard, needs.graveyard))
        missing_tokens = sum(
            _effort_per_token(cost) * max(cost.count - requirements.count_in(stock, cost.kinds), 0)
            for cost in action.pay.tokens + needs.holding
        )
        missing_tokens += sum(_effort_per_token(amount) * amount.count for amount in self._unstored(row))
        missing_tokens += 1.0 * (river and not requirements.count_in(stock, self._rafts))
        soon = TOMORROW + (1 - TOMORROW) * today
        return Route(row, prize, way, sum(have.short_of(way)), obstacles, missing_tokens, soon, river)

    def _named_card_is_lost(self, row: ActionFacts) -> bool:
        """Return whether the required card is in the Graveyard, or the tribe has chosen its rival instead."""
        others = base_values.rows(row.card) if row.card else ()
        return row.action.needs.card in self._gone or any(
            other.action.needs.card in self._in_groups for other in others
        )

    def _missing_from_graveyard(self, demand: Amount) -> int:
        buried = sum(any(tag in demand.kinds for tag in piece.card.tags) for piece in self._state.graveyard)
        return max(demand.count - buried, 0)

    def _unstored(self, row: ActionFacts) -> list[Amount]:
        if not (row.action.stored and row.card):
            return []
        filled = list(tokens.match(row.action.stored, self._state.stored.get(row.card.id, ())).values())
        return [
            Amount(amount.kinds, amount.count - filled.count(index))
            for index, amount in enumerate(row.action.stored)
        ]

    def _weighted(self, routes: list[Route]) -> list[Route]:
        """Scale the prizes.

        The nearest routes that would win count in full, and all count more near the end.
        """

        def remoteness(route: Route) -> tuple[float, str]:
            row = route.row
            waiting = 0.8 * (row.when is When.REVEAL) + 1.5 * (not row.action.gain.victory)
            return route.distance + waiting, row.card.id if row.card else ""

        needed, urgency = GOAL - self._state.victory, 1 + URGENCY * self._state.victory**2
        return [
            route._replace(prize=route.prize * urgency * max(SPARE_ROUTE ** max(rank - needed + 1, 0), 0.3))
            for rank, route in enumerate(sorted(routes, key=remoteness))
        ]

    def _add_demands(self, route: Route) -> None:
        needs, card = route.row.action.needs, route.row.card
        prize = STEP_SHARE * route.prize * DISTANCE_DISCOUNT ** (0.4 * route.gap)
        if needs.humans:
            self.group_size_prizes.append((needs.humans, prize))
        if needs.card:
            self.named[needs.card] = max(self.named[needs.card], prize)
        if card and route.row.when is not When.REVEAL:
            self.named[card.id] = max(self.named[card.id], prize)
        for demand in needs.graveyard:
            if left := self._missing_from_graveyard(demand):
                for tag in demand.kinds:
                    self.buried[tag] += prize / left**0.6

    def _add_required_cards(self, circulating: CirculatingCards) -> None:
        """Value each card that ordinary actions require, by the gains it opens and the dangers it averts."""
        for card, present, _, _ in circulating:
            for row in base_values.rows(card):
                if (key := row.action.needs.card) and not row.goal:
                    self.named[key] += present * row.advantage * REQUIRED_CARD_SHARE * self._prices.days

    def step_value(self, row: ActionFacts) -> float:
        if row.card is None:
            return 0.0
        if row.action.then is Then.REMOVE:
            return max((self.buried.get(tag, 0.0) for tag in row.card.tags), default=0.0)
        placing = row.action.then in base_values.STAYS and row.when is When.REVEAL
        return self.named.get(row.card.id, 0.0) if placing else 0.0

    def _steps(self, circulating: CirculatingCards) -> list[Route]:
        """Return routes for the actions that bring a goal nearer by where they put their card."""
        if not self.named and not self.buried:
            return []
        return [
            self._route(row, present * prize, today, river)
            for card, present, today, river in circulating
            if card.tags or card.id in self.named
            for row in base_values.rows(card)
            if not row.goal and (prize := self.step_value(row))
        ]

    def _add_token_wants(self, route: Route) -> None:
        action, card = route.row.action, route.row.card
        prize = route.prize * DISTANCE_DISCOUNT ** (0.7 * (route.gap + route.obstacles))
        costs = action.pay.tokens + action.needs.holding
        if route.needs_raft and self._rafts:
            costs += (Amount(tuple(self._rafts), 1),)
        stock = self._prices.stock
        lacking = [
            _effort_per_token(cost) * max(cost.count - requirements.count_in(stock, cost.kinds), 0)
            for cost in costs
        ]
        for cost, own in zip(costs, lacking, strict=True):
            # The fewer other things are lacking, the more hangs on this one.
            obstacles = 0.35 + _effort_per_token(cost) * cost.count + sum(lacking) - own
            self.wanted.append(
                (cost, TOKENS_SHARE * prize * route.soon * _effort_per_token(cost) / obstacles)
            )
        if card and action.stored and card in self._staying:
            self._add_stores(route.row, STORING_SHARE * route.prize * DISTANCE_DISCOUNT ** (0.3 * route.gap))

    def _add_stores(self, row: ActionFacts, prize: float) -> None:
        """Add premiums for the tokens to be stored on a card. Each counts more as the card fills up."""
        assert row.card is not None
        lacking = self._unstored(row)
        whole = sum(_effort_per_token(amount) * amount.count for amount in (*row.action.stored, *lacking)) / 2
        self.storing += [(row.card, amount, prize * _effort_per_token(amount) / whole) for amount in lacking]

    def _add_other_stores(self) -> None:
        for card in self._staying:
            for row in base_values.rows(card):
                if row.action.stored and not row.goal:
                    gone = (
                        base_values.staying(card, self._prices.days)
                        if row.action.then in base_values.LEAVES
                        else 0.0
                    )
                    self._add_stores(row, 0.8 * (max(row.base_value, row.advantage) - min(gone, 0.0)))
