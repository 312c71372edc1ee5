"""A hint names what really decided, in the table's own figures, and spoils nothing."""

import pytest

from paleo_desktop import Game, load_box
from paleo_desktop.coach.teaching.hint import Hint, hint
from tests.support import hint_audit
from tests.support.table import BLANK, DEFT, PLAIN, STRONG, card, danger, group, sleeper, table
from tests.support.trial_box import MODULES, trial_box

FED = {"food": 15}
TUSKS = card("tusks", "needs.skill = 2, gain.victory = 1, then = 'remove'", back="mountain")
BENCH = card("bench", "gain.craft = 1", back="camp")


@pytest.mark.parametrize(("level", "groups"), [(0, 2), (1, 1), (6, 3)])
def test_a_sweep_finds_no_false_hint(level, groups):
    box = load_box()
    checked = list(hint_audit.sweep(box, box.levels[level].modules, groups, seed=level, one_in=4))
    assert len(checked) > 5
    assert [each for each in checked if each[1]] == []


def test_a_sweep_of_unusual_cards_finds_no_false_hint():
    checked = [
        each for seed in range(4) for each in hint_audit.sweep(trial_box(), MODULES, 1 + seed, seed, 2)
    ]
    assert len(checked) > 50
    assert [each for each in checked if each[1]] == []


@pytest.mark.parametrize(
    "lie",
    [
        "You get 3 food.",
        "You get 2 food, and tonight you are 9 short.",
        "It wins a piece of the painting.",
        "Trust me.",
    ],
)
def test_the_sweep_can_tell_a_lie(lie, monkeypatch):
    game = table(group(card("bush", "gain.food = 2")), sleeper()).game
    assert hint_audit.faults(game, set(), set())[1] == []
    monkeypatch.setattr(hint_audit, "hint", lambda game, deep: Hint(hint(game).move, lie))
    assert hint_audit.faults(game, set(), set())[1] != []


def test_losing_a_card_is_named_when_that_is_the_real_cost():
    calf = card(
        "calf",
        "label = 'Eat it', gain.food = 3, suffer.damage = 1, then = 'remove'",
        "needs.strength = 2, gain.victory = 1",
    )
    why = hint(table(group(calf, humans=[STRONG, PLAIN]), sleeper(), storage=FED).game).why
    assert why == "“Eat it” would cost the card calf, which is more than it gives."


def test_a_hint_to_craft_names_the_goal_that_it_reaches():
    at = table(group(BENCH, humans=[DEFT]), sleeper(), face_up=[TUSKS], storage={**FED, "stone": 1})
    assert hint(at.game).why == "You can then craft a hand axe. One more skill wins tusks."
    assert hint(at.play("action 1 of bench").game).why == "You get a hand axe. One more skill wins tusks."


def test_a_goal_that_has_not_been_seen_is_not_named():
    at = table(group(BENCH, humans=[DEFT]), sleeper(), face_down=[TUSKS], storage={**FED, "stone": 1})
    assert hint(at.game).why == "You can then craft a hand axe. The way to the painting will call for skill."


def test_a_goal_that_was_seen_on_an_earlier_day_is_named():
    game = table(
        group(TUSKS, humans=[DEFT], deck=[BLANK]), storage={**FED, "stone": 1}, face_down=[BENCH]
    ).game
    later = table(group(BENCH, humans=[DEFT]), face_down=[TUSKS], storage={**FED, "stone": 1}).game
    game.play(next(move for move in game.legal_moves() if "ignore" in str(move)))
    assert "tusks" not in hint(later).why
    assert "tusks" in hint(Game(later.state, later.start, game.history())).why


def test_a_hint_for_a_back_says_what_the_tribe_lacks():
    fish = card("fish", "pay.cards = 1, gain.food = 3", back="river")
    logs = card("logs", "pay.cards = 1, gain.wood = 1")
    why = hint(table(group(deck=[logs, fish], humans=[PLAIN] * 3), storage={"food": 1}).game).why
    assert why == "It is likelier than Forest to bring food. Tonight you are 2 food short."


def test_with_the_win_in_reach_a_hint_seeks_a_help_icon_and_says_so():
    altar = card("altar", "when = 'help', gain.victory = 1")
    feast = card("feast", "gain.food = 5", back="river", help=False)
    move, why = hint(table(group(deck=[feast, BLANK]), waiting=[altar], victory=4).game, deep=False)
    assert "forest" in str(move)
    assert why.startswith("altar can win the game as soon as you reveal a card with a help icon.")


def test_a_hint_to_help_does_not_hide_a_death():
    hunt = card("hunt", "needs.strength = 2, gain.victory = 1, suffer.death = 1")
    at = table(group(hunt, humans=[STRONG, PLAIN]), group(BLANK, humans=[STRONG]), storage=FED)
    assert hint(at.game).why.endswith("It wins a piece of the painting. That is worth a life.")


def test_help_against_a_danger_says_what_it_spares():
    bear = danger("bear", "needs.strength = 2", "negative = true, suffer.damage = 3")
    why = hint(table(group(bear, humans=[STRONG]), group(BLANK, humans=[STRONG]), storage=FED).game).why
    assert (
        why
        == "Together you have 2 strength, which is enough. Without your help, it would cost a fatal 3 damage."
    )
