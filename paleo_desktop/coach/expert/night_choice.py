"""Scores the night actions together, since two cards may need the same token."""

from paleo_desktop.coach.expert.action_facts import rows
from paleo_desktop.coach.expert.action_value import Changes
from paleo_desktop.coach.expert.reasons import Reason, ReasonKind, ScoredMove, scored_move
from paleo_desktop.coach.expert.scorer import ActionScorer
from paleo_desktop.model.moves import Move
from paleo_desktop.model.queries import upkeep
from paleo_desktop.model.spots import TEAM
from paleo_desktop.model.view import NightCard

MOST_TOGETHER = 3  # how many other cards are searched along with the one being scored


def _best(scorer: ActionScorer, cards: list[NightCard], changes: Changes, skulls: int) -> float:
    """Return the best total for these cards, after paying `changes` and taking `skulls`."""
    if not cards:
        return 0.0
    evaluator, party, facts = scorer.evaluator, cards[0].party, rows(cards[0].card)
    prices, worths = evaluator.prices, []
    for option in cards[0].options:
        row = facts[option.row]
        possible = (
            evaluator.tool_spending.affords(party.groups, row, changes)
            and not row.action.pay.cards
            and (not row.ways or evaluator.tool_spending.attempts(party.groups, row))
            and not (row.has_demands and evaluator.demand_unmet(party.groups, row))
        )
        if possible or row.action.negative:
            after, more = changes.copy(), row.action.suffer.skull
            worth = scorer.worth(party, row, None, after)
            worth -= prices.skulls(skulls + more) - prices.skulls(skulls) - prices.skulls(more)
            worths.append((bool(possible), worth + _best(scorer, cards[1:], after, skulls + more)))
    return max(worths, default=(False, 0.0))[1]


def weigh(scorer: ActionScorer, moves: list[Move]) -> list[ScoredMove]:
    missions_first = sorted(upkeep.night_cards(scorer.state), key=lambda card: card.spot.group != TEAM)
    to_come = {card.spot: card for card in missions_first if card.still_to_act}
    result = []
    for move in moves:
        acting = to_come[move.target.whole_card]
        row, reasons = rows(acting.card)[move.target.row], list[Reason]()
        changes: Changes = {}
        scorer.worth(acting.party, row, reasons, changes)
        if others := [card for card in to_come.values() if card is not acting]:
            rest = _best(scorer, others[:MOST_TOGETHER], changes, row.action.suffer.skull)
            reasons.append(Reason(ReasonKind.OTHERS, rest))
        result.append(scored_move(move, reasons))
    return result
