"""Gives the positions that a recorded game went through."""

from paleo_desktop.model import undo
from paleo_desktop.model.game import Game


class PastPositions:
    """Replays a game to any of its moves, and keeps each position that was asked for."""

    def __init__(self, game: Game) -> None:
        self.game, self.history = game, game.history()
        self._known: dict[int, Game | None] = {}

    def __reduce__(self) -> tuple[type["PastPositions"], tuple[Game]]:
        return PastPositions, (self.game,)

    def days(self) -> list[range]:
        """Return the numbers of each day's moves. A day can be replayed without those before it."""
        dawns = [moves for moves, played in enumerate(self.history, 1) if played.checkpoint]
        days = map(range, [0, *dawns], [*dawns, len(self.history)])
        return [day for day in days if day]

    def after(self, moves: int) -> Game:
        """Return the game after so many moves, which must still replay. The caller must not change it."""
        if moves not in self._known:
            last = moves == len(self.history)
            self._known[moves] = self.game if last else undo.replay_to(self.game, moves)
        position = self._known[moves]
        assert position is not None
        return position
