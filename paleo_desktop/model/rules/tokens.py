"""These rules count and move resources, tools, skulls and victory tokens."""

from collections.abc import Iterable, Iterator

from paleo_desktop.model.amounts import RESOURCES, Amount
from paleo_desktop.model.cards import Card
from paleo_desktop.model.config import GOAL
from paleo_desktop.model.events import Cause, HarmKind, TokensMoved
from paleo_desktop.model.spots import SUPPLY, Spot, Zone, spot_at
from paleo_desktop.model.state import State


def supply(state: State, kind: str) -> int:
    """B1, B2: return how many tokens of a kind are in the supply, which holds all that are not in play."""
    if kind in RESOURCES:
        left = RESOURCES[kind] - state.storage[kind]
    else:
        left = state.kit.tools[kind].count
        for group in state.groups:
            left -= group.tools.get(kind, 0)
    for stored in state.stored.values():
        left -= stored.count(kind)
    return left


def holdings(state: State, groups: Iterable[int], kinds: Iterable[str]) -> Iterator[tuple[Spot, int]]:
    """A6: yield each spot from which these groups could pay such tokens, with the count there."""
    for kind in kinds:
        if kind in RESOURCES:
            if state.storage[kind]:
                yield spot_at(Zone.STORAGE, token=kind), state.storage[kind]
        else:
            for group in groups:
                if count := state.groups[group].tools.get(kind):
                    yield spot_at(Zone.TOOLS, group, token=kind), count


def _add(state: State, spot: Spot, count: int) -> None:
    if spot.zone is Zone.STORAGE:
        state.storage[spot.token] += count
        return
    tools = state.groups[spot.group].tools
    tools[spot.token] = tools.get(spot.token, 0) + count
    if not tools[spot.token]:
        del tools[spot.token]


def give_back(state: State, spot: Spot, count: int, cause: Cause, target: Spot = SUPPLY) -> None:
    """B1: return tokens to the supply, as many as `spot` holds. `target` is what they were used on."""
    held = state.storage if spot.zone is Zone.STORAGE else state.groups[spot.group].tools
    if count := min(count, held.get(spot.token, 0)):
        _add(state, spot, -count)
        state.events.append(TokensMoved(spot.token, count, spot, target, cause, origin=state.action))


def take(state: State, spot: Spot, count: int) -> None:
    """B1, B2: move tokens from the supply to `spot`, as far as the supply lasts."""
    if count := min(count, supply(state, spot.token)):
        _add(state, spot, count)
        state.events.append(TokensMoved(spot.token, count, SUPPLY, spot, Cause.GAINED, origin=state.action))


def match(wanted: Iterable[Amount], tokens: Iterable[str]) -> dict[int, int]:
    """Match as many tokens as possible to the amounts, and map each token's index to its amount's.

    This is a maximum bipartite matching, found by augmenting paths.
    """
    places = [(index, amount.kinds) for index, amount in enumerate(wanted) for _ in range(amount.count)]
    kinds = list(tokens)
    token_in_place: dict[int, int] = {}

    def assign(token: int, visited: set[int]) -> bool:
        for place, (_, accepted) in enumerate(places):
            if kinds[token] in accepted and place not in visited:
                visited.add(place)
                if place not in token_in_place or assign(token_in_place[place], visited):
                    token_in_place[place] = token
                    return True
        return False

    for token in range(len(kinds)):
        assign(token, set())
    return {token: places[place][0] for place, token in token_in_place.items()}


def wants(state: State, card: Card, kind: str) -> bool:
    """K4: return whether the card has room for this token. It stores no more than one action needs."""
    held = state.stored.get(card.id, ())
    return any(
        len(match(action.stored, (*held, kind))) > len(match(action.stored, held))
        for action in card.actions
        if action.stored
    )


def store(state: State, spot: Spot, card: Card, kind: str) -> None:
    state.stored[card.id] = tuple(sorted((*state.stored.get(card.id, ()), kind)))
    state.events.append(TokensMoved(kind, 1, SUPPLY, spot, Cause.GAINED, card, origin=state.action))


def unstore(state: State, spot: Spot, card: Card, wanted: tuple[Amount, ...] | None = None) -> None:
    """K4: return to the supply what an action wants of the card's tokens, or else all of them."""
    held = state.stored.pop(card.id, ())
    used = range(len(held)) if wanted is None else match(wanted, held)
    if left := tuple(kind for index, kind in enumerate(held) if index not in used):
        state.stored[card.id] = left
    for kind in dict.fromkeys(held):
        if count := held.count(kind) - left.count(kind):
            state.events.append(
                TokensMoved(kind, count, spot, SUPPLY, Cause.RETURNED, card, origin=state.action)
            )


def take_skulls(state: State, count: int, cause: Cause, harm: HarmKind | None = None) -> None:
    """G2: give the tribe skulls, up to five in all."""
    if count := min(count, GOAL - state.skulls):
        state.skulls += count
        state.events.append(
            TokensMoved("skull", count, SUPPLY, spot_at(Zone.SKULLS), cause, None, harm, origin=state.action)
        )


def return_skulls(state: State, count: int) -> None:
    """R7, G2: put skulls back in the supply, unless the tribe already has the fifth."""
    if state.skulls < GOAL and (count := min(count, state.skulls)):
        state.skulls -= count
        state.events.append(
            TokensMoved("skull", count, spot_at(Zone.SKULLS), SUPPLY, Cause.RETURNED, origin=state.action)
        )


def take_victory(state: State, count: int) -> None:
    if count := min(count, GOAL - state.victory):
        state.victory += count
        state.events.append(
            TokensMoved("victory", count, SUPPLY, spot_at(Zone.VICTORY), Cause.GAINED, origin=state.action)
        )
