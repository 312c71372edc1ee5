"""The odds of a roll, needless skulls, and the house rules."""

from itertools import product

import pytest

from paleo_desktop import Game
from paleo_desktop.model.config import HouseRule
from paleo_desktop.model.house_rules import with_house_rule
from paleo_desktop.model.queries.odds import Odds
from tests.support.table import BLANK, DEFT, FRAIL, KEEN, PLAIN, STRONG, card, danger, group, table
from tests.support.trial_box import MODULES, trial_box

FACES = [f"{ability} {count}" for ability in ("strength", "awareness", "skill") for count in (1, 2)]


def hunt(dice, rolls=()):
    boar = card("boar", f"needs = {{ strength = 1, dice = {dice} }}, gain.food = 3")
    hunters = group(boar, humans=[STRONG, STRONG, KEEN], tools={"torch": 1, "rope": 1})
    return table(hunters, group(BLANK, humans=[DEFT, DEFT]), rolls=list(rolls))


@pytest.mark.parametrize("dice", [1, 2])
@pytest.mark.parametrize("helper", [None, 1])
def test_the_odds_are_what_every_roll_played_out_gives(dice, helper):
    outright = with_tools = 0
    for rolls in product(FACES, repeat=dice):
        game = hunt(dice, rolls).play(*["group 2: help"] * bool(helper), "take action 1")
        won = game.food == 3 or game.can("go on")
        outright += won
        with_tools += won or game.can("spend")
    game = hunt(dice)
    assert game.referee.odds_of_action(game.offer("take action 1"))[helper] == (6**dice, outright, with_tools)
    assert 0 < outright < with_tools


def test_helping_shows_the_odds_that_it_would_give():
    game = hunt(1)
    assert game.referee.odds_of_joining(game.offer("group 2: help")) == {0: Odds(6, 4, 6)}


def test_a_call_for_help_shows_the_odds_of_opening_each_action():
    elk = card("elk", "needs.strength = 3, gain.food = 3", "gain.wood = 1")
    game = table(group(elk, humans=[STRONG], deck=[BLANK] * 4))
    assert game.referee.odds_of_joining(game.offer("one die")) == {0: Odds(6, 1, 1)}
    assert game.referee.odds_of_joining(game.offer("two dice")) == {0: Odds(36, 12, 12)}
    assert game.referee.odds_of_action(game.offer("action 2")) == {}


def kinder(game, words):
    move = game.referee.safer_move(game.offer(words))
    return move and str(move)


SLIDE = danger("slide", "negative = true, suffer.damage = 2", "negative = true, pay.wood = 1")


def test_a_death_is_needless_if_another_could_survive_or_a_pelt_would_do():
    assert "plain" in kinder(table(group(SLIDE, humans=[FRAIL, PLAIN])).play("action 1"), "on frail")
    assert kinder(table(group(SLIDE, humans=[FRAIL, PLAIN])).play("action 1"), "on plain") is None
    for pelts, saved in ((1, False), (2, True)):
        game = table(group(SLIDE, humans=[FRAIL], tools={"pelt": pelts})).play("action 1")
        assert bool(kinder(game, "on frail")) == saved


def test_deadly_damage_is_needless_only_if_the_other_action_can_be_paid():
    assert "action 2" in kinder(table(group(SLIDE, humans=[FRAIL]), storage={"wood": 1}), "action 1")
    assert kinder(table(group(SLIDE, humans=[FRAIL])), "action 1") is None


def test_a_skull_that_buys_a_victory_token_is_not_needless():
    rite = card("rite", "gain.victory = 1, suffer.skull = 1", "gain.food = 1, suffer.skull = 1")
    game = table(group(rite))
    assert kinder(game, "action 1") is None
    assert "ignore" in kinder(game, "action 2")


@pytest.mark.parametrize(
    ("rule", "storage", "skulls"),
    [(HouseRule.NONE, (5, 0, 0), 0), (HouseRule.EASIER, (9, 2, 1), 0), (HouseRule.HARDER, (5, 0, 0), 1)],
)
def test_a_house_rule_changes_the_start_and_not_the_deal(rule, storage, skulls):
    printed = Game.new(trial_box(), MODULES, 2, 1)
    changed = with_house_rule(printed, rule).position()
    assert (tuple(changed["storage"].values()), changed["skulls"]) == (storage, skulls)
    assert changed["group"] == printed.position()["group"]


@pytest.mark.parametrize(("helpers", "by_tools"), [([KEEN], False), ([PLAIN], True)])
def test_help_that_opens_an_action_only_by_a_spent_tool_says_so(helpers, by_tools):
    lookout = card("lookout", "needs.awareness = 1, gain.food = 1")
    game = table(group(lookout), group(BLANK, humans=helpers, tools={"torch": 1}))
    forecast = game.referee.preview(game.offer("group 2: help"))
    assert (forecast.opens, forecast.by_tools) == ((0,), by_tools)
