"""A game in play, behind the only door that the window has to the model."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from enum import Enum, auto
from typing import NamedTuple

from paleo_desktop.coach.teaching.hint import Hint, hint
from paleo_desktop.coach.teaching.review import review
from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.model import undo
from paleo_desktop.model.events import Event
from paleo_desktop.model.game import Game, Played
from paleo_desktop.model.moves import Move
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.view import Ask
from paleo_desktop.session.replay import Replay
from paleo_desktop.words.log import LogLine, day_heading, log_lines
from paleo_desktop.words.review_moments import Review

_coach_thread = ThreadPoolExecutor(1, "coach")


class LogEntry(NamedTuple):
    """One line of the game's log."""

    line: LogLine
    moves: int  # how many had been played when it was written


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
        self.log = [LogEntry(day_heading(game.start.day), 0)]
        self._listeners: list[Callable[[Game], None]] = []  # called after every change
        self._pins: dict[str, int] = {}  # the row that tonight's bill follows, by card id
        self._history: list[Played] = []
        self._turn_start: tuple[int, Game] | None = None  # after how many moves, and the game then
        self._set_game(game)

    @property
    def moves(self) -> int:
        """The number of moves that have been played."""
        return len(self._history)

    @property
    def has_undone_moves(self) -> bool:
        return bool(self._game.undone)

    @property
    def redo_move(self) -> Move | None:
        """The move that Redo would play, if there is one."""
        return next((move for move in self._game.undone[:1] if move in self.referee.legal), None)

    def summary(self) -> Summary:
        """Return the game's headline facts, including its deal number."""
        return Summary.of(self._game, self.moves)

    def review(self) -> Review:
        return review(self._game)

    def replay(self) -> Replay:
        return Replay(self._game)

    def request_hint(self, group: int | None) -> Future[Hint]:
        """Start the computer player on another thread. With no group, it picks a move for any."""
        return _coach_thread.submit(hint, self._game.copy(), group, self._pins)

    def before_choice(self, group: int) -> Referee | None:
        """Return the table as it would be had the group not chosen yet, if its choice can be changed."""
        if group not in self._before_choice:
            lane = self.referee.view.groups[group].lane
            game = undo.withdraw_choice(self._this_turn(), group) if lane and not lane.face else None
            self._before_choice[group] = Referee(game, self._pins) if game else None
        return self._before_choice[group]

    def play(self, move: Move) -> list[Event]:
        """Make a move, and then any that the players need not be asked for."""
        events: list[Event] = []
        next_move: Move | None = move
        while next_move:
            events += self._game.play(next_move)
            self._set_game(self._game)
            next_move = self.referee.auto_move()
        self._notify()
        return events

    def undo(self, *, may_rewind: bool = False) -> UndoOutcome:
        """Take back the players' last decision. Going back past something revealed needs `may_rewind`."""
        result = undo.undo(self._game)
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
        """Return a new session of the same deal, before its first move."""
        return Session(Game(self._game.start.copy()))

    def branched_at(self, replay: Replay) -> "Session":
        """Return a new session that goes on from the moment that the replay shows."""
        return Session(undo.mark_assisted(replay._shown.copy(), self._history[replay.position :]))

    def _go_back_to(self, game: Game | None) -> bool:
        if game is None:
            return False
        self._turn_start = None
        self._set_game(game)
        self._notify()
        return True

    def _set_game(self, game: Game) -> None:
        self._game, self.referee = game, Referee(game, self._pins)
        self._before_choice: dict[int, Referee | None] = {}
        self._update_log(game.history())
        view = self.referee.view
        if view.decision.ask is Ask.CHOOSE and not any(group.lane for group in view.groups):
            self._turn_start = self.moves, game.copy()

    def _update_log(self, history: list[Played]) -> None:
        pairs = enumerate(zip(history, self._history, strict=False))
        same = next((at for at, (new, old) in pairs if new is not old and new != old), None)
        same = min(len(history), self.moves) if same is None else same
        while self.log[-1].moves > same:
            self.log.pop()
        for moves, played in enumerate(history[same:], same + 1):
            self.log += [LogEntry(line, moves) for line in log_lines(self.referee.view, played.events)]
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
