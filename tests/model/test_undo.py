"""Undo, rewind and backing out. Nothing is shown too soon, set off twice, kept in part or rerolled."""

from itertools import islice

import pytest
from attrs import evolve

from paleo_desktop import Game
from paleo_desktop.model.events import reveals
from paleo_desktop.model.game import Played
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.undo import cancel_action, replay_to, undo
from tests.support.random_play import random_moves
from tests.support.table import BLANK, FRAIL, PLAIN, STRONG, card, danger, group, table
from tests.support.trial_box import MODULES, trial_box


def unmarked(game):
    return evolve(game.state, deal=evolve(game.state.deal, assisted=False))


@pytest.mark.parametrize("groups", [1, 2, 4])
def test_any_decision_is_undone_exactly_and_redone_the_same(groups):
    game, verdicts = Game.new(trial_box(), MODULES, groups, groups), set()
    for move in islice(random_moves(game, 7), 120):
        before, events = game.copy(), game.play(move)
        while formality := Referee(game).auto_move():
            events += game.play(formality)
        past, rewinds = undo(game)
        assert unmarked(past) == before.state
        assert rewinds == past.state.deal.assisted == any(map(reveals, events))
        while past.undone:
            past.play(past.undone[0])
        assert (unmarked(past), past.position()) == (game.state, game.position())
        verdicts.add(rewinds)
    assert verdicts == {True, False}


def test_there_is_nothing_to_undo_at_the_start():
    assert undo(table(group()).game) is None


def test_undoing_the_last_card_of_a_deck_wakes_the_group():
    game = table(group(card("dig", "pay.cards = 1, gain.stone = 1")), group(deck=[BLANK, BLANK]))
    before = game.game.state.copy()
    assert game.play("take action 1").group(1)["asleep"]
    past, rewinds = undo(game.game)
    assert (past.state, rewinds) == (before, False)


def test_undoing_a_death_takes_back_the_skull():
    game = table(group(danger("slide", "negative = true, suffer.damage = 2"), humans=[FRAIL, PLAIN]), group())
    before = game.play("take action 1").game.state.copy()
    assert game.play("damage on frail").skulls == 1
    past, rewinds = undo(game.game)
    assert (past.state, rewinds) == (before, False)


def test_a_roll_is_a_barrier_and_a_rewind_does_not_reroll_it():
    boar = card("boar", "needs = { strength = 1, dice = 2 }, gain.food = 1")
    game = table(group(boar, humans=[STRONG], tools={"rope": 3, "trap": 1}), group(), seed=4)
    rolled = game.play("take action 1").dice
    past, rewinds = undo(game.game)
    assert rewinds and past.state.deal.assisted
    past.play(past.undone[0])
    assert past.position()["dice"] == rolled


@pytest.mark.parametrize("paid", [(), ("pay 1 wood",), ("pay 1 wood", "pay 1 stone")])
def test_backing_out_of_a_payment_returns_all_of_it(paid):
    feast = card("feast", "pay = { cards = 1, any_resource = 3 }, gain.victory = 1")
    game = table(group(feast), group(), storage={"food": 2, "wood": 2, "stone": 2})
    before = game.game.state.copy()
    assert cancel_action(game.play("take action 1", *paid).game).state == before


def test_a_new_move_forgets_what_could_be_redone():
    game = table(group(card("wood", "gain.wood = 1", "gain.food = 1")), group(BLANK)).play("take action 1")
    past = undo(game.game).game
    past.play(next(move for move in past.legal_moves() if "action 2" in str(move)))
    assert past.undone == ()


def test_undo_stops_where_the_moves_no_longer_replay():
    game = table(group(card("wood", "gain.wood = 1")), group(BLANK)).play("take action 1").game
    (played,) = game.history()
    under_old_rules = Game(game.state.copy(), game.start, [Played(played.move, played.events[:-1])])
    assert undo(under_old_rules) is None
    assert replay_to(under_old_rules, 1) is None
