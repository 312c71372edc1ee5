"""Small tables that several tests lay out."""

from pathlib import Path

from paleo_desktop import load_position
from paleo_desktop.model.spots import Spot, Zone
from tests.support.table import BLANK, RED, STRONG, card, group, position

FULLEST = Path(__file__).parents[3] / "examples" / "fullest-table.toml"
ELK = card("elk", "needs.strength = 2, pay.cards = 1, gain.food = 3", "gain.wood = 1", back="river")
HILL = card("hill", "gain.stone = 1", back="mountain")
HEARTH = card("hearth", "pay.any_resource = 2, gain.human = 1", back="camp")


def lane(index):
    return Spot(Zone.LANE, index)


def back(index, slot):
    return Spot(Zone.DECK, index, slot)


def choosing():
    deck = [ELK, HILL, RED, BLANK]
    return load_position(position(group(deck=deck, humans=[STRONG]), group(deck=deck[::-1], humans=[STRONG])))


def hunting():
    hunters = group(ELK, humans=[STRONG], deck=[BLANK, BLANK]), group(HILL, humans=[STRONG])
    return load_position(position(*hunters))


def paying():
    storage = {"food": 2, "wood": 2, "stone": 2}
    return load_position(position(group(HEARTH), group(HILL), storage=storage, human_deck=[STRONG]))


def move(game, words):
    (found,) = (each for each in game.legal_moves() if words in str(each))
    return found
