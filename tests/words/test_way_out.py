"""The question before a marked move names a way out that really is one."""

from paleo_desktop.words.table.warning_question import way_out
from tests.support.table import card, human, sleeper, table

SETBACK = "when = 'night', negative = true, suffer.skull = 1"


def way_out_of(game, words):
    referee = game.referee
    (move,) = (each for each in referee.legal if words in str(each))
    return way_out(referee, referee.warnings[move])


def test_at_night_it_is_an_option_of_the_same_card():
    trail = card("trail", "label = 'Eat well', when = 'night', pay.food = 1", SETBACK)
    roof = card(
        "roof",
        "when = 'night', suffer.damage = 3",
        "label = 'Burn it', when = 'night', pay.wood = 1",
        SETBACK,
    )
    seat = sleeper(humans=[human("tuvi", health=3)])
    game = table(seat, missions=[trail, roof], storage={"food": 2, "wood": 1}).play("feed")
    assert "Burn it" in way_out_of(game, "action 1 of roof")


def test_a_way_out_that_brings_a_skull_too_says_so():
    doom = card("doom", "when = 'night', negative = true, suffer.skull = 2", SETBACK)
    game = table(sleeper(), missions=[doom], storage={"food": 2}).play("feed")
    assert way_out_of(game, "action 1 of doom").startswith("Some skull must come either way")
