"""Makes the teammates' one plan for the revealed cards: what each will do, and which move comes next."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from paleo_desktop.coach.expert.teamwork import is_free_move
from paleo_desktop.coach.teammates.adviser import Adviser, PartyStep
from paleo_desktop.coach.teammates.answers import answer_to, avoidable_harm
from paleo_desktop.coach.teammates.remarks import Remark, on_requests, reasons_for
from paleo_desktop.coach.teammates.requests import Request, RequestKind, people
from paleo_desktop.model.cards import Action, Card
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.marks import MoveWarning
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.rules import piles
from paleo_desktop.model.spots import FOUND, Spot, Zone, lane_of
from paleo_desktop.model.view import Pins
from paleo_desktop.words.teammates import intentions, wishes


class TeamPlan(NamedTuple):
    """What the teammates say, and the move or the whole amount that one of them would play next."""

    remarks: tuple[Remark, ...] = ()
    moves: tuple[Move, ...] = ()


class _Part(NamedTuple):
    """One group's part in a split of the cards. With no move, it waits for the gain of another party."""

    step: PartyStep
    move: Move | None
    after: int | None = None  # This group leads that other party.


def _help(step: PartyStep, helper: int) -> Move:
    return Move(Verb.HELP, helper, lane_of(helper), step.spot)


def _after(game: Game, helps: Iterable[Move]) -> Game:
    """Return a copy on which the help has been given. Helping reveals nothing."""
    ahead = game.copy()
    for move in helps:
        if move in ahead.legal_moves():
            ahead.play(move)
    return ahead


def _without(game: Game, groups: Iterable[int]) -> Game:
    """Return a copy on which these groups have dealt with their cards, and so cannot help."""
    state = game.state.copy()
    for group in groups:
        piles.discard(state, lane_of(group))
    return Game(state)


class JointPlan:
    """Plans one decision on revealed cards. The people's parts are left to them, and are never told."""

    def __init__(self, game: Game, adviser: Adviser, requests: Sequence[Request], pins: Pins) -> None:
        self._adviser, self._requests, self._pins = adviser, requests, pins
        self._referee = Referee(game, pins)
        self._view = self._referee.view
        self._people = people(self._view)
        asked = (request for request in requests if request.kind is RequestKind.HELP)
        self._answers = {request.group: answer_to(self._referee, request) for request in asked}
        self._promised = [answer.move for answer in self._answers.values() if answer.move]
        self._game = _after(game, self._promised)

    def _leaders_move(self, ahead: Game, step: PartyStep, deep: bool) -> Move | None:
        """Return the leader's move once all help has come. The hint may look deeper than the plan."""
        legal = [move for move in ahead.legal_moves() if move.group == step.leader]
        if not legal:
            return None
        return legal[0] if len(legal) == 1 else self._adviser.hint(ahead, step.leader, deep).move

    def _split(self, game: Game) -> tuple[dict[int, _Part], Game]:
        """Return the part of each teammate in the order of play, and the table once all help has come."""
        steps = self._adviser.turn_plan(game)
        if self._view.found:  # Nothing else can be played until the secret is dealt with.
            steps = [step for step in steps if step.spot == FOUND]
        ahead = _after(game, (_help(step, helper) for step in steps for helper in step.helpers))
        parts = {helper: _Part(step, _help(step, helper)) for step in steps for helper in step.helpers}
        # A deep look takes seconds, so only the leader who plays next gets one. The others get theirs later.
        deep = not any(map(self._wanted, steps))
        for index, step in enumerate(steps):
            first = next((each.leader for each in steps[:index] if step.leader in each.enables), None)
            if step.leader in self._people:
                continue
            if first is not None:
                parts[step.leader] = _Part(step, None, first)
            elif move := self._leaders_move(ahead, step, deep):
                parts[step.leader], deep = _Part(step, move), False
        return {group: part for group, part in parts.items() if group not in self._people}, ahead

    def _wanted(self, step: PartyStep) -> list[int]:
        """Return the people whose help a teammate's party would need."""
        if step.leader in self._people:
            return []
        return [helper for helper in step.helpers if helper in self._people]

    def _action(self, row: Spot | None) -> Action | None:
        return card.actions[row.row] if row and (card := self._card_at(row)) else None

    def _card_at(self, spot: Spot | None) -> Card | None:
        piece = piles.piece_at(self._game.state, spot.whole_card) if spot else None
        return piece.card if piece else None

    def _of_a_helper(self, group: int, part: _Part) -> Remark:
        view, (step, move, _after) = self._view, part
        assert move is not None
        action, helped = self._action(step.row), step.leader
        says = intentions.will_help(view, helped, self._card_of(step))
        # The leader says what the party is after, unless that is a person.
        reasons = (
            [intentions.together(action, self._card_of(step))] if action and helped in self._people else []
        )
        reasons += filter(None, on_requests(self._referee, [move], action, self._requests))
        return Remark(group, says, tuple(reasons), move, offers=helped in self._people)

    def _of_a_leader(self, group: int, part: _Part, ahead: Referee) -> Remark:
        view, move = ahead.view, part.move
        if move is None:
            assert part.after is not None
            return Remark(group, intentions.goes_after(view, part.after))
        preview = ahead.preview(move)
        helpers = [each for each in view.groups[group].party if each != group]
        if helpers and preview.action and move.verb is Verb.ACT and not is_free_move(self._game.state, move):
            is_own = move.target.whole_card in (lane_of(group), FOUND)
            says = intentions.will_act(view, preview.action, preview.card, is_own, helpers)
        else:
            says = intentions.intends(view, move, preview)
        offers = move.verb is Verb.HELP and move.target.group in self._people
        return Remark(group, says, reasons_for(ahead, [move], self._requests), move, offers=offers)

    def _otherwise(self, step: PartyStep, fallback: _Part | None) -> str:
        """Say what the teammate will do if the help does not come."""
        if fallback is None or (move := fallback.move) is None or is_free_move(self._game.state, move):
            return ""
        stand_ins = [helper for helper in fallback.step.helpers if helper not in step.helpers]
        if move.target == step.row and stand_ins:
            return intentions.otherwise_helped_by(self._view, stand_ins)
        if warning := self._harm_of(fallback):
            return intentions.without_help(warning)
        if move.target == step.row:
            return intentions.otherwise_the_same()
        row = move.target if move.verb is Verb.ACT else None
        return intentions.otherwise(self._view, move, self._action(row), self._card_at(row))

    def _harm_of(self, part: _Part | None) -> MoveWarning | None:
        return avoidable_harm(self._referee, part.move) if part and part.move else None

    def _card_of(self, step: PartyStep) -> Card | None:
        """Return the card that the party acts on, which may be one that stays in play."""
        return self._card_at(step.row or step.spot)

    def _of_one_who_hopes(self, group: int, step: PartyStep, fallback: _Part | None) -> Remark:
        """Return the remark of a teammate whose party needs a person, with what it will do without."""
        view, wanted, action = self._view, self._wanted(step), self._action(step.row)
        reasons = [self._otherwise(step, fallback)]
        if group != step.leader:
            return Remark(
                group, intentions.will_help_too(view, step.leader, wanted), tuple(filter(None, reasons))
            )
        reasons.insert(
            1 if self._harm_of(fallback) else 0,
            intentions.together(action, self._card_of(step)) if action else "",
        )
        says = intentions.asks_for_help(view, wanted, self._card_of(step))
        row = Move(Verb.ACT, group, Spot(Zone.MARKER, group), step.row) if step.row else None
        return Remark(group, says, tuple(filter(None, reasons)), row, asks=True)

    def _of_promises(self) -> Iterator[Remark]:
        for move in self._promised:
            preview = self._referee.preview(move)
            alone = len(self._promised) == 1  # Two helpers may open an action that neither opens alone.
            reason = wishes.opens_nothing() if alone and not preview.opens else wishes.as_asked()
            yield Remark(
                move.group, intentions.intends(self._view, move, preview), (reason,), move, offers=True
            )

    def _with_refusals(self, remarks: dict[int, Remark]) -> Iterator[Remark]:
        """Put a refusal of help before whatever else that teammate says."""
        for group, answer in self._answers.items():
            if not answer.agrees and (own := remarks.get(group)):
                remarks[group] = own._replace(says=answer.text, reasons=(own.says, *own.reasons))
        return (remarks[group] for group in sorted(remarks))

    def _without_the_wanted(self, wanted: set[int]) -> tuple[dict[int, _Part], Game]:
        """Split the cards with no help from these people, nor from any other who would then be asked."""
        parts, ahead = self._split(_without(self._game, wanted))
        if any(self._wanted(part.step) for part in parts.values()):
            free = {move.group for move in self._game.legal_moves() if move.verb is Verb.HELP}
            return self._split(_without(self._game, free.intersection(self._people)))
        return parts, ahead

    def _remark(
        self, group: int, part: _Part, ahead: Referee, fallback: _Part | None, asker: int | None
    ) -> Remark:
        """Return a teammate's remark. If `asker` gets no help from the people, its part is `fallback`."""
        is_helper, instead = group != part.step.leader, fallback.move if fallback else None
        if self._wanted(part.step) and not (is_helper and instead == part.move):
            return self._of_one_who_hopes(group, part.step, fallback)
        remark = self._of_a_helper(group, part) if is_helper else self._of_a_leader(group, part, ahead)
        if asker is None or instead == part.move:
            return remark
        steps_in = fallback is not None and fallback.step.leader == asker
        return remark._replace(reasons=(*remark.reasons, intentions.may_change(self._view, asker, steps_in)))

    def make(self, help_is_declined: bool) -> TeamPlan:
        """Return the plan. Its next move is one that needs no help from the people, since they may refuse."""
        told, ahead = self._split(self._game)
        parts, asker = told, None
        if wanted := {group for part in told.values() for group in self._wanted(part.step)}:
            parts, unhelped = self._without_the_wanted(wanted)
            if help_is_declined:
                told, ahead = parts, unhelped
            else:
                asker = next(part.step.leader for part in told.values() if self._wanted(part.step))
        remarks, table = {remark.group: remark for remark in self._of_promises()}, Referee(ahead, self._pins)
        for group, part in told.items():
            remarks[group] = self._remark(group, part, table, parts.get(group), asker)
        return TeamPlan(tuple(self._with_refusals(remarks)), self._next(parts))

    def _next(self, parts: dict[int, _Part]) -> tuple[Move, ...]:
        """Return the first move of the plan: all help is given before any card is dealt with."""
        waiting = {group for group, part in parts.items() if part.move is None}
        ready = (part.move for part in parts.values() if part.move and part.step.leader not in waiting)
        moves = [*self._promised, *ready]
        return tuple(legal for move in moves for legal in self._referee.legal if legal == move)[:1]
