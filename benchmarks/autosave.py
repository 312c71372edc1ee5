"""How long autosave holds the window up for each move: python benchmarks/autosave.py

The main thread plays the part of a window that is never idle. It is charged for the call that saves, and
for all the time that it then cannot run, as when the writing thread has the interpreter's lock. The first
row does the same with no autosave, to show how much of that is the machine's own noise.
"""

import platform
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from paleo_desktop import Game, load_box
from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.files import shelf
from paleo_desktop.files.home import Home
from paleo_desktop.files.save import save_game
from paleo_desktop.model import second_thoughts


def played_out(seed: int) -> Game:
    game, player = Game.new(load_box(), groups=3, seed=seed), PLAYERS["expert"](seed)
    while game.outcome is None:
        game.play(player.decide(game))
    return game


def last_changes(whole: Game, earlier: list[Game], count: int) -> Iterator[Game]:
    """The last moves of a game, every tenth undone and redone, after the records of the `earlier` ones."""
    history = whole.history()
    game = Game(whole.start.copy())
    for played in history[:-count]:
        game.play(played.move)
    past = [played for other in earlier for played in other.history()]
    game = Game(game.state, game.start, past + game.history())
    yield game
    for number, played in enumerate(history[-count:]):
        game.play(played.move)
        yield game
        if number % 10 == 5 and (back := second_thoughts.undone(game)):
            yield back.game
            yield game


def held_up(keep: Callable[[Game], object], game: Game, pause: float) -> float:
    began = perf_counter()
    keep(game)
    returned, worked = perf_counter(), thread_time()
    while perf_counter() < returned + pause:
        pass
    stalled = (perf_counter() - returned) - (thread_time() - worked)
    return 1000 * (returned - began + max(stalled, 0))


def row(name: str, times: list[float], note: str = "") -> None:
    high = sorted(times)[int(0.95 * len(times))]
    print(f"{name:<14}{median(times):8.2f}{high:8.2f}{max(times):8.2f}  {note}")


def measure(name: str, home: Home, changes: Iterator[Game], pause: float) -> None:
    autosave = shelf.begin(home, next(changes)).autosave
    times = [held_up(autosave.keep, game, pause) for game in changes]
    autosave.close()
    assert autosave.path and not autosave.failure
    row(name, times, f"{len(autosave.last_kept.history())} moves, {autosave.path.stat().st_size:,} bytes")


def measure_listing(home: Home, game: Game, count: int = 500) -> None:
    home.games.mkdir(parents=True)
    save_game(game, first := home.games / "0.paleo")
    for number in range(1, count):
        (home.games / f"{number}.paleo").write_bytes(first.read_bytes())
    began = perf_counter()
    listed = shelf.unfinished(home)
    print(f"Listing {len(listed)} games: {1000 * (perf_counter() - began):.0f} ms")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=50, help="how many to time in each game")
    parser.add_argument("--pause", type=float, default=0.25, help="seconds between moves")
    parser.add_argument("--folder", help="on the disk to be measured (default: the temporary folder)")
    options = parser.parse_args()
    usual, *others = (played_out(seed) for seed in range(3))
    enough: list[Game] = []
    while sum(len(game.history()) for game in enough) < 9 * len(usual.history()):
        enough.append(others[len(enough) % len(others)])
    print(f"Python {platform.python_version()}, {platform.platform()}")
    print(f"{'ms a move':<14}{'median':>8}{'95%':>8}{'worst':>8}")
    changes = islice(last_changes(usual, [], options.moves), 1, None)
    row("no autosave", [held_up(lambda game: None, game, options.pause) for game in changes])
    with TemporaryDirectory(dir=options.folder) as folder:
        for name, earlier in (("usual game", []), ("ten times", enough)):
            changes = last_changes(usual, earlier, options.moves)
            measure(name, Home.at(Path(folder, name)), changes, options.pause)
        measure_listing(Home.at(Path(folder, "many")), usual)


if __name__ == "__main__":
    main()
