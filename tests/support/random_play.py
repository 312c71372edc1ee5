"""Seeded random games that last long enough to meet the rules."""

from collections.abc import Iterator

from paleo_desktop import Game
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.rng import Rng

# Left to even chances, these would end most turns before anything happened.
_IDLE = (Verb.SLEEP, Verb.IGNORE, Verb.FINISH, Verb.GIVE_UP)


def random_moves(game: Game, seed: int) -> Iterator[Move]:
    """Yield a legal move at each decision until the game ends. The caller plays it."""
    chance = Rng(seed)
    while game.outcome is None:
        moves = game.legal_moves()
        assert moves, "no legal move in a game that is not over"
        busy = [move for move in moves if move.verb not in _IDLE]
        among = busy if busy and chance.below(4) else moves
        yield among[chance.below(len(among))]
