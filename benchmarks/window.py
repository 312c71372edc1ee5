"""How quick and how light the window is. See docs/speed.md for the method.

xvfb-run -s "-screen 0 1920x1080x24" uv run python benchmarks/window.py --json
"""

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from listening.server import sound_server  # noqa: E402
from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer  # noqa: E402
from PySide6.QtTest import QTest  # noqa: E402
from PySide6.QtWidgets import QApplication  # noqa: E402

from paleo_desktop import Game, load_box, load_position  # noqa: E402
from paleo_desktop.files.preferences import Preferences, Speed  # noqa: E402
from paleo_desktop.model.moves import Verb  # noqa: E402
from paleo_desktop.session.session import Session  # noqa: E402
from paleo_desktop.ui.app.startup import application  # noqa: E402
from paleo_desktop.ui.sound.ambience import FADE_MS, LEFT_ALONE_MS  # noqa: E402
from tests.support.mouse import LEFT, Hands  # noqa: E402
from tests.support.random_play import random_moves  # noqa: E402
from tests.support.sessions import game_in  # noqa: E402

FULLEST = ROOT / "examples" / "fullest-table.toml"
TARGETS = {"drag_p95_ms": 8, "move_p95_ms": 50, "start_ratio": 2.5, "idle_cpu_percent": 1, "rss_mb": 300}
TARGETS |= {"retina_move_p95_ms": 50, "retina_rss_mb": 350}
# Each screen is a window's width and height, and the pixels to each of their units.
FULL_HD, RETINA = (1920, 1080, 1), (1728, 1050, 2)
GAMES, STARTS, IDLE_SECONDS = 20, 7, 10
clock, screen = time.perf_counter, FULL_HD


class Paints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def on_screen():
    """Returns when the changes are painted, and the display server has taken the pixels."""
    QApplication.processEvents()
    QApplication.sync()


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


class TimedHands(Hands):
    """Times the last release of the button in a move, up to the finished table on the screen."""

    def __init__(self, table):
        super().__init__(table)
        self.paints, self.last = Paints(), 0.0
        table.viewport().installEventFilter(self.paints)

    def timed(self, act):
        painted, began = self.paints.count, clock()
        act()
        on_screen()
        self.last = 1000 * (clock() - began)
        return self.paints.count > painted

    def drop(self, point):
        on_screen()
        assert self.timed(lambda: Hands.drop(self, point)), "nothing was painted"

    def click(self, point, button=LEFT):
        QTest.mousePress(self.table.viewport(), button, pos=point)
        self.drop(point)


def sit_down(window, game):
    """Each game has a new table, on which no card has been painted yet. Teaching costs the most."""
    window.play(Session(game))
    if window.is_asking:
        raise SystemExit("the window asked a question")
    window.table.set_preferences(Preferences(speed=Speed.OFF, skull_warning=False))
    window.table.game_over.disconnect()  # so that the table stays when the game ends
    window.table.preferences_changed.disconnect()
    wait(0.3)
    while window.table.prerenderer.busy:  # as while the players look at the table
        wait(0.1)
    assert (window.table.width(), window.devicePixelRatio()) == screen[::2], f"the window must be {screen}"
    QTest.mouseMove(window.windowHandle(), QPoint(4, 4))  # The ambience stops when a table is left alone.
    wait(1)
    assert window.pages.app.sound.speaker.playing(), "there is no wind or fire"
    return TimedHands(window.table)


def drag_frames(window):
    """Every card that can be lifted is carried across the boards, the other cards and the panels."""
    hands, frames = sit_down(window, load_position(FULLEST)), []
    for source in dict.fromkeys(gesture.source for gesture in hands.layout.gestures.all):
        QTest.mousePress(hands.table.viewport(), LEFT, pos=hands.source(source))
        for step in range(120):
            turn = step / 120 * 2 * math.pi
            point = QPoint(round(960 + 880 * math.sin(turn)), round(500 + 420 * math.sin(2 * turn)))
            assert hands.timed(lambda point=point: hands.hover(point)), "nothing was painted"
            frames.append(hands.last)
        assert hands.table.pointer.dragging
        hands.key(Qt.Key.Key_Escape)
        Hands.drop(hands, point)
    return frames


def timed_moves(hands, seed, most):
    for move in islice(random_moves(hands.game, seed), most):
        hands.make(move, dragging=True)
        yield move.verb, hands.last


def moves(window):
    games = [load_position(FULLEST) for _ in range(4)]
    games += [Game.new(load_box(), level.modules, 4, 1) for level in load_box().levels[1::3]]
    return [each for seed, game in enumerate(games) for each in timed_moves(sit_down(window, game), seed, 50)]


def rss_mb():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def memory(window, games=GAMES):
    """At the end of each whole game, with its table still open."""
    levels, sizes = load_box().levels, []
    for seed in range(games):
        hands = sit_down(window, Game.new(load_box(), levels[seed % len(levels)].modules, seed % 4 + 1, seed))
        for move in random_moves(hands.game, seed):
            hands.table.controller.make_move(hands.layout.gestures.for_move(move), confirmed=True)
            on_screen()
        sizes.append(rss_mb())
    return sizes


def idle_at_the_table(window):
    """While the ambience still plays, and then once the table has been left alone."""
    hands = sit_down(window, load_position(FULLEST))
    hands.table.set_preferences(Preferences())
    QTest.mouseMove(window.windowHandle(), QPoint(960, 4))
    wait(3)
    playing = cpu_percent()
    assert window.pages.app.sound.speaker.playing(), "the ambience ended early"
    wait((LEFT_ALONE_MS + FADE_MS) / 1000 - IDLE_SECONDS)
    return playing, cpu_percent()


def cpu_percent():
    began, used = time.perf_counter(), time.process_time()
    wait(IDLE_SECONDS)
    return 100 * (time.process_time() - used) / (time.perf_counter() - began)


def start(which, home, *more):
    """Seconds from the launch of a new process to each line that it prints, with the line."""
    command = [sys.executable, Path(__file__).with_name("window_start.py"), which, *more]
    # An installed program has its bytecode compiled.
    settings = {
        "PALEO_HOME": str(home),
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(home.parent / "pyc"),
    }
    began = time.perf_counter()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | settings, cwd=ROOT
    ) as child:
        lines = [(time.perf_counter() - began, line) for line in child.stdout]
    assert lines[0][1].startswith("shown")
    return [(float(line.split()[-1]) if clock is time.thread_time else at, line) for at, line in lines]


def starts(folder):
    """Of a newcomer, and of a player who has three unfinished games. The slower counts."""
    homes = {"bare": folder / "bare", "first": folder / "first", "later": folder / "later"}
    window = open_window(homes["later"])
    for seed in range(3):
        window.play(Session(Game.new(load_box(), seed=seed)))
        for move in islice(random_moves(game_in(window.session), seed), 20):
            window.session.play(move)
    window.close()
    rounds = [{which: start(which, home) for which, home in homes.items()} for _ in range(STARTS + 1)][1:]
    ratio = max(
        statistics.median(each[which][0][0] / each["bare"][0][0] for each in rounds)
        for which in ("first", "later")
    )
    bare = statistics.median(each["bare"][0][0] for each in rounds)
    pause = statistics.median(float(each["later"][1][1].split()[-1]) for each in rounds)
    return {"start_ratio": ratio, "bare_start_ms": 1000 * bare, "start_pause_ms": 1000 * pause}


def p95(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def open_window(home):
    application()
    from paleo_desktop.ui.app.main_window import MainWindow

    os.environ["PALEO_HOME"] = str(home)
    window = MainWindow(load_box())
    window.setGeometry(0, 0, *screen[:2])
    window.show()
    window.activateWindow()  # There is no ambience in the background.
    return window


def on_retina(parts):
    """A new process, on a display of its own, since Qt reads the scale only when it starts."""
    width, height, ratio = RETINA
    display = ["xvfb-run", "--auto-servernum", "-s", f"-screen 0 {width * ratio}x{height * ratio}x24"]
    options = ["--json", "--retina-window", "--only", *parts, *["--cpu"] * (clock is time.thread_time)]
    variables = os.environ | {"QT_SCALE_FACTOR": str(ratio)}
    child = subprocess.run(
        [*display, sys.executable, __file__, *options], env=variables, stdout=subprocess.PIPE, check=True
    )
    return {f"retina_{name}": figure for name, figure in json.loads(child.stdout).items()}


def measure(parts, folder):
    figures, window = {}, open_window(folder / "play")
    if "drag" in parts:
        frames = drag_frames(window)
        figures |= {"drag_p95_ms": p95(frames), "drag_frames": len(frames)}
    if "move" in parts:
        made = moves(window)
        times, reveals = [ms for _, ms in made], [ms for verb, ms in made if verb is Verb.REVEAL]
        figures |= {"move_p95_ms": p95(times), "move_median_ms": statistics.median(times), "moves": len(made)}
        figures |= {"reveal_median_ms": statistics.median(reveals), "slowest_move_ms": max(times)}
    if "idle" in parts:
        figures["ambience_cpu_percent"], left_alone = idle_at_the_table(window)
        idle = {
            "idle_table_percent": left_alone,
            "idle_start_percent": float(start("first", folder / "first", str(IDLE_SECONDS))[1][1]),
        }
        figures |= {"idle_cpu_percent": max(idle.values()), **idle}
    if "memory" in parts:
        sizes = memory(window)
        figures |= {"rss_mb": max(sizes), "rss_first_games_mb": max(sizes[:4])}
        figures |= {"rss_last_games_mb": max(sizes[-4:])}
        figures |= {"rss_first_games_again_mb": max(memory(window, 4))}
    window.close()
    if "start" in parts:
        figures |= starts(folder)
    if "retina" in parts:
        figures |= on_retina(["move", "memory"])
    return {name: round(figure, 2) for name, figure in figures.items()}


def main():
    global clock, screen
    parts = ("start", "drag", "move", "idle", "memory", "retina")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a busy machine")
    parser.add_argument("--retina-window", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    screen = RETINA if options.retina_window else screen
    clock = time.thread_time if options.cpu else clock
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, sound_server(Path(home, "sound")):
        figures = measure(options.only, Path(home))
    if options.json:
        print(json.dumps(figures, indent=2))
    else:
        for name, figure in figures.items():
            print(f"{name:20} {figure:8}", f"  (target {TARGETS[name]})" if name in TARGETS else "")
    return screen is FULL_HD and any(figures.get(name, 0) > target for name, target in TARGETS.items())


if __name__ == "__main__":
    sys.exit(main())
