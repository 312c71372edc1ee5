"""A process that is killed in the midst of autosave loses at most its last move, and its lock."""

import subprocess
import sys
from pathlib import Path

from paleo_desktop.files.saves import library
from paleo_desktop.files.saves.format import load_game, previous_of
from tests.files.playing import autosave_once, play_on, small_game


def test_fifty_kills_at_random_moments(home):
    # In a process of its own, which has neither Qt nor threads and so may fork.
    path = autosave_once(home, play_on(small_game()))
    done = subprocess.run(
        [sys.executable, "-m", "tests.files.saves.killing", str(path), "50"],
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    lost = [int(count) for count in done.stdout.split()]
    assert len(lost) == 50
    assert set(lost) <= {0, 1}
    assert 1 in lost, "no kill fell within a write"
    assert [entry.path for entry in library.unfinished(home)] == [path]
    assert load_game(previous_of(path)).history()
