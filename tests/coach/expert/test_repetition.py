"""No legal card makes a computer player go round in a circle."""

import pytest

from paleo_desktop.coach.expert import Effort, Expert
from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.coach.teaching.hint import hint
from paleo_desktop.model.moves import Verb
from tests.support.table import BLANK, PLAIN, card, group, sleeper, table

CIRCLES = {
    "a tool for a tool": ["pay.any_tool = 1, gain.any_tool = 1"],
    "a resource for a resource": ["pay.any_resource = 1, gain.any_resource = 1"],
    "there and back": ["pay.wood = 1, gain.stone = 1", "pay.stone = 1, gain.wood = 1"],
    "at a profit": ["pay.wood = 1, gain.food = 2", "pay.food = 1, gain.wood = 2"],
    "tools there and back": ["pay.spear = 1, gain.hand_axe = 1", "pay.hand_axe = 1, gain.spear = 1"],
    "wound and heal": ["gain.food = 1, suffer.damage = 1", "pay.food = 1, gain.heal = 1"],
    "skull and back": ["gain.food = 3, suffer.skull = 1", "pay.food = 1, gain.return_skull = 1"],
}
DECIDERS = {
    **{name: lambda name=name: PLAYERS[name](0).decide for name in ("expert", "greedy", "learner")},
    "at the table": lambda: Expert(effort=Effort.TABLE).decide,
}


def market(actions):
    trader = card("trader", *(f"when = 'free', {each}" for each in actions))
    own = group(deck=[BLANK] * 2, humans=[PLAIN], tools={"spear": 1, "torch": 2})
    return table(own, sleeper(), waiting=[trader], storage={"food": 2, "wood": 3, "stone": 3}).game


@pytest.mark.parametrize("player", DECIDERS)
@pytest.mark.parametrize("circle", CIRCLES)
def test_the_day_ends(circle, player):
    game, decide = market(CIRCLES[circle]), DECIDERS[player]()
    for _ in range(1000):
        if game.outcome or game.state.day > 1:
            return
        game.play(decide(game))
    pytest.fail("The first day has not ended.")


def test_a_hint_advises_a_swap_at_most_once_in_a_turn():
    game, swaps = market(CIRCLES["a tool for a tool"]), 0
    while (move := hint(game).move).verb not in (Verb.EXPLORE, Verb.SLEEP):
        swaps += move.verb is Verb.ACT
        game.play(move)
        assert swaps <= 1


def test_a_useful_free_action_is_repeated():
    oven = card("oven", "when = 'free', pay.wood = 1, gain.food = 1")
    game = table(group(deck=[BLANK], humans=[PLAIN] * 5), waiting=[oven], storage={"wood": 9}).game
    expert = Expert()
    while (move := expert.decide(game)).verb is not Verb.FEED:
        game.play(move)
    assert game.state.storage["food"] >= 5
