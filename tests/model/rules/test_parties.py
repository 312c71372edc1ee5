"""The model says once who is in the party, and the view, the preview and the action all agree."""

import pytest

from paleo_desktop import Game
from paleo_desktop.model.events import ActionBegun
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.rules import parties, piles
from paleo_desktop.model.spots import TEAM, lane_of
from tests.support.random_play import random_moves
from tests.support.table import BLANK, card, danger, group, sleeper, table
from tests.support.trial_box import MODULES, trial_box

BERRIES = card("berries", "gain.food = 1")


def parties_on_show(game):
    return [each.party for each in game.referee.view.groups]


def party_taking(game, words):
    begun = game.after(words).events[0]
    return begun.leader, begun.party


def test_a_party_is_its_leader_and_then_its_helpers():
    game = table(group(BLANK), group(BERRIES), group(BLANK))
    assert parties_on_show(game) == [(0,), (1,), (2,)]
    game.play("group 3: help with berries", "group 1: help with berries")
    assert parties_on_show(game) == [(0,), (1, 0, 2), (2,)]
    assert party_taking(game, "action 1 of berries") == (1, (1, 0, 2))
    assert {parties.lane_of_party(game.game.state, index) for index in range(3)} == {lane_of(1)}


def test_helpers_take_part_in_a_help_action_but_not_in_a_free_one():
    hut = card("hut", "when = 'free', pay.wood = 1, gain.food = 1", "when = 'help', gain.food = 1")
    game = table(group(BERRIES, kept=[hut]), group(BLANK), storage={"wood": 1}).play("group 2: help")
    assert party_taking(game, "action 1 of hut") == (0, (0,))
    assert party_taking(game, "action 2 of hut") == (0, (0, 1))


def test_those_who_gave_up_take_the_setback_together():
    ledge = danger("ledge", "needs.dice = 1", "negative = true, suffer.damage = 1", "negative = true")
    game = table(group(ledge), group(BLANK), rolls=["skill 2"])
    game.play("group 2: help", "action 1 of ledge", "give up")
    assert party_taking(game, "action 2 of ledge") == (0, (0, 1))


def test_a_secret_is_faced_by_those_who_found_it_and_by_those_who_join_them():
    cave = card("cave", "gain.food = 1", back="secret", number=1)
    game = table(group(card("trail", "gain.secret = 1")), group(BLANK), group(BLANK), secrets=[cave])
    game.play("group 2: help with trail", "action 1 of trail")
    assert parties_on_show(game)[0] == game.referee.view.decision.party == (0, 1)
    game.play("group 3: help with cave")
    assert parties_on_show(game)[0] == (0, 1, 2)
    assert party_taking(game, "action 1 of cave") == (0, (0, 1, 2))


def test_at_night_the_tribe_answers_a_mission_and_a_group_its_own_card():
    frost, pup = (card(name, "when = 'night', negative = true, pay.wood = 1") for name in ("frost", "pup"))
    game = table(sleeper(), sleeper(kept=[pup]), step="night", missions=[frost])
    assert party_taking(game, "action 1 of frost") == (TEAM, (0, 1))
    assert party_taking(game.play("action 1 of frost"), "action 1 of pup") == (1, (1,))


@pytest.mark.parametrize("groups", [2, 4])
def test_in_a_random_game_the_party_that_is_foretold_is_the_one_that_acts(groups):
    game, sizes = Game.new(trial_box(), MODULES, groups, 5), set()
    for move in random_moves(game, 5):
        if move.verb is not Verb.ACT:
            game.play(move)
            continue
        action = piles.piece_at(game.state, move.target).card.actions[move.target.row]
        party = parties.acting_party(game.state, move, action)
        begun = next(event for event in game.play(move) if isinstance(event, ActionBegun))
        assert (begun.leader, begun.party) == (party.leader, party.groups)
        assert begun.leader == move.group and len(set(begun.party)) == len(begun.party)
        sizes.add(len(begun.party))
    assert len(sizes) > 1
