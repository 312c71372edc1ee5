"""The search for what decided a game, as the window may see it."""

from paleo_desktop.coach.review.background import BackgroundReview
from paleo_desktop.coach.review.search import THOROUGH, USUAL, Depth
from paleo_desktop.coach.review.trials import KnownTrials
from paleo_desktop.session.session import Session
from paleo_desktop.words.review_findings import Finding, Report, Stage


class DecisionReview:
    """Searches a session's game in the background. A search that was stopped goes on where it left off."""

    def __init__(self, session: Session, depths: tuple[Depth, Depth] = (USUAL, THOROUGH)) -> None:
        self._session, self._referee, self._game = session, session.referee, session._game.copy()
        self._depth, self._thorough = depths
        self._known: KnownTrials = {}
        self._earlier: Report | None = None
        self._search = BackgroundReview(self._game, self._depth, self._known)

    def is_of(self, session: Session) -> bool:
        """Return whether it reviews this session's game as that now stands."""
        return session.referee is self._referee

    @property
    def report(self) -> Report:
        return self._search.report

    @property
    def findings(self) -> list[Finding]:
        """The findings to show. Those of a first look stay until a harder one is finished."""
        return (self._earlier if self._earlier and not self.is_done else self.report).costliest_first

    @property
    def failure(self) -> Exception | None:
        return self._search.failure

    @property
    def is_done(self) -> bool:
        return self.report.stage is Stage.DONE

    @property
    def is_running(self) -> bool:
        return not (self.is_done or self._search.was_stopped or self.failure)

    @property
    def can_look_harder(self) -> bool:
        return self.is_done and bool(self.report.work) and self._depth is not self._thorough

    def stop(self, wait_seconds: float = 0) -> None:
        self._search.stop()
        self._search.wait(wait_seconds)

    def go_on(self) -> None:
        if not (self.is_running or self.is_done):
            self._search = BackgroundReview(self._game, self._depth, self._known)

    def look_harder(self) -> None:
        self._earlier, self._depth = self.report, self._thorough
        self._search = BackgroundReview(self._game, self._depth, self._known)

    def branched_at(self, moves: int) -> Session:
        """Return a new session that goes on from a finding, which is always at a move that replays."""
        replay = self._session.replay()
        replay.seek(moves)
        return self._session.branched_at(replay)
