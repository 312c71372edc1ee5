"""The public face of a game."""

import copy
import json
import pickle
import subprocess
import sys

import pytest

import paleo_desktop
from paleo_desktop import Game, IllegalMove, load_box, load_position
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.spots import Spot, Zone
from tests.support.random_play import random_moves
from tests.support.table import BLANK, KEEN, LONE, RED, STRONG, card, group, position, sleeper, table
from tests.support.trial_box import MODULES, trial_box

ELK = card("elk", "needs.strength = 5, pay.cards = 1, gain.food = 3")


def test_the_public_names():
    assert sorted(paleo_desktop.__all__) == [
        "FileError", "Game", "IllegalMove", "load_box", "load_game", "load_position", "save_game",
    ]  # fmt: skip


def test_importing_and_playing_loads_no_qt():
    script = (
        "import sys, paleo_desktop as p\n"
        "game = p.Game.new(p.load_box())\n"
        "game.play(game.legal_moves()[0]), game.view()\n"
        "print([name for name in sys.modules if name.startswith(('PySide', 'shiboken'))])"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout.strip() == "[]"


@pytest.mark.parametrize("groups", [1, 2, 3, 4])
@pytest.mark.parametrize("pick", [0, -1])
def test_always_taking_the_first_or_the_last_move_ends_the_game(groups, pick):
    game = Game.new(load_box(), modules=["A", "B"], groups=groups, seed=7)
    for _ in range(5_000):
        if game.outcome is not None:
            break
        assert isinstance(game.play(game.legal_moves()[pick]), list)
    assert game.outcome in ("won", "lost")


def test_the_position_and_the_view_are_plain_data_that_the_caller_owns():
    game = Game.new(trial_box(), MODULES, seed=1)
    for read in (game.position, game.view):
        data = read()
        before = json.loads(json.dumps(data))
        assert data == before
        data["storage"]["food"] = 99
        assert read() == before
    game.legal_moves().clear()
    assert game.legal_moves()


def test_the_view_holds_neither_the_seed_nor_the_fixed_rolls():
    one, other = (table(group(ELK), seed=n, rolls=[f"skill {n}"]).game.view() for n in (1, 2))
    assert one == other


def test_an_illegal_move_changes_nothing_and_names_the_rule_and_the_figures():
    game = table(group(ELK, humans=[STRONG] * 2, tools={"spear": 1}))
    before = game.game.state.copy()
    with pytest.raises(IllegalMove) as error:
        game.game.play(game.offer("action 1"))
    assert (error.value.rule, error.value.reason) == ("A1", "needs 5 strength, has 3")
    assert str(error.value) == str(pickle.loads(pickle.dumps(error.value))) == "A1: needs 5 strength, has 3"
    assert (game.game.state, game.game.history()) == (before, [])


@pytest.mark.parametrize(
    "move",
    [
        None,
        "ignore elk",
        [],
        Move(Verb.FEED),
        Move(Verb.EXPLORE, 9, Spot(Zone.DECK, 9, 0), Spot(Zone.LANE, 9)),
        Move(Verb.ACT, 0, Spot(Zone.MARKER, 0), Spot(Zone.LANE, 0, row=7)),
        Move(Verb.ACT, 0, Spot(Zone.MARKER, 0), Spot(Zone.MISSIONS, slot=3, row=0)),
    ],
)
def test_nonsense_is_refused_with_what_is_being_decided(move):
    with pytest.raises(IllegalMove, match="T4"):
        table(group(ELK)).game.play(move)


def test_a_move_that_was_legal_a_moment_ago_is_refused():
    game = table(group(ELK), group(LONE))
    move = game.offer("ignore elk")
    game.game.play(move)
    with pytest.raises(IllegalMove, match="T4: group 1 has taken its option"):
        game.game.play(move)


def test_no_move_is_legal_once_the_game_is_over():
    game = table(sleeper(), step="feed", skulls=4)
    feed = game.offer("feed")
    game.game.play(feed)
    with pytest.raises(IllegalMove, match="G1"):
        game.game.play(feed)


def test_an_equal_move_made_of_plain_strings_plays_like_the_real_one():
    game = table(group(card("nuts", "gain.food = 1")))
    game.game.play(Move("act", 0, Spot("marker", 0), Spot("lane", 0, row=0)))
    assert game.food == 1


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_taken_in_the_midst_of_an_action_goes_its_own_way(clone):
    trek = card("trek", "pay.cards = 1, gain.food = 1")
    game = table(group(trek, humans=[STRONG, KEEN], deck=[RED])).play("action 1")
    twin = clone(game.game)
    move = game.offer("on keen")
    game.play("on strong")
    twin.play(move)
    assert (game.group()["damage"], twin.position()["group"][0]["damage"]) == ([1, 0], [0, 1])
    assert [len(each.history()) for each in (game.game, twin)] == [2, 2]


def test_the_history_replays_from_the_start_with_a_checkpoint_at_each_dawn():
    game = Game.new(trial_box(), MODULES, 2, 3)
    for move in random_moves(game, 3):
        game.play(move)
    again = Game(game.start.copy())
    for played in game.history():
        assert tuple(again.play(played.move)) == played.events
        assert played.checkpoint in (None, again.state)
    assert sum(played.checkpoint is not None for played in game.history()) == game.state.day - 1 > 0


def test_an_imagined_game_looks_the_same_but_deals_hidden_cards_afresh():
    deck = [card(f"tree-{number}") for number in range(6)] + [RED]
    den = card("den", "gain.victory = 1", back="secret", number=4)
    game = table(group(ELK, deck=deck), secrets=[den], rolls=["skill 1"]).game
    dreams = [game.determinize(seed) for seed in range(5)]
    assert all(dream.view() == game.view() for dream in dreams)
    assert len({tuple(dream.position()["group"][0]["deck"]) for dream in dreams}) > 1
    assert all(dream.state.rolls == () and dream.state.secrets[0].card.actions == () for dream in dreams)


def test_a_position_at_the_reveal_keeps_what_was_done_before_it():
    luck = card("luck", 'when = "free", needs.dice = 1')
    start = position(group(damage=[3], tools={"roots": 1}, deck=[BLANK] * 4), waiting=[luck], seed=5)
    game = table(group(damage=[3], tools={"roots": 1}, deck=[BLANK] * 4), waiting=[luck], seed=5)
    game.play("with roots", "of luck", "give up", "explore card 1", "reveal")
    loaded = load_position({**game.game.position(), "card": start["card"]})
    assert loaded.position() == game.game.position()
    assert list(loaded.offers()) == list(game.game.offers())
    assert game.can("heal") and not game.can("luck") and not game.can("call")


def test_the_step_does_not_change_during_an_action():
    last = card("last", "pay.cards = 1")
    game = table(group(last, humans=[STRONG, KEEN], deck=[RED])).play("action 1")
    assert (game.step, game.group()["revealed"]) == ("resolve", "last")
    assert game.play("on keen").step == "feed"
