"""The statistics, on invented play-outs whose true odds are known."""

from random import Random

import pytest

from paleo_desktop.coach.review.confirmation import confirm, sign_test
from paleo_desktop.coach.review.trials import Start, Trials
from paleo_desktop.coach.simulation.fair_playout import FairPlayout

RUNS = 600


class Coins:
    def __init__(self, odds):
        self.odds, self.chance = odds, Random(1)

    def map(self, _work, trials):
        for trial in trials:
            won = self.chance.random() < self.odds[trial.start.moves]
            yield FairPlayout("won" if won else "lost", 1, 0, 0, 1)


def share_confirmed(*odds, tries=40, risk=0.05):
    coins = Coins(odds)
    passed = [confirm(Trials(coins, {}), Start(0), Start(1), tries, risk) for _ in range(RUNS)]
    assert all(len(each.higher) == tries for each in passed if each)
    return sum(map(bool, passed)) / RUNS


def test_the_sign_test_is_exact():
    assert (sign_test(0, 0), sign_test(5, 0), sign_test(9, 1)) == (1, 1 / 32, 11 / 1024)


@pytest.mark.parametrize("odds", [0.2, 0.5])
def test_equal_moves_pass_no_more_often_than_the_risk(odds):
    assert share_confirmed(odds, odds) <= 0.05


def test_a_large_difference_is_seldom_given_up_early():
    assert share_confirmed(0.8, 0.3) > 0.85


def test_a_handful_of_tries_proves_nothing():
    assert share_confirmed(1, 0, tries=8) == 0
