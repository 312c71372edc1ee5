"""These rules share out the tokens, humans, dreams and ideas that a party gains (R1 to R5, K4)."""

from collections.abc import Iterator

from paleo_desktop.model.amounts import RESOURCES, Amount
from paleo_desktop.model.events import CardMoved, Cause
from paleo_desktop.model.moves import Move, Offer, Verb, move_of
from paleo_desktop.model.refusals import Refusal, RefusalCode, refused, refused_to
from paleo_desktop.model.rules import piles, tokens
from paleo_desktop.model.spots import DRAWN, GRAVEYARD, TEAM, Spot, Zone, spot_at
from paleo_desktop.model.state import State
from paleo_desktop.model.steps import DrawHuman, DrawIdea, GainTokens, MakeRoom, Party, ShareDream, ShareHuman


def groups_that_may_take(state: State, receivers: tuple[int, ...]) -> Iterator[tuple[Spot, Refusal | None]]:
    for group in range(len(state.groups)):
        yield (
            spot_at(Zone.GROUP, group),
            None if group in receivers else refused_to(group, RefusalCode.NOT_IN_PARTY),
        )


def homes(
    state: State, party: Party, receivers: tuple[int, ...], kind: str
) -> Iterator[tuple[Spot, Refusal | None]]:
    """R1, R2, K4: yield the spots where a token may go at the moment it is gained, with any refusal."""
    if kind in RESOURCES:
        yield spot_at(Zone.STORAGE, token=kind), None
    else:
        yield from groups_that_may_take(state, receivers)
    for spot, piece in piles.storing_cards(state, party.groups):
        wanted = tokens.wants(state, piece.card, kind)
        yield spot, None if wanted else refused(RefusalCode.NOT_WANTED, kinds=(kind,))


def token_offers(state: State, step: GainTokens) -> list[Offer]:
    offers = []
    for kind in step.amount.kinds:
        empty = None if tokens.supply(state, kind) else refused(RefusalCode.NO_TOKEN_LEFT, kinds=(kind,))
        for destination, refusal in homes(state, step.party, step.receivers, kind):
            offers.append(
                (move_of(Verb.TAKE, TEAM, spot_at(Zone.GAIN, token=kind), destination), refusal or empty)
            )
    preselected = [(move, None) for move, refusal in offers if move.target == step.first_to and not refusal]
    return [*preselected] or offers


def take_token(state: State, step: GainTokens, move: Move, only_way: bool = False) -> None:
    """A8: take one token of the gain, or all of them if there is only one way to take them."""
    kind, destination = move.source.token, move.target
    count = 1
    if destination.zone in piles.STAYING:
        piece = piles.piece_at(state, destination)
        assert piece is not None
        tokens.store(state, destination, piece.card, kind)
    else:
        count = step.amount.count if only_way and step.first_to is None else 1
        tokens.take(
            state,
            destination if kind in RESOURCES else spot_at(Zone.TOOLS, destination.group, token=kind),
            count,
        )
    if left := step.amount.count - count:
        state.push(GainTokens(step.party, Amount(step.amount.kinds, left, step.amount.wild), step.receivers))


def share_offers(state: State, receivers: tuple[int, ...], source: Spot, about: str) -> Iterator[Offer]:
    for group, refusal in groups_that_may_take(state, receivers):
        yield move_of(Verb.SHARE, TEAM, source, group, about), refusal


def _turn_up(state: State, deck: Zone) -> bool:
    """B7: turn up the deck's top card, and return whether it has one. The card stays until it is placed."""
    pile = piles.pile_at(state, spot_at(deck))
    if pile:
        state.events.append(CardMoved(pile[0].face(), spot_at(deck), DRAWN, Cause.DRAWN, origin=state.action))
    return bool(pile)


def draw_human(state: State, step: DrawHuman) -> None:
    if _turn_up(state, Zone.HUMAN_DECK):
        state.push(ShareHuman(step.party, step.receivers))


def human_offers(state: State, step: ShareHuman) -> Iterator[Offer]:
    return share_offers(state, step.receivers, DRAWN, state.human_deck[0].card.title)


def share_human(state: State, step: ShareHuman, move: Move) -> None:
    piece = piles.lift(state, spot_at(Zone.HUMAN_DECK, slot=0))
    piles.welcome(state, piece, DRAWN, move.target.group, step.party)


def dream_offers(state: State, step: ShareDream) -> Iterator[Offer]:
    if state.dream_deck:
        yield from share_offers(state, step.party.groups, DRAWN, "a dream")


def share_dream(state: State, step: ShareDream, move: Move) -> None:
    """R4: put the top dream, unseen, on top of the chosen group's deck."""
    piece = piles.lift(state, spot_at(Zone.DREAM_DECK, slot=0))
    deck = spot_at(Zone.DECK, move.target.group, 0)
    piles.put_on_top(state, piece, deck)
    state.events.append(
        CardMoved(piece.back(), spot_at(Zone.DREAM_DECK), deck, Cause.GAINED, origin=state.action)
    )


def draw_idea(state: State, step: DrawIdea) -> None:
    if _turn_up(state, Zone.IDEA_DECK):
        state.push(MakeRoom(step.party))


def room_offers(state: State, step: MakeRoom) -> Iterator[Offer]:
    """R5: if the Workbench has no free slot, yield a move to remove each of the older ideas."""
    if len(state.workbench) >= state.kit.idea_slots:
        for spot, piece in piles.cards_in(state, Zone.WORKBENCH):
            yield move_of(Verb.MAKE_ROOM, TEAM, spot, GRAVEYARD, piece.card.title), None


def make_room(state: State, step: MakeRoom, move: Move) -> None:
    piles.remove(state, move.source)
    state.push(step)


def set_out_idea(state: State, step: MakeRoom) -> None:
    piece = piles.lift(state, spot_at(Zone.IDEA_DECK, slot=0))
    piles.put_in_row(state, piece, DRAWN, spot_at(Zone.WORKBENCH), Cause.PLACED)
