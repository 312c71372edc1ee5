"""A game being played in the window: the only door between the table and the model."""

from collections.abc import Iterable

from paleo_desktop.model.events import Event
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.second_thoughts import without_choice
from paleo_desktop.words.log import LogLine, day_heading, log_lines


class Session:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.referee = Referee(game)
        self.log: list[LogLine] = [day_heading(Referee(Game(game.start.copy())).view.day)]
        self._write_up(played.events for played in game.history())
        self._unchosen: dict[int, tuple[Game, Referee] | None] = {}

    def _write_up(self, moves: Iterable[Iterable[Event]]) -> None:
        for events in moves:
            self.log += log_lines(self.referee.view, list(events))

    def _moved(self) -> None:
        self.referee = Referee(self.game)
        self._unchosen = {}

    def play(self, move: Move) -> list[Event]:
        """Make a move, and then any that are mere formalities."""
        happened: list[Event] = []
        next_move: Move | None = move
        while next_move:
            events = self.game.play(next_move)
            self._moved()
            self._write_up([events])
            happened += events
            next_move = self.referee.formality()
        return happened

    def _before_choice(self, group: int) -> tuple[Game, Referee] | None:
        if group not in self._unchosen:
            game = without_choice(self.game, group)
            self._unchosen[group] = (game, Referee(game)) if game else None
        return self._unchosen[group]

    def unchosen(self, group: int) -> Referee | None:
        """The table as it would be had the group not chosen yet, if its choice can still be changed."""
        before = self._before_choice(group)
        return before[1] if before else None

    def take_back_choice(self, group: int) -> None:
        if before := self._before_choice(group):
            self.game = before[0]
            self._moved()
