"""Looks through a game again, move by move."""

from paleo_desktop.model import undo
from paleo_desktop.model.events import Event, Time, TimePassed
from paleo_desktop.model.game import Game
from paleo_desktop.model.referee import Referee


class Replay:
    """Shows a game as it was after any number of its moves. The game itself is left as it is."""

    def __init__(self, game: Game) -> None:
        self._game, self._history = game, game.history()
        self.length = self.position = len(self._history)
        self.playing = False
        self._shown = game.copy()
        self.referee = Referee(self._shown)
        self.dawns = tuple(
            moves
            for moves, played in enumerate(self._history, 1)
            if any(isinstance(event, TimePassed) and event.time is Time.DAWN for event in played.events)
        )

    def seek(self, moves: int) -> tuple[Event, ...] | None:
        """Go to that move. Return its events if it is the next one, or None if it no longer replays."""
        moves = min(max(moves, 0), self.length)
        shown = self._game.copy() if moves == self.length else undo.replay_to(self._game, moves)
        if shown is None:
            return None
        events = self._history[self.position].events if moves == self.position + 1 else ()
        self.position, self._shown, self.referee = moves, shown, Referee(shown)
        return events
