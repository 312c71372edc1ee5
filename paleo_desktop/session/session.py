"""A game in play, behind the only door that the window has to the model."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from enum import Enum, auto
from typing import NamedTuple

from attrs import evolve

from paleo_desktop.coach.teaching.hint import hint
from paleo_desktop.coach.teaching.hint_text import mixed_payment
from paleo_desktop.coach.teaching.review import review
from paleo_desktop.coach.teammates.adviser import Adviser
from paleo_desktop.coach.teammates.answers import Answer, answer_to
from paleo_desktop.coach.teammates.joint_plan import TeamPlan
from paleo_desktop.coach.teammates.planner import team_plan, with_later_pieces
from paleo_desktop.coach.teammates.requests import Request, RequestKind
from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.model import undo
from paleo_desktop.model.events import CardMoved, Cause, Event
from paleo_desktop.model.game import Game, Played
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.whole_amounts import (
    PIECE_VERBS,
    WholeAmount,
    WholeAmounts,
    pieces_after,
    whole_amounts,
    whole_of,
)
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.view import Ask, Pins
from paleo_desktop.model.visibility import determinize
from paleo_desktop.session.puzzle_referee import referee_for
from paleo_desktop.session.replay import Replay
from paleo_desktop.session.requests import StandingRequests
from paleo_desktop.session.seats import record_computers_share, with_seat
from paleo_desktop.words.i18n import language
from paleo_desktop.words.log import LogLine, day_heading
from paleo_desktop.words.review_moments import Review
from paleo_desktop.words.whole_amounts import history_lines

_coach_thread = ThreadPoolExecutor(1, "coach")


class LogEntry(NamedTuple):
    """One line of the game's log."""

    line: LogLine
    moves: int  # how many had been played when it was written


class Suggestion(NamedTuple):
    """The computer player's move and its reason, with the whole amount if the move is its first piece."""

    move: Move
    why: str
    whole: WholeAmount | None = None

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.whole.moves if self.whole else (self.move,)


def _suggest(game: Game, group: int | None, pins: Pins) -> Suggestion:
    first = hint(game, group, pins)
    if first.move.verb not in PIECE_VERBS:
        return Suggestion(first.move, first.why)
    whole = whole_of(game.state, with_later_pieces(game, Adviser((), pins), group, first.move))
    mixed = first.move.verb is Verb.PAY and len({move.source.token for move in whole.moves}) > 1
    return Suggestion(
        first.move, mixed_payment() if mixed else first.why, whole if whole.pieces > 1 else None
    )


class UndoOutcome(Enum):
    """What came of a request to undo."""

    UNDONE = auto()
    NOTHING_TO_UNDO = auto()
    NEEDS_REWIND = auto()  # something has been revealed since, so the players must agree first
    OTHER_RULES = auto()  # the earlier moves no longer replay


class Session:
    """Owns one game, gives out snapshots of it, and changes it on command.

    The snapshot is `referee`, which is replaced after every change and holds no hidden card that can be
    asked for. Members that begin with an underscore are for this package alone.
    """

    referee: Referee

    def __init__(self, game: Game) -> None:
        self._log: list[LogEntry] = []
        self._log_language = ""
        self._listeners: list[Callable[[Game], None]] = []  # called after every change
        self._pins: dict[str, int] = {}  # the row that tonight's bill follows, by card id
        self._history: list[Played] = []
        self._requests = StandingRequests()
        self._turn_start: tuple[int, Game] | None = None  # after how many moves, and the game then
        self._whole_amounts: WholeAmounts | None = None  # worked out when first asked for
        self._set_game(game)

    @property
    def log(self) -> list[LogEntry]:
        """The game's log. It is written afresh when the language has changed."""
        if self._log_language != language():
            self._update_log(self._history)
        return self._log

    @property
    def moves(self) -> int:
        """The number of moves that have been played."""
        return len(self._history)

    @property
    def has_undone_moves(self) -> bool:
        return bool(self._game.undone)

    @property
    def redo_moves(self) -> tuple[Move, ...]:
        """The moves that Redo would play: one, or the pieces of an amount, or none."""
        return undo.moves_to_redo(self._game)

    @property
    def whole_amounts(self) -> WholeAmounts:
        """The ways to pay, take or heal several tokens in one gesture, less those that carry a warning."""
        if self._whole_amounts is None:
            legal, marked = self.referee.legal, self.referee.warnings
            self._whole_amounts = whole_amounts(self._game.state, legal, marked, determinize)
        return self._whole_amounts

    def summary(self) -> Summary:
        """Return the game's headline facts, including its deal number."""
        return Summary.of(self._game, self.moves)

    def review(self) -> Review:
        return review(self._game)

    def replay(self) -> Replay:
        return Replay(self._game)

    def request_hint(self, group: int | None) -> Future[Suggestion]:
        """Start the computer player on another thread. With no group, it picks a move for any."""
        return _coach_thread.submit(_suggest, self._game.copy(), group, self._pins)

    def request_plan(self, group: int, help_is_declined: bool) -> Future[TeamPlan]:
        """Start the teammates' thinking on another thread. `group` is the one that is to move."""
        game, requests = self._game.copy(), self.requests
        return _coach_thread.submit(team_plan, game, group, requests, self._pins, help_is_declined)

    @property
    def requests(self) -> tuple[Request, ...]:
        """What the teammates have been asked and have yet to do. Like pins, requests are not saved."""
        return self._requests.standing

    @property
    def fulfilled_requests(self) -> list[Request]:
        """The requests that have been met since cards were last turned up."""
        return self._requests.fulfilled_since(self.last_reveal)

    @property
    def last_reveal(self) -> int:
        """How many moves had been played when the chosen cards, or a secret, were last turned up."""
        for moves in range(self.moves, 0, -1):
            causes = (each.cause for each in self._history[moves - 1].events if isinstance(each, CardMoved))
            if any(cause in (Cause.REVEALED, Cause.FOUND) for cause in causes):
                return moves
        return 0

    def ask(self, request: Request) -> Answer:
        """Put a request to the teammates. The caller plays the answer's move, if it has one."""
        unchosen = self.before_choice(request.group) if request.kind is RequestKind.SLEEP else None
        answer = answer_to(unchosen or self.referee, request)
        if answer.move and unchosen:
            self.take_back_choice(request.group)
        elif answer.agrees and not answer.move:
            self._requests.add(request)
        return answer

    def withdraw(self, request: Request) -> None:
        self._requests.withdraw(request)

    def set_seat(self, group: int, *, computer: bool) -> None:
        """Give a group to the computer or to a person. An undo leaves the seats as they are."""
        self._go_back_to(with_seat(self._game, group, computer))

    def teammates_who_chose_after(self, group: int) -> list[int]:
        """Return the computer's groups that chose their backs knowing this person's, the latest first."""
        computer, later = self.referee.view.deal.computer, []
        if group in computer or self.before_choice(group) is None:
            return []
        for played in reversed(self._history):
            if played.move.group == group:
                break
            if played.move.verb is Verb.EXPLORE and played.move.group in computer:
                later.append(played.move.group)
        return later

    def before_choice(self, group: int) -> Referee | None:
        """Return the table as it would be had the group not chosen yet, if its choice can be changed."""
        if group not in self._before_choice:
            lane = self.referee.view.groups[group].lane
            game = undo.withdraw_choice(self._this_turn(), group) if lane and not lane.face else None
            self._before_choice[group] = referee_for(game, self._pins) if game else None
        return self._before_choice[group]

    def play(self, move: Move) -> list[Event]:
        """Make a move, and then any that the players need not be asked for."""
        events: list[Event] = []
        next_move: Move | None = move
        # No card may be revealed between two pieces of an amount, since one gesture may be playing both.
        amount_goes_on = move in self.referee.legal and pieces_after(self._game.state, move)
        record_computers_share(self._game)
        while next_move:
            events += self._game.play(next_move)
            self._set_game(self._game)
            next_move = None if amount_goes_on else self.referee.auto_move()
        self._notify()
        return events

    def undo(self, *, may_rewind: bool = False) -> UndoOutcome:
        """Take back the players' last decision. Going back past something revealed needs `may_rewind`."""
        result = undo.undo_gesture(self._game)
        if result is None:
            return UndoOutcome.OTHER_RULES if self.moves else UndoOutcome.NOTHING_TO_UNDO
        if result.rewinds and not (may_rewind or self.referee.view.deal.assisted):
            return UndoOutcome.NEEDS_REWIND
        self._go_back_to(result.game)
        return UndoOutcome.UNDONE

    def cancel_action(self) -> bool:
        """Back out of an action that is half made, and return whether there was one to back out of."""
        return self._go_back_to(undo.cancel_action(self._game))

    def take_back_choice(self, group: int) -> None:
        """Put back the card that the group has chosen, if it is not revealed yet."""
        self._go_back_to(undo.withdraw_choice(self._game, group))

    def toggle_pin(self, card_id: str, row: int) -> None:
        """Make tonight's bill follow this option of a night card or, if it does, follow the best again."""
        others = {name: pinned for name, pinned in self._pins.items() if name != card_id}
        self._pins = others if self._pins.get(card_id) == row else {**others, card_id: row}
        self._set_game(self._game)

    def copy(self) -> "Session":
        return Session(self._game.copy())

    def restarted(self) -> "Session":
        """Return a new session of the same deal, before its first move, with the seats as they are now."""
        start = self._game.start.copy()
        start.deal = evolve(start.deal, computer=self._game.state.deal.computer)
        return Session(Game(start))

    def branched_at(self, replay: Replay) -> "Session":
        """Return a new session that goes on from the moment that the replay shows."""
        branch = Session(undo.mark_assisted(replay._shown.copy(), self._history[replay.position :]))
        # A replay also stops before moves that nobody is asked for, such as a lone group's reveal.
        if move := branch.referee.auto_move():
            branch.play(move)
        return branch

    def _go_back_to(self, game: Game | None) -> bool:
        if game is None:
            return False
        self._turn_start = None
        self._set_game(game)
        self._notify()
        return True

    def _set_game(self, game: Game) -> None:
        self._game, self.referee = game, referee_for(game, self._pins)
        self._before_choice: dict[int, Referee | None] = {}
        self._whole_amounts = None
        self._update_log(game.history())
        view = self.referee.view
        self._requests.follow(view, self._history)
        if view.decision.ask is Ask.CHOOSE and not any(group.lane for group in view.groups):
            self._turn_start = self.moves, game.copy()

    def _update_log(self, history: list[Played]) -> None:
        pairs = enumerate(zip(history, self._history, strict=False))
        same = next((at for at, (new, old) in pairs if new is not old and new != old), None)
        same = min(len(history), self.moves) if same is None else same
        if self._log_language != language():
            self._log, self._log_language = [LogEntry(day_heading(self._game.start.day), 0)], language()
            same = 0
        while same and history[same - 1].move.verb in PIECE_VERBS:
            same -= 1  # The amount's line is written again, since it may have gained or lost a piece.
        while self._log[-1].moves > same:
            self._log.pop()
        for line, moves in history_lines(self.referee.view, history[same:]):
            self._log.append(LogEntry(line, same + moves))
        self._history = history

    def _notify(self) -> None:
        for listener in self._listeners:
            listener(self._game)

    def _this_turn(self) -> Game:
        """Return the game as if it had begun with this turn, which is far quicker to replay than the day."""
        if self._turn_start is None:
            return self._game
        moves, start = self._turn_start
        return Game(self._game.state.copy(), start.state, self._history[moves:])
