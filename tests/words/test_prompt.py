"""The prompt names help and ignore only where the cards allow them."""

import re
from itertools import product

import pytest

from paleo_desktop.model.moves import Verb
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.table.prompt import prompt
from tests.support.table import BLANK, LONE, card, danger, group, table

BITE = "negative = true, suffer.damage = 1"
VIPER = danger("viper", BITE, help=False)
WASPS = danger("wasps", BITE, help=True)
BERRIES = card("berries", "gain.food = 1")

each_input_mode = pytest.mark.parametrize("mode", InputMode)


def offered(game, mode):
    """Return the options that the prompt names. "Cannot be ignored" does not name one."""
    line = prompt(game.referee.view, game.game.legal_moves(), mode)
    return {Verb(word) for word in re.findall(r"\b(help|ignore)\b", line.lower())}


@each_input_mode
@pytest.mark.parametrize("other", [VIPER, WASPS, BERRIES, BLANK], ids=lambda each: each["id"])
def test_neither_is_offered_while_a_group_faces_a_danger_that_has_neither(other, mode):
    game = table(group(VIPER), group(other))
    assert offered(game, mode) == set()


@each_input_mode
def test_both_are_offered_once_the_danger_is_dealt_with(mode):
    game = table(group(VIPER), group(BERRIES), group(BLANK)).play("action 1 of viper")
    assert offered(game, mode) == {Verb.HELP, Verb.IGNORE}


@each_input_mode
def test_an_option_is_offered_only_if_every_group_that_is_asked_can_take_it(mode):
    for cards in product([VIPER, WASPS, BERRIES, BLANK, LONE], repeat=2):
        game = table(*map(group, cards))
        for verb in offered(game, mode):
            assert {move.group for move in game.game.legal_moves() if move.verb is verb} == {0, 1}, cards
