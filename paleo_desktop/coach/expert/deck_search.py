"""Reading the backs: what a deck is worth to a group that explores, pays and sleeps at the best moments."""

from itertools import accumulate

from paleo_desktop.coach.expert import base_values
from paleo_desktop.coach.expert.action_value import ActionEvaluator
from paleo_desktop.coach.expert.card_values import COSTS, NEVER, CardValues, Menu
from paleo_desktop.coach.expert.knowledge import back_of, behind_backs
from paleo_desktop.model.cards import RED
from paleo_desktop.model.config import CHOICES
from paleo_desktop.model.state import Pile, State

PACING = 0.15  # of a turn more, to the group that would otherwise fall asleep first


class Day:
    """One group's deck, written as a letter for each back, and the best that can be made of it."""

    def __init__(self, backs: "DeckSearch", group: int) -> None:
        self._backs, self._group, self._red = backs, group, backs.red
        groups = backs.state.groups
        self._deck = deck = backs.spelt(groups[group].deck)
        self._horizon = len(deck) - backs.depth
        self._red_costs = [backs.wounds.damage((group,), count, divisible=True) for count in range(COSTS)]
        longest = max([len(each.deck) for each in groups if not each.asleep], default=0)
        self._pace = PACING * min(max(longest - len(deck) - 1, 0) / 4, 1.0)
        self._likely: dict[str, list[Menu]] = {}
        self._values: dict[str, float] = {"": 0.0}
        self._afters: dict[str, Menu] = {}
        self._keeps = self._worth_of_keeping() if self._horizon > 0 else {}

    def _promise(self, letter: str, after: Menu) -> float:
        if (menus := self._likely.get(letter)) is None:
            offer, cards = self._backs.menus.offer, self._backs.behind[letter]
            menus = self._likely[letter] = [offer(self._group, card).likely for card in cards]
        a, b, c, d = after
        total = 0.0
        for w, x, y, z in menus:  # the innermost loop, where `max` would take twice as long
            best = w + a
            if x + b > best:
                best = x + b
            if y + c > best:
                best = y + c
            total += z + d if z + d > best else best
        return total / len(menus) + self._pace

    def _worth_of_keeping(self) -> dict[str, float]:
        """Beyond the horizon a card is worth something between exploring it and paying with it."""
        shares = {letter: self._deck.count(letter) / len(self._deck) for letter in sorted(set(self._deck))}
        wound, rate, keeps = self._red_costs[1], base_values.CARD, dict.fromkeys(self._red, base_values.CARD)
        for _ in range(2):
            after, mean = (0.0, -rate, -2 * rate, -3 * rate), 0.0
            for letter, share in shares.items():
                explored, paid = self._promise(letter, after), rate - wound * self._red[letter]
                keeps[letter] = 0.7 * max(explored, paid) + 0.3 * min(explored, paid)
                mean += share * keeps[letter]
            rate = max(0.5 * (rate + mean), 0.3)
        return keeps

    def value(self, deck: str) -> float:
        """Never below 0, since the group can sleep."""
        if (best := self._values.get(deck)) is None:
            if len(deck) <= self._horizon:
                best = max(accumulate(map(self._keeps.__getitem__, deck), initial=0.0))
            else:
                best = 0.0
                for slot, letter in enumerate(deck[:CHOICES]):
                    if not slot or letter != deck[slot - 1]:
                        best = max(best, self._promise(letter, self.after(deck[:slot] + deck[slot + 1 :])))
            self._values[deck] = best
        return best

    def after(self, deck: str) -> Menu:
        """What the deck is worth after paying each number of cards, less the damage of the red ones."""
        if (known := self._afters.get(deck)) is None:
            worths, reds = [self.value(deck)], 0
            for cards in range(1, COSTS):
                if cards > len(deck):
                    worths.append(NEVER)
                else:
                    reds += self._red[deck[cards - 1]]
                    worths.append(self.value(deck[cards:]) - self._red_costs[reds])
            known = self._afters[deck] = tuple(worths)
        return known

    def roughly_after(self, deck: str) -> Menu:
        """As `after`, for a deck that is not worth reading closely."""
        reds = accumulate(map(self._red.__getitem__, deck[: COSTS - 1]), initial=0)
        worths = [-cards * base_values.CARD - self._red_costs[red] for cards, red in enumerate(reds)]
        return *worths, *[NEVER] * (COSTS - len(worths))


class DeckSearch:
    """The decks of one turn. Each is read when it is first asked about."""

    def __init__(self, menus: CardValues, appraisal: ActionEvaluator, depth: int) -> None:
        self.menus, self.depth = menus, depth
        self.state, self.prices, self.wounds = appraisal.state, appraisal.prices, appraisal.wounds
        unseen = behind_backs(self.state, lanes=not self.state.revealed)
        self._letters = {back: chr(index) for index, back in enumerate(unseen)}
        self.behind = {letter: unseen[back] for back, letter in self._letters.items()}
        self.red = {letter: back[0] == RED for back, letter in self._letters.items()}
        self._days: dict[int, Day] = {}

    def knows(self, state: State) -> bool:
        """Whether it is of the same day, and has a letter for every back of these decks."""
        if (state.day, len(state.groups)) != (self.state.day, len(self.state.groups)):
            return False
        piles = [state.river_deck, *[group.deck for group in state.groups]]
        if not state.revealed:
            piles += [(group.lane,) for group in state.groups if group.lane]
        return all(back_of(piece) in self._letters for pile in piles for piece in pile)

    def spelt(self, pile: Pile) -> str:
        return "".join([self._letters[back_of(piece)] for piece in pile])

    def reds(self, deck: str) -> int:
        return sum(map(self.red.__getitem__, deck))

    def day(self, group: int) -> Day:
        if group not in self._days:
            self._days[group] = Day(self, group)
        return self._days[group]

    def cost(self, group: int, pile: Pile, count: int) -> float:
        """What a group's deck loses by paying so many cards. Damage is not counted."""
        day, deck = self.day(group), self.spelt(pile)
        return max(day.value(deck) - day.value(deck[count:]), 0.05 * count)
