"""The random-play harness on all 72 scenarios, at one to four groups.

The cards and tokens are accounted for after every move. The slow checks run at seeded samples.
"""

import pytest

from paleo_desktop import Game, load_game, save_game
from paleo_desktop.model import undo
from paleo_desktop.model.moves import Move
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.rng import Rng
from tests.cards.bundled import BOX, BY_ID, SCENARIOS
from tests.model import test_random_play as harness
from tests.support.ledger import Ledger
from tests.support.random_play import random_moves

ONE_IN = 40


def whole_game(game: Game, seed: int) -> list[Move]:
    for move in random_moves(game, seed):
        game.play(move)
    return [played.move for played in game.history()]


def check_undo(game: Game) -> None:
    """Undo goes back, and playing the same moves again comes to the same table."""
    undone = undo.undo(game)
    assert undone is not None
    past = undone.game
    assert past.undone and past.history() == game.history()[: -len(past.undone)]
    for move in past.undone:
        past.play(move)
    assert past.position() == game.position()


def test_s3_there_are_72_scenarios():
    assert len(set(SCENARIOS)) == 72


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
@pytest.mark.parametrize("modules", SCENARIOS, ids="".join)
def test_a_random_game_is_sound_and_survives_saving_and_undo(modules, groups, tmp_path):
    seed = SCENARIOS.index(modules) * 4 + groups
    game, chance = Game.new(BOX, modules, groups, seed), Rng(seed)
    dealt, ledger = harness.card_ids(game.position()), Ledger(game.state)
    moves = whole_game(game.copy(), seed)
    pause, loaded = chance.below(len(moves)), None
    for count, move in enumerate(moves):
        if count == pause:
            save_game(game, tmp_path / "game.paleo")
            loaded = load_game(tmp_path / "game.paleo")
            assert loaded.history() == game.history()
        phase, sampled = game.state.phase, count == pause or not chance.below(ONE_IN)
        if sampled:
            before, referee = game.copy(), Referee(game.copy())
            harness.check_offers(game, chance)
            harness.check_secrecy(game, referee, harness.with_hidden_cards_swapped(game, chance))

        events = game.play(move)

        ledger.follow(events, game.state)
        harness.check_tokens(game.state)
        assert loaded is None or loaded.play(move) == events
        if sampled:
            harness.check_forecast(referee.preview(move), before, move, events, game)
            check_undo(game)
        if game.state.phase is not phase and not chance.below(8):
            harness.check_round_trip(game, BY_ID)
    assert harness.card_ids(game.position()) == dealt
    assert loaded is not None and loaded.position() == game.position()
    assert game.outcome and game.legal_moves() == []
