"""The night actions, weighed together, since two cards may want the same token."""

from paleo_desktop.coach.expert import base_values
from paleo_desktop.coach.expert.acting import Acting
from paleo_desktop.coach.expert.action_value import Changes
from paleo_desktop.coach.expert.reasons import Reason, ReasonKind, ScoredMove, weighed
from paleo_desktop.coach.expert.single_moves import row_at
from paleo_desktop.model.cards import When
from paleo_desktop.model.moves import Move
from paleo_desktop.model.rules import night
from paleo_desktop.model.spots import TEAM, Spot
from paleo_desktop.model.steps import Party

MOST_TOGETHER = 3  # other cards kept in mind


def _party(acting: Acting, spot: Spot) -> Party:
    return acting.appraisal.prices.tribe if spot.group == TEAM else Party.alone(spot.group)


def _best(
    acting: Acting,
    cards: list[tuple[Spot, tuple[base_values.ActionFacts, ...]]],
    changes: Changes,
    skulls: int,
) -> float:
    """Of these cards' actions, after so many tokens have been paid and so many skulls taken."""
    if not cards:
        return 0.0
    (spot, rows), appraisal = cards[0], acting.appraisal
    party, prices, worths = _party(acting, spot), appraisal.prices, []
    for row in rows:
        possible = (
            appraisal.reach.affords(party.groups, row, changes)
            and not row.action.pay.cards
            and (not row.ways or appraisal.reach.attempts(party.groups, row))
            and not (row.demanding and appraisal.demand_unmet(party.groups, row))
        )
        if row.when is When.NIGHT and (possible or row.action.negative):
            after, more = changes.copy(), row.action.suffer.skull
            worth = acting.worth(party, row, None, after)
            worth -= prices.skulls(skulls + more) - prices.skulls(skulls) - prices.skulls(more)
            worths.append((bool(possible), worth + _best(acting, cards[1:], after, skulls + more)))
    return max(worths, default=(False, 0.0))[1]


def weigh(acting: Acting, moves: list[Move]) -> list[ScoredMove]:
    state = acting.state
    to_come = night.due(state)
    if not state.missions_done:
        to_come += [(spot, piece) for spot, piece in night.night_cards(state) if spot.group != TEAM]
    result = []
    for move in moves:
        row, notes = row_at(state, move.target), list[Reason]()
        changes: Changes = {}
        acting.worth(_party(acting, move.target), row, notes, changes)
        others = [
            (spot, base_values.rows(piece.card)) for spot, piece in to_come if spot != move.target.whole_card
        ]
        if others:
            rest = _best(acting, others[:MOST_TOGETHER], changes, row.action.suffer.skull)
            notes.append(Reason(ReasonKind.OTHERS, rest))
        result.append(weighed(move, notes))
    return result
