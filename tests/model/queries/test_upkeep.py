"""Tonight's upkeep lists each card's options, and says which of them the bill counts."""

import pytest

from paleo_desktop import Game
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.refusals import RefusalCode
from paleo_desktop.model.spots import TEAM
from paleo_desktop.model.view import Ask
from tests.support.random_play import random_moves
from tests.support.table import PLAIN, card, group, sleeper, table
from tests.support.trial_box import MODULES, trial_box

SKULL = "when = 'night', negative = true, suffer.skull = 1"
FROST = card("frost", "when = 'night', pay.wood = 2", "when = 'night', pay.pelt = 1", SKULL)
PUP = card("pup", "when = 'free', pay.food = 1, gain.wood = 1", "when = 'night', pay.food = 1", SKULL)


def upkeep(game):
    return game.referee.view.upkeep


def bill(game):
    return [(due.amount.name, due.amount.count, due.short) for due in upkeep(game).bill]


def test_each_night_option_says_what_keeps_the_party_from_it():
    game = table(group(tools={"pelt": 1}), missions=[FROST], storage={"wood": 1})
    (frost,) = upkeep(game).cards
    wood, pelt, skull = frost.options
    assert (wood.refusal.why, wood.refusal.need, wood.refusal.has) == (RefusalCode.TOKENS, 2, 1)
    assert (pelt.refusal, skull.refusal) == (None, None)
    assert [option.action for option in frost.options] == list(frost.card.actions)


def test_of_options_that_are_equally_near_the_bill_counts_the_first():
    game = table(group(humans=[PLAIN, PLAIN]), missions=[FROST], storage={"food": 3, "wood": 1})
    assert (upkeep(game).mouths, upkeep(game).cards[0].billed.row) == (2, 0)
    assert bill(game) == [("food", 2, 0), ("wood", 2, 1)]


def test_an_option_whose_demands_are_not_met_is_not_billed():
    feast = card(
        "feast", "when = 'night', needs.humans = 2, pay.wood = 1", "when = 'night', pay.stone = 1", SKULL
    )
    for humans, met, billed in (([PLAIN], [False, True, True], 1), ([PLAIN] * 2, [True, True, True], 0)):
        (night_card,) = upkeep(table(group(humans=humans), missions=[feast])).cards
        assert [option.demands_met for option in night_card.options] == met
        assert night_card.billed.row == billed


def test_a_card_with_only_setbacks_adds_nothing_to_the_bill():
    game = table(group(), missions=[card("curse", SKULL)])
    assert upkeep(game).cards[0].billed is None
    assert bill(game) == [("food", 1, 1)]


def test_the_tribe_answers_a_mission_and_a_group_its_own_card_and_nobody_a_waiting_one():
    game = table(group(), group(kept=[PUP]), missions=[FROST], waiting=[card("idle", SKULL)])
    assert [
        (each.card.id, each.party.leader, each.party.groups, [option.row for option in each.options])
        for each in upkeep(game).cards
    ] == [("frost", TEAM, (0, 1), [0, 1, 2]), ("pup", 1, (1,), [1, 2])]


def test_a_groups_own_card_cannot_be_paid_with_another_groups_tools():
    game = table(group(tools={"pelt": 1}), group(kept=[FROST]), missions=[FROST])
    assert [each.options[1].refusal is None for each in upkeep(game).cards] == [True, False]


def test_the_meal_and_each_card_leave_the_upkeep_once_they_are_paid():
    game = table(sleeper(kept=[PUP]), step="feed", missions=[FROST], storage={"food": 2, "wood": 2})

    def left():
        return upkeep(game).mouths, [each.card.id for each in upkeep(game).cards if each.still_to_act]

    assert left() == (1, ["frost", "pup"])
    game.play("feed")
    assert left() == (0, ["frost", "pup"])
    game.play("action 1 of frost")
    assert (left(), bill(game)) == ((0, ["pup"]), [("food", 1, 0)])


def test_a_shortage_is_found_by_any_token_that_would_help_to_pay_it():
    wall = card("wall", "when = 'night', pay.wood_or_stone = 3", SKULL)
    tonight = upkeep(table(group(), missions=[wall], storage={"food": 1, "wood": 1}))
    assert tonight.shortage_of("stone").short == tonight.shortage_of("wood").short == 2
    assert tonight.shortage_of("food") is tonight.shortage_of("pelt") is None


@pytest.mark.parametrize("groups", [1, 2, 4])
def test_at_night_an_option_is_refused_just_when_its_move_is(groups):
    game, compared = Game.new(trial_box(), MODULES, groups, 3), 0
    for move in random_moves(game, 3):
        view = Referee(game).view
        if view.decision.ask is Ask.NIGHT:
            offers = {each.target: refusal for each, refusal in game.offers() if each.verb is Verb.ACT}
            for night_card in view.upkeep.cards:
                for option in night_card.options:
                    refusal = offers[night_card.spot.at_row(option.row)]
                    if not option.action.negative and not (refusal and refusal.why is RefusalCode.NOT_DUE):
                        assert night_card.still_to_act and option.refusal == refusal
                        compared += 1
        game.play(move)
    assert compared
