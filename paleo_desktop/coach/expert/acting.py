"""The whole worth of taking an action that is on the table: its cards, its dice and all."""

from paleo_desktop.coach.expert import base_values
from paleo_desktop.coach.expert.action_value import ActionEvaluator, Changes, note
from paleo_desktop.coach.expert.base_values import ActionFacts
from paleo_desktop.coach.expert.deck_search import DeckSearch
from paleo_desktop.coach.expert.reasons import Notes, Reason, ReasonKind
from paleo_desktop.model.cards import RED, When
from paleo_desktop.model.rules import requirements
from paleo_desktop.model.state import State
from paleo_desktop.model.steps import Party


class Acting:
    """Without `backs`, every card of a deck is worth the same."""

    def __init__(self, state: State, appraisal: ActionEvaluator, backs: DeckSearch | None = None) -> None:
        self.state, self.appraisal, self._backs = state, appraisal, backs
        self._card_costs: dict[tuple[int, int, int], tuple[float, int]] = {}

    def paying_cards(
        self, party: Party, count: int, notes: Notes = None, first: int = 0
    ) -> tuple[float, int]:
        """The worth, below 0, of paying so many after `first` have gone, and how many of them are red."""
        if (count := min(count, requirements.cards_to_pay_with(self.state, party) - first)) <= 0:
            return 0.0, 0
        if (key := (party.leader, first, count)) not in self._card_costs:
            deck = self.state.groups[party.leader].deck[first:]
            self._card_costs[key] = (
                self._backs.cost(party.leader, deck, count) if self._backs else count * base_values.CARD,
                sum([piece.card.back == RED for piece in deck[:count]]),
            )
        cost, reds = self._card_costs[key]
        worth = note(notes, ReasonKind.CARDS, -cost, "", count, reds)
        if reds:
            worth += note(
                notes, ReasonKind.DAMAGE, -self.appraisal.wounds.damage(party.groups, reds, True), "", reds
            )
        return worth, reds

    def done(
        self,
        party: Party,
        row: ActionFacts,
        notes: Notes = None,
        first: int = 0,
        changes: Changes | None = None,
    ) -> float:
        """Once its requirements are met."""
        appraisal, groups = self.appraisal, party.groups
        in_part = row.action.negative and requirements.check_action(self.state, party, row.card, row.action)
        worth = (appraisal.in_part if in_part else appraisal.outcome)(groups, row, notes, changes)
        if appraisal.wins(row) and not in_part:
            return worth
        cards, reds = self.paying_cards(party, row.action.pay.cards, notes, first)
        healths = appraisal.wounds.after(groups, reds) if reds and row.action.suffer.damage else None
        harm, wounds = row.action.suffer, appraisal.wounds
        deaths = wounds.kills(groups, reds, divisible=True) or wounds.kills(
            groups, harm.damage, False, healths
        )
        worth += appraisal.losing(harm.skull + harm.death + deaths, notes)
        return worth + cards + appraisal.harm(groups, row, notes, healths)

    def failing(self, party: Party, row: ActionFacts, notes: Notes = None) -> float:
        """Of what is left to a party that gives up after a roll."""
        if row.card is None:
            return 0.0
        harsh = [other for other in base_values.rows(row.card) if other.action.negative]
        harsh = [other for other in harsh if other.when is row.when] or [
            other for other in harsh if other.when is When.REVEAL
        ]
        whole = [
            other
            for other in harsh
            if not requirements.check_action(self.state, party, row.card, other.action)
        ]
        worth = max((self.done(party, other) for other in whole or harsh), default=0.0)
        if notes is not None:
            notes.append(Reason(ReasonKind.FALLBACK, worth, row.card.id))
        return worth

    def worth(
        self, party: Party, row: ActionFacts, notes: Notes = None, changes: Changes | None = None
    ) -> float:
        failing = 0.0
        if row.action.needs.dice:
            failing = self.failing(party, row)
            if row.card and row.card.danger and row.when is When.REVEAL:
                failing = max(failing, self.appraisal.warding(party.groups) or failing)
        done = self.done(party, row, notes, changes=changes)
        return self.appraisal.trying(party.groups, row, done, failing, notes)[0]
