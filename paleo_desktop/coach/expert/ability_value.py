"""What one more point of an ability would open, among all the cards that may yet come."""

from collections import defaultdict

from paleo_desktop.coach.expert import base_values
from paleo_desktop.coach.expert.base_values import ActionFacts
from paleo_desktop.coach.expert.valuation import Prices
from paleo_desktop.coach.expert.victory_routes import FADING, Circulating, Route
from paleo_desktop.model.cards import ABILITIES, Abilities, Then, When

NEARER = (0.04, 0.55, 0.32, 0.2, 0.12, 0.07)  # of a stake, for narrowing a gap of this size by one
MET = 0.5  # the chance of meeting a card on any one day
FOR_GOALS = 0.58
FOR_THE_REST = 0.67
UNFORESEEN = 0.3  # a day, for the secrets and the ideas that are not yet known
ALONE = (0.3, 0.6)  # how much it matters to need no help: for a goal, and for the rest
ONE_USE = (0.8, 0.2)  # a tool that is spent, against one that lasts


class AbilityValues:
    def __init__(self, prices: Prices, circulating: Circulating, routes: list[Route], together: Abilities):
        self._prices, self._together = prices, together
        # By ability: what is at stake on reaching each figure, for the goals and for the rest.
        self._stakes: list[tuple[dict[int, float], dict[int, float]]] = [
            (defaultdict(float), defaultdict(float)) for _ in ABILITIES
        ]
        self._known: dict[tuple[int, int, int], tuple[float, float]] = {}
        for route in routes:
            if route.row.ways:
                stake = FOR_GOALS * route.prize * FADING ** (0.4 * (route.errands + route.fetching))
                self._note(route.row, route.way, stake, 0)
        meetings = MET * prices.days
        state = prices.state
        at_hand = [(piece.card, 2.0, 0.0, False) for piece in state.missions + state.waiting]
        for card, present, _, _ in circulating + at_hand:
            for row in base_values.rows(card):
                if row.ways and row.edge and not row.goal:
                    times = present * meetings
                    if row.action.then is Then.REMOVE:
                        times = min(times, 0.8)
                    stake = FOR_THE_REST * row.edge * times * (0.7 if row.when is When.HELP else 1.0)
                    self._note(row, self._nearest(row), stake, 1)

    def _nearest(self, row: ActionFacts) -> Abilities:
        if len(row.ways) == 1:
            return row.ways[0]
        return min(row.ways, key=lambda way: sum(self._together.short_of(way)))

    def _note(self, row: ActionFacts, way: Abilities, stake: float, table: int) -> None:
        short, dice = self._together.short_of(way), row.action.needs.dice
        for index, need in enumerate(way):
            if need or dice:
                stakes = self._stakes[index][table]
                share = stake * FADING ** (sum(short) - short[index])
                if need:
                    stakes[need] += share * 0.75**dice
                if dice:
                    stakes[need + 1] += share * 0.2 * dice
                    stakes[need + 2] += share * 0.2 * dice

    def _parts(self, group: int, index: int, more: int) -> tuple[float, float]:
        if (key := (group, index, more)) not in self._known:
            groups = len(self._prices.abilities)
            own, shared = self._prices.abilities[group][index] + more, self._together[index] + more
            parts = [0.0, 0.0]
            for table, stakes in enumerate(self._stakes[index]):
                alone = ALONE[table] if groups > 1 else 1.0
                for need, stake in stakes.items():
                    if 0 <= need - own < len(NEARER):
                        parts[table] += stake * NEARER[need - own] * alone / groups**0.7
                    if 0 <= need - shared < len(NEARER):
                        parts[table] += stake * NEARER[need - shared] * (1 - alone)
            self._known[key] = parts[0], parts[1] + UNFORESEEN * self._prices.days
        return self._known[key]

    def lasting(self, group: int, index: int, more: int = 0) -> tuple[float, float]:
        """Of one more point, to the goals and to the rest, if the group had `more` than it has."""
        return self._parts(group, index, more)

    def once(self, group: int, index: int, more: int = 0) -> tuple[float, float]:
        goals, rest = self._parts(group, index, more)
        return goals * ONE_USE[0], rest * ONE_USE[1]
