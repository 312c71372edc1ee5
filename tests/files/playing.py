"""Random games for the file tests.

`python -m tests.files.playing` writes the sample save of the present format. Do that once for each
new format, and keep the older samples: they stand for the saves that players have.
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from paleo_desktop.files.box import load_box
from paleo_desktop.files.save import SAVE_FORMAT, save_game
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Verb

SAMPLES = Path(__file__).parent / "samples"


def small_game(groups: int = 2, seed: int = 0) -> Game:
    return Game.new(load_box(SAMPLES / "box"), ["shore", "marsh"], groups, seed)


def decisions(game: Game, seed: int = 0) -> Iterator[Game]:
    """The game at each decision and at its end. Sleeping and ignoring would make it dull and short."""
    random = Random(seed)
    while game.outcome is None:
        yield game
        moves = game.legal_moves()
        game.play(random.choice([m for m in moves if m.verb not in (Verb.SLEEP, Verb.IGNORE)] or moves))
    yield game


def in_an_action_on_day_two() -> Game:
    return next(game for game in decisions(small_game()) if game.state.day > 1 and game.state.pending)


if __name__ == "__main__":
    save_game(in_an_action_on_day_two(), SAMPLES / f"format-{SAVE_FORMAT}.paleo")
