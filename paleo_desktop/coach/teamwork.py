"""Resolving the revealed cards: who helps whom, with which action, and in what order."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from ..model import actions, means, options, piles
from ..model.cards import Abilities, Action, Card, When
from ..model.deal import CARDS_FOR_A_DIE
from ..model.moves import Move, Verb
from ..model.refusals import Why
from ..model.spots import FOUND, Spot, Zone
from ..model.steps import Party
from .appraisal import Appraisal
from .backs import Backs

PER_HELPER = 0.01  # so that nobody joins in for nothing
UNBOUNDED = Abilities(99, 99, 99)


class Job(NamedTuple):
    """What one party would do. With no `row`, it ignores, places or wards off its card."""

    worth: float
    party: Party
    row: Spot | None = None
    action: Action | None = None


class Teamwork:
    def __init__(self, appraisal: Appraisal, backs: Backs, legal: list[Move]) -> None:
        self._appraisal, self._backs, self._legal = appraisal, backs, legal
        self._state = appraisal.state
        self._may_help = {move.group for move in legal if move.verb is Verb.HELP}

    def decide(self) -> Move:
        state = self._state
        if state.found:
            spot = FOUND
            job = max(
                self._jobs_with_help(state.found.party, spot, self._may_help), key=lambda job: job.worth
            )
        else:
            job = min(self._best_plan(), key=self._lateness)
            spot = Spot(Zone.LANE, job.party.leader)
        joined = options.party_at(state, spot).groups
        for move in self._legal:
            if (
                move.verb is Verb.HELP
                and move.target == spot
                and move.group in set(job.party.groups) - set(joined)
            ):
                return move
        return self._call_for_help(job, spot) or self._move_for(job, spot)

    def _move_for(self, job: Job, spot: Spot) -> Move:
        for move in self._legal:
            if job.row:
                if move.verb is Verb.ACT and move.target == job.row and move.group == job.party.leader:
                    return move
            elif move.verb in (Verb.IGNORE, Verb.PLACE) and move.source == spot:
                return move
        wards = (move for move in self._legal if move.verb is Verb.WARD and move.target == spot)
        return next(wards, self._legal[0])

    @staticmethod
    def _lateness(job: Job) -> tuple[bool, bool, float]:
        """Gains come first, since another party may use them. An idle group waits for a secret."""
        if job.action is None:
            return True, True, 0.0
        return job.worth <= 0, bool(job.action.pay.tokens or job.action.gain.craft), -job.worth

    def _best_plan(self) -> tuple[Job, ...]:
        """The best way to split the groups that still have their option into parties."""
        state = self._state
        everyone = frozenset(index for index in range(len(state.groups)) if options.has_option(state, index))
        best_for: dict[frozenset[int], Job] = {}
        for leader in sorted(everyone):
            party = options.party_of(state, leader)
            for job in self._jobs_with_help(party, Spot(Zone.LANE, leader), self._may_help - {leader}):
                members = everyone.intersection(job.party.groups)
                if members not in best_for or job.worth > best_for[members].worth:
                    best_for[members] = job

        @cache
        def split(groups: frozenset[int]) -> tuple[Job, ...]:
            plans = [
                (job, *split(groups - members))
                for members, job in best_for.items()
                if members <= groups and min(groups) in members
            ]
            return max(plans, key=lambda plan: sum(job.worth for job in plan), default=())

        return split(everyone)

    def _jobs_with_help(self, party: Party, spot: Spot, helpers: set[int]) -> Iterator[Job]:
        for size in range(len(helpers) + 1):
            for chosen in combinations(sorted(helpers), size):
                for job in self._jobs(Party(party.leader, party.groups + chosen), spot):
                    yield job._replace(worth=job.worth - PER_HELPER * size)

    def _cards_to_act_on(self, party: Party, spot: Spot) -> Iterator[tuple[Spot, Card, list[int]]]:
        piece = piles.piece_at(self._state, spot)
        assert piece is not None
        if not piece.card.place:
            yield spot, piece.card, actions.rows(piece.card, When.REVEAL)
        if spot != FOUND and not options.cannot_use_help(self._state, party.leader):
            for place, staying in piles.staying_cards(self._state, (party.leader,)):
                if rows := actions.rows(staying.card, When.HELP):
                    yield place, staying.card, rows

    def _jobs(self, party: Party, spot: Spot) -> Iterator[Job]:
        state, appraisal = self._state, self._appraisal
        piece = piles.piece_at(state, spot)
        assert piece is not None
        if piece.card.place or not piece.card.danger:
            yield Job(0.0, party)
        else:
            pool = appraisal.means_of(party)[1]
            for name, tool in state.kit.tools.items():
                if tool.ignore_danger and pool.get(name):
                    yield Job(-appraisal.last_token(name), party)
        for place, card, rows in self._cards_to_act_on(party, spot):
            for move, refusal in actions.offers(state, party, place, card, rows):
                if refusal is None:
                    action = card.actions[move.target.row]
                    yield Job(self._worth(party, card, action), party, move.target, action)

    def _worth(self, party: Party, card: Card, action: Action, paid_before: int = 0) -> float:
        worth = self._appraisal.action(party, card, action) - self._cost(party, paid_before, action.pay.cards)
        if not action.needs.dice:
            return worth
        odds = self._appraisal.odds(party, action, against=action.needs.dice)
        harms = [self._appraisal.action(party, card, each) for each in card.actions if each.negative]
        return odds * worth + (1 - odds) * max(harms, default=0.0)

    def _cost(self, party: Party, first: int, count: int) -> float:
        if not count or party.leader < 0:
            return 0.0
        paid = self._state.groups[party.leader].deck[first : first + count]
        return self._backs.cost(self._appraisal, party, paid)

    def _call_for_help(self, fallback: Job, spot: Spot) -> Move | None:
        """Solo: dice are worth their cards if they are likely enough to open a better action."""
        calls = [move for move in self._legal if move.verb is Verb.CALL]
        if not calls:
            return None
        state, party = self._state, fallback.party
        best, best_gain = None, 0.0
        for _, card, rows in self._cards_to_act_on(party, spot):
            for action in (card.actions[row] for row in rows):
                refusal = means.obstacle(state, party, card, action)
                if refusal is None or refusal.why is not Why.ABILITY:
                    continue
                if means.obstacle(state, party, card, action, UNBOUNDED):
                    continue
                for call in calls:
                    dice = call.source.slot
                    cards = dice * CARDS_FOR_A_DIE
                    if means.too_few_cards(state, party, cards + action.pay.cards):
                        continue
                    better = self._worth(party, card, action, cards) - fallback.worth
                    gain = self._appraisal.odds(party, action, helping=dice) * better - self._cost(
                        party, 0, cards
                    )
                    if gain > best_gain:
                        best, best_gain = call, gain
        return best
