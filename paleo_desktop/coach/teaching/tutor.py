"""Tracks a player's progress through a lesson.

Progress is read from the moves played, so undo and resuming need no extra state.
"""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from attrs import evolve

from paleo_desktop.files.lessons import Goal, Lesson, LessonStep
from paleo_desktop.model.events import Time, TimePassed
from paleo_desktop.model.game import Game, Played
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.spots import Spot
from paleo_desktop.model.view import View
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.lessons import shortfall, spoken
from paleo_desktop.words.nouns import join_sentences

_AUTOMATIC_VERBS = (Verb.END_TURN, Verb.REVEAL)
_GROUP_OF_MOVE = re.compile(r"group (\d):")


class Stage(Enum):
    """What a lesson is waiting for, or how it ended."""

    READ = auto()
    DO = auto()
    GOAL = auto()
    MISSED = auto()
    PASSED = auto()
    OVER = auto()  # The lesson has ended, and play goes on freely.


class Now(NamedTuple):
    """What a lesson says, points at and allows at this moment."""

    stage: Stage
    say: str = ""
    points: tuple[Spot, ...] = ()
    moves: tuple[Move, ...] = ()  # the moves that the step asks for
    wrong: str = ""  # what to say if the player tries another move
    share: float = 1  # the share of the steps that are done
    step: LessonStep | None = None
    say_for_keys: str = ""
    say_for_touch: str = ""

    def said(self, input_mode: InputMode) -> str:
        """Return what the lesson says to a player with a mouse, the keys or a finger."""
        others = {InputMode.KEYS: self.say_for_keys, InputMode.TOUCH: self.say_for_touch}
        return others.get(input_mode) or self.say


def _saying(stage: Stage, part: LessonStep | Goal, view: View) -> Now:
    say, keys, touch = (spoken(text, view) for text in (part.say, part.say_for_keys, part.say_for_touch))
    return Now(stage, say, say_for_keys=keys, say_for_touch=touch)


class _Progress(NamedTuple):
    step: int
    remaining: tuple[str, ...]  # the moves of that step that are still to be played
    played: int  # how many of the game's moves the steps account for


def _matching_moves(words: Iterable[str], moves: Sequence[Move]) -> tuple[Move, ...]:
    return tuple(dict.fromkeys(move for each in words for move in moves if each in str(move)))


def _is_for_absent_group(words: str, groups: int) -> bool:
    named = _GROUP_OF_MOVE.match(words)
    return named is not None and int(named[1]) > groups


def steps_for(lesson: Lesson, groups: int) -> list[LessonStep]:
    """Return the steps of a game with that many groups, without the moves of the groups that it lacks."""
    return [
        evolve(step, moves=tuple(words for words in step.moves if not _is_for_absent_group(words, groups)))
        for step in lesson.steps
        if step.groups <= groups
    ]


def _was_dealt_for(lesson: Lesson, game: Game) -> bool:
    """Return whether the game began with the lesson's decks. A save from another version may not have."""
    if not lesson.modules:
        return True
    return all(
        sorted(piece.card.id for piece in group.deck) == sorted(seat["deck"])
        for group, seat in zip(game.start.groups, lesson.position["group"], strict=False)
    )


def _amount(view: View, name: str) -> int:
    humans = [human for group in view.groups for human in group.humans]
    counts = {"victory": view.victory, "skulls": view.skulls, "humans": len(humans), **view.storage}
    counts["damage"] = sum(human.damage for human in humans)
    return counts.get(name, sum(group.tools.get(name, 0) for group in view.groups))


def _time_is_up(goal: Goal, tried: Sequence[Played]) -> bool:
    times = [event.time for played in tried for event in played.events if isinstance(event, TimePassed)]
    ends = {Time.DAWN, Time.WON, Time.LOST, *([Time.NIGHT_FELL] if goal.turns else [])}
    return not ends.isdisjoint(times) or 0 < goal.turns <= times.count(Time.TURN_ENDED)


def judge_goal(goal: Goal, tried: Sequence[Played], view: View) -> Now:
    """Return whether the goal is still open, passed or missed.

    The lesson's known mistakes are not checked.
    """
    if not _time_is_up(goal, tried):
        return _saying(Stage.GOAL, goal, view)
    missed = [(name, count) for name, count in goal.at_least if _amount(view, name) < count]
    missed += [(name, count) for name, count in goal.at_most if _amount(view, name) > count]
    if not missed:
        return Now(Stage.PASSED, spoken(goal.praise, view))
    name, wanted = missed[0]
    what = shortfall(name, wanted, _amount(view, name))
    return Now(Stage.MISSED, join_sentences((what, spoken(goal.advice, view))))


class Tutor:
    """Works out which step of its lesson a game has reached."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self._read = 0  # The steps before this index have been read.

    def _steps(self, game: Game) -> list[LessonStep]:
        return steps_for(self.lesson, len(game.start.groups))

    def _progress(self, game: Game) -> _Progress | None:
        """Return the step reached, or None if the game has left the script, as an older save may have."""
        if not _was_dealt_for(self.lesson, game):
            return None
        moves, at, steps = [played.move for played in game.history()], 0, self._steps(game)
        for index, step in enumerate(steps):
            remaining = list(step.moves)
            while remaining and at < len(moves):
                if words := next((words for words in remaining if words in str(moves[at])), None):
                    remaining.remove(words)
                    if step.is_choice:
                        remaining.clear()
                elif moves[at].verb not in _AUTOMATIC_VERBS:
                    return None
                at += 1
            went_on = any(move.verb not in _AUTOMATIC_VERBS for move in moves[at:])
            if remaining or not (step.moves or went_on or index < self._read):
                return _Progress(index, tuple(remaining), at)
        return _Progress(len(steps), (), at)

    def finished(self, game: Game) -> bool:
        """Return whether the game has gone through all the lesson's steps."""
        progress = self._progress(game)
        return progress is not None and progress.step == len(self._steps(game))

    def rules_taught(self, game: Game) -> frozenset[str]:
        """Return the rules that the finished steps have explained."""
        progress = self._progress(game)
        finished = self._steps(game)[: progress.step if progress else 0]
        return frozenset(rule for step in finished for rule in step.teaches)

    def goal_began_at(self, game: Game) -> int:
        """Return how many moves had been played when the steps ended and the goal began."""
        progress = self._progress(game)
        return progress.played if progress else 0

    def now(self, game: Game) -> Now:
        progress, steps, goal = self._progress(game), self._steps(game), self.lesson.goal
        if progress is None or (progress.step == len(steps) and goal is None):
            return Now(Stage.OVER)
        view = Referee(game).view
        if progress.step < len(steps):
            step, moves = steps[progress.step], _matching_moves(progress.remaining, game.legal_moves())
            if progress.remaining and not moves:
                return Now(Stage.OVER)
            stage = Stage.DO if moves else Stage.READ
            wrong, share = spoken(step.wrong, view), progress.step / len(steps)
            return _saying(stage, step, view)._replace(
                points=step.points, moves=moves, wrong=wrong, share=share, step=step
            )
        assert goal is not None
        tried = game.history()[progress.played :]
        for played in tried:
            for mistake in goal.mistakes:
                if mistake.move in str(played.move):
                    return Now(Stage.MISSED, spoken(mistake.say, view))
        return judge_goal(goal, tried, view)

    def read_on(self, game: Game) -> None:
        """Mark the current step as read."""
        if progress := self._progress(game):
            self._read = progress.step + 1

    def shown_move(self, game: Game) -> Move | None:
        """Return the next move of the step, or of the solution if the player has kept to that so far."""
        now, goal = self.now(game), self.lesson.goal
        if now.stage is not Stage.GOAL or goal is None:
            return now.moves[0] if now.moves else None
        remaining = list(goal.solution)
        for played in game.history()[self.goal_began_at(game) :]:
            if words := next((words for words in remaining if words in str(played.move)), None):
                remaining.remove(words)
            elif played.move.verb not in _AUTOMATIC_VERBS:
                return None
        return next(iter(_matching_moves(remaining[:1], game.legal_moves())), None)
