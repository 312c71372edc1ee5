"""A hint that quotes tonight's shortfall gives the figure that the table's bill shows."""

import re

from paleo_desktop import Game, load_box
from paleo_desktop.coach.teaching.hint import hint
from paleo_desktop.model.moves import Verb
from paleo_desktop.model.referee import Referee
from paleo_desktop.words.nouns import counted
from tests.support.random_play import random_moves
from tests.support.table import card, group, table

RESOURCE_SHORT = re.compile(r"You get \d+ (\w+), and tonight you are (\d+) short\.")
TOOL_SHORT = re.compile(r"Tonight you need ([^.]+)\.")


def test_a_hint_quotes_the_shortfall_of_the_option_that_the_bill_follows():
    frost = card(
        "frost",
        "when = 'night', pay.stone = 6",
        "when = 'night', pay.wood = 2",
        "when = 'night', negative = true, suffer.skull = 1",
    )
    game = table(group(card("grove", "gain.wood = 2")), missions=[frost], storage={"food": 5})
    assert hint(game.game).why == "You get 2 wood, and tonight you are 2 short."
    assert hint(game.game, pins={"frost": 0}).why == "You get 2 wood. It is wanted for the nights to come."


def test_in_random_games_every_shortfall_that_a_hint_quotes_is_on_the_bill():
    box, quoted = load_box(), 0
    for seed, level in enumerate(box.levels):
        game = Game.new(box, level.modules, seed % 2 + 1, seed)
        for move in random_moves(game, seed):
            if any(each.verb in (Verb.ACT, Verb.TAKE, Verb.CRAFT) for each in game.legal_moves()):
                why, bill = hint(game, deep=False).why, Referee(game).view.bill
                shortfalls = [(kind, due.short) for due in bill if due.short for kind in due.amount.kinds]
                for kind, short in RESOURCE_SHORT.findall(why):
                    assert (kind, int(short)) in shortfalls, why
                    quoted += 1
                for tools in TOOL_SHORT.findall(why):
                    assert tools in [counted(*each) for each in shortfalls], why
                    quoted += 1
            game.play(move)
    assert quoted >= 10
