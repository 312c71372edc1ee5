"""O, H and T8: the options on a revealed card or a secret."""

from collections.abc import Iterator

from attrs import evolve

from . import actions, gains, means, piles
from .cards import Card, Then, When
from .deal import CARDS_FOR_A_DIE, Phase
from .events import Cause, Deed, DiceRolled, GroupDid
from .moves import Move, Offer, Verb
from .refusals import Refusal, Why
from .spots import FACE_UP, FOUND, TEAM, Spot, Zone
from .state import State
from .steps import Close, MoveCard, Party, RollForHelp

_ROWS = {Then.MISSION: Zone.MISSIONS, Then.WAITING: Zone.WAITING}


def party_of(state: State, leader: int) -> Party:
    return Party(leader, (leader, *(i for i, group in enumerate(state.groups) if group.helping == leader)))


def party_at(state: State, spot: Spot) -> Party:
    """Who resolves the card in a lane, or the secret on show."""
    return state.found.party if state.found and spot.zone is Zone.FOUND else party_of(state, spot.group)


def has_option(state: State, index: int) -> bool:
    group = state.groups[index]
    return state.phase is Phase.RESOLVE and group.lane is not None and group.helping == TEAM


def closing(state: State, spot: Spot) -> Close:
    """O7, H5: the card, then its helpers' cards."""
    if state.found and spot.zone is Zone.FOUND:
        return Close((FOUND, *(Spot(Zone.LANE, group) for group in state.found.joined)))
    return Close(tuple(Spot(Zone.LANE, group) for group in party_of(state, spot.group).groups))


def close(state: State, step: Close) -> None:
    for spot in step.spots:
        if piles.piece_at(state, spot):
            piles.discard(state, spot)


def offers(state: State, spot: Spot, card: Card) -> Iterator[Offer]:
    """O1 to O3: place it if it says so; otherwise take an action, or ignore it unless it is a danger."""
    party = party_at(state, spot)
    ignoring = Move(Verb.IGNORE, party.leader, spot, FACE_UP, card.title)
    if card.place:
        if card.place in _ROWS:
            places = [Spot(_ROWS[card.place])]
        else:
            places = [Spot(Zone.GROUP, group) for group in _keepers(party)]
        for place in places:
            yield Move(Verb.PLACE, party.leader, spot, place, card.title), None
        for row in range(len(card.actions)):
            yield actions.move_to_act(party.leader, spot, card, row), Refusal(Why.MUST_PLACE)
        yield ignoring, Refusal(Why.MUST_PLACE)
    else:
        yield from actions.offers(state, party, spot, card, actions.rows(card, When.REVEAL))
        yield ignoring, Refusal(Why.DANGER) if card.danger else None
    yield from _call_offers(state, spot, party)


def take_action(state: State, move: Move) -> None:
    spot = move.target.whole_card
    party = party_at(state, spot)
    state.push(closing(state, spot))
    actions.take(state, party, move.target)


def ignore(state: State, move: Move) -> None:
    piece = piles.piece_at(state, move.source)
    state.events.append(GroupDid(Deed.IGNORED, move.group, piece.card if piece else None))
    state.push(closing(state, move.source))


def place(state: State, move: Move) -> None:
    state.push(closing(state, move.source))
    row = Spot(Zone.KEPT, move.target.group) if move.target.zone is Zone.GROUP else move.target
    piles.put_in_row(state, piles.lift(state, move.source), move.source, row, Cause.PLACED)


def _keepers(party: Party) -> tuple[int, ...]:
    """The acting group keeps a card. The tribe, at night, chooses one."""
    return party.groups if party.leader == TEAM else (party.leader,)


def move_card_offers(state: State, step: MoveCard) -> Iterator[Offer]:
    """R3: a card that joins as a human goes to any group of the party."""
    spot = piles.locate(state, step.handle) if step.then in (Then.JOIN, Then.GROUP) else None
    if spot and (piece := piles.piece_at(state, spot)):
        if step.then is Then.GROUP:
            yield from gains.share_offers(state, _keepers(step.party), spot, piece.card.title)
        elif spot.zone is not Zone.HUMANS:
            yield from gains.share_offers(state, step.party.groups, spot, piece.card.title)


def move_card_to_group(state: State, step: MoveCard, move: Move) -> None:
    spot, group = move.source, move.target.group
    if step.then is Then.JOIN:
        piles.welcome(state, piles.lift(state, spot), spot, group, step.party)
    elif (spot.zone, spot.group) != (Zone.KEPT, group):
        piles.put_in_row(state, piles.lift(state, spot), spot, Spot(Zone.KEPT, group), Cause.PLACED)
    if spot.zone is Zone.HUMANS:
        piles.replace_last_human(state, spot.group, step.party)


def move_card(state: State, step: MoveCard) -> None:
    """O7, K3. A card that left play in the course of its own action stays where it went."""
    spot = piles.locate(state, step.handle)
    if spot is None or step.then is Then.JOIN or _ROWS.get(step.then) is spot.zone:
        return
    if step.then is Then.REMOVE:
        piles.remove(state, spot)
    elif step.then is Then.DISCARD:
        piles.discard(state, spot)
    else:
        piles.put_in_row(state, piles.lift(state, spot), spot, Spot(_ROWS[step.then]), Cause.PLACED)
    if spot.zone is Zone.HUMANS:
        piles.replace_last_human(state, spot.group, step.party)


def without_option(state: State, index: int) -> Refusal | None:
    group = state.groups[index]
    if group.asleep:
        return Refusal(Why.ASLEEP, group=index)
    if group.helping != TEAM:
        return Refusal(Why.IS_HELPING, group=index)
    return None if group.lane else Refusal(Why.OPTION_TAKEN, group=index)


def cannot_use_help(state: State, index: int) -> Refusal | None:
    """H1, O1: the group must still have its option, on a card that shows help."""
    if state.phase is not Phase.RESOLVE:
        return Refusal(Why.NO_CARD_TO_HELP_WITH)
    lane = state.groups[index].lane
    if (refusal := without_option(state, index)) or lane is None:
        return refusal
    if lane.card.place:
        return Refusal(Why.MUST_PLACE)
    return None if lane.card.help else Refusal(Why.NO_HELP_SHOWN, group=index)


def cannot_join(state: State, index: int) -> Refusal | None:
    """H2: a helped group cannot help another."""
    helped = any(group.helping == index for group in state.groups)
    return cannot_use_help(state, index) or (Refusal(Why.HELPED_HELPS, group=index) if helped else None)


def help_offers(state: State, index: int) -> Iterator[Offer]:
    """H1, H2: join a group that has not yet taken its option, and is not itself helping."""
    own = cannot_join(state, index)
    for other, group in enumerate(state.groups):
        if other != index:
            refusal = own or without_option(state, other)
            if not own and group.helping != TEAM:
                refusal = Refusal(Why.HELPER_HELPED, group=other)
            about = f"{group.lane.card.title} (group {other + 1})" if group.lane else f"group {other + 1}"
            yield Move(Verb.HELP, index, Spot(Zone.LANE, index), Spot(Zone.LANE, other), about), refusal


def secret_help_offers(state: State) -> Iterator[Offer]:
    """R8: a group that still has its option may join."""
    assert state.found is not None
    if state.phase is not Phase.RESOLVE:
        return
    party = state.found.party
    # H2: a helper may find a secret of its own, by a free action.
    chain = (
        None if state.groups[party.leader].helping == TEAM else Refusal(Why.HELPER_HELPED, group=party.leader)
    )
    for index, group in enumerate(state.groups):
        if index not in party.groups and group.lane:
            move = Move(Verb.HELP, index, Spot(Zone.LANE, index), FOUND, state.found.piece.card.title)
            yield move, cannot_join(state, index) or chain


def give_help(state: State, move: Move) -> None:
    helper, leader = move.group, move.target.group
    helped = piles.piece_at(state, move.target)
    if state.found and move.target == FOUND:
        found, leader = state.found, state.found.party.leader
        party = Party(leader, (*found.party.groups, helper))
        state.found = evolve(found, party=party, joined=(*found.joined, helper))
    state.groups[helper].helping = leader
    state.groups[helper].partners += (leader,)
    state.groups[leader].partners += (helper,)
    state.events.append(GroupDid(Deed.HELPED, helper, helped.card if helped else None, leader))


def _call_offers(state: State, spot: Spot, party: Party) -> Iterator[Offer]:
    """T8: solo only, once a turn, after the reveal, and never after a requirement die."""
    if len(state.groups) > 1 or state.phase is not Phase.RESOLVE:
        return
    too_late = Refusal(Why.HAS_CALLED) if state.called else Refusal(Why.HAS_ROLLED) if state.dice else None
    for dice in (1, 2):
        refusal = too_late or means.too_few_cards(state, party, dice * CARDS_FOR_A_DIE)
        yield Move(Verb.CALL, 0, Spot(Zone.DICE, slot=dice), spot), refusal


def call_for_help(state: State, move: Move) -> None:
    dice = move.source.slot
    state.push(*actions.pay_cards(state, Party.alone(0), dice * CARDS_FOR_A_DIE), RollForHelp(dice))


def roll_for_help(state: State, step: RollForHelp) -> None:
    state.called = state.roll(step.dice)
    state.events.append(DiceRolled(state.called, 0, called=True))
