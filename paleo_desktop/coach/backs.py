"""Reading the backs: what a deck is worth to a group that explores, pays and sleeps at the best moments."""

from itertools import accumulate
from typing import NamedTuple

from ..model import means
from ..model.cards import RED, Card, When
from ..model.deal import CARDS_FOR_A_DIE, CHOICES
from ..model.state import Pile, State
from . import face
from .appraisal import Appraisal
from .face import Row
from .knowledge import Back, back_of, behind_backs
from .reach import Groups, rolls

HELP = 2.2  # what another group gives up to join in
HELP_COMES = 0.8  # how often one can
HELPING = 0.5  # of a turn in which a group can help, whatever its own card offers
PACING = 0.15  # of a turn more, to the group that would otherwise fall asleep first
LAST_TOKEN = 32.0  # the fifth victory token, in prospect: a tribe that misses it today may yet win
WORTH_A_CALL = 8.0
NEVER = -1e6
COSTS = 4  # an action is reckoned to cost from none to three cards

Menu = tuple[float, ...]  # the best that a card offers for each cost in cards


class Offer(NamedTuple):
    alone: Menu
    helped: Menu
    likely: Menu


class Menus:
    """What each card would offer each group, were it revealed now."""

    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal, self._state = appraisal, appraisal.state
        self._awake = tuple(index for index, group in enumerate(self._state.groups) if not group.asleep)
        self._outcomes: dict[Row, float] = {}
        self._menus: dict[tuple[Groups, str], Menu] = {}
        self._offers: dict[tuple[int, str], Offer] = {}

    def offer(self, group: int, card: Card) -> Offer:
        if (key := (group, card.id)) not in self._offers:
            alone = helped = likely = self._menu((group,), card)
            if len(self._awake) > 1:
                helped = self._menu(self._awake, card)
                if len(self._awake) > 2:
                    helped = tuple(worth - 0.6 * HELP * (len(self._awake) - 2) for worth in helped)
                    if max(helped) + 2 * HELP > max(alone) and any(row.ways for row in face.rows(card)):
                        pairs = [tuple(sorted((group, other))) for other in self._awake if other != group]
                        helped = tuple(map(max, helped, *(self._menu(pair, card) for pair in pairs)))
                floor = max(alone) - face.CARD
                mixed = [
                    max(own, HELP_COMES * (shared - HELP) + (1 - HELP_COMES) * min(floor, shared - HELP))
                    for own, shared in zip(alone, helped, strict=True)
                ]
                if card.help:
                    mixed[0] = max(mixed[0], HELPING)
                likely = tuple(mixed)
            self._offers[key] = Offer(alone, helped, likely)
        return self._offers[key]

    def _outcome(self, groups: Groups, row: Row) -> float:
        """Weighed once for the waking groups as a whole, unless it matters who is there."""
        appraisal = self.appraisal
        if appraisal.wins(row):
            return LAST_TOKEN * (1 + 0.2 * self._state.skulls)
        if row.action.gain.heal:
            return appraisal.outcome(groups, row)
        if row not in self._outcomes:
            self._outcomes[row] = appraisal.outcome(self._awake or groups, row)
        return self._outcomes[row]

    def _menu(self, groups: Groups, card: Card) -> Menu:
        if (key := (groups, card.id)) not in self._menus:
            self._menus[key] = self._new_menu(groups, card)
        return self._menus[key]

    def _new_menu(self, groups: Groups, card: Card) -> Menu:
        appraisal, prices = self.appraisal, self.appraisal.prices
        reach, best = appraisal.reach, [NEVER] * COSTS
        if card.place:
            return face.staying(card, prices.days) + 0.5 * prices.keeping(card), *best[1:]

        def offer(worth: float, cards: int) -> None:
            if cards >= COSTS:
                worth, cards = worth - (cards - COSTS + 1) * (face.CARD + 0.3 * face.DAMAGE), COSTS - 1
            if worth > best[cards]:
                best[cards] = worth

        hard, failing = [], 0.0
        for row in face.rows(card):
            if row.when is not When.REVEAL or (row.action.pay.tokens and not reach.affords(groups, row)):
                continue
            if row.demanding and appraisal.demand_unmet(groups, row):
                continue
            if row.ways:
                hard.append(row)
            else:
                offer(self._outcome(groups, row) + appraisal.harm(groups, row), row.action.pay.cards)
        if not card.danger:
            offer(0.0, 0)
        else:
            if best[0] == NEVER:
                harsh = [row for row in face.rows(card) if row.action.negative and row.when is When.REVEAL]
                costs = [appraisal.in_part(groups, row) + appraisal.harm(groups, row) for row in harsh]
                offer(max(costs, default=0.0) - COSTS * face.CARD, 0)
            offer(appraisal.warding(groups) or NEVER, 0)
            failing = max(worth - cards * face.CARD for cards, worth in enumerate(best))
        for row in hard:
            cards = row.action.pay.cards
            if reach.attempts(groups, row):
                worth = self._outcome(groups, row) + appraisal.harm(groups, row) - cards * face.CARD
                offer(appraisal.trying(groups, row, worth, failing)[0] + cards * face.CARD, cards)
            elif len(self._state.groups) == 1 and (row.goal or row.face > WORTH_A_CALL):
                worth = self._outcome(groups, row) + appraisal.harm(groups, row)
                for dice in (1, 2):
                    if odds := self._odds_with_a_call(row, dice):
                        mean = odds * worth + (1 - odds) * (failing + cards * face.CARD)
                        offer(mean, cards + dice * CARDS_FOR_A_DIE)
        return tuple(best)

    def _odds_with_a_call(self, row: Row, dice: int) -> float:
        reach = self.appraisal.reach
        have = reach.means_of((0,))[0]
        if min(sum(have.short_of(way)) for way in row.ways) > dice + 1:
            return 0.0
        odds = sum(
            chance
            for shown, chance in rolls(self._state.kit.die, dice)
            if means.NONE in map(have.plus(shown).short_of, row.ways)
        )
        return odds * 0.7**row.action.needs.dice


class Day:
    """One group's deck, written as a letter for each back, and the best that can be made of it."""

    def __init__(self, menus: Menus, state: State, unseen: dict[Back, list[Card]], group: int, depth: int):
        self._menus, self._group, self._unseen = menus, group, unseen
        pile = state.groups[group].deck
        self._backs = sorted({back_of(piece) for piece in pile})
        self._letters = {back: chr(index) for index, back in enumerate(self._backs)}
        self._red = {letter: back[0] == RED for back, letter in self._letters.items()}
        self.deck = self.spelt(pile)
        self._horizon = len(pile) - depth
        wounds = menus.appraisal.wounds
        self._red_costs = [wounds.damage((group,), count, divisible=True) for count in range(COSTS)]
        others = [len(each.deck) for each in state.groups if not each.asleep]
        self._pace = PACING * min(max(max(others, default=0) - len(pile) - 1, 0) / 4, 1.0)
        self._likely = {
            letter: [menus.offer(group, card).likely for card in unseen[back]]
            for back, letter in self._letters.items()
        }
        self._values: dict[str, float] = {"": 0.0}
        self._afters: dict[str, Menu] = {}
        self._keeps = self._worth_of_keeping() if self._horizon > 0 else {}

    def spelt(self, pile: Pile) -> str:
        return "".join([self._letters[back_of(piece)] for piece in pile])

    def _promise(self, letter: str, after: Menu) -> float:
        a, b, c, d = after
        menus = self._likely[letter]
        return sum([max(w + a, x + b, y + c, z + d) for w, x, y, z in menus]) / len(menus) + self._pace

    def _worth_of_keeping(self) -> dict[str, float]:
        """Beyond the horizon a card is worth something between exploring it and paying with it."""
        shares = {letter: self.deck.count(letter) / len(self.deck) for letter in self._likely}
        wound, rate, keeps = self._red_costs[1], face.CARD, {}
        for _ in range(2):
            after = tuple(-cards * rate for cards in range(COSTS))
            for letter in self._likely:
                explored, paid = self._promise(letter, after), rate - wound * self._red[letter]
                keeps[letter] = 0.7 * max(explored, paid) + 0.3 * min(explored, paid)
            mean = sum(keeps[letter] * share for letter, share in shares.items())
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

    def reds(self, deck: str) -> int:
        return sum(map(self._red.__getitem__, deck))


class Backs:
    """The decks of one table. Each is read when it is first asked about."""

    def __init__(self, menus: Menus, state: State, depth: int) -> None:
        self.menus, self.state, self._depth = menus, state, depth
        self.unseen = behind_backs(state, lanes=not state.revealed)
        self._days: dict[int, Day] = {}

    def day(self, group: int) -> Day:
        if group not in self._days:
            self._days[group] = Day(self.menus, self.state, self.unseen, group, self._depth)
        return self._days[group]

    def cost(self, group: int, first: int, count: int) -> float:
        """What the deck loses by paying so many cards, after `first` have gone. Damage is not counted."""
        day = self.day(group)
        return max(day.value(day.deck[first:]) - day.value(day.deck[first + count :]), 0.05 * count)

    def roughly_after(self, group: int) -> Menu:
        """As `Day.after`, for a deck that is not worth reading closely."""
        deck, wounds = self.state.groups[group].deck, self.menus.appraisal.wounds
        reds = accumulate((piece.card.back == RED for piece in deck[: COSTS - 1]), initial=0)
        worths = [-cards * face.CARD - wounds.damage((group,), red, True) for cards, red in enumerate(reds)]
        return *worths, *[NEVER] * (COSTS - len(worths))
