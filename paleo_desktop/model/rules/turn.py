"""These rules cover choosing a card, sleeping, revealing, and the end of a turn (T1 to T5, T7)."""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter

from paleo_desktop.model.config import CHOICES, Phase
from paleo_desktop.model.events import CardMoved, Cause, Deed, GroupDid, Time, TimePassed
from paleo_desktop.model.moves import Move, Offer, Verb
from paleo_desktop.model.refusals import Refusal, RefusalCode, refused, refused_to
from paleo_desktop.model.rules import piles
from paleo_desktop.model.spots import FACE_DOWN, Spot, Zone, lane_of
from paleo_desktop.model.state import State

REVEAL = Move(Verb.REVEAL)
END_TURN = Move(Verb.END_TURN)
_back = attrgetter("card.back")


@lru_cache(maxsize=4096)
def _offers_to_explore(index: int, river: bool, refusal: Refusal | None, *backs: str) -> tuple[Offer, ...]:
    deck = Spot(Zone.RIVER_DECK) if river else Spot(Zone.DECK, index)
    return tuple(
        (Move(Verb.EXPLORE, index, deck._replace(slot=slot), lane_of(index), back), refusal)
        for slot, back in enumerate(backs)
    )


@lru_cache(maxsize=4096)
def _move_to_sleep(index: int) -> Move:
    return Move(Verb.SLEEP, index, Spot(Zone.DECK, index), FACE_DOWN)


def _choices(state: State, index: int, refusal: Refusal | None) -> tuple[Offer, ...]:
    """T1, T2, T7: return the group's choices: a top card of its deck or of the river deck, or sleep."""
    group = state.groups[index]
    offered = _offers_to_explore(index, False, refusal, *map(_back, group.deck[:CHOICES]))
    if state.river_deck:
        reaches_river = any(state.kit.tools[name].river for name in group.tools)
        river_refusal = refusal or (None if reaches_river else refused_to(index, RefusalCode.NO_RAFT))
        offered += _offers_to_explore(index, True, river_refusal, *map(_back, state.river_deck[:CHOICES]))
    return (*offered, (_move_to_sleep(index), refusal))


def still_choosing(state: State) -> list[int]:
    return [index for index, group in enumerate(state.groups) if not group.asleep and not group.lane]


def all_asleep(state: State) -> bool:
    for group in state.groups:  # noqa: SIM110 (this runs after every move, and `all` is much slower)
        if not group.asleep:
            return False
    return True


def choosing_offers(state: State) -> list[Offer]:
    offered: list[Offer] = []
    awake = chosen = 0
    for index, group in enumerate(state.groups):
        if not group.asleep:
            awake += 1
            if group.lane:
                chosen += 1
            else:
                offered += _choices(state, index, None)
    return [
        (REVEAL, refused(RefusalCode.NOT_ALL_CHOSEN, awake, chosen) if chosen < awake else None),
        *offered,
    ]


def late_choices(state: State) -> Iterator[Offer]:
    """T1, T5: yield the refused choices of the groups that have chosen already or are asleep."""
    for index, group in enumerate(state.groups):
        if group.asleep or group.lane:
            yield from _choices(
                state,
                index,
                refused_to(index, RefusalCode.ASLEEP if group.asleep else RefusalCode.HAS_CHOSEN),
            )


def explore(state: State, move: Move) -> None:
    """T1: move the chosen card to the lane, face down. The other cards stay on top in their order."""
    piece = state.groups[move.group].lane = piles.lift(state, move.source)
    state.events.append(CardMoved(piece.back(), move.source, move.target, Cause.CHOSEN, origin=None))


def sleep_early(state: State, move: Move) -> None:
    """T2: put the group to sleep, and discard its deck face down with no damage for red backs."""
    group = state.groups[move.group]
    group.asleep = True
    state.events.append(GroupDid(Deed.SLEPT_EARLY, move.group, origin=None))
    piles.discard_from_deck(state, move.group, len(group.deck), Cause.SLEPT)


def reveal(state: State, move: Move) -> None:
    """T3: turn all the chosen cards face up together."""
    state.phase, state.revealed = Phase.RESOLVE, True
    for index, group in enumerate(state.groups):
        if group.lane:
            lane = lane_of(index)
            state.events.append(CardMoved(group.lane.face(), lane, lane, Cause.REVEALED, origin=None))


def forget_turn(state: State) -> None:
    """Clear the parts of the state that last for one turn only."""
    state.dice = state.called = ()
    state.revealed = False
    for group in state.groups:
        group.partners, group.tried, group.healing = (), (), 0


def end_turn(state: State, move: Move | None = None) -> None:
    """T5: end the turn. Each group with an empty deck falls asleep, and night falls if all are asleep."""
    forget_turn(state)
    for index, group in enumerate(state.groups):
        if not group.deck and not group.asleep:
            group.asleep = True
            state.events.append(GroupDid(Deed.FELL_ASLEEP, index, origin=None))
    night = all_asleep(state)
    state.phase = Phase.FEED if night else Phase.CHOOSE
    state.events.append(TimePassed(Time.NIGHT_FELL if night else Time.TURN_ENDED, state.day))
