"""Every level, at one to four groups, plays and reads as recorded. See `recorder` to accept a change."""

import pytest

from tests.playthroughs.recorder import GAMES, path_of, playthrough, recorded_moves


@pytest.mark.parametrize(("level", "groups"), GAMES)
def test_a_game_reads_as_it_was_recorded(level, groups):
    recorded = path_of(level, groups).read_text("utf-8")
    played = playthrough(level, groups, recorded_moves(recorded))
    for number, (now, then) in enumerate(zip(played.splitlines(), recorded.splitlines(), strict=False), 1):
        assert now == then, f"{path_of(level, groups).name}, line {number}"
    assert played == recorded
