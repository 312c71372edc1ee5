from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from attrs import evolve

from paleo_desktop import load_box
from paleo_desktop.files.saves.listing import ListedGame
from paleo_desktop.files.saves.summary import Summary
from paleo_desktop.model.config import HouseRule
from paleo_desktop.session.daily_deal import DailyRecord, date_of, deal_of
from paleo_desktop.session.deal_code import read_shared_deal
from paleo_desktop.session.new_game import daily_session
from paleo_desktop.session.valley_record import scenarios_of
from paleo_desktop.ui.screens.game_words import line_for_a_friend

DAY = date(2026, 12, 31)


def game(outcome="won", on=DAY, **changes):
    seed, modules, groups, _rule = deal_of(on)
    return evolve(Summary(modules, (), seed, groups, 4, 5, 1, 90, outcome, False), **changes)


def record(*games):
    start = datetime(2027, 1, 1, tzinfo=UTC)
    entries = [ListedGame(Path(str(at)), start + timedelta(hours=at), each) for at, each in enumerate(games)]
    return DailyRecord(reversed(entries))


@pytest.mark.parametrize(
    ("day", "deal", "humans"),
    [
        (date(2026, 12, 31), "20261231-F+G-2", ["Pip", "Sorrel", "Teasel", "Ox"]),
        (date(2027, 1, 3), "20270103-F+H+J-2", ["Teasel", "Yarrow", "Gale", "Tuvi"]),
        (date(2028, 2, 29), "20280229-B+D-2", ["Pip", "Brakka", "Hoarhair", "Sorrel"]),
        (date(2040, 7, 1), "20400701-A+I+J-2", ["Burin", "Yarrow", "Sorrel", "Hoarhair"]),
    ],
)
def test_a_date_is_the_same_deal_for_good(day, deal, humans):
    session = daily_session(load_box(), day, ("Any", "Name"), (1,))
    assert str(deal_of(day)) == deal
    assert [human.card.title for group in session.referee.view.groups for human in group.humans] == humans
    assert date_of(session.summary()) == day


def test_every_bundled_scenario_comes_round_and_none_twice_in_five_weeks():
    deals = [deal_of(DAY + timedelta(days)).modules for days in range(36 * 7)]
    assert set(deals) == set(scenarios_of(load_box()))
    assert all(len(set(deals[first : first + 36])) == 36 for first in range(200))


@pytest.mark.parametrize(
    "change",
    [
        {"seed": 4071},
        {"seed": 20261331},
        {"seed": -20261231},
        {"seed": 10**40},
        {"modules": ("A", "B")},
        {"groups": 3},
        {"house_rule": HouseRule.EASIER},
        {"own_cards": True},
        {"computer": (0, 1)},
    ],
)
def test_any_other_game_is_no_deal_of_the_day(change):
    assert date_of(game(**change)) is None


def test_the_best_try_stands_and_games_that_were_left_count_as_tries():
    tries = [
        game(None, moves=0),
        game(None),
        game("lost"),
        game(skulls=0, assisted=True),
        game(),
        game(day=5),
    ]
    kept = record(*tries)
    assert (kept.best(DAY).game, kept.best(DAY).number) == (game(), 4)
    assert (kept.unfinished(DAY).summary, kept.number_of(game(day=9))) == (tries[1], None)


def test_a_streak_lasts_until_a_day_is_missed():
    kept = record(*(game("lost", DAY - timedelta(ago)) for ago in (0, 1, 2, 4)))
    assert [kept.streak(DAY + timedelta(later)) for later in range(3)] == [3, 3, 0]


@pytest.mark.parametrize(
    ("played", "number", "result"),
    [
        (game(), 1, "Won on day 4, with 1 skull. First try."),
        (game(skulls=0, computer=(1,)), None, "Won on day 4, without a skull. With a computer teammate."),
        (
            game("lost", victory=3, assisted=True),
            2,
            "Lost on day 4, with 3 pieces of 5 painted. Try 2. With a rewind.",
        ),
    ],
)
def test_the_line_for_a_friend_tells_the_result_and_can_be_pasted_as_a_deal(played, number, result):
    line = line_for_a_friend(played, number)
    assert line == f"Paleo, 2026-12-31: {result} Deal 20261231-F+G-2"
    assert read_shared_deal(line) == deal_of(DAY)
