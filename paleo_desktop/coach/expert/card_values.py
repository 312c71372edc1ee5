"""What each card would offer each group, were it revealed now."""

from typing import NamedTuple

from paleo_desktop.coach.expert import base_values
from paleo_desktop.coach.expert.action_value import ActionEvaluator
from paleo_desktop.coach.expert.base_values import ActionFacts
from paleo_desktop.coach.expert.tool_spending import Groups, rolls
from paleo_desktop.model.cards import Card, When
from paleo_desktop.model.config import CARDS_FOR_A_DIE
from paleo_desktop.model.rules import requirements
from paleo_desktop.model.state import State

HELP = 2.2  # what another group gives up to join in
HELP_COMES = 0.8  # how often one can
HELPING = 0.41  # of a turn in which a group can help, whatever its own card offers
LAST_TOKEN = 32.0  # the fifth victory token, in prospect: a tribe that misses it today may yet win
WORTH_A_CALL = 8.0
HALE = 3  # of health: beyond it, one blow is unlikely to kill
NEVER = -1e6
COSTS = 4  # an action is reckoned to cost from none to three cards

Menu = tuple[float, ...]  # the best that a card offers for each cost in cards


class CardValue(NamedTuple):
    alone: Menu
    helped: Menu
    likely: Menu


def _awake(state: State) -> Groups:
    return tuple([index for index, group in enumerate(state.groups) if not group.asleep])


class CardValues:
    def __init__(self, appraisal: ActionEvaluator) -> None:
        self.appraisal, self._state = appraisal, appraisal.state
        self._awake = _awake(self._state)
        self._outcomes: dict[ActionFacts, float] = {}
        self._menus: dict[tuple[Groups, str], Menu] = {}
        self._offers: dict[tuple[int, str], CardValue] = {}

    def still_serve(self, now: ActionEvaluator) -> bool:
        """Whether the same groups are awake, and each could bear the same blows."""
        pairs = zip(self.appraisal.wounds.healths, now.wounds.healths, strict=True)
        return self._awake == _awake(now.state) and all(
            min(max(was, default=0), HALE) == min(max(left, default=0), HALE) for was, left in pairs
        )

    def offer(self, group: int, card: Card) -> CardValue:
        if (key := (group, card.id)) not in self._offers:
            alone = helped = likely = self._menu((group,), card)
            if len(self._awake) > 1:
                helped = self._menu(self._awake, card)
                if len(self._awake) > 2:
                    helped = tuple(worth - 0.6 * HELP * (len(self._awake) - 2) for worth in helped)
                    if max(helped) + 2 * HELP > max(alone) and any(
                        row.ways for row in base_values.rows(card)
                    ):
                        pairs = [tuple(sorted((group, other))) for other in self._awake if other != group]
                        helped = tuple(map(max, helped, *(self._menu(pair, card) for pair in pairs)))
                floor = max(alone) - base_values.CARD
                mixed = [
                    max(own, HELP_COMES * (shared - HELP) + (1 - HELP_COMES) * min(floor, shared - HELP))
                    for own, shared in zip(alone, helped, strict=True)
                ]
                if card.help:
                    mixed[0] = max(mixed[0], HELPING)
                likely = tuple(mixed)
            self._offers[key] = CardValue(alone, helped, likely)
        return self._offers[key]

    def _outcome(self, groups: Groups, row: ActionFacts) -> float:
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
            return base_values.staying(card, prices.days) + 0.5 * prices.keeping(card), *best[1:]

        def offer(worth: float, cards: int) -> None:
            if cards >= COSTS:
                worth, cards = (
                    worth - (cards - COSTS + 1) * (base_values.CARD + 0.3 * base_values.DAMAGE),
                    COSTS - 1,
                )
            if worth > best[cards]:
                best[cards] = worth

        hard, failing = [], 0.0
        for row in base_values.rows(card):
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
                harsh = [
                    row for row in base_values.rows(card) if row.action.negative and row.when is When.REVEAL
                ]
                costs = [appraisal.in_part(groups, row) + appraisal.harm(groups, row) for row in harsh]
                offer(max(costs, default=0.0) - COSTS * base_values.CARD, 0)
            offer(appraisal.warding(groups) or NEVER, 0)
            failing = max(worth - cards * base_values.CARD for cards, worth in enumerate(best))
        for row in hard:
            cards = row.action.pay.cards
            if reach.attempts(groups, row):
                worth = self._outcome(groups, row) + appraisal.harm(groups, row) - cards * base_values.CARD
                offer(appraisal.trying(groups, row, worth, failing)[0] + cards * base_values.CARD, cards)
            elif len(self._state.groups) == 1 and (row.goal or row.face > WORTH_A_CALL):
                worth = self._outcome(groups, row) + appraisal.harm(groups, row)
                for dice in (1, 2):
                    if odds := self._odds_with_a_call(row, dice):
                        mean = odds * worth + (1 - odds) * (failing + cards * base_values.CARD)
                        offer(mean, cards + dice * CARDS_FOR_A_DIE)
        return tuple(best)

    def _odds_with_a_call(self, row: ActionFacts, dice: int) -> float:
        reach = self.appraisal.reach
        have = reach.means_of((0,))[0]
        if min(sum(have.short_of(way)) for way in row.ways) > dice + 1:
            return 0.0
        odds = sum(
            chance
            for shown, chance in rolls(self._state.kit.die, dice)
            if requirements.NONE in map(have.plus(shown).short_of, row.ways)
        )
        return odds * 0.7**row.action.needs.dice
