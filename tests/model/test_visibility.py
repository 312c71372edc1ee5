"""The view holds nothing from which the hidden cards could be worked out."""

import pickle

from attrs import evolve, fields

from paleo_desktop import Game
from paleo_desktop.model.config import Deal, PublicDeal
from paleo_desktop.model.referee import Referee
from tests.support.trial_box import MODULES, trial_box

SEED = 7_654_321_987


def test_the_view_carries_neither_the_seed_nor_the_state_of_the_generator():
    game = Game.new(trial_box(), MODULES, 2, SEED)
    view = Referee(game).view
    assert not hasattr(view.deal, "seed")
    for shown in (repr(view), repr(game.view())):
        assert str(SEED) not in shown and str(game.state.chance.seed) not in shown
    assert b"Rng" not in pickle.dumps(view)


def test_the_view_tells_all_else_about_the_deal():
    game = Game.new(trial_box(), MODULES, 2, SEED, names=["Ash", "Oak"])
    deal = game.state.deal = evolve(game.state.deal, computer=(1,), assisted=True)
    shown = Referee(game).view.deal
    assert Deal(seed=SEED, **{each.name: getattr(shown, each.name) for each in fields(PublicDeal)}) == deal


def test_a_computer_players_copy_does_not_carry_the_seed():
    game = Game.new(trial_box(), MODULES, 2, SEED)
    copy = game.determinize(1)
    assert str(SEED) not in repr((copy.state, copy.start))
    assert copy.state.chance != game.state.chance
