"""Finds the moves that a part of the table stands for, and the mark that they share."""

from collections.abc import Iterable

from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.marks import Mark
from paleo_desktop.model.referee import Referee
from paleo_desktop.ui.table.gestures import Gestures
from paleo_desktop.ui.table.nodes import MoveButton, Part, Play


def moves_of_part(gestures: Gestures, part: Part) -> list[Move]:
    """Return the legal moves that a click on `part` makes or starts."""
    if isinstance(part.command, Play):
        return [part.command.move]
    if isinstance(part.command, MoveButton):
        button = part.command
        return [
            move
            for move in gestures.referee.legal
            if (move.source, move.verb) == (button.source, button.verb)
        ]
    answers = [gesture.move for gesture in gestures.for_click_on(part.targets, part.row)]
    if answers and answers[0].verb is Verb.HURT:
        return answers[:1]  # A click on a human assigns all the damage.
    return answers or [gesture.move for gesture in gestures.from_sources(part.sources)]


def shared_mark(referee: Referee, moves: Iterable[Move]) -> Mark | None:
    """Return the mildest mark among these moves, or None if one of them has no mark."""
    warnings = [referee.warnings.get(move) for move in moves]
    marks = {warning.mark if warning else None for warning in warnings}
    return None if not marks or None in marks else Mark.SKULL if Mark.SKULL in marks else Mark.LOSS
