"""`python -m tests.files.saves.killing SAVE TIMES` starts and kills players, and prints what each lost."""

import multiprocessing
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.saves import library
from paleo_desktop.files.saves.format import load_game, previous_of, save_game
from paleo_desktop.model.game import Game


def play_until_killed(path, pipe):
    opened = library.resume(UserDirs.of_user(), path)
    assert not opened.open_elsewhere, "the lock outlived the process that held it"
    game, history = opened.game, opened.game.history()
    while True:
        # A record that only grows, on a table that never ends, so that every save can be told apart.
        history.append(history[0])
        opened.autosave.save(Game(game.state, game.start, history))
        pipe.send(len(history))


def kill_once(path, random):
    # Forking spares each player the imports.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    ours, theirs = context.Pipe(duplex=False)
    player = context.Process(target=play_until_killed, args=(path, theirs))
    player.start()
    theirs.close()
    try:
        ours.recv()
        shown = ours.recv()
        time.sleep(random.uniform(0, 0.012))
    finally:
        player.kill()
        player.join()
    with suppress(EOFError, OSError):
        while True:
            shown = ours.recv()
    load_game(previous_of(path))
    return max(shown - len(load_game(path).history()), 0)


if __name__ == "__main__":
    save, rng = Path(sys.argv[1]), Random(0)
    save_game(load_game(save), save)  # compiles the codec once, for all the players
    for _ in range(int(sys.argv[2])):
        print(kill_once(save, rng))
