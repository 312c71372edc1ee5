"""A format 1 save learns, as it is opened, which action each of its events and steps belongs to."""

import pytest
from attrs import evolve

from paleo_desktop.files.saves.codec import Record
from paleo_desktop.files.saves.format import load_game, save_game
from paleo_desktop.files.saves.migration import with_origins
from paleo_desktop.model.events import ActionBegun, TimePassed, TokensMoved
from paleo_desktop.model.game import Game
from tests.files.playing import SAMPLES
from tests.support.table import FRAIL, PLAIN, RED, card, group, human, table

SAVES = [SAMPLES / "format-1.paleo", *sorted((SAMPLES / "pending-1").glob("*.paleo"))]


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_format_1_save_opens_as_if_its_moves_had_been_made_today(path):
    opened = load_game(path)
    today = Game(opened.start.copy())
    assert [tuple(today.play(played.move)) for played in opened.history()] == [
        played.events for played in opened.history()
    ]
    assert opened.state.pending == today.state.pending


def test_a_migrated_game_can_be_saved_and_opened_again(tmp_path):
    opened = load_game(SAMPLES / "format-1.paleo")
    save_game(opened, tmp_path / "again.paleo")
    again = load_game(tmp_path / "again.paleo")
    assert (again.state, again.history()) == (opened.state, opened.history())


def as_in_format_1(event):
    if isinstance(event, ActionBegun | TimePassed):
        return event
    return evolve(event, origin=None, **({"harm": None} if isinstance(event, TokensMoved) else {}))


def token_events(history):
    return [event for played in history for event in played.events if isinstance(event, TokensMoved)]


def test_the_causes_are_worked_out_from_the_events_when_the_moves_no_longer_replay():
    cliff = card("cliff", "pay.cards = 1, suffer.damage = 3, suffer.death = 1")
    played = table(group(cliff, humans=[FRAIL, human("other"), PLAIN], deck=[RED]))
    game = played.play("take action 1", "damage on frail", "damage on other").game
    stored = [evolve(each, events=tuple(map(as_in_format_1, each.events))) for each in game.history()]
    another_start = table(group()).game.start
    record = Record(state=game.state, start=another_start, history=stored, undone=())
    assert token_events(with_origins(record).history) == token_events(game.history()) != token_events(stored)
