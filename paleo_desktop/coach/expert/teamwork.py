"""Resolving the revealed cards: who helps whom, with which action, and in what order."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from paleo_desktop.coach.expert import base_values
from paleo_desktop.coach.expert.acting import Acting
from paleo_desktop.coach.expert.base_values import ActionFacts
from paleo_desktop.coach.expert.card_values import NEVER
from paleo_desktop.coach.expert.reasons import Reason, ReasonKind, ScoredMove, weighed
from paleo_desktop.coach.expert.single_moves import SingleMoves, row_at
from paleo_desktop.coach.expert.tool_spending import rolls
from paleo_desktop.model.cards import RESOURCES, Abilities, Card, When
from paleo_desktop.model.config import CARDS_FOR_A_DIE
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.refusals import RefusalCode
from paleo_desktop.model.rules import actions, card_options, piles, requirements
from paleo_desktop.model.spots import FOUND, Spot, Zone
from paleo_desktop.model.state import State
from paleo_desktop.model.steps import Party

PER_HELPER = 0.05  # so that nobody joins in for nothing
LATER = 0.005
UNBOUNDED = Abilities(99, 99, 99)

Members = frozenset[int]


class Job(NamedTuple):
    """What one party would do about the card at `spot`. With no `row`, it ignores, places or wards it."""

    worth: float
    party: Party
    spot: Spot
    helpers: tuple[int, ...]  # who would have to join first
    row: ActionFacts | None = None
    target: Spot | None = None
    enables: Reason | None = None


class Teamwork:
    def __init__(self, acting: Acting, moves: list[Move]) -> None:
        self._acting, self._moves, self._single = acting, moves, SingleMoves(acting)
        self._state = state = acting.state
        self._appraisal = acting.appraisal
        self._deciding = frozenset(i for i in range(len(state.groups)) if card_options.has_option(state, i))
        self._free = [i for i in sorted(self._deciding) if card_options.cannot_join(state, i) is None]
        self._short_of_tokens: list[tuple[Party, ActionFacts]] = []
        busy = state.found.party.groups if state.found else ()
        jobs = [
            job
            for leader in sorted(self._deciding.difference(busy))
            for job in self._with_help(card_options.party_of(state, leader), Spot(Zone.LANE, leader), busy)
        ]
        self._best = self._best_by_party(jobs)
        if self._short_of_tokens and not state.found:
            jobs = [self._with_what_it_enables(job) for job in jobs]
            self._best = self._best_by_party(jobs)
        self._jobs = list(self._with_help(state.found.party, FOUND, busy)) if state.found else jobs
        self._splits: dict[Members, float] = {frozenset(): 0.0}
        self._ranked: dict[Spot, list[Job]] = defaultdict(list)  # by the whole turn's worth, best first
        for job in sorted(self._jobs, key=self._whole, reverse=True):
            self._ranked[job.spot].append(job)

    def _members(self, party: Party) -> Members:
        return self._deciding.intersection(party.groups)

    def _best_by_party(self, jobs: list[Job]) -> dict[Members, float]:
        best: dict[Members, float] = {}
        for job in jobs:
            members = self._members(job.party)
            best[members] = max(best.get(members, job.worth), job.worth)
        return best

    def _split(self, groups: Members) -> float:
        """The best that these groups can do, in parties of any size."""
        if groups not in self._splits:
            first = min(groups)
            worths = [
                worth + self._split(groups - members)
                for members, worth in self._best.items()
                if first in members and members <= groups
            ]
            self._splits[groups] = max(worths, default=0.0)
        return self._splits[groups]

    def _others(self, party: Party) -> float:
        return self._split(self._deciding - self._members(party))

    def _with_help(self, party: Party, spot: Spot, busy: tuple[int, ...]) -> Iterator[Job]:
        """Where all the others together would add nothing, no smaller party is tried."""
        free = tuple([index for index in self._free if index not in party.groups and index not in busy])
        yield from (alone := list(self._jobs_of(party, spot, ())))
        if not free:
            return
        yield from (all_in := list(self._jobs_of(Party(party.leader, party.groups + free), spot, free)))
        unaided = max([job.worth for job in alone], default=NEVER)
        aided = max([job.worth for job in all_in], default=NEVER) + PER_HELPER * len(free)
        if aided > unaided + PER_HELPER:
            for size in range(1, len(free)):
                for helpers in combinations(free, size):
                    yield from self._jobs_of(Party(party.leader, party.groups + helpers), spot, helpers)
        elif len(free) > 1:
            best = max(alone, key=lambda job: job.worth)
            for helper in free:
                joined = Party(party.leader, (*party.groups, helper))
                yield best._replace(worth=best.worth - PER_HELPER, party=joined, helpers=(helper,))

    def _card(self, spot: Spot) -> Card:
        piece = piles.piece_at(self._state, spot)
        assert piece is not None
        return piece.card

    def _cards_to_act_on(self, party: Party, spot: Spot) -> Iterator[tuple[Spot, Card, list[int]]]:
        if not (card := self._card(spot)).place:
            yield spot, card, actions.rows(card, When.REVEAL)
        if spot != FOUND and not card_options.cannot_use_help(self._state, party.leader):
            for place, staying in piles.staying_cards(self._state, (party.leader,)):
                if rows := actions.rows(staying.card, When.HELP):
                    yield place, staying.card, rows

    def _jobs_of(self, party: Party, spot: Spot, helpers: tuple[int, ...]) -> Iterator[Job]:
        card, fee = self._card(spot), PER_HELPER * len(helpers)
        if card.place or not card.danger:
            yield Job(-fee, party, spot, helpers)
        elif (warding := self._warding(party)) is not None:
            yield Job(warding - fee, party, spot, helpers)
        for place, each, rows in self._cards_to_act_on(party, spot):
            for move, refusal in actions.offers(self._state, party, place, each, rows):
                row = base_values.rows(each)[move.target.row]
                if refusal is None:
                    yield Job(self._acting.worth(party, row) - fee, party, spot, helpers, row, move.target)
                elif refusal.why is RefusalCode.TOKENS and not row.action.negative:
                    self._short_of_tokens.append((party, row))

    def _warding(self, party: Party) -> float | None:
        """By a tool, or by a free action."""
        worths = [worth for worth in (self._appraisal.warding(party.groups),) if worth is not None]
        for group in party.groups:
            for _, piece in piles.staying_cards(self._state, (group,), {When.FREE}):
                for row in base_values.rows(piece.card):
                    alone = Party.alone(group)
                    if row.action.gain.ignore_danger and not requirements.check_action(
                        self._state, alone, piece.card, row.action
                    ):
                        worths.append(self._acting.worth(alone, row))
        return max(worths, default=None)

    def _with_what_it_enables(self, job: Job) -> Job:
        """What one party gathers, another may pay with in the same turn."""
        if job.row is None or job.row.action.needs.dice:
            return job
        gained: dict[str, int] = {}
        for amount in job.row.action.gain.tokens:
            gained.update({kind: amount.count for kind in amount.kinds if kind in RESOURCES})
        best = None
        for party, row in self._short_of_tokens if gained else ():
            if not set(party.groups).isdisjoint(job.party.groups) or row.card is None:
                continue
            richer = self._state.copy()
            for kind, count in gained.items():
                richer.storage[kind] += min(count, self._appraisal.supply(kind))
            if requirements.check_action(richer, party, row.card, row.action) is None:
                changes = gained.copy()
                gain = self._acting.worth(party, row, None, changes) - self._best.get(
                    self._members(party), 0.0
                )
                if gain > (best.share if best else 0.0):
                    best = Reason(ReasonKind.ENABLES, gain, row.card.id, groups=party.groups)
        return job._replace(worth=job.worth + best.share, enables=best) if best else job

    @staticmethod
    def _lateness(job: Job) -> int:
        """A secret comes while others can still join in, then gains, then costs. An idle group waits."""
        if job.row is None:
            return 4
        action = job.row.action
        if job.enables or job.row.goal:
            return int(not job.enables)
        return 3 if job.worth <= 0 or action.pay.tokens or action.gain.craft else 2

    def _reasons(self, job: Job) -> list[Reason]:
        notes: list[Reason] = []
        if job.row:
            self._acting.worth(job.party, job.row, notes)
        elif warding := job.worth + PER_HELPER * len(job.helpers):
            notes.append(Reason(ReasonKind.WARDS, warding))
        return [*notes, job.enables] if job.enables else notes

    def _whole(self, job: Job) -> float:
        return job.worth + self._others(job.party)

    def _weigh(self, move: Move) -> ScoredMove:
        if move.verb is Verb.HELP:
            job = next(job for job in self._ranked[move.target] if move.group in job.helpers)
            card = job.row.card if job.row and job.row.card else self._card(job.spot)
            fee = -PER_HELPER * len(job.helpers)
            notes = [*self._reasons(job), Reason(ReasonKind.HELPS, fee, card.id, groups=(job.party.leader,))]
        else:
            spot = self._spot_of(move)
            own = self._ranked[spot]
            job = next((job for job in own if not job.helpers and job.target == move.target), None) or Job(
                0.0, card_options.party_at(self._state, spot), spot, ()
            )
            if move.verb is Verb.CALL:
                notes = self._call(move.source.slot, job.party, spot)
            else:
                notes = self._reasons(job) if job.row else self._single.reasons(move)
            if own[0].helpers:
                notes.append(Reason(ReasonKind.WANTS_HELP, 0.0, groups=own[0].helpers))
        if self._deciding - self._members(job.party):
            notes.append(Reason(ReasonKind.OTHERS, self._others(job.party)))
            notes.append(Reason(ReasonKind.ORDER, -LATER * self._lateness(job)))
        return weighed(move, notes)

    def _spot_of(self, move: Move) -> Spot:
        """The revealed card that the move would resolve."""
        if self._state.found:
            return FOUND
        helping = self._state.groups[move.group].helping
        return Spot(Zone.LANE, move.group if helping < 0 else helping)

    def weigh(self) -> list[ScoredMove]:
        """Each score is that of the best plan for the whole turn that begins with the move."""
        return [self._weigh(move) for move in self._moves]

    def _call(self, dice: int, party: Party, spot: Spot) -> list[Reason]:
        """Solo: the cards that the dice cost, and the best action for each way that they may fall."""
        state, acting, paid = self._state, self._acting, dice * CARDS_FOR_A_DIE
        notes: list[Reason] = []
        now = max(job.worth for job in self._jobs)
        hopes = []
        for _, card, rows in self._cards_to_act_on(party, spot):
            for row in (base_values.rows(card)[index] for index in rows):
                if (
                    row.ways
                    and self._appraisal.reach.attempts(party.groups, row) != [(1.0, 0.0)]
                    and not requirements.check_action(state, party, card, row.action, UNBOUNDED)
                    and not requirements.too_few_cards(state, party, paid + row.action.pay.cards)
                    and (worth := acting.done(party, row, first=paid)) > now
                ):
                    hopes.append((row, worth, acting.failing(party, row) if row.action.needs.dice else now))
        acting.paying_cards(party, paid, notes)
        notes.append(Reason(ReasonKind.FALLBACK, now, self._card(spot).id))
        gain = odds = 0.0
        for shown, chance in rolls(state.kit.die, dice) if hopes else ():
            best = now
            for row, worth, failing in hopes:
                if attempts := self._appraisal.reach.attempts(party.groups, row, shown):
                    best = max(
                        best, failing + sum(p * max(worth - cost - failing, 0.0) for p, cost in attempts)
                    )
            gain, odds = gain + chance * (best - now), odds + chance * (best > now + 1e-9)
        return [*notes, Reason(ReasonKind.ODDS, gain, count=dice, chance=min(odds, 1.0))]


def is_extra(state: State, move: Move) -> bool:
    """Roots and free actions, which cost no group its option. Warding off a danger does."""
    if move.verb is not Verb.ACT:
        return move.verb is Verb.HEAL
    action = row_at(state, move.target).action
    return action.when is When.FREE and not action.gain.ignore_danger
