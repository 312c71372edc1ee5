"""How quickly the journal opens, and how it fills, with a long history. See docs/journal.md.

xvfb-run -s "-screen 0 1920x1080x24" uv run python benchmarks/journal.py
"""

import argparse
import os
import shutil
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from paleo_desktop import Game, load_box, save_game
from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.coach.simulation.playout import play_out
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.journal import read_journal
from paleo_desktop.model.queries.known_cards import KnownCards
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.app.navigator import Route
from paleo_desktop.ui.app.startup import application
from paleo_desktop.words.journal import back_lines

REPEATS = 7
clock = time.perf_counter


def write_history(home, games):
    """Have `expert` play each level once, and repeat those saves until there are enough."""
    box, played = load_box(), []
    home.history.mkdir(parents=True)
    for seed, level in enumerate(box.levels):
        game = Game.new(box, level.modules, 2, seed)
        play_out(game, PLAYERS["expert"](seed))
        played.append(home.data / f"{seed}.paleo")
        save_game(game, played[-1])
    for number in range(games):
        source, copy = played[number % len(played)], home.history / f"{number:05}.paleo"
        try:
            os.link(source, copy)
        except OSError:  # FAT has no hard links.
            shutil.copyfile(source, copy)
    return statistics.mean(path.stat().st_size for path in played)


def open_window(home):
    window = MainWindow(home=home)
    window.resize(1280, 660)
    window.show()
    QTest.qWaitForWindowExposed(window)
    return window


def until_painted(window, action):
    """Return the milliseconds from a request until its page has been painted."""
    began = clock()
    action()
    window.repaint()
    QApplication.sync()
    return (clock() - began) * 1000


def wait_for_filling(journal):
    """Return how long the filling took, and each wait of a timer that is due every millisecond."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=1), [clock()]
    timer.timeout.connect(lambda: ticks.append(clock()) if journal.is_filling else loop.quit())
    timer.start()
    loop.exec()
    return clock() - ticks[0], sorted((later - earlier) * 1000 for earlier, later in pairwise(ticks))


def first_run(home):
    window = open_window(home)
    opening = until_painted(window, window.navigator.link(Route.JOURNAL))
    seconds, waits = wait_for_filling(window.pages.journal.journal)
    window.close()
    print(f"first opening, before it is filled: {opening:.0f} ms")
    print(f"filling: {seconds:.1f} s, for {len(read_journal(home.journal).cards)} cards")
    median, p95 = statistics.median(waits), waits[int(len(waits) * 0.95)]
    print(f"an event waits meanwhile: median {median:.0f} ms, p95 {p95:.0f} ms, longest {waits[-1]:.0f} ms")


def later_run(home):
    window = open_window(home)
    show_journal = window.navigator.link(Route.JOURNAL)
    print(f"first opening in a later window: {until_painted(window, show_journal):.0f} ms")
    window.play(Session(Game.new(load_box(), ("A", "B"), 2, 1)))
    requests = {"journal": window.table.journal_requested, "ways": window.table.victory_ways_requested}
    for name, signal in requests.items():
        times = []
        for _repeat in range(REPEATS):
            times.append(until_painted(window, signal.emit))
            window.navigator.go_back()
            QApplication.processEvents()
        print(f"{name} from the table: median {statistics.median(times):.0f} ms of {REPEATS}")
    journal, view = window.pages.journal.journal, window.session.referee.view
    cards, began = journal.known_cards(view).cards, clock()
    for _repeat in range(1000):
        known = KnownCards(view, cards, journal.has_met)
        for back in (back for group in view.groups for back in group.deck[:3]):
            back_lines(known, back.back, back.hint)
    print(f"what six backs could be, once a move: {clock() - began:.2f} ms")
    window.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    application()
    with tempfile.TemporaryDirectory() as folder:
        home = UserDirs.at(Path(folder))
        print(f"{games} games of {write_history(home, games) / 1000:.0f} kB each")
        first_run(home)
        later_run(home)


if __name__ == "__main__":
    main()
