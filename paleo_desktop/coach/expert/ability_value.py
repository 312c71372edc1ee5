"""Values one more point of an ability by the actions that it would open on the cards still in the game."""

from collections import defaultdict

from paleo_desktop.coach.expert import base_values
from paleo_desktop.coach.expert.base_values import ActionFacts
from paleo_desktop.coach.expert.valuation import Prices
from paleo_desktop.coach.expert.victory_routes import DISTANCE_DISCOUNT, CirculatingCards, Route
from paleo_desktop.model.amounts import ABILITIES, Abilities
from paleo_desktop.model.cards import Then, When

# The share of an action's worth that one more point earns, by how many points the group now lacks.
GAP_SHARES = (0.04, 0.55, 0.32, 0.2, 0.12, 0.07)
MEETING_CHANCE = 0.5  # the chance of meeting a card on any one day
GOAL_WEIGHT = 0.58
OTHER_WEIGHT = 0.67
UNKNOWN_CARDS_A_DAY = 0.3  # what a point is worth each day to the secrets and ideas not yet seen
UNAIDED_WEIGHTS = (0.3, 0.6)  # how much it matters to need no help: for goals, and for other actions
ONE_USE_WEIGHTS = (0.8, 0.2)  # a spent tool's worth against a lasting one's: for goals, and for others


class AbilityValues:
    """Values ability points, separately for goals (victory tokens and secrets) and for other actions."""

    def __init__(
        self, prices: Prices, circulating: CirculatingCards, routes: list[Route], together: Abilities
    ):
        self._prices, self._together = prices, together
        # For each ability, two tables give the worth of reaching each total: for goals, and for the rest.
        self._stakes: list[tuple[dict[int, float], dict[int, float]]] = [
            (defaultdict(float), defaultdict(float)) for _ in ABILITIES
        ]
        self._cached: dict[tuple[int, int, int], tuple[float, float]] = {}
        for route in routes:
            if route.row.ways:
                stake = (
                    GOAL_WEIGHT
                    * route.prize
                    * DISTANCE_DISCOUNT ** (0.4 * (route.obstacles + route.missing_tokens))
                )
                self._add_stake(route.row, route.way, stake, 0)
        meetings = MEETING_CHANCE * prices.days
        state = prices.state
        at_hand = [(piece.card, 2.0, 0.0, False) for piece in state.missions + state.waiting]
        for card, present, _, _ in circulating + at_hand:
            for row in base_values.rows(card):
                if row.ways and row.advantage and not row.goal:
                    times = present * meetings
                    if row.action.then is Then.REMOVE:
                        times = min(times, 0.8)
                    stake = OTHER_WEIGHT * row.advantage * times * (0.7 if row.when is When.HELP else 1.0)
                    self._add_stake(row, self._nearest_way(row), stake, 1)

    def _nearest_way(self, row: ActionFacts) -> Abilities:
        if len(row.ways) == 1:
            return row.ways[0]
        return min(row.ways, key=lambda way: sum(self._together.short_of(way)))

    def _add_stake(self, row: ActionFacts, way: Abilities, stake: float, table: int) -> None:
        short, dice = self._together.short_of(way), row.action.needs.dice
        for index, need in enumerate(way):
            if need or dice:
                stakes = self._stakes[index][table]
                share = stake * DISTANCE_DISCOUNT ** (sum(short) - short[index])
                if need:
                    stakes[need] += share * 0.75**dice
                if dice:
                    stakes[need + 1] += share * 0.2 * dice
                    stakes[need + 2] += share * 0.2 * dice

    def _parts(self, group: int, index: int, more: int) -> tuple[float, float]:
        if (key := (group, index, more)) not in self._cached:
            groups = len(self._prices.abilities)
            own, shared = self._prices.abilities[group][index] + more, self._together[index] + more
            parts = [0.0, 0.0]
            for table, stakes in enumerate(self._stakes[index]):
                alone = UNAIDED_WEIGHTS[table] if groups > 1 else 1.0
                for need, stake in stakes.items():
                    if 0 <= need - own < len(GAP_SHARES):
                        parts[table] += stake * GAP_SHARES[need - own] * alone / groups**0.7
                    if 0 <= need - shared < len(GAP_SHARES):
                        parts[table] += stake * GAP_SHARES[need - shared] * (1 - alone)
            self._cached[key] = parts[0], parts[1] + UNKNOWN_CARDS_A_DAY * self._prices.days
        return self._cached[key]

    def lasting(self, group: int, index: int, more: int = 0) -> tuple[float, float]:
        """Return the worth of one more lasting point of ability `index`, to goals and to other actions.

        The group is taken to have `more` points than it has now.
        """
        return self._parts(group, index, more)

    def once(self, group: int, index: int, more: int = 0) -> tuple[float, float]:
        """Return the same pair as `lasting`, for a point that can be used only once."""
        goals, rest = self._parts(group, index, more)
        return goals * ONE_USE_WEIGHTS[0], rest * ONE_USE_WEIGHTS[1]
