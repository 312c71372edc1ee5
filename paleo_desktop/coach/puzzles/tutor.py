"""Follows a player through a puzzle. Any line that meets the aim solves it."""

from paleo_desktop.coach.puzzles.facts import facts_of, matched
from paleo_desktop.coach.puzzles.proof import Proof, meets
from paleo_desktop.coach.puzzles.search import Score, Search, bedtime_moves, score_of
from paleo_desktop.coach.teaching.tutor import Now, Stage, Tutor
from paleo_desktop.files.puzzles import Puzzle
from paleo_desktop.model.config import CHOOSE, RESOLVE
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move
from paleo_desktop.model.referee import Referee
from paleo_desktop.words.i18n import _
from paleo_desktop.words.lessons import PUZZLE, spoken
from paleo_desktop.words.nouns import join_sentences
from paleo_desktop.words.puzzles import shortfall, task_sentences


class PuzzleTutor(Tutor):
    """Judges a puzzle's game.

    A wrong move is not announced while the turn lasts, since the answer could then be found by trying each
    move. Only a skull that cannot be made good ends the attempt sooner.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.lesson)
        self.puzzle = puzzle
        self._proved: tuple[list[Move], Proof] | None = None  # the latest, with the moves that led to it

    def proof(self, game: Game) -> Proof:
        """Return the proof for the table as it stands."""
        moves, aim = [played.move for played in game.history()], self.puzzle.aim
        if self._proved is None or self._proved[0] != moves:
            self._proved = moves, Proof(Search(to_dawn=aim.to_dawn).lay_out(game.state), aim)
        return self._proved[1]

    def _has_ended(self, game: Game) -> bool:
        if self.puzzle.aim.to_dawn:
            return game.outcome is not None or game.state.day > game.start.day
        return game.state.phase is not RESOLVE

    def _failure(self, game: Game, score: Score, *, still_to_come: bool = False) -> Now:
        aim = self.puzzle.aim
        facts = [fact for played in game.history() for fact in facts_of(played.move, played.events)]
        traps = (trap for trap in self.puzzle.traps if matched(trap.pattern, facts) == len(trap.pattern))
        why = next((spoken(trap.say, Referee(game).view, PUZZLE) for trap in traps), "")
        what = shortfall(
            self.puzzle.task,
            aim.victory - score.victory,
            score.skulls,
            aim.skulls,
            still_to_come=still_to_come,
        )
        return Now(Stage.MISSED, join_sentences((what, why)))

    def now(self, game: Game) -> Now:
        state, aim = game.state, self.puzzle.aim
        if self._has_ended(game):
            if meets(aim, score_of(state)):
                return Now(Stage.PASSED, spoken(self.puzzle.explanation, Referee(game).view, PUZZLE))
            return self._failure(game, score_of(state))
        if state.phase is RESOLVE:
            if state.skulls > aim.skulls and not self.proof(game).tally.winning:
                return self._failure(game, score_of(state))
        elif not meets(aim, dawn := Search(to_dawn=True).best_dawn(state)):
            is_past = state.skulls > aim.skulls
            return self._failure(game, score_of(state) if is_past else dawn, still_to_come=not is_past)
        elif state.phase is CHOOSE:
            say = _("The day’s work is done. Now every group sleeps.")
            wrong = _("This puzzle has no more turns, so every group must sleep.")
            return Now(Stage.DO, say, moves=tuple(bedtime_moves(state, game.legal_moves())), wrong=wrong)
        else:
            return Now(Stage.GOAL, _("Now see the tribe through to the dawn."))
        return Now(Stage.GOAL, task_sentences(self.puzzle.task))

    def shown_move(self, game: Game) -> Move | None:
        """Return the next move of a winning line, if there still is one."""
        return None if self._has_ended(game) else self.proof(game).best_move()
