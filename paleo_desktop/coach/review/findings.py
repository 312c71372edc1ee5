"""Turns a confirmed test into what the players are shown. All of it comes from what they saw at the time."""

from collections.abc import Sequence

from attrs import frozen

from paleo_desktop.coach.expert.player import Effort, Expert
from paleo_desktop.coach.expert.reasons import ScoredMove
from paleo_desktop.coach.review.confirmation import Confirmed
from paleo_desktop.coach.review.past_positions import PastPositions
from paleo_desktop.coach.review.recorded_moves import RecordedMove
from paleo_desktop.coach.review.suspects import Suspect
from paleo_desktop.coach.review.trials import wins
from paleo_desktop.coach.simulation.fair_playout import FairPlayout
from paleo_desktop.coach.teaching.hint_text import explanation, main_gain
from paleo_desktop.model.events import reveals
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.view import View
from paleo_desktop.words.review_findings import BadLuck, Choice, Decline, Doubt, Mistake, Tally


def _tally(results: Sequence[FairPlayout], day: int) -> Tally:
    lost_that_day = sum(each.outcome == "lost" and each.day == day for each in results)
    return Tally(wins(results), len(results), lost_that_day)


def _choice(referee: Referee, move: Move) -> Choice:
    return Choice(move, referee.preview(move))


@frozen
class _Reason:
    """Says why a move was better. It is worded when it is shown, since the language may change."""

    view: View
    best: ScoredMove
    lower: Sequence[ScoredMove]
    is_the_hint: bool

    def __str__(self) -> str:
        gain = "" if self.is_the_hint else main_gain(self.view, self.best)
        return gain or explanation(self.view, self.best, self.lower)


def _reason(game: Game, referee: Referee, better: Move) -> _Reason:
    best, *lower = Expert(effort=Effort.TABLE).explain(game)
    if best.move == better:
        return _Reason(referee.view, best, lower, is_the_hint=True)
    ranked = Expert(effort=Effort.TABLE).explain(game, better.group if better.verb is Verb.EXPLORE else None)
    # The moves that `expert` prefers are left out, since the reason would claim that it scores them lower.
    best, *lower = ranked[[each.move for each in ranked].index(better) :]
    return _Reason(referee.view, best, lower, is_the_hint=False)


def mistake(positions: PastPositions, suspect: Suspect, results: Confirmed) -> Mistake:
    game = positions.after(suspect.recorded.moves)
    referee, day = Referee(game), game.state.day
    return Mistake(
        suspect.recorded.moves,
        referee.view,
        _tally(results.higher, day),
        _tally(results.lower, day),
        played=_choice(referee, suspect.recorded.move),
        better=_choice(referee, suspect.alternative),
        reason=_reason(game, referee, suspect.alternative),
        computer_erred_too=not suspect.recorded.regret,
    )


def bad_luck(positions: PastPositions, recorded: RecordedMove, results: Confirmed) -> BadLuck:
    view = Referee(positions.after(recorded.moves)).view
    return BadLuck(
        recorded.moves,
        view,
        _tally(results.higher, view.day),
        _tally(results.lower, view.day),
        events=tuple(filter(reveals, positions.history[recorded.moves].events)),
        ended_the_game=recorded.moves + 1 == len(positions.history),
    )


def decline(positions: PastPositions, stretch: range, doubted: Suspect | None, results: Confirmed) -> Decline:
    view, doubt = Referee(positions.after(stretch.start)).view, None
    ended = stretch.stop == len(positions.history)
    if doubted:
        then = Referee(positions.after(doubted.recorded.moves))
        doubt = Doubt(then.view, _choice(then, doubted.recorded.move), _choice(then, doubted.alternative))
    return Decline(
        stretch.start,
        view,
        _tally(results.higher, view.day),
        _tally(results.lower, view.day),
        last_day=positions.after(stretch.stop).state.day - (not ended),
        ended_the_game=ended,
        doubt=doubt,
    )
