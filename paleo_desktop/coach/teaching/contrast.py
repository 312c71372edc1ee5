"""Finds what decided between the best move and its nearest rival, from the shares of their reasons."""

from collections.abc import Iterable, Sequence

from attrs import evolve

from paleo_desktop.coach.expert.reasons import TOKEN_KINDS, Reason, ReasonKind, ScoredMove, topic
from paleo_desktop.model.view import Ask, View

NOTICEABLE = 0.1  # A smaller difference of scores decides nothing that a player would care about.
_WORTH_SAYING = 0.3  # A second loss is named if it is at least this share of the first.
_SUMMED = (ReasonKind.DAMAGE, ReasonKind.CARDS, *TOKEN_KINDS)
_NOT_ITS_OWN = (ReasonKind.OTHERS, ReasonKind.ORDER, ReasonKind.HELPS, ReasonKind.WANTS_HELP)


def find(reasons: Iterable[Reason], kind: ReasonKind) -> Reason | None:
    return next((reason for reason in reasons if reason.kind is kind), None)


def share_of(reasons: Iterable[Reason], kind: ReasonKind) -> float:
    return sum(reason.share for reason in reasons if reason.kind is kind)


def rivals(view: View, best: ScoredMove, others: Sequence[ScoredMove]) -> list[ScoredMove]:
    """Return the other answers to the same question. Another group's move could still be made afterwards."""
    group_by_group = view.decision.ask in (Ask.CHOOSE, Ask.OPTIONS, Ask.SECRET)
    return [each for each in others if each.move.group == best.move.group or not group_by_group]


def _by_topic(reasons: Iterable[Reason]) -> dict[object, Reason]:
    """Merge the reasons about one thing, such as the damage of red backs and the damage on the card."""
    merged: dict[object, Reason] = {}
    for reason in reasons:
        if reason.kind in _NOT_ITS_OWN:
            continue
        if first := merged.get(key := topic(reason)):
            count = first.count + reason.count * (reason.kind in _SUMMED)
            need = max(first.need, reason.need) if reason.kind is ReasonKind.DAMAGE else first.need
            reason = evolve(first, share=first.share + reason.share, count=count, need=need)
        merged[key] = reason
    return merged


class Contrast:
    """Sets the reasons of one move against those of another, topic by topic."""

    def __init__(self, ours: Iterable[Reason], theirs: Iterable[Reason] = ()) -> None:
        self._ours, self._theirs = _by_topic(ours), _by_topic(theirs)

    def lead(self, reason: Reason) -> float:
        """Return by how much our move does better on the reason's topic."""
        ours, theirs = self._ours.get(key := topic(reason)), self._theirs.get(key)
        return (ours.share if ours else 0.0) - (theirs.share if theirs else 0.0)

    def theirs(self, reason: Reason) -> Reason | None:
        return self._theirs.get(topic(reason))

    def gains(self) -> list[Reason]:
        """Return our gains, with the one that most sets the move apart first."""
        gains = [reason for reason in self._ours.values() if reason.share > 0]
        return sorted(gains, key=lambda reason: (max(self.lead(reason), 0.0), reason.share), reverse=True)

    def avoided(self) -> list[Reason]:
        """Return the rival's one or two worst losses that our move does not suffer as badly."""
        return _heaviest([(self.lead(each), each) for each in self._theirs.values() if each.share < 0])

    def accepted(self) -> list[Reason]:
        """Return our one or two worst losses that the rival would not suffer as badly."""
        return _heaviest([(-self.lead(each), each) for each in self._ours.values() if each.share < 0])

    def loses_less(self) -> bool:
        return _total_loss(self._ours.values()) > _total_loss(self._theirs.values())

    def is_decided_by_a_loss(self) -> bool:
        """Return whether what the rival would lose counts for more than any one of our gains."""
        avoided = sum(map(self.lead, self.avoided()))
        return avoided > max(map(self.lead, self.gains()), default=0.0)


def _total_loss(reasons: Iterable[Reason]) -> float:
    return sum(min(reason.share, 0.0) for reason in reasons)


def _heaviest(weighed: list[tuple[float, Reason]]) -> list[Reason]:
    """Return the two weightiest losses. Tokens count as one, since a part of a price would mislead."""
    real = [(weight, each) for weight, each in weighed if weight > 1e-6]
    paid = [(weight, each) for weight, each in real if each.kind in TOKEN_KINDS]
    lots = [(weight, [each]) for weight, each in real if each.kind not in TOKEN_KINDS]
    lots.append((sum(weight for weight, _ in paid), [each for _, each in paid]))
    lots.sort(key=lambda lot: lot[0], reverse=True)
    return [each for weight, lot in lots[:2] if weight > _WORTH_SAYING * lots[0][0] for each in lot]
