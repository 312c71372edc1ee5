"""A simulation's counts and a game's review both book a skull to the card whose action brought it."""

import pytest

from paleo_desktop.coach.simulation.stats import DEATH, PRINTED, GameStats
from paleo_desktop.coach.teaching.review import review
from paleo_desktop.words.review_moments import Turn
from tests.support.table import FRAIL, PLAIN, card, danger, group, table

IDOL = card("idol", "when = 'craft', pay.wood = 1, gain.food = 1", back="idea")
STORAGE = {"food": 5, "wood": 5, "stone": 5}


def counted(game):
    stats = GameStats()
    for played in game.game.history():
        stats.watch(played.events)
    return dict(stats.skulls)


def reviewed(game):
    return [(moment.turn, moment.card and moment.card.id) for moment in review(game.game).moments]


@pytest.mark.parametrize("crafts", [["craft torch", "finish"], ["craft idol", "craft torch"], ["finish"]])
@pytest.mark.parametrize(
    ("harm", "source", "turn"),
    [("skull", PRINTED, Turn.CARD), ("damage", DEATH, Turn.WOUNDS), ("death", DEATH, Turn.DEATH)],
)
def test_a_skull_from_a_card_that_also_crafts_is_booked_to_that_card(crafts, harm, source, turn):
    rite = card("rite", f"gain.craft = 2, suffer.{harm} = 1")
    game = table(group(rite, humans=[FRAIL]), workbench=[IDOL], storage=STORAGE)
    game.play("action 1 of rite", *crafts)
    assert counted(game) == {(source, "rite"): 1}
    assert reviewed(game) == [(turn, "rite")]


def test_a_skull_on_a_recipe_is_booked_to_the_recipe():
    mask = card("mask", "when = 'craft', pay.wood = 1, suffer.skull = 1", back="idea")
    game = table(group(card("camp", "gain.craft = 1")), workbench=[mask], storage=STORAGE)
    game.play("action 1 of camp", "craft mask")
    assert counted(game) == {(PRINTED, "mask"): 1}
    assert reviewed(game) == [(Turn.CARD, "mask")]


def test_a_death_after_a_free_action_lessened_the_damage_is_booked_to_the_danger():
    boar = danger("boar", "negative = true, suffer.damage = 3")
    hide = card("hide", "when = 'free', pay.food = 1, gain.prevent = 1", place="group")
    game = table(group(boar, humans=[FRAIL, PLAIN], kept=[hide]), storage={"food": 1})
    game.play("action 1 of boar", "action 1 of hide", "damage on frail")
    assert counted(game) == {(DEATH, "boar"): 1}
    assert reviewed(game) == [(Turn.WOUNDS, "boar")]
