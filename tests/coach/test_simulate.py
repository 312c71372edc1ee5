import pytest

from paleo_desktop import load_box
from paleo_desktop.coach.simulate import Summary, simulate

BOX, LEVEL_ONE = load_box(), ["A", "B"]


def test_level_one_is_often_won_by_the_expert() -> None:
    summary = simulate(BOX, LEVEL_ONE, 2, "expert", games=8, seed=100)
    assert summary.wins >= 4
    assert summary.mean_days_won is not None and 3 <= summary.mean_days_won <= 7


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
def test_level_one_is_lost_by_random_play(groups: int) -> None:
    summary = simulate(BOX, LEVEL_ONE, groups, "random", games=25, seed=0)
    assert (summary.games, summary.wins, summary.mean_days_won) == (25, 0, None)


def test_the_result_does_not_depend_on_the_number_of_jobs() -> None:
    alone = simulate(BOX, LEVEL_ONE, 2, "greedy", games=4, seed=3)
    assert simulate(BOX, LEVEL_ONE, 2, "greedy", games=4, seed=3, jobs=2) == alone
    assert simulate(BOX, LEVEL_ONE, 2, "greedy", games=4, seed=30) != alone


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))]
)
def test_the_wilson_interval(wins: int, games: int, interval: tuple[float, float]) -> None:
    assert Summary(games, wins, 0, None, 0, 0).interval == pytest.approx(interval, abs=1e-4)


def test_an_unknown_player_is_refused_with_the_names_there_are() -> None:
    with pytest.raises(ValueError, match="random, greedy, expert"):
        simulate(BOX, LEVEL_ONE, 2, "oracle", games=1, seed=0)


def test_no_games_is_refused() -> None:
    with pytest.raises(ValueError, match="at least 1"):
        simulate(BOX, LEVEL_ONE, 2, "random", games=0, seed=0)
