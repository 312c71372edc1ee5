"""Each event names the action that it belongs to, and neither events nor steps can be changed."""

from typing import get_args

import pytest
from attrs import fields, has
from attrs.exceptions import FrozenInstanceError

from paleo_desktop import Game
from paleo_desktop.model.events import ActionBegun, Cause, Event, HarmKind, Seen, TokensMoved
from paleo_desktop.model.game import Played
from paleo_desktop.model.steps import Act, Party, Step
from tests.support.random_play import random_moves
from tests.support.table import BLANK, FRAIL, PLAIN, RED, card, danger, group, human, table
from tests.support.trial_box import MODULES, trial_box

BOAR = danger("boar", "negative = true, suffer.damage = 3")
HIDE = card("hide", "when = 'free', pay.food = 1, gain.prevent = 1", place="group")


def tokens_by_card(events):
    return [
        (event.cause, event.origin and event.origin.card and event.origin.card.id)
        for event in events
        if isinstance(event, TokensMoved)
    ]


def test_a_danger_is_under_way_again_once_a_free_action_against_its_damage_has_ended():
    game = table(group(BOAR, humans=[PLAIN, human("other")], kept=[HIDE]), storage={"food": 1})
    game.play("action 1 of boar", "action 1 of hide")
    assert tokens_by_card(game.events) == [(Cause.PAID, "hide"), (Cause.PREVENTED, "hide")]
    view = game.referee.view
    assert (view.under_way.card.id, view.decision.count) == ("boar", 2)
    assert tokens_by_card(game.play("damage on plain").events) == [(Cause.HURT, "boar")]
    assert game.referee.view.under_way is None


def test_a_free_action_against_damage_is_under_way_while_it_is_being_paid_for():
    screen = card("screen", "when = 'free', pay.food_or_wood = 1, gain.prevent = 1", place="group")
    game = table(group(BOAR, humans=[PLAIN, FRAIL], kept=[screen]), storage={"food": 1, "wood": 1})
    assert game.play("action 1 of boar", "action 1 of screen").referee.view.under_way.card.id == "screen"
    assert game.play("pay 1 wood").referee.view.under_way.card.id == "boar"


def test_a_recipe_owns_its_events_and_the_card_that_gave_the_crafting_stays_under_way():
    rite = card("rite", "gain.craft = 2, suffer.skull = 1")
    idol = card("idol", "when = 'craft', pay.wood_or_stone = 1, gain.food = 1", back="idea")
    game = table(group(rite), workbench=[idol], storage={"wood": 1, "stone": 1})
    assert game.play("action 1 of rite", "craft idol").referee.view.under_way.card.id == "rite"
    assert tokens_by_card(game.play("pay 1 wood").events) == [(Cause.PAID, "idol"), (Cause.GAINED, "idol")]
    assert game.game.state.action.card.id == "rite"
    assert tokens_by_card(game.play("finish").events) == [(Cause.SUFFERED, "rite")]


def test_the_damage_of_a_call_for_help_belongs_to_no_action():
    game = table(group(BLANK, deck=[RED, BLANK, BLANK])).play("one die")
    assert {event.origin for event in game.events} == {None}
    assert [event.harm for event in game.events if isinstance(event, TokensMoved)] == [HarmKind.RED_BACKS]


@pytest.mark.parametrize("groups", [1, 3])
def test_in_a_random_game_every_origin_is_an_action_that_has_begun_and_not_ended(groups):
    game, begun, owned = Game.new(trial_box(), MODULES, groups, 2), [], 0
    for move in random_moves(game, 2):
        if not game.state.pending:
            assert game.state.action is None
            begun.clear()
        for event in game.play(move):
            if isinstance(event, ActionBegun):
                begun.append(event)
            elif event.origin:
                assert event.origin in begun
                owned += 1
    assert owned > 10


@pytest.mark.parametrize(
    "kind", [*get_args(Event), *get_args(Step), Seen, Act, Party, Played], ids=lambda kind: kind.__name__
)
def test_an_event_or_a_step_cannot_be_assigned_to(kind):
    value = kind(**dict.fromkeys(field.name for field in fields(kind)))
    for name in ("anything_new", *(field.name for field in fields(kind))):
        with pytest.raises(FrozenInstanceError):
            setattr(value, name, 1)
        with pytest.raises(FrozenInstanceError):
            delattr(value, name)


def mutable_parts(value):
    if isinstance(value, list | dict | set):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from mutable_parts(part)
    elif has(type(value)):
        for field in fields(type(value)):
            yield from mutable_parts(getattr(value, field.name))


def test_no_event_or_step_of_a_random_game_holds_a_list_a_dict_or_a_set():
    game = Game.new(trial_box(), MODULES, 2, 1)
    for move in random_moves(game, 1):
        assert not list(mutable_parts((*game.play(move), *game.state.pending)))


def test_emptying_the_list_that_play_returned_leaves_the_history_whole():
    game = table(group(BOAR)).play("action 1 of boar")
    played = tuple(game.events)
    game.events.clear()
    assert played and game.game.history()[-1].events == played
