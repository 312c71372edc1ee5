"""When simulating, `expert` borrows from its last decisions. That must cost it little, and never trip it."""

import random

from paleo_desktop import Game, load_box
from paleo_desktop.coach.expert.player import Expert

BOX = load_box()


def test_what_is_borrowed_seldom_changes_the_worth_of_the_move() -> None:
    game, expert, regrets = Game.new(BOX, ["A", "B"], 2, seed=3), Expert(), []
    while game.outcome is None and game.state.day < 3:
        move = expert.decide(game)
        scores = {each.move: each.score for each in Expert().weigh(game)}
        regrets.append(max(scores.values()) - scores[move])
        game.play(move)
    assert len(regrets) > 100
    assert sum(regrets) / len(regrets) < 0.05  # a skull is 10


def test_it_can_be_shown_the_tables_of_several_games_in_any_order() -> None:
    tables, shuffler = [], random.Random(0)
    for modules, groups in (("AB", 2), ("FH", 2), ("FH", 3)):
        game = Game.new(BOX, modules, groups, seed=1)
        while game.outcome is None and len(game.history()) < 50:
            tables.append(game.copy())
            game.play(shuffler.choice(game.legal_moves()[:3]))
    shuffler.shuffle(tables)
    expert = Expert()
    for game in tables:
        assert expert.decide(game) in game.legal_moves()
