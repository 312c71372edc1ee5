"""These classes hold what the play-outs of a review have shown.

`coach.review` finds the facts, and `words.review_decisions` puts them into sentences.
"""

from enum import Enum, auto

from attrs import frozen

from paleo_desktop.model.events import Event
from paleo_desktop.model.moves import Move
from paleo_desktop.model.queries.preview import Preview
from paleo_desktop.model.view import View

MOST_FINDINGS = 3


@frozen
class Tally:
    """A tally says how the computer did when it played on from one start."""

    wins: int
    tries: int
    lost_that_day: int = 0  # These were lost before the next dawn.


@frozen
class Choice:
    """A choice is a move, with what the table said of it at the time."""

    move: Move
    preview: Preview


@frozen
class Finding:
    """A finding is a proven difference in the odds, at the position after the first `moves` moves."""

    moves: int
    view: View
    higher: Tally
    lower: Tally

    @property
    def cost(self) -> float:
        """The share of the tries that it lost."""
        return (self.higher.wins - self.lower.wins) / self.higher.tries


@frozen
class Mistake(Finding):
    """`higher` is the tally of the better move, and `lower` that of the move that was played."""

    played: Choice
    better: Choice
    reason: object  # Its `str` is worded when it is shown, in the language of that moment.
    computer_erred_too: bool  # Without play-outs, `expert` scores the played move no lower.


@frozen
class BadLuck(Finding):
    """`higher` is the tally of a move before its roll or reveal, and `lower` the tally after it."""

    events: tuple[Event, ...]
    ended_the_game: bool


@frozen
class Doubt:
    """A doubt is a decision that `expert` would have made otherwise. No play-outs have borne it out."""

    view: View
    played: Choice
    other: Choice


@frozen
class Decline(Finding):
    """`higher` is the tally at the start of a day, and `lower` the tally at the dawn after `last_day`."""

    last_day: int
    ended_the_game: bool
    doubt: Doubt | None


class Stage(Enum):
    """A stage is one step of the search."""

    READING = auto()
    CHOOSING = auto()
    CONFIRMING = auto()
    DONE = auto()


@frozen
class Report:
    """A report holds what a search has found so far."""

    outcome: str | None
    by_computer: bool = False  # The computer ran every group.
    stage: Stage = Stage.READING
    progress: float = 0.0
    work: int = 0
    decisions: int = 0  # The people made this many that can be judged.
    unreplayable: int = 0  # This many moves no longer do what they did.
    findings: tuple[Finding, ...] = ()

    @property
    def costliest_first(self) -> list[Finding]:
        """The findings, with the mistakes before the others."""
        return sorted(self.findings, key=lambda each: (not isinstance(each, Mistake), -each.cost, each.moves))
