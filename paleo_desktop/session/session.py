"""A game being played in the window: the only door between the table and the model."""

from collections.abc import Callable
from typing import NamedTuple

from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.model import undo
from paleo_desktop.model.events import Event
from paleo_desktop.model.game import Game, Played
from paleo_desktop.model.moves import Move
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.view import Ask
from paleo_desktop.words.log import LogLine, day_heading, log_lines


class LogEntry(NamedTuple):
    line: LogLine
    moves: int  # how many had been played when it was written


class Session:
    def __init__(self, game: Game) -> None:
        self.listeners: list[Callable[[Game], None]] = []  # told after every change
        self.log = [LogEntry(day_heading(game.start.day), 0)]
        self._written: list[Played] = []
        self._turn: tuple[int, Game] | None = None  # before anyone chose, and after how many moves
        self._set(game)

    @property
    def moves(self) -> int:
        return len(self._written)

    def summary(self) -> Summary:
        """Return the game's headline facts, including its deal number."""
        return Summary.of(self.game, self.moves)

    def _set(self, game: Game) -> None:
        self.game, self.referee = game, Referee(game)
        self._unchosen: dict[int, Referee | None] = {}
        history = game.history()
        pairs = enumerate(zip(history, self._written, strict=False))
        same = next((at for at, (new, old) in pairs if new is not old and new != old), None)
        same = min(len(history), self.moves) if same is None else same
        while self.log[-1].moves > same:
            self.log.pop()
        for moves, played in enumerate(history[same:], same + 1):
            self.log += [LogEntry(line, moves) for line in log_lines(self.referee.view, played.events)]
        self._written = history
        if (
            not any(group.lane for group in self.referee.view.groups)
            and self.referee.view.decision.ask is Ask.CHOOSE
        ):
            self._turn = self.moves, game.copy()

    def _changed(self) -> None:
        for listener in self.listeners:
            listener(self.game)

    def play(self, move: Move) -> list[Event]:
        """Make a move, and then any that are mere formalities."""
        happened: list[Event] = []
        next_move: Move | None = move
        while next_move:
            happened += self.game.play(next_move)
            self._set(self.game)
            next_move = self.referee.auto_move()
        self._changed()
        return happened

    def go_back_to(self, game: Game) -> None:
        self._turn = None
        self._set(game)
        self._changed()

    def _this_turn(self) -> Game:
        """The game as if it had begun with this turn, which is far quicker to play again than the day."""
        if self._turn is None:
            return self.game
        moves, start = self._turn
        return Game(self.game.state.copy(), start.state, self._written[moves:])

    def unchosen(self, group: int) -> Referee | None:
        """The table as it would be had the group not chosen yet, if its choice can still be changed."""
        if group not in self._unchosen:
            lane = self.referee.view.groups[group].lane
            game = undo.withdraw_choice(self._this_turn(), group) if lane and not lane.face else None
            self._unchosen[group] = Referee(game) if game else None
        return self._unchosen[group]

    def take_back_choice(self, group: int) -> None:
        if before := undo.withdraw_choice(self.game, group):
            self.go_back_to(before)
