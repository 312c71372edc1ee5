"""Finding cards on the table, and moving them."""

from collections.abc import Iterable, Iterator, Set

from .cards import When
from .deal import GOAL
from .events import CardMoved, Cause
from .spots import FACE_DOWN, FACE_UP, FOUND, GRAVEYARD, Spot, Zone
from .state import Piece, Pile, State
from .steps import DrawHuman, GainTokens, Party
from .tokens import unstore

STAYING = (Zone.MISSIONS, Zone.WAITING, Zone.HUMANS, Zone.KEPT)
_ANY_TIME = frozenset(When)


def pile_at(state: State, spot: Spot) -> Pile:
    """A zone that holds a pile has the name of its field."""
    pile: Pile = getattr(state if spot.group < 0 else state.groups[spot.group], spot.zone)
    return pile


def _set_pile(state: State, spot: Spot, pile: Pile) -> None:
    setattr(state if spot.group < 0 else state.groups[spot.group], spot.zone, pile)


def piece_at(state: State, spot: Spot) -> Piece | None:
    if spot.zone is Zone.LANE:
        return state.groups[spot.group].lane
    if spot.zone is Zone.FOUND:
        return state.found.piece if state.found else None
    return pile_at(state, spot)[spot.slot]


def cards_in(state: State, zone: Zone, group: int = -1) -> Iterator[tuple[Spot, Piece]]:
    for slot, piece in enumerate(pile_at(state, Spot(zone, group))):
        yield Spot(zone, group, slot), piece


def staying_cards(
    state: State, groups: Iterable[int], among: Set[When] = _ANY_TIME
) -> Iterator[tuple[Spot, Piece]]:
    """K: the missions, the waiting cards and these groups' own cards, if they have such an action."""
    piles = [(Zone.MISSIONS, -1, state.missions), (Zone.WAITING, -1, state.waiting)]
    for group in groups:
        piles.append((Zone.HUMANS, group, state.groups[group].humans))
        piles.append((Zone.KEPT, group, state.groups[group].kept))
    for zone, group, pile in piles:
        for slot, piece in enumerate(pile):
            if not piece.card.timings.isdisjoint(among):
                yield Spot(zone, group, slot), piece


def locate(state: State, handle: int) -> Spot | None:
    """Where a card with actions lies face up now, if it still does."""
    if state.found and state.found.piece.handle == handle:
        return FOUND
    for index, group in enumerate(state.groups):
        if group.lane and group.lane.handle == handle:
            return Spot(Zone.LANE, index)
    for spot, piece in (*staying_cards(state, range(len(state.groups))), *cards_in(state, Zone.WORKBENCH)):
        if piece.handle == handle:
            return spot
    return None


def lift(state: State, spot: Spot) -> Piece:
    piece = piece_at(state, spot)
    assert piece is not None
    if spot.zone is Zone.LANE:
        state.groups[spot.group].lane = None
        state.groups[spot.group].helping = -1
    elif spot.zone is Zone.FOUND:
        state.found = None
    else:
        pile = pile_at(state, spot)
        _set_pile(state, spot, pile[: spot.slot] + pile[spot.slot + 1 :])
    if spot.zone is Zone.HUMANS:
        group = state.groups[spot.group]
        group.damage = group.damage[: spot.slot] + group.damage[spot.slot + 1 :]
    return piece


def put_on_top(state: State, piece: Piece, pile: Spot) -> None:
    _set_pile(state, pile, (piece, *pile_at(state, pile)))


def put_in_row(state: State, piece: Piece, source: Spot, row: Spot, cause: Cause) -> None:
    """Face up, after the cards that are there already."""
    cards = pile_at(state, row)
    _set_pile(state, row, (*cards, piece))
    state.events.append(CardMoved(piece.face(), source, row._replace(slot=len(cards)), cause))


def _discard_pile(piece: Piece, usual: Spot) -> Spot:
    """T7: river cards are set aside."""
    return Spot(Zone.RIVER_DISCARD) if piece.river else usual


def discard_from_deck(state: State, group: int, count: int, cause: Cause) -> Pile:
    """A5, T2: off the top, face down and unseen."""
    owner = state.groups[group]
    gone, owner.deck = owner.deck[:count], owner.deck[count:]
    for piece in gone:
        pile = _discard_pile(piece, FACE_DOWN)
        put_on_top(state, piece, pile)
        state.events.append(CardMoved(piece.back(), Spot(Zone.DECK, group, 0), pile, cause))
    return gone


def _leave_play(state: State, spot: Spot, cause: Cause) -> None:
    piece = lift(state, spot)
    if spot.zone in STAYING:
        unstore(state, spot, piece.card)
    pile = _discard_pile(piece, FACE_UP) if cause is Cause.DISCARDED else GRAVEYARD
    put_on_top(state, piece, pile)
    state.events.append(CardMoved(piece.face(), spot, pile, cause))


def discard(state: State, spot: Spot) -> None:
    """O7: face up to the Wilderness."""
    _leave_play(state, spot, Cause.DISCARDED)


def remove(state: State, spot: Spot, cause: Cause = Cause.REMOVED) -> None:
    _leave_play(state, spot, cause)


def welcome(state: State, piece: Piece, source: Spot, group: int, party: Party) -> None:
    """R3: a human joins a group, and brings each tool shown on it."""
    put_in_row(state, piece, source, Spot(Zone.HUMANS, group), Cause.JOINED)
    state.groups[group].damage += (0,)
    if piece.card.human:
        state.push(*(GainTokens(party, tools, (group,)) for tools in piece.card.human.tools))


def replace_last_human(state: State, group: int, party: Party) -> None:
    """W5: a group left with no human draws one at once, unless that was the fifth skull."""
    if not state.groups[group].humans and state.skulls < GOAL:
        state.push(DrawHuman(party, (group,)))
