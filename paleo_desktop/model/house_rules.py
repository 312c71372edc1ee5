"""An easier and a harder start. Neither is in the printed game."""

from attrs import evolve

from paleo_desktop.model.config import HouseRule
from paleo_desktop.model.game import Game
from paleo_desktop.model.rules import tokens

EXTRA_FOOD = 2  # for each group
EXTRA_MATERIALS = {"wood": 2, "stone": 1}
FIRST_SKULLS = 1


def with_house_rule(fresh: Game, rule: HouseRule) -> Game:
    """Return the same deal of a game that has not begun, under this house rule."""
    state = fresh.start.copy()
    state.deal = evolve(state.deal, house_rule=rule)
    if rule is HouseRule.EASIER:
        for kind, count in {"food": EXTRA_FOOD * len(state.groups), **EXTRA_MATERIALS}.items():
            state.storage[kind] += min(count, tokens.supply(state, kind))
    elif rule is HouseRule.HARDER:
        state.skulls += FIRST_SKULLS
    return Game(state)
