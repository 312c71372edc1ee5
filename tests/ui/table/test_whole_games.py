"""Whole games from an ordinary deal, through mouse events on the scene alone."""

import pytest

from paleo_desktop import Game, load_box
from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.model.referee import Referee
from tests.support.mouse import sit_down


def deal(groups, seed):
    return Game.new(load_box(), ["A", "B"], groups, seed)


def line_that_ends(outcome, groups):
    """The first deal that a computer player wins, or loses after at least one night, and its moves."""
    for seed in range(60):
        game, player = deal(groups, seed), PLAYERS["expert" if outcome == "won" else "greedy"](seed)
        while game.outcome is None:
            game.play(Referee(game).auto_move() or player.decide(game))
        if game.outcome == outcome and game.state.day > 1:
            return seed, game
    raise AssertionError(f"no deal was {outcome}")


@pytest.mark.parametrize("groups", [1, 3])
@pytest.mark.parametrize("outcome", ["won", "lost"])
def test_a_whole_game_by_mouse(qtbot, groups, outcome):
    seed, planned = line_that_ends(outcome, groups)
    moves = [played.move for played in planned.history()]
    hands = sit_down(qtbot, deal(groups, seed), motion=True)
    with qtbot.waitSignal(hands.table.game_over):
        while (played := len(hands.game.history())) < len(moves):
            hands.make(moves[played], dragging=played % 3 != 0)
        hands.table.finish_animations()
    assert hands.game.outcome == outcome
    assert hands.game.position() == planned.position()


@pytest.mark.parametrize("level", range(2, 8))
def test_a_game_of_each_later_level_by_mouse(qtbot, unpainted, level):
    game = Game.new(load_box(), load_box().levels[level - 1].modules, level % 2 + 1, level)
    hands, expert = sit_down(qtbot, game), PLAYERS["expert"](level)
    with qtbot.waitSignal(hands.table.game_over):
        while hands.game.outcome is None:
            hands.make(expert.decide(hands.game), dragging=len(hands.game.history()) % 3 != 0)
    assert hands.game.state.day > 1
