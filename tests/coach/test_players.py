"""What every computer player promises: legal, repeatable, and blind to hidden cards."""

import random
from pathlib import Path

import pytest
from attrs import evolve

from paleo_desktop import Game, coach, load_box
from paleo_desktop.coach.players import PLAYERS
from paleo_desktop.coach.simulation.playout import play_out
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.rng import Rng
from paleo_desktop.model.state import Piece
from tests.support.trial_box import MODULES, trial_box

BOX = load_box()


def with_hidden_cards_swapped(game: Game, shuffler: random.Random) -> Game:
    """The same table to look at: unseen cards change places with others of their back."""
    state = game.state.copy()
    state.chance = Rng(shuffler.getrandbits(60))
    piles = [(group, "deck") for group in state.groups] + [(state, "face_down"), (state, "dream_deck")]
    if not state.pending:  # or else the top human or idea may be on show
        piles += [(state, "human_deck"), (state, "idea_deck")]
    chosen = [] if state.revealed else [group for group in state.groups if group.lane]
    faces = [piece.card for owner, name in piles for piece in getattr(owner, name)]
    faces += [group.lane.card for group in chosen]
    shuffler.shuffle(faces)

    def swapped(piece: Piece) -> Piece:
        same = (card for card in faces if (card.back, card.hint) == (piece.card.back, piece.card.hint))
        faces.remove(card := next(same))
        return evolve(piece, card=card)

    for owner, name in piles:
        setattr(owner, name, tuple(map(swapped, getattr(owner, name))))
    for group in chosen:
        group.lane = swapped(group.lane)
    state.secrets = tuple(evolve(piece, card=evolve(piece.card, actions=())) for piece in state.secrets)
    return Game(state, game.start, game.history())


@pytest.mark.parametrize(
    ("name", "groups"),
    [("expert", 1), ("expert", 3), ("learner", 1), ("learner", 2), ("greedy", 2), ("random", 2)],
)
def test_swapping_hidden_cards_changes_no_choice(name: str, groups: int) -> None:
    game, shuffler = Game.new(BOX, ["A", "B"], groups, seed=5), random.Random(1)
    player, twin = PLAYERS[name](9), PLAYERS[name](9)
    differed = 0
    while game.outcome is None and game.state.day < 2:
        other = with_hidden_cards_swapped(game, shuffler)
        differed += other.position()["group"] != game.position()["group"]
        move = player.decide(game)
        assert twin.decide(other) == move
        game.play(move)
    assert differed > 10


@pytest.mark.parametrize("name", PLAYERS)
def test_deciding_leaves_the_game_as_it_was(name: str) -> None:
    game, player = Game.new(BOX, ["A", "B"], 2, seed=2), PLAYERS[name](0)
    for _ in range(30):
        before = game.position()
        move = player.decide(game)
        assert game.position() == before
        game.play(move)
        if game.outcome:
            break


@pytest.mark.parametrize("groups", [1, 2, 4])
@pytest.mark.parametrize("name", ["greedy", "expert", "learner"])
def test_a_player_finishes_games_with_cards_and_rules_that_it_has_never_met(name: str, groups: int) -> None:
    game = Game.new(trial_box(), MODULES, groups, groups)
    play_out(game, PLAYERS[name](0))
    assert game.outcome is not None


def test_the_expert_can_take_over_at_any_decision() -> None:
    for seed in range(4):
        game, stumbler = Game.new(trial_box(), MODULES, 1 + seed % 4, seed), PLAYERS["random"](seed)
        while game.outcome is None:
            assert PLAYERS["expert"](seed).decide(game) in game.legal_moves()
            game.play(stumbler.decide(game))


@pytest.mark.parametrize("groups", [1, 3])
def test_greedy_never_helps_or_calls_for_help(groups: int) -> None:
    game = Game.new(BOX, ["A", "B"], groups, seed=1)
    play_out(game, PLAYERS["greedy"](1))
    verbs = {played.move.verb for played in game.history()}
    assert Verb.ACT in verbs and not verbs & {Verb.HELP, Verb.CALL}


def test_no_player_names_a_card() -> None:
    source = "".join(path.read_text(encoding="utf-8") for path in Path(coach.__file__).parent.rglob("*.py"))
    assert [card.id for each in BOX.sets for card in each.cards if f'"{card.id}"' in source] == []
