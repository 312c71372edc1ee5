"""How long autosave holds the window up for each move: python benchmarks/autosave.py

The main thread plays the part of a window that is never idle. It is charged for the call that saves, and
for all the time that it then cannot run, as when the writing thread has the interpreter's lock. On Linux,
time spent queueing for a processor is left out, so that other programs are not measured. The first row
does the same with no autosave, to show the noise that remains.

A busy machine can also stop the writing thread while it has that lock, so run this on a quiet one. The last
column is the processor time of the call alone, which other programs hardly disturb.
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
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.saves import library
from paleo_desktop.files.saves.format import save_game
from paleo_desktop.model import undo

SCHEDULER = Path("/proc/thread-self/schedstat")


def played_out(seed: int) -> Game:
    box = load_box()
    game, player = Game.new(box, box.levels[0].modules, 3, seed), PLAYERS["expert"](seed)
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
        if number % 10 == 5 and (back := undo.undo(game)):
            yield back.game
            yield game


def queued() -> float:
    """Seconds for which this thread has been ready to run, with no processor free."""
    return int(SCHEDULER.read_text().split()[1]) / 1e9 if SCHEDULER.exists() else 0.0


def held_up(save: Callable[[Game], object], game: Game, pause: float) -> tuple[float, float]:
    waited, began, before = queued(), perf_counter(), thread_time()
    save(game)
    worked, until = thread_time(), perf_counter() + pause
    while perf_counter() < until:
        pass
    spun = thread_time() - worked
    held = perf_counter() - began - spun - (queued() - waited)
    return 1000 * max(held, 0), 1000 * (worked - before)


def row(name: str, moves: list[tuple[float, float]], note: str = "") -> None:
    times, work = zip(*moves, strict=True)
    high = sorted(times)[int(0.95 * len(times))]
    print(f"{name:<14}{median(times):8.2f}{high:8.2f}{max(times):8.2f}{max(work):11.2f}  {note}")


def measure(name: str, dirs: UserDirs, changes: Iterator[Game], pause: float) -> None:
    autosave = library.begin(dirs, next(changes)).autosave
    times = [held_up(autosave.save, game, pause) for game in changes]
    autosave.close()
    assert autosave.path and not autosave.failure
    row(name, times, f"{len(autosave.last_saved.history())} moves, {autosave.path.stat().st_size:,} bytes")


def measure_listing(dirs: UserDirs, game: Game, count: int = 500) -> None:
    dirs.games.mkdir(parents=True)
    save_game(game, first := dirs.games / "0.paleo")
    for number in range(1, count):
        (dirs.games / f"{number}.paleo").write_bytes(first.read_bytes())
    began = perf_counter()
    listed = library.unfinished(dirs)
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
    print(f"{'ms a move':<14}{'median':>8}{'95%':>8}{'worst':>8}{'worst CPU':>11}")
    changes = islice(last_changes(usual, [], options.moves), 1, None)
    row("no autosave", [held_up(lambda game: None, game, options.pause) for game in changes])
    with TemporaryDirectory(dir=options.folder) as folder:
        for name, earlier in (("usual game", []), ("ten times", enough)):
            changes = last_changes(usual, earlier, options.moves)
            measure(name, UserDirs.at(Path(folder, name)), changes, options.pause)
        measure_listing(UserDirs.at(Path(folder, "many")), usual)


if __name__ == "__main__":
    main()
