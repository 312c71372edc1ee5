"""Reviews a game's decisions in other processes, so that the window never waits."""

from contextlib import closing

from paleo_desktop.coach.review.past_positions import PastPositions
from paleo_desktop.coach.review.search import Depth, Search, first_report
from paleo_desktop.coach.review.trials import KnownTrials
from paleo_desktop.coach.simulation.background import BackgroundWork, background_jobs
from paleo_desktop.coach.simulation.pool import WorkerPool
from paleo_desktop.model.game import Game
from paleo_desktop.words.review_findings import Report

_LEAST_JOBS = 2  # The window only shows a bar meanwhile, so on two cores it needs neither to itself.


class BackgroundReview(BackgroundWork):
    """Runs one search. The game must not be changed while it does."""

    def __init__(self, game: Game, depth: Depth, known: KnownTrials) -> None:
        super().__init__()
        # This is replaced and never changed in place, so any thread may read it.
        self.report = first_report(game)
        self._game, self._depth, self._known = game, depth, known
        self._start()

    def _work(self) -> None:
        positions = PastPositions(self._game)
        with closing(WorkerPool(positions, background_jobs(_LEAST_JOBS), self._stopped.is_set)) as pool:
            Search(positions, pool, self._depth, self._keep, self._known).run()

    def _keep(self, report: Report) -> None:
        self.report = report
