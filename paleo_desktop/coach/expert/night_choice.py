"""Scores the night actions together, since two cards may need the same token."""

from paleo_desktop.coach.expert import base_values
from paleo_desktop.coach.expert.action_value import Changes
from paleo_desktop.coach.expert.reasons import Reason, ReasonKind, ScoredMove, scored_move
from paleo_desktop.coach.expert.scorer import ActionScorer
from paleo_desktop.coach.expert.single_moves import row_at
from paleo_desktop.model.cards import When
from paleo_desktop.model.moves import Move
from paleo_desktop.model.rules import night
from paleo_desktop.model.spots import TEAM, Spot
from paleo_desktop.model.steps import Party

MOST_TOGETHER = 3  # how many other cards are searched along with the one being scored


def _party(scorer: ActionScorer, spot: Spot) -> Party:
    return scorer.evaluator.prices.tribe if spot.group == TEAM else Party.alone(spot.group)


def _best(
    scorer: ActionScorer,
    cards: list[tuple[Spot, tuple[base_values.ActionFacts, ...]]],
    changes: Changes,
    skulls: int,
) -> float:
    """Return the best total for these cards, after paying `changes` and taking `skulls`."""
    if not cards:
        return 0.0
    (spot, rows), evaluator = cards[0], scorer.evaluator
    party, prices, worths = _party(scorer, spot), evaluator.prices, []
    for row in rows:
        possible = (
            evaluator.tool_spending.affords(party.groups, row, changes)
            and not row.action.pay.cards
            and (not row.ways or evaluator.tool_spending.attempts(party.groups, row))
            and not (row.has_demands and evaluator.demand_unmet(party.groups, row))
        )
        if row.when is When.NIGHT and (possible or row.action.negative):
            after, more = changes.copy(), row.action.suffer.skull
            worth = scorer.worth(party, row, None, after)
            worth -= prices.skulls(skulls + more) - prices.skulls(skulls) - prices.skulls(more)
            worths.append((bool(possible), worth + _best(scorer, cards[1:], after, skulls + more)))
    return max(worths, default=(False, 0.0))[1]


def weigh(scorer: ActionScorer, moves: list[Move]) -> list[ScoredMove]:
    state = scorer.state
    to_come = night.due(state)
    if not state.missions_done:
        to_come += [(spot, piece) for spot, piece in night.night_cards(state) if spot.group != TEAM]
    result = []
    for move in moves:
        row, reasons = row_at(state, move.target), list[Reason]()
        changes: Changes = {}
        scorer.worth(_party(scorer, move.target), row, reasons, changes)
        others = [
            (spot, base_values.rows(piece.card)) for spot, piece in to_come if spot != move.target.whole_card
        ]
        if others:
            rest = _best(scorer, others[:MOST_TOGETHER], changes, row.action.suffer.skull)
            reasons.append(Reason(ReasonKind.OTHERS, rest))
        result.append(scored_move(move, reasons))
    return result
