"""Choosing a card by its back, or sleep, with an eye on who could then help whom."""

from operator import add
from typing import NamedTuple

from ..model.moves import Move, Verb
from ..model.piles import piece_at
from ..model.spots import Zone
from ..model.state import Piece
from .backs import NEVER, Backs
from .knowledge import back_of
from .reasons import Because, Reason, Weighed, weighed


class Prospect(NamedTuple):
    """Of one back. For each card that could show it: what help would add, and what giving help would cost."""

    now: float
    later: float
    faces: list[tuple[float, float]]

    @property
    def worth(self) -> float:
        return self.now + self.later


def _together(own: Prospect, other: Prospect) -> float:
    """What the two stand to gain from one of them helping the other."""
    total = sum(
        [
            max(lift - other_loss, other_lift - loss, 0.0)
            for lift, loss in own.faces
            for other_lift, other_loss in other.faces
        ]
    )
    return total / (len(own.faces) * len(other.faces))


class Exploring:
    def __init__(self, backs: Backs, moves: list[Move]) -> None:
        self._backs, self._state, self._moves = backs, backs.state, moves
        self._prospects: dict[Move, Prospect] = {}
        self._open: dict[int, list[Prospect]] = {}  # what each waking group has chosen, or might
        for move in moves:
            if move.verb is Verb.EXPLORE and (piece := piece_at(self._state, move.source)):
                deck = backs.day(move.group).deck
                if move.source.zone is Zone.DECK:
                    deck = deck[: move.source.slot] + deck[move.source.slot + 1 :]
                self._prospects[move] = self._prospect(move.group, piece, backs.day(move.group).after(deck))
                self._open.setdefault(move.group, []).append(self._prospects[move])
        self._chosen = {index for index, group in enumerate(self._state.groups) if group.lane}
        for index in self._chosen:
            group = self._state.groups[index]
            assert group.lane is not None
            self._open[index] = [self._prospect(index, group.lane, backs.roughly_after(index))]

    def _prospect(self, group: int, piece: Piece, after: tuple[float, ...]) -> Prospect:
        total, faces = 0.0, []
        for card in self._backs.unseen[back_of(piece)]:
            offer = self._backs.menus.offer(group, card)
            alone, helped = max(map(add, offer.alone, after)), max(map(add, offer.helped, after))
            total += alone
            faces.append((helped - alone, alone - after[0] if card.help else -NEVER))
        return Prospect(total / len(faces) - after[0], after[0], faces)

    def _with_others(self, group: int, own: Prospect) -> Reason | None:
        """With the likeliest partner, who may change its own choice to suit."""
        gains = []
        for other, prospects in sorted(self._open.items()):
            if other != group:
                best = max(each.worth for each in prospects)
                if other not in self._chosen:
                    best = max(best, 0.0)
                gains.append((max(each.worth - best + _together(own, each) for each in prospects), other))
        share, partner = max(gains, default=(0.0, 0))
        return Reason(Because.TOGETHER, share, groups=(partner,)) if share > 0 else None

    def _reasons(self, move: Move) -> list[Reason]:
        day = self._backs.day(move.group)
        cards, reds = len(day.deck), day.reds(day.deck)
        if move.verb is Verb.SLEEP:
            return [Reason(Because.SLEEP, 0.0, count=cards, have=reds)]
        piece, prospect = piece_at(self._state, move.source), self._prospects[move]
        assert piece is not None
        if move.source.zone is Zone.DECK:
            cards, reds = cards - 1, reds - day.reds(day.deck[move.source.slot])
        unseen = self._backs.unseen[back_of(piece)]
        risk = sum(card.danger for card in unseen) / len(unseen)
        reasons = [
            Reason(Because.BACK, prospect.now, piece.card.back, len(unseen), chance=risk),
            Reason(Because.REST_OF_DAY, prospect.later, count=cards, have=reds),
        ]
        together = self._with_others(move.group, prospect)
        return [*reasons, together] if together else reasons

    def weigh(self) -> list[Weighed]:
        """Each group's best move gets the same score, as it hardly matters which group chooses first."""
        reasons = {move: self._reasons(move) for move in self._moves}
        best: dict[int, float] = {}
        for move, each in reasons.items():
            best[move.group] = max(best.get(move.group, NEVER), sum(reason.share for reason in each))
        if len(best) > 1:
            for move, each in reasons.items():
                each.append(Reason(Because.OTHERS, sum(best.values()) - best[move.group]))
        return [weighed(move, each) for move, each in reasons.items()]
