"""These rules cover healing by an action, and healing by roots (W6, W7)."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from paleo_desktop.model.events import Cause, TokensMoved
from paleo_desktop.model.moves import Move, Offer, Verb, move_of
from paleo_desktop.model.refusals import Refusal, RefusalCode, refused_to
from paleo_desktop.model.rules import actions, damage, tokens
from paleo_desktop.model.spots import SUPPLY, TEAM, Spot, Zone, spot_at
from paleo_desktop.model.state import Piece, State
from paleo_desktop.model.steps import Heal

_UNHURT = Refusal(RefusalCode.UNHURT)


@lru_cache(maxsize=4096)
def _move_to_heal(group: int, source: Spot, human: Spot, title: str) -> Move:
    return Move(Verb.HEAL, group, source, human, title)


def _unhurt(state: State, human: Spot) -> Refusal | None:
    return None if state.groups[human.group].damage[human.slot] else _UNHURT


def _heal_one(state: State, human: Spot) -> None:
    damage.change_damage(state, human, -1)
    card = state.groups[human.group].humans[human.slot].card
    state.events.append(TokensMoved("damage", 1, human, SUPPLY, Cause.HEALED, card, origin=state.action))


def offers(state: State, step: Heal) -> Iterator[Offer]:
    """W6: yield the moves that heal 1 damage on a human of the party, and the move that stops healing."""
    for spot, piece in damage.humans(state):
        refusal = actions.outsider(step.party, spot.group) or _unhurt(state, spot)
        yield _move_to_heal(TEAM, spot_at(Zone.HEALING), spot, piece.card.title), refusal
    yield move_of(Verb.FINISH, step.party.leader, about="healing"), None


def answer(state: State, step: Heal, move: Move) -> None:
    if move.verb is Verb.HEAL:
        _heal_one(state, move.target)
        if step.left > 1:
            state.push(Heal(step.party, step.left - 1))


def remedies_at_hand(state: State) -> list[Spot]:
    """W7: return the spots of each group's healing tools, and of what is left of those it has spent."""
    sources, remedies = [], state.kit.remedies
    for index, group in enumerate(state.groups):
        if group.healing:
            sources.append(spot_at(Zone.HEALING, index))
        for name in remedies:
            if name in group.tools:
                sources.append(spot_at(Zone.TOOLS, index, token=name))
    return sources


def roots_offers(state: State, source: Spot, humans: Iterable[tuple[Spot, Piece]]) -> Iterator[Offer]:
    """W7: yield the moves that heal these humans from `source`. Each must be the group's or a partner's."""
    index = source.group
    group = state.groups[index]
    asleep = refused_to(index, RefusalCode.ASLEEP) if group.asleep else None
    apart = refused_to(index, RefusalCode.NOT_TOGETHER)
    for spot, piece in humans:
        together = spot.group == index or spot.group in group.partners
        refusal = asleep or (_unhurt(state, spot) if together else apart)
        yield _move_to_heal(index, source, spot, piece.card.title), refusal


def use_roots(state: State, move: Move) -> None:
    group = state.groups[move.group]
    if move.source.zone is Zone.TOOLS:
        tokens.give_back(state, move.source, 1, Cause.SPENT, move.target)
        group.healing += state.kit.tools[move.source.token].heal
    group.healing -= 1
    _heal_one(state, move.target)
