"""W6, W7: healing by an action, and by roots."""

from collections.abc import Iterator

from . import actions, damage, tokens
from .events import Cause, TokensMoved
from .moves import Move, Offer, Verb
from .refusals import Refusal, Why
from .spots import SUPPLY, TEAM, Spot, Zone
from .state import State
from .steps import Heal


def _unhurt(state: State, human: Spot) -> Refusal | None:
    return None if state.groups[human.group].damage[human.slot] else Refusal(Why.UNHURT)


def _heal_one(state: State, human: Spot) -> None:
    damage.change_damage(state, human, -1)
    card = state.groups[human.group].humans[human.slot].card
    state.events.append(TokensMoved("damage", 1, human, SUPPLY, Cause.HEALED, card))


def offers(state: State, step: Heal) -> Iterator[Offer]:
    """W6: divided among the humans of the party."""
    for spot, piece in damage.humans(state):
        refusal = actions.outsider(step.party, spot.group) or _unhurt(state, spot)
        yield Move(Verb.HEAL, TEAM, Spot(Zone.HEALING), spot, piece.card.title), refusal
    yield Move(Verb.FINISH, step.party.leader, about="healing"), None


def answer(state: State, step: Heal, move: Move) -> None:
    if move.verb is Verb.HEAL:
        _heal_one(state, move.target)
        if step.left > 1:
            state.push(Heal(step.party, step.left - 1))


def roots_offers(state: State, index: int) -> Iterator[Offer]:
    """W7: for the group's own humans, and those of a group that it helps or that helps it."""
    group = state.groups[index]
    sources = [Spot(Zone.HEALING, index)] if group.healing else []
    for name in sorted(group.tools):
        if state.kit.tools[name].heal:
            sources.append(Spot(Zone.TOOLS, index, token=name))
    for source in sources:
        for spot, piece in damage.humans(state):
            refusal = _unhurt(state, spot)
            if group.asleep:
                refusal = Refusal(Why.ASLEEP, group=index)
            elif spot.group != index and spot.group not in group.partners:
                refusal = Refusal(Why.NOT_TOGETHER, group=index)
            yield Move(Verb.HEAL, index, source, spot, piece.card.title), refusal


def use_roots(state: State, move: Move) -> None:
    group = state.groups[move.group]
    if move.source.zone is Zone.TOOLS:
        tokens.give_back(state, move.source, 1, Cause.SPENT, move.target)
        group.healing += state.kit.tools[move.source.token].heal
    group.healing -= 1
    _heal_one(state, move.target)
