"""Resources, tools, skulls and victory tokens: where they are, and moving them."""

from collections.abc import Iterable, Iterator

from paleo_desktop.model.amounts import RESOURCES, Amount
from paleo_desktop.model.cards import Card
from paleo_desktop.model.config import GOAL
from paleo_desktop.model.events import Cause, HarmKind, TokensMoved
from paleo_desktop.model.spots import SUPPLY, Spot, Zone, spot_at
from paleo_desktop.model.state import State


def supply(state: State, kind: str) -> int:
    """B1, B2: the supply is what is not on the table."""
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
    """A6: each heap from which these groups could pay such tokens, with its size."""
    for kind in kinds:
        if kind in RESOURCES:
            if state.storage[kind]:
                yield spot_at(Zone.STORAGE, token=kind), state.storage[kind]
        else:
            for group in groups:
                if count := state.groups[group].tools.get(kind):
                    yield spot_at(Zone.TOOLS, group, token=kind), count


def _add(state: State, heap: Spot, count: int) -> None:
    if heap.zone is Zone.STORAGE:
        state.storage[heap.token] += count
        return
    tools = state.groups[heap.group].tools
    tools[heap.token] = tools.get(heap.token, 0) + count
    if not tools[heap.token]:
        del tools[heap.token]


def give_back(state: State, heap: Spot, count: int, cause: Cause, target: Spot = SUPPLY) -> None:
    """B1: paid and spent tokens return to the supply. `target` is what they were used on."""
    if count:
        _add(state, heap, -count)
        state.events.append(TokensMoved(heap.token, count, heap, target, cause, origin=state.action))


def take(state: State, heap: Spot, count: int) -> None:
    """B1, B2: a gain stops where the supply runs out."""
    if count := min(count, supply(state, heap.token)):
        _add(state, heap, count)
        state.events.append(TokensMoved(heap.token, count, SUPPLY, heap, Cause.GAINED, origin=state.action))


def match(wanted: Iterable[Amount], tokens: Iterable[str]) -> dict[int, int]:
    """The fullest use of the tokens toward the amounts, as the token's index to the amount's."""
    places = [(index, amount.kinds) for index, amount in enumerate(wanted) for _ in range(amount.count)]
    kinds = list(tokens)
    holder: dict[int, int] = {}

    def seat(token: int, passed: set[int]) -> bool:
        for place, (_, accepted) in enumerate(places):
            if kinds[token] in accepted and place not in passed:
                passed.add(place)
                if place not in holder or seat(holder[place], passed):
                    holder[place] = token
                    return True
        return False

    for token in range(len(kinds)):
        seat(token, set())
    return {token: places[place][0] for place, token in holder.items()}


def wants(state: State, card: Card, kind: str) -> bool:
    """K4: a card takes no more than one of its actions wants."""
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
    """G2: the count stops at five."""
    if count := min(count, GOAL - state.skulls):
        state.skulls += count
        state.events.append(
            TokensMoved("skull", count, SUPPLY, spot_at(Zone.SKULLS), cause, None, harm, origin=state.action)
        )


def return_skulls(state: State, count: int) -> None:
    """R7, G2: nothing takes the fifth skull back."""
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
