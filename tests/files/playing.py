"""Random games for the file tests.

`python -m tests.files.playing` writes the samples of the present formats. Do that once for each
new format, and keep the older samples: they stand for the saves that players have.
"""

import shutil
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from attrs import evolve

from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.saves import library
from paleo_desktop.files.saves.format import SAVE_FORMAT, save_game
from paleo_desktop.files.settings import SETTINGS_FORMAT, SKULL_WARNING, Settings
from paleo_desktop.model.cards import Box
from paleo_desktop.model.config import GOAL, Phase
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Verb
from tests.files.saves.schema import schema

SAMPLES = Path(__file__).parent / "samples"
MODULES = ("shore", "marsh")


@cache
def small_box() -> Box:
    return load_box(SAMPLES / "box")


def small_game(groups: int = 2, seed: int = 0, names: Sequence[str] = ()) -> Game:
    return Game.new(small_box(), MODULES, groups, seed, names=names)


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


def play_on(game: Game, moves: int = 1, choice: int = 0) -> Game:
    for _ in range(moves):
        game.play(game.legal_moves()[choice])
    return game


def ended(outcome: str = "lost", groups: int = 2, **deal: object) -> Game:
    """A game that ended as it was dealt, with any changes to its `Deal`."""
    state = small_game(groups).state
    state.phase, state.deal = Phase.OVER, evolve(state.deal, **deal)
    state.victory, state.skulls = (GOAL, 1) if outcome == "won" else (2, GOAL)
    return Game(state)


def autosave_once(home: UserDirs, game: Game) -> Path:
    """Autosave the game once, and let go of it."""
    autosave = library.begin(home, game).autosave
    autosave.save(game)
    autosave.close()
    return autosave.path


def _write_samples() -> None:
    with (SAMPLES / f"schema-{SAVE_FORMAT}.txt").open("x", encoding="utf-8", newline="\n") as snapshot:
        snapshot.write(schema())
    game = in_an_action_on_day_two()
    game.undone = (game.legal_moves()[0],)
    game.state.deal = evolve(game.state.deal, assisted=True)
    save_game(game, SAMPLES / f"format-{SAVE_FORMAT}.paleo")
    with TemporaryDirectory() as folder:
        home = UserDirs.at(Path(folder))
        *_, over = decisions(small_game(groups=1))
        shutil.copy(autosave_once(home, over), SAMPLES / f"history-{SAVE_FORMAT}.paleo")
        Settings(home).change(SKULL_WARNING, False)
        shutil.copy(home.settings, SAMPLES / f"settings-{SETTINGS_FORMAT}.json")


if __name__ == "__main__":
    _write_samples()
