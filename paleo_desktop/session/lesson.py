"""Follows a session's progress through the lesson or puzzle that it was dealt for."""

from paleo_desktop.coach.puzzles.tutor import PuzzleTutor
from paleo_desktop.coach.teaching.tutor import Now, Stage, Tutor
from paleo_desktop.files.lessons import bundled_lessons
from paleo_desktop.files.puzzles import PREFIX, Puzzle, bundled_puzzles
from paleo_desktop.model.moves import Move
from paleo_desktop.model.undo import replay_to
from paleo_desktop.session.session import Session
from paleo_desktop.words.i18n import language


class LessonProgress:
    """Says which step of its lesson a session has reached, and takes it back for another try."""

    def __init__(self, session: Session, tutor: Tutor) -> None:
        self.lesson = tutor.lesson
        self._session, self._tutor = session, tutor
        self._look_again()

    def _look_again(self) -> None:
        self._now, self._language = self._tutor.now(self._session._game), language()

    @property
    def now(self) -> Now:
        """What the lesson says, points at and allows, in the players' language."""
        if self._language != language() and self._now.stage is not Stage.OVER:
            self._look_again()
        return self._now

    @classmethod
    def of(cls, session: Session) -> "LessonProgress | None":
        """Return None for a game that is no lesson."""
        name = session.referee.view.deal.lesson
        if name.startswith(PREFIX) and (puzzle := bundled_puzzles().get(name)):
            return PuzzleProgress(session, puzzle)
        lesson = bundled_lessons().get(name)
        return cls(session, Tutor(lesson)) if lesson else None

    @property
    def is_over(self) -> bool:
        """Whether the players are on their own from here."""
        return self.now.stage is Stage.OVER

    @property
    def is_passed(self) -> bool:
        return self.now.stage is Stage.PASSED or (self.is_over and self._tutor.finished(self._session._game))

    @property
    def rules_taught(self) -> frozenset[str]:
        """The rules that the lesson has explained so far."""
        return self._tutor.rules_taught(self._session._game)

    def update(self) -> None:
        """Catch up with the session. A lesson that is over comes back only through undo."""
        if not self.is_over or self._session.has_undone_moves:
            self._look_again()

    def read_on(self) -> None:
        """Mark the current step as read."""
        self._tutor.read_on(self._session._game)
        self.update()

    def solution_move(self) -> Move | None:
        """Return the next move of the lesson's solution, if the player has kept to it so far."""
        return self._tutor.shown_move(self._session._game)

    def restart_goal(self) -> bool:
        """Take the session back to where the goal was set, and return whether that could be done."""
        game = self._session._game
        return self._session._go_back_to(replay_to(game, self._tutor.goal_began_at(game)))


class PuzzleProgress(LessonProgress):
    """Follows a puzzle, which counts as solved only if its answer was not being shown."""

    def __init__(self, session: Session, puzzle: Puzzle) -> None:
        super().__init__(session, PuzzleTutor(puzzle))
        self.puzzle = puzzle
        self.is_shown = False

    @property
    def is_passed(self) -> bool:
        return super().is_passed and not self.is_shown
