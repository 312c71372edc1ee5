"""Chooses the few decisions that are worth a test on fresh copies."""

from collections.abc import Iterable, Sequence

from attrs import define

from paleo_desktop.coach.review.recorded_moves import RecordedMove
from paleo_desktop.coach.review.trials import Start, Trials, rough_odds, work_of
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.whole_amounts import PIECE_VERBS
from paleo_desktop.words.review_findings import MOST_FINDINGS

WORTH_A_LOOK = 3.0  # This is a regret on the scale of `expert`, where a skull costs about 10.
_MOST_RESCUES = 4
_RESCUE_LEAD = 0.2
_FIRST_COPIES, _MOST_COPIES = 2, 12
_FOR_SIFTING = 0.65
_LEAST_PROMISE = 0.08
# Before any play-out, a regret stands for this share of a win a point, and weighs as much as a few copies.
_WIN_PER_POINT, _MOST_EXPECTED, _COPIES_OF_A_REGRET = 0.015, 0.4, 4


@define
class Suspect:
    """A decision with a move that may have been better, and how the two have done on `copies` copies."""

    recorded: RecordedMove
    alternative: Move
    copies: int = 0
    lead: float = 0.0  # The alternative has won this many more of them.
    work_of_a_pair: float = 0.0

    @property
    def starts(self) -> tuple[Start, Start]:
        return Start(self.recorded.moves, self.alternative), Start(self.recorded.moves, self.recorded.move)

    @property
    def promise(self) -> float:
        """A guess at how much more often the alternative wins."""
        regret = self.recorded.regret if self.alternative == self.recorded.alternatives[0] else 0
        expected = min(regret * _WIN_PER_POINT, _MOST_EXPECTED) * _COPIES_OF_A_REGRET
        return round((self.lead + expected) / (self.copies + _COPIES_OF_A_REGRET), 6)


def _best_of_each_turn(suspects: Iterable[Suspect]) -> list[Suspect]:
    """Keep each turn's first suspect, since one oversight often shows in several moves of its turn."""
    by_turn: dict[int, Suspect] = {}
    for suspect in suspects:
        by_turn.setdefault(suspect.recorded.turn, suspect)
    return list(by_turn.values())


def disputed(recorded: Iterable[RecordedMove]) -> list[Suspect]:
    """Return the decisions that `expert` would clearly have made otherwise, the worst first."""
    worst = sorted((each for each in recorded if each.regret >= WORTH_A_LOOK), key=lambda each: -each.regret)
    return _best_of_each_turn(Suspect(each, each.alternatives[0]) for each in worst)


def rescues(trials: Trials, late: Sequence[RecordedMove], work_limit: float) -> list[Suspect]:
    """Return moves that win where the odds looked poor. Even a move that `expert` agrees with is doubted."""

    def urgency(each: RecordedMove) -> tuple[bool, bool]:
        is_minor = each.move.verb is Verb.EXPLORE or each.move.verb in PIECE_VERBS
        return each.regret < WORTH_A_LOOK, is_minor

    found: list[Suspect] = []
    for recorded in sorted((each for each in late if each.alternatives), key=urgency):
        if trials.work >= work_limit or len(found) >= _MOST_RESCUES:
            break
        starts = [Start(recorded.moves, move).shortened() for move in (recorded.move, *recorded.alternatives)]
        played, *others = map(rough_odds, trials.results(starts, range(_FIRST_COPIES)))
        found += [
            Suspect(recorded, move)
            for move, odds in zip(recorded.alternatives, others, strict=True)
            if odds > played + _RESCUE_LEAD
        ]
    return found


def _add_copies(trials: Trials, suspect: Suspect, count: int, *, short: bool) -> None:
    starts = [start.shortened() if short else start for start in suspect.starts]
    copies = range(suspect.copies, suspect.copies + count)
    other, played = trials.results(starts, copies)
    suspect.lead += (rough_odds(other) - rough_odds(played)) * len(copies)
    suspect.copies = copies.stop
    suspect.work_of_a_pair = work_of(other + played) / len(copies)


def _play_round(
    trials: Trials, suspects: Sequence[Suspect], work_limit: float, *, short: bool
) -> list[Suspect]:
    """Play each suspect out, and then again for an equal share of the work. The most promising is first."""
    played: list[Suspect] = []
    for suspect in suspects:
        if short and trials.work >= work_limit and len(played) >= MOST_FINDINGS:
            break
        _add_copies(trials, suspect, _FIRST_COPIES, short=short)
        played.append(suspect)
    share = (work_limit - trials.work) / max(len(played), 1)
    for suspect in played:
        if (more := min(int(share / suspect.work_of_a_pair), _MOST_COPIES)) >= _FIRST_COPIES:
            _add_copies(trials, suspect, more, short=short)
    return sorted((each for each in played if each.promise >= _LEAST_PROMISE), key=lambda each: -each.promise)


def finalists(trials: Trials, suspects: Sequence[Suspect], work_limit: float) -> list[Suspect]:
    """Sift the suspects by short play-outs, and rank the best few by whole ones. The best comes first."""
    sifted = _play_round(
        trials, suspects, trials.work + _FOR_SIFTING * (work_limit - trials.work), short=True
    )
    return _play_round(trials, _best_of_each_turn(sifted)[:MOST_FINDINGS], work_limit, short=False)
