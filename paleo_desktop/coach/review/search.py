"""Searches a game for the decisions that cost the most, and for the bad luck that it had."""

from collections.abc import Callable
from typing import Any, NamedTuple

from attrs import evolve

from paleo_desktop.coach.review import findings, suspects
from paleo_desktop.coach.review.confirmation import FEWEST_TRIES, Confirmed, affordable_tries, confirm
from paleo_desktop.coach.review.past_positions import PastPositions
from paleo_desktop.coach.review.recorded_moves import RecordedMove, read_day
from paleo_desktop.coach.review.suspects import Suspect
from paleo_desktop.coach.review.trials import KnownTrials, Start, Trials, wins, work_of
from paleo_desktop.coach.review.turning_point import TurningPoint, find_turning_point
from paleo_desktop.coach.simulation.pool import InThisProcess, Workers
from paleo_desktop.model.game import Game
from paleo_desktop.words.review_findings import MOST_FINDINGS, Finding, Report, Stage

RISK = 0.05  # This is the most that a whole review risks a false claim. Its tests share it equally.
# Each step may go on until this share of the work is done. What it leaves passes to the next.
_TURNING_POINT, _RESCUES, _SCREENING = 0.14, 0.2, 0.44
_KEPT_FOR_THE_FALL = 0.2
_LONG_SHOT = 0.2  # A finalist with less promise than this is seldom confirmed.
_SAMPLE = range(4)
_MOST_DAYS = 3
_WORTH_KEEPING = 1 / 3  # A game with worse odds than this was not there to slip away.
_FOR_ONE_OF_SEVERAL = 0.7  # A test that others follow may take this share of the work that is left.
_READING = 0.08  # This much of the progress bar stands for the scoring of the moves.


class Depth(NamedTuple):
    """How hard a review looks. Work is counted in the decisions of play-outs, and never by the clock."""

    work: int
    suspects: int
    tries: int


USUAL = Depth(work=45_000, suspects=8, tries=40)
THOROUGH = Depth(work=270_000, suspects=20, tries=120)


def find_what_decided(game: Game, depth: Depth = USUAL) -> Report:
    """Review a game in this process."""
    positions = PastPositions(game)
    return Search(positions, InThisProcess(positions), depth).run()


class Search:
    """Picks a few claims on some copies, and keeps those that hold on fresh ones.

    `on_report` is given each new state of the report, and `known` keeps the play-outs for another search.
    """

    def __init__(
        self,
        positions: PastPositions,
        workers: Workers[PastPositions],
        depth: Depth = USUAL,
        on_report: Callable[[Report], None] = lambda report: None,
        known: KnownTrials | None = None,
    ) -> None:
        self._positions, self._workers, self._depth, self._on_report = positions, workers, depth, on_report
        self._trials = Trials(workers, {} if known is None else known, self._show_work)
        self._report = first_report(positions.game)
        self._recorded: list[RecordedMove] = []

    def run(self) -> Report:
        self._read_moves()
        if self._report.decisions:
            self._judge()
        self._update(stage=Stage.DONE, progress=1.0)
        return self._report

    def _update(self, **changes: Any) -> None:
        self._report = evolve(self._report, **changes)
        self._on_report(self._report)

    def _show_work(self) -> None:
        done = min(self._trials.work / self._depth.work, 0.99)
        self._update(progress=_READING + (1 - _READING) * done, work=self._trials.work)

    def _add(self, finding: Finding) -> None:
        self._update(findings=(*self._report.findings, finding))

    def _read_moves(self) -> None:
        days = self._positions.days()
        for done, day in enumerate(self._workers.map(read_day, days), 1):
            self._recorded += day
            self._update(progress=_READING * done / len(days))
        self._update(
            decisions=sum(bool(each.alternatives) for each in self._recorded),
            unreplayable=len(self._positions.history) - len(self._recorded),
        )

    def _judge(self) -> None:
        self._update(stage=Stage.CHOOSING)
        fall = None
        if self._positions.game.outcome == "lost":
            fall = find_turning_point(self._trials, self._recorded, _TURNING_POINT * self._depth.work)
        finalists = suspects.finalists(self._trials, self._suspects(fall), _SCREENING * self._depth.work)
        unlucky, day = self._unlucky_move(fall), self._day_of(fall)
        # The number of tests is fixed before the first fresh copy is dealt.
        risk = RISK / max(len(finalists) + bool(unlucky) + bool(day), 1)
        self._update(stage=Stage.CONFIRMING)
        # Long shots wait, so that they cannot use up the work that the fall needs.
        long_shots = [
            each
            for each in finalists
            if day and each.promise < _LONG_SHOT and not (unlucky and each.recorded.moves >= unlucky.moves)
        ]
        likely = [each for each in finalists if each not in long_shots]
        self._test_decisions(likely, risk, _KEPT_FOR_THE_FALL if day else 0)
        if unlucky and len(self._report.findings) < MOST_FINDINGS:
            self._test_luck(unlucky, risk)
        if day and not self._report.findings:
            self._test_days(day, risk)
        self._test_decisions(long_shots, risk, 0)

    def _suspects(self, fall: TurningPoint | None) -> list[Suspect]:
        if fall is None:
            return suspects.disputed(self._recorded)[: self._depth.suspects]
        # Once the odds are poor, even a gross error costs little unless some other move could still win.
        last = fall.poor.moves if fall.poor else len(self._positions.history)
        first = fall.good.moves if fall.good else 0
        disputed = suspects.disputed(each for each in self._recorded if each.moves <= last)
        at_the_fall = [each for each in disputed if each.recorded.moves > first][:2]
        late = [each for each in self._recorded if each.moves >= (first if fall.is_narrow else last)]
        rescues = suspects.rescues(self._trials, late, _RESCUES * self._depth.work)
        different = {
            each.starts: each for each in (*rescues, *at_the_fall, *disputed[: self._depth.suspects])
        }
        return list(different.values())

    def _unlucky_move(self, fall: TurningPoint | None) -> RecordedMove | None:
        return fall.good if fall and fall.good and fall.is_narrow and fall.good.reveals else None

    def _day_of(self, fall: TurningPoint | None) -> range | None:
        """Return the moves of the day in which the odds seemed to fall."""
        last = (fall.poor or fall.good) if fall else None
        return next(day for day in self._positions.days() if last.moves in day) if last else None

    def _work_left(self) -> int:
        return self._depth.work - self._trials.work

    def _test_decisions(self, finalists: list[Suspect], risk: float, share_kept: float) -> None:
        for suspect in finalists:
            if len(self._report.findings) == MOST_FINDINGS:
                return
            work = self._work_left() - (0 if self._report.findings else share_kept * self._depth.work)
            shared = affordable_tries(work * _FOR_ONE_OF_SEVERAL, suspect.work_of_a_pair, self._depth.tries)
            tries = affordable_tries(work, suspect.work_of_a_pair, self._depth.tries)
            if suspect is not finalists[-1] and shared >= 2 * FEWEST_TRIES:
                tries = shared
            if results := confirm(self._trials, *suspect.starts, tries, risk):
                self._add(findings.mistake(self._positions, suspect, results))

    def _sampled_wins(self, start: Start) -> int:
        return wins(self._trials.results([start], _SAMPLE)[0])

    def _test_fall(self, before: Start, after: Start, risk: float, share: float) -> Confirmed | None:
        work_of_a_pair = sum(map(work_of, self._trials.results((before, after), _SAMPLE))) / len(_SAMPLE)
        tries = affordable_tries(share * self._work_left(), work_of_a_pair, self._depth.tries)
        return confirm(self._trials, before, after, tries, risk)

    def _test_luck(self, unlucky: RecordedMove, risk: float) -> None:
        """Compare the move before its reveal with the position after it."""
        # It was not luck that lost the game if a better move was still there to be found.
        if any(each.moves >= unlucky.moves for each in self._report.findings):
            return
        before = Start(unlucky.moves, unlucky.move)
        if 2 * self._sampled_wins(before) < len(_SAMPLE):
            return
        results = self._test_fall(before, Start(unlucky.moves + 1), risk, _FOR_ONE_OF_SEVERAL)
        if results and 2 * wins(results.higher) >= len(results.higher):
            self._add(findings.bad_luck(self._positions, unlucky, results))

    def _test_days(self, last: range, risk: float) -> None:
        """Compare the last dawn at which the odds look sound with the end of the day in which they fell."""
        dawns = [day.start for day in self._positions.days() if day.start <= last.start][::-1][:_MOST_DAYS]
        sound = (dawn for dawn in dawns if 2 * self._sampled_wins(Start(dawn)) > len(_SAMPLE))
        first = next(sound, None)
        if first is None:
            first = max(dawns, key=lambda dawn: self._sampled_wins(Start(dawn)))
        results = self._test_fall(Start(first), Start(last.stop), risk, 1)
        if results and wins(results.higher) >= _WORTH_KEEPING * len(results.higher):
            stretch = range(first, last.stop)
            disputed = suspects.disputed(each for each in self._recorded if each.moves in stretch)
            self._add(findings.decline(self._positions, stretch, next(iter(disputed), None), results))


def first_report(game: Game) -> Report:
    """Return the report as it stands before any work is done."""
    state = game.state
    return Report(game.outcome, by_computer=len(set(state.deal.computer)) == len(state.groups))
