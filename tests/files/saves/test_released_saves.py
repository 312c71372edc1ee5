"""Saves of every released format open whole, and the format cannot change without a new number."""

import json
from typing import get_args

import pytest

from paleo_desktop.files.saves.format import SAVE_FORMAT, load_game
from paleo_desktop.files.saves.wire_names import TAGS
from paleo_desktop.model.events import Event
from paleo_desktop.model.steps import Step
from paleo_desktop.model.undo import undo
from tests.files.playing import SAMPLES
from tests.files.saves.schema import schema

# Release 0.1.0 wrote these saves in the middle of an action, and recorded how each game went on.
PENDING = SAMPLES / "pending-1"
CONTINUATIONS = json.loads((PENDING / "continuations.json").read_text("utf-8"))


def test_what_a_save_stores_is_what_its_format_number_says():
    snapshot = (SAMPLES / f"schema-{SAVE_FORMAT}.txt").read_text("utf-8")
    assert schema() == snapshot, "Keep the stored name in wire_names.py, or raise SAVE_FORMAT and migrate."


def test_every_step_and_event_has_a_tag_of_its_own():
    assert set(TAGS) == {*get_args(Step), *get_args(Event)}
    assert len(set(TAGS.values())) == len(TAGS)


def test_the_samples_hold_every_step_that_format_1_could_store():
    lines = (SAMPLES / "schema-1.txt").read_text("utf-8").splitlines()
    tags = {line.split("<")[1].split(">")[0] for line in lines if line.startswith("game.state.pending[]<")}
    assert len(tags) == 18
    for tag in tags:
        saved = json.loads((PENDING / f"{tag}.paleo").read_text("utf-8"))
        assert (saved["format"], saved["program"]) == (1, "0.1.0")
        assert tag in [step["type"] for step in saved["game"]["state"]["pending"]]


@pytest.mark.parametrize("name", CONTINUATIONS)
def test_a_save_from_the_middle_of_an_action_plays_on_as_it_did(name):
    game, expected = load_game(PENDING / f"{name}.paleo"), CONTINUATIONS[name]
    assert [str(move) for move in game.legal_moves()] == expected["legal"]
    for words in expected["moves"]:
        game.play(next(move for move in game.legal_moves() if str(move) == words))
    assert game.position() == expected["position"]


@pytest.mark.parametrize("name", CONTINUATIONS)
def test_its_last_move_can_be_undone_and_made_again(name):
    game = load_game(PENDING / f"{name}.paleo")
    past = undo(game).game
    assert len(past.history()) < len(game.history())
    while past.undone:
        past.play(past.undone[0])
    assert (past.state.pending, past.history()[-1].events) == (game.state.pending, game.history()[-1].events)
