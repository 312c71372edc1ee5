"""These rules cover damage, its prevention, and death (W1 to W5)."""

from collections.abc import Container, Iterator
from functools import lru_cache
from operator import sub

from paleo_desktop.model.config import MAX_GROUPS
from paleo_desktop.model.events import Cause, HarmKind, TokensMoved
from paleo_desktop.model.moves import Move, Offer, Verb, move_of
from paleo_desktop.model.rules import actions, piles, tokens
from paleo_desktop.model.spots import GRAVEYARD, SUPPLY, TEAM, Spot, Zone, spot_at
from paleo_desktop.model.state import Group, Piece, State
from paleo_desktop.model.steps import Death, Party, Sources, TakeDamage


@lru_cache(maxsize=4096)
def _human_at(group: int, slot: int) -> Spot:
    return Spot(Zone.HUMANS, group, slot)


def humans(state: State, groups: Container[int] = range(MAX_GROUPS)) -> list[tuple[Spot, Piece]]:
    """Return the humans of these groups, or of the whole tribe, each with its spot."""
    return [
        (_human_at(index, slot), piece)
        for index, group in enumerate(state.groups)
        if index in groups
        for slot, piece in enumerate(group.humans)
    ]


def hurt_humans(state: State) -> list[tuple[Spot, Piece]]:
    return [
        (_human_at(index, slot), group.humans[slot])
        for index, group in enumerate(state.groups)
        if any(group.damage)
        for slot, damage in enumerate(group.damage)
        if damage
    ]


def healths_of(group: Group) -> tuple[int, ...]:
    """Return the health that each of the group's humans has left."""
    printed = [piece.card.human.health if piece.card.human else 1 for piece in group.humans]
    return tuple(map(sub, printed, group.damage))


def health_left(state: State, human: Spot) -> int:
    return healths_of(state.groups[human.group])[human.slot]


def change_damage(state: State, human: Spot, change: int) -> None:
    group = state.groups[human.group]
    damage = list(group.damage)
    damage[human.slot] += change
    group.damage = tuple(damage)


def lots(step: TakeDamage) -> list[int]:
    """W2: return the sizes in which the next part of this damage may be placed."""
    if step.sources is Sources.EITHER and step.amount > 1:
        return [step.amount, 1]
    return [1 if step.sources is Sources.EACH else step.amount]


def has_takers(state: State, party: Party) -> bool:
    """W5: return whether the party has a human to take damage. Without one, the damage is lost."""
    return any(state.groups[group].humans for group in party.groups)


@lru_cache(maxsize=4096)
def _move_to_hurt(size: int, human: Spot, title: str) -> Move:
    return Move(Verb.HURT, TEAM, Spot(Zone.DAMAGE, slot=size), human, title)


def _hurt_offers(state: State, step: TakeDamage, outsiders: bool) -> Iterator[Offer]:
    sizes, takers = lots(step), humans(state, step.party.groups)
    # With one human to take it, dividing matters only if some would be left for a replacement.
    undivided = len(takers) == 1 and step.amount <= health_left(state, takers[0][0])
    targets = [each for each in humans(state) if each not in takers] if outsiders else takers
    for size in sizes[:1] if undivided else sizes:
        for spot, piece in targets:
            yield _move_to_hurt(size, spot, piece.card.title), actions.outsider(step.party, spot.group)


def outsider_offers(state: State, step: TakeDamage) -> Iterator[Offer]:
    """Yield the refused moves that would put the damage on a human outside the party."""
    return _hurt_offers(state, step, outsiders=True)


def offers(state: State, step: TakeDamage) -> Iterator[Offer]:
    if not has_takers(state, step.party):
        return
    yield from _hurt_offers(state, step, outsiders=False)
    sizes = lots(step)
    for holding, _ in tokens.holdings(state, range(len(state.groups)), state.kit.shields):
        # Preventing a single point comes to the same whichever way the damage is divided.
        for size in sizes if state.kit.tools[holding.token].prevent > 1 else sizes[:1]:
            move = move_of(Verb.PREVENT, holding.group, holding, spot_at(Zone.DAMAGE, slot=size))
            yield move, actions.outsider(step.party, holding.group)


def prevent(state: State, step: TakeDamage, lot: int, strength: int) -> TakeDamage:
    """W3: prevent up to `strength` of one source of size `lot`, and return the damage that is left."""
    stopped = min(lot, strength)
    state.events.append(
        TokensMoved(
            "damage", stopped, spot_at(Zone.DAMAGE, slot=lot), SUPPLY, Cause.PREVENTED, origin=state.action
        )
    )
    sources = step.sources if strength == 1 else _sources_after(step, lot)
    return TakeDamage(step.party, step.amount - stopped, sources, step.harm)


def _sources_after(step: TakeDamage, lot: int) -> Sources:
    return Sources.ONE if lot == step.amount else Sources.EACH


def answer(state: State, step: TakeDamage, move: Move) -> None:
    if move.verb is Verb.PREVENT:
        tokens.give_back(state, move.source, 1, Cause.SPENT, move.target)
        rest = prevent(state, step, move.target.slot, state.kit.tools[move.source.token].prevent)
        if rest.amount:
            state.push(rest)
        return
    lot = move.source.slot
    if lot < step.amount:
        state.push(TakeDamage(step.party, step.amount - lot, Sources.EACH, step.harm))
    place_damage(state, step, move.target, lot)


def place_damage(state: State, step: TakeDamage, human: Spot, amount: int) -> None:
    """W1, W4: put the damage on one human, who may die of it. Any excess is lost."""
    card = state.groups[human.group].humans[human.slot].card
    state.events.append(
        TokensMoved(
            "damage",
            amount,
            spot_at(Zone.DAMAGE, slot=amount),
            human,
            Cause.HURT,
            card,
            step.harm,
            origin=state.action,
        )
    )
    if amount >= health_left(state, human):
        kill(state, step.party, human, step.harm)
    else:
        change_damage(state, human, amount)


def kill(state: State, party: Party, human: Spot, harm: HarmKind) -> None:
    """W4: move the human's card to the Graveyard, and give the tribe a skull."""
    piles.remove(state, human, Cause.DIED)
    tokens.take_skulls(state, 1, Cause.DIED, harm)
    piles.replace_last_human(state, human.group, party)


def death_offers(state: State, step: Death) -> Iterator[Offer]:
    for spot, piece in humans(state):
        yield (
            move_of(Verb.DIE, TEAM, spot, GRAVEYARD, piece.card.title),
            actions.outsider(step.party, spot.group),
        )


def die(state: State, step: Death, move: Move) -> None:
    kill(state, step.party, move.source, HarmKind.DEATH)
