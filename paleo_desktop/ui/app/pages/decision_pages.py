"""The page that says what decided the open game, and the search behind it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from paleo_desktop.session.decision_review import DecisionReview
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.context import AppContext
from paleo_desktop.ui.app.navigator import ShowPage
from paleo_desktop.ui.screens.review.decisions import DecisionsScreen
from paleo_desktop.words.i18n import _

_SECONDS_TO_CLOSE = 2  # Workers that are still starting when the program ends would print errors.


class DecisionPages(QObject):
    """Keeps the search going while the players watch a finding or look something up, and no longer."""

    def __init__(
        self,
        app: AppContext,
        replay: Callable[[ShowPage, int], None],
        is_replaying: Callable[[], bool],
        begin: Callable[[Session, str], None],
    ) -> None:
        super().__init__(app.frame)
        self.review: DecisionReview | None = None
        self._app, self._replay, self._is_replaying, self._begin = app, replay, is_replaying, begin
        app.frame.showing_changed.connect(self._stop_if_left)
        app.files.game_changed.connect(self._forget)

    def show(self, go_back: ShowPage) -> None:
        session = self._app.current_game.session
        assert session is not None
        if self.review and self.review.is_of(session):
            self.review.go_on()
        else:
            self._forget()
            self.review = DecisionReview(session)
        self._show(self.review, go_back, None)

    def close(self) -> None:
        """End the search, and wait for its processes to go."""
        if self.review:
            self.review.stop(_SECONDS_TO_CLOSE)

    def _show(self, review: DecisionReview, go_back: ShowPage, chosen: int | None) -> None:
        screen = DecisionsScreen(review, chosen)
        screen.escaped.connect(go_back)
        screen.replay_requested.connect(
            lambda moves: self._replay(partial(self._show, review, go_back, moves), moves)
        )
        screen.retry_requested.connect(partial(self._try_again, review))
        self._app.navigator.set_base(screen, partial(self._show, review, go_back, chosen), temporary=True)

    def _try_again(self, review: DecisionReview, moves: int) -> None:
        message = _("This is a new game, with the cards as they lay. The one that you reviewed is kept.")
        self._begin(review.branched_at(moves), message)

    def _stop_if_left(self) -> None:
        here = isinstance(self._app.frame.page, DecisionsScreen)
        if self.review and not (here or self._app.navigator.pushed or self._is_replaying()):
            self.review.stop()

    def _forget(self) -> None:
        review, self.review = self.review, None
        if review:
            review.stop()
