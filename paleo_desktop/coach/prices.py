"""What tokens and abilities are worth, in units of about one card of a deck."""

from collections import defaultdict
from collections.abc import Iterator

from ..model import crafting, means, night
from ..model.cards import ABILITIES, RESOURCES, Action, Amount, Card, Tool, When
from ..model.deal import GOAL, Phase
from ..model.state import State
from ..model.steps import Party

VICTORY = 22.0
SECRET = 12.0
GAME = 200.0  # the fifth of either
SKULLS = (8.0, 9.0, 11.0, 15.0, 40.0)  # the next one, by how many there are
RESOURCE = 1.1
WOUND = 2.0
ABILITY = 2.2
SPARE = 0.85  # each token beyond all wants is worth this much of the one before
CARDS_PER_NEED = 3.5  # of the day that it takes to find one thing for the night
GOAL_TOKEN = 2.0
GOAL_ABILITY = 4.0
DEAREST_ABILITY = 6.0
GOALS_IN_MIND = 3


def cards_in_play(state: State) -> Iterator[Card]:
    """Every card that may yet offer an action."""
    piles = [state.face_up, state.face_down, state.missions, state.waiting, state.workbench]
    for group in state.groups:
        piles += [group.deck, group.kept, (group.lane,) if group.lane else ()]
    if state.found:
        piles.append((state.found.piece,))
    return (piece.card for pile in piles for piece in pile)


def is_goal(action: Action) -> bool:
    return bool(action.gain.victory or action.gain.secret)


class Prices:
    """Face values, which heed neither the night nor the way to victory."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.tribe = Party.tribe(len(state.groups))
        self.stock = means.pool(state, self.tribe.groups)
        self.recipes = [act.action for act in crafting.recipes(state, self.tribe)]
        self.skull = SKULLS[min(state.skulls, GOAL - 1)]
        self.victory = GAME if state.victory >= GOAL - 1 else VICTORY
        self.ability = [ABILITY] * len(ABILITIES)
        self.newcomer = 0.0  # what one more human is wanted for, apart from abilities
        self.wanted: dict[str, list[float]] = defaultdict(list)  # the first token's price first
        self._usual: dict[str, float] = {}

    def token(self, kind: str, held: int) -> float:
        """The worth of one more, to a tribe that has `held`."""
        if kind not in self._usual:
            self._usual[kind] = RESOURCE if kind in RESOURCES else self._tool(self.state.kit.tools[kind])
        usual, wanted = self._usual[kind], self.wanted[kind]
        if (held := max(held, 0)) < len(wanted):
            return usual + wanted[held]
        return usual * SPARE ** (held - len(wanted))

    def _tool(self, tool: Tool) -> float:
        lasting = sum(count * price for count, price in zip(tool.gives, self.ability, strict=True))
        once = sum(count * price for count, price in zip(tool.spend, self.ability, strict=True))
        once += tool.any_ability * max(self.ability)
        safety = WOUND * (tool.prevent + 0.8 * tool.heal + 2 * tool.ignore_danger)
        return max(1.4 * lasting + 0.55 * once + safety + 4.0 * tool.river, 1.0)


class PlannedPrices(Prices):
    """Prices raised by what tonight will ask for, and by what the nearest victory tokens need."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._want_for_the_night()
        self._want_for_victory()
        self.ability = [min(price, DEAREST_ABILITY) for price in self.ability]
        for prices in self.wanted.values():
            prices.sort(reverse=True)

    def _want(self, amount: Amount, premium: float, parts_too: bool = True) -> None:
        kind = max(amount.kinds, key=lambda kind: self.stock.get(kind, 0) - len(self.wanted[kind]))
        for _ in range(amount.count):
            self.wanted[kind].append(premium)
            if parts_too and len(self.wanted[kind]) > self.stock.get(kind, 0):
                parts = self._parts(kind)
                for part in parts:
                    self._want(part, 0.6 * premium / sum(each.count for each in parts), parts_too=False)

    def _parts(self, kind: str) -> tuple[Amount, ...]:
        """What the first recipe for it is made of."""
        if kind not in RESOURCES:
            for recipe in self.recipes:
                for amount in recipe.gain.tokens:
                    if kind in amount.kinds:
                        return recipe.pay.tokens
        return ()

    def _want_for_the_night(self) -> None:
        state = self.state
        bill = [Amount(("food",), night.mouths(state))]
        for _, piece in night.night_cards(state):
            kinder = [each for each in piece.card.actions if each.when is When.NIGHT and not each.negative]
            if kinder:
                bill += kinder[0].needs.holding + kinder[0].pay.tokens
        owed: dict[tuple[str, ...], int] = defaultdict(int)
        for amount in bill:
            owed[amount.kinds] += amount.count
        missing = {kinds: max(count - means.count_in(self.stock, kinds), 0) for kinds, count in owed.items()}
        # Food comes a few at a time, and a thing to be made takes a search for each of its parts.
        errands = sum(
            count * (0.5 if kinds[0] in RESOURCES else 1 + len(self._parts(kinds[0])))
            for kinds, count in missing.items()
        )
        time_left = sum(len(group.deck) for group in state.groups)
        urgency = min((errands + 1) * CARDS_PER_NEED / (time_left + 1), 1.0)
        # At night the bill is being paid, and only tomorrow's is left to save for.
        premium = 1.0 if state.phase is Phase.NIGHT else self.skull * max(urgency**1.5, 0.1)
        for amount in bill:
            self._want(amount, premium if amount.kinds[0] in RESOURCES else max(premium, 2.0))
        for amount in bill:
            if amount.kinds[0] in RESOURCES:
                self._want(amount, 0.3)
        # A tool that must be held, and made first, is worth its skull on every night to come.
        for kind in {kind for kinds in owed for kind in kinds}:
            if state.phase is not Phase.NIGHT and self.wanted[kind] and self._parts(kind):
                self.wanted[kind][0] += self.skull

    def _want_for_victory(self) -> None:
        state = self.state
        have = means.abilities(state, self.tribe.groups)
        largest = max(len(group.humans) for group in state.groups)
        goals = []
        for card in cards_in_play(state):
            for action in filter(is_goal, card.actions):
                short = min(
                    (have.short_of(way) for way in means.ways_to_meet(action.needs.abilities)), key=sum
                )
                lacking = sum(
                    max(cost.count - means.count_in(self.stock, cost.kinds), 0) for cost in action.pay.tokens
                )
                distance = 2 * sum(short) + lacking + 3 * (not action.gain.victory)
                distance += 3 * max(action.needs.humans - largest, 0)
                goals.append((distance, card.id, short, action))
        goals.sort(key=lambda goal: goal[:2])
        for rank, (_, _, short, action) in enumerate(goals):
            weight = 1.0 if rank < GOALS_IN_MIND else 0.35
            for index, gap in enumerate(short):
                if gap:
                    self.ability[index] += weight * GOAL_ABILITY / (1 + sum(short)) ** 0.5 / 2
            if action.needs.humans > largest:
                self.newcomer += weight * SECRET / 2
            if rank < GOALS_IN_MIND:
                for amount in action.pay.tokens + action.needs.holding + action.stored:
                    self._want(
                        amount, GOAL_TOKEN / (1 + sum(short)) * (1 if amount.kinds[0] in RESOURCES else 2)
                    )
