"""T1 to T5, T7: choosing, sleeping, revealing, and the end of a turn."""

from collections.abc import Iterator
from functools import lru_cache

from . import piles
from .deal import CHOICES, Phase
from .events import CardMoved, Cause, Deed, GroupDid, Time, TimePassed
from .moves import Move, Offer, Verb
from .refusals import Refusal, Why
from .spots import FACE_DOWN, Spot, Zone
from .state import State

REVEAL = Move(Verb.REVEAL)
END_TURN = Move(Verb.END_TURN)


@lru_cache(maxsize=1024)
def _move_to_explore(index: int, river: bool, slot: int, back: str) -> Move:
    source = Spot(Zone.RIVER_DECK, slot=slot) if river else Spot(Zone.DECK, index, slot)
    return Move(Verb.EXPLORE, index, source, Spot(Zone.LANE, index), back)


def _choices(state: State, index: int, refusal: Refusal | None) -> Iterator[Offer]:
    group = state.groups[index]
    for slot, piece in enumerate(group.deck[:CHOICES]):
        yield _move_to_explore(index, False, slot, piece.card.back), refusal
    if state.river_deck:
        afloat = any(state.kit.tools[name].river for name in group.tools)
        ashore = refusal or (None if afloat else Refusal(Why.NO_RAFT, group=index))
        for slot, piece in enumerate(state.river_deck[:CHOICES]):
            yield _move_to_explore(index, True, slot, piece.card.back), ashore
    yield Move(Verb.SLEEP, index, Spot(Zone.DECK, index), FACE_DOWN), refusal


def still_choosing(state: State) -> list[int]:
    return [index for index, group in enumerate(state.groups) if not group.asleep and not group.lane]


def choosing_offers(state: State) -> Iterator[Offer]:
    choosing = still_choosing(state)
    awake = sum(not group.asleep for group in state.groups)
    yield REVEAL, Refusal(Why.NOT_ALL_CHOSEN, awake, awake - len(choosing)) if choosing else None
    for index in choosing:
        yield from _choices(state, index, None)


def late_choices(state: State) -> Iterator[Offer]:
    """T1, T5: a group that has chosen, or sleeps, chooses no more."""
    for index, group in enumerate(state.groups):
        if group.asleep or group.lane:
            yield from _choices(
                state, index, Refusal(Why.ASLEEP if group.asleep else Why.HAS_CHOSEN, group=index)
            )


def explore(state: State, move: Move) -> None:
    """T1: the others stay on top in their order."""
    piece = state.groups[move.group].lane = piles.lift(state, move.source)
    state.events.append(CardMoved(piece.back(), move.source, move.target, Cause.CHOSEN))


def sleep_early(state: State, move: Move) -> None:
    """T2: the whole deck goes face down, with no damage for red backs."""
    group = state.groups[move.group]
    group.asleep = True
    state.events.append(GroupDid(Deed.SLEPT_EARLY, move.group))
    piles.discard_from_deck(state, move.group, len(group.deck), Cause.SLEPT)


def reveal(state: State, move: Move) -> None:
    """T3: all together."""
    state.phase, state.revealed = Phase.RESOLVE, True
    for index, group in enumerate(state.groups):
        if group.lane:
            lane = Spot(Zone.LANE, index)
            state.events.append(CardMoved(group.lane.face(), lane, lane, Cause.REVEALED))


def forget_turn(state: State) -> None:
    state.dice = state.called = ()
    state.revealed = False
    for group in state.groups:
        group.partners, group.tried, group.healing = (), (), 0


def end_turn(state: State, move: Move | None = None) -> None:
    """T5: each group with an empty deck falls asleep. When all sleep, night falls."""
    forget_turn(state)
    for index, group in enumerate(state.groups):
        if not group.deck and not group.asleep:
            group.asleep = True
            state.events.append(GroupDid(Deed.FELL_ASLEEP, index))
    night = all(group.asleep for group in state.groups)
    state.phase = Phase.FEED if night else Phase.CHOOSE
    state.events.append(TimePassed(Time.NIGHT_FELL if night else Time.TURN_ENDED, state.day))
