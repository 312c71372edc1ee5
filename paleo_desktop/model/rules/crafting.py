"""These rules cover crafting, in which a party makes things one after another (R6)."""

from collections.abc import Iterator

from attrs import evolve

from paleo_desktop.model.cards import Action, When
from paleo_desktop.model.moves import Move, Offer, Verb, move_of
from paleo_desktop.model.refusals import Refusal, RefusalCode, refused
from paleo_desktop.model.rules import actions, gains, piles, requirements, tokens
from paleo_desktop.model.spots import Spot, Zone, spot_at
from paleo_desktop.model.state import State
from paleo_desktop.model.steps import Act, Craft, Party


def recipes(state: State, party: Party) -> Iterator[Act]:
    """Yield every recipe: those printed on the Workbench, and those of the ideas on it."""
    for tool in state.kit.tools.values():
        if tool.recipe:
            yield Act(party, tool.printed_recipe, spot_at(Zone.RECIPE, token=tool.name))
    for spot, piece in piles.cards_in(state, Zone.WORKBENCH):
        for row in piece.card.rows[When.CRAFT]:
            yield Act(party, piece.card.actions[row], spot.at_row(row), piece.card, piece.handle)


def recipe_at(state: State, party: Party, spot: Spot) -> Act:
    return next(act for act in recipes(state, party) if act.spot == spot)


def _tool_made(state: State, recipe: Action) -> str | None:
    made = recipe.gain.tokens
    plain = len(made) == 1 and len(made[0].kinds) == 1
    return made[0].kinds[0] if plain and made[0].kinds[0] in state.kit.tools else None


def _out_of_stock(state: State, recipe: Action) -> Refusal | None:
    """Return a refusal if the recipe makes a tool of which the supply has no token left."""
    for amount in recipe.gain.tokens:
        if all(kind in state.kit.tools and not tokens.supply(state, kind) for kind in amount.kinds):
            return refused(RefusalCode.NO_TOKEN_LEFT, kinds=amount.names)
    return None


def offers(state: State, step: Craft) -> Iterator[Offer]:
    party = step.party
    for act in recipes(state, party):
        unmet = requirements.check_action(state, party, act.card, act.action, step.spent)
        unmet = _out_of_stock(state, act.action) or unmet
        about = act.card.title if act.card else act.spot.token.replace("_", " ")
        if tool := _tool_made(state, act.action):
            destinations = list(gains.homes(state, party, party.groups, tool))
        else:
            destinations = [(spot_at(Zone.GROUP, party.groups[0]), None)]
        for destination, refusal in destinations:
            yield move_of(Verb.CRAFT, party.leader, act.spot, destination, about), unmet or refusal
    yield move_of(Verb.FINISH, party.leader, about="crafting"), None


def answer(state: State, step: Craft, move: Move) -> None:
    if move.verb is Verb.CRAFT:
        act = recipe_at(state, step.party, move.source)
        receiver = move.target if _tool_made(state, act.action) else None
        actions.begin(state, evolve(act, receiver=receiver, crafts_left=step.left - 1), step.spent)
