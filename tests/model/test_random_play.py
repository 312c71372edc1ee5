"""The one random-play harness: what must hold at every decision of any game."""

from collections import Counter, defaultdict
from functools import cache
from typing import Any, get_args

import pytest

from paleo_desktop import Game, IllegalMove, load_box
from paleo_desktop.model.amounts import RESOURCES
from paleo_desktop.model.cards import Card, Start
from paleo_desktop.model.config import GOAL
from paleo_desktop.model.events import (
    ActionBegun,
    CardMoved,
    Cause,
    DiceRolled,
    Event,
    FinaleBegan,
    TokensMoved,
    reveals,
)
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.position import PILES, WAITING_PILES, state_from
from paleo_desktop.model.queries.preview import Preview
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.rng import Rng
from paleo_desktop.model.rules import damage, engine, tokens
from paleo_desktop.model.spots import Zone
from paleo_desktop.model.state import Piece, State
from paleo_desktop.model.steps import MakeRoom, ShareHuman
from tests.support.ledger import Ledger
from tests.support.random_play import random_moves
from tests.support.trial_box import MODULES, WITH_OWN_RULES, trial_box

# Groups and seed. These trial games are short, and one of each outcome is among them.
TRIAL_GAMES = [("trial", *game) for game in ((1, 0), (1, 2), (2, 2), (2, 5), (3, 0), (4, 5))]
OWN_RULES_GAMES = [("own rules", *game) for game in ((1, 11), (2, 4), (3, 2))]
GAMES = TRIAL_GAMES + OWN_RULES_GAMES
GAMES += [("bundled", groups, seed) for groups in (1, 2, 3, 4) for seed in range(3)]


def deal(box: str, groups: int, seed: int) -> Game:
    if box == "bundled":
        return Game.new(load_box(), ["A", "B"], groups, seed)
    return Game.new(trial_box(), MODULES if box == "trial" else WITH_OWN_RULES, groups, seed)


def card_ids(position: dict[str, Any]) -> Counter[str]:
    ids = Counter(name for pile in PILES + WAITING_PILES for name in position.get(pile, ()))
    for group in position["group"]:
        ids.update(group["humans"] + group["deck"] + group["kept"])
        ids.update([group["revealed"]] if "revealed" in group else [])
    return ids


def check_tokens(state: State) -> None:
    assert all(tokens.supply(state, kind) >= 0 for kind in (*RESOURCES, *state.kit.tools))
    assert min(state.storage.values()) >= 0
    assert 0 <= state.skulls <= GOAL and 0 <= state.victory <= GOAL
    assert len(state.workbench) <= state.kit.idea_slots
    for group in state.groups:
        assert all(count > 0 for count in group.tools.values())
        for piece, taken in zip(group.humans, group.damage, strict=True):
            assert piece.card.human and 0 <= taken < piece.card.human.health


def check_offers(game: Game, chance: Rng) -> None:
    assert game.offers() == engine.offers(game.state.copy())
    offered = [move for move, _ in game.offers()]
    assert [move for move, refusal in game.offers() if refusal is None] == game.legal_moves()
    assert len(set(offered)) == len(offered)
    assert len({str(move) for move in game.legal_moves()}) == len(game.legal_moves())
    if refused := [offer for offer in game.offers() if offer[1]]:
        move, refusal = refused[chance.below(len(refused))]
        assert refusal and str(move)
        with pytest.raises(IllegalMove) as error:
            game.play(move)
        assert (error.value.rule, error.value.reason) == (refusal.rule, refusal.reason)


def _swap_face_down_starters(state: State, piles: list[tuple[Any, str]], chance: Rng) -> None:
    """Nobody knows which of the cards that start face down are still in their pile."""
    places = [
        (owner, name, slot, piece)
        for owner, name in [(state, "waiting_face_down"), *piles]
        for slot, piece in enumerate(getattr(owner, name))
        if piece.card.start is Start.FACE_DOWN
    ]
    for back in {(piece.card.back, piece.card.hint) for *_, piece in places}:
        alike = [place for place in places if (place[3].card.back, place[3].card.hint) == back]
        for (owner, name, slot, piece), other in zip(alike, chance.shuffled(alike), strict=True):
            pile = getattr(owner, name)
            setattr(owner, name, (*pile[:slot], Piece(other[3].card, piece.handle), *pile[slot + 1 :]))


def with_hidden_cards_swapped(game: Game, chance: Rng) -> Game:
    """Written apart from `secrecy`, so that the two do not share a blind spot."""
    state = game.state.copy()
    top = state.pending[-1] if state.pending else None
    shown = {"human_deck": isinstance(top, ShareHuman), "idea_deck": isinstance(top, MakeRoom)}
    piles = [(group, "deck") for group in state.groups]
    piles += [(state, name) for name in ("face_down", "dream_deck", "river_deck", "river_discard", *shown)]
    lanes = [group for group in state.groups if group.lane and not state.revealed]

    alike: dict[object, list[Piece]] = defaultdict(list)
    hidden = [("", group.lane) for group in lanes if group.lane]
    hidden += [(name, piece) for owner, name in piles for piece in getattr(owner, name)[shown.get(name, 0) :]]
    for name, piece in hidden:
        # Anyone who knows the box can tell which cards are in the decks of humans and ideas.
        alike[piece.card.back, piece.card.hint, piece.river, name in shown].append(piece)
    swapped = {
        piece.handle: Piece(other.card, piece.handle, piece.river)
        for pieces in alike.values()
        for piece, other in zip(pieces, chance.shuffled(pieces), strict=True)
    }
    for owner, name in piles:
        setattr(owner, name, tuple(swapped.get(piece.handle, piece) for piece in getattr(owner, name)))
    for group in lanes:
        group.lane = swapped[group.lane.handle] if group.lane else None
    _swap_face_down_starters(state, piles, chance)
    state.secrets = tuple(
        Piece(Card("another", "Another", "secret", number=piece.card.number), piece.handle)
        for piece in state.secrets
    )
    state.chance = Rng(chance.below(1 << 60))
    return Game(state)


def until_something_is_revealed(events: list[Event]) -> list[Event]:
    return events[: next((index for index, event in enumerate(events) if reveals(event)), len(events))]


def check_secrecy(game: Game, ours: Referee, twin: Game) -> None:
    theirs = Referee(twin)
    assert ours.view == theirs.view
    assert list(ours.offers) == list(theirs.offers)
    assert [each.about for each, _ in ours.offers] == [each.about for each, _ in theirs.offers]
    assert ours.auto_move() == theirs.auto_move()
    for each in ours.legal:
        assert ours.preview(each) == theirs.preview(each)
    imagined = game.determinize(1)
    assert imagined.position() == twin.determinize(1).position()
    assert imagined.legal_moves() == ours.legal


def check_forecast(said: Preview, before: Game, move: Move, events: list[Event], after: Game) -> None:
    cards = [event for event in events if isinstance(event, CardMoved)]
    moved = [event for event in events if isinstance(event, TokensMoved)]
    if move.verb is Verb.ACT:
        assert isinstance(begun := events[0], ActionBegun)
        assert (begun.card, begun.in_part) == (said.card, said.in_part)
    waits = any(isinstance(event, DiceRolled) and not event.called for event in events)
    if move.verb in (Verb.SLEEP, Verb.CALL) or (said.action and not waits and not after.state.pending):
        gone = [event.card for event in cards if event.cause in (Cause.PAID, Cause.SLEPT)]
        assert (len(gone), sum(card.back == "red" for card in gone)) == (said.cards, said.red)
    if move.verb is Verb.HURT:
        handle = before.state.groups[move.target.group].humans[move.target.slot].handle
        left = [
            damage.health_left(after.state, at) for at, p in damage.humans(after.state) if p.handle == handle
        ]
        blows = [event for event in events if getattr(event, "cause", None) in (Cause.HURT, Cause.DIED)]
        assert left == ([said.health] if said.health else []) or (said.health and len(blows) > 1)
    if move.verb is Verb.PREVENT:
        assert next(event.count for event in moved if event.cause is Cause.PREVENTED) == said.prevented
    if move.verb is Verb.FEED:
        assert after.state.skulls == min(before.state.skulls + said.unfed, GOAL)
        assert said.loses == (after.outcome == "lost")
    if said.loses and not after.state.pending:
        assert after.outcome == "lost"
    if said.action and not waits and not after.state.pending and move.verb is not Verb.CRAFT:
        assert not said.wins or after.outcome == "won"
        began = any(isinstance(event, FinaleBegan) for event in events)
        assert not said.starts_finale or began or after.outcome == "lost"


def check_round_trip(game: Game, cards: dict[str, Card]) -> None:
    """At the start of a step, a position is the whole game."""
    loaded = Game(state_from(game.position(), cards, game.state.kit))
    assert loaded.position() == game.position()
    assert (loaded.legal_moves(), loaded.outcome) == (game.legal_moves(), game.outcome)


@cache
def play_checked(box: str, groups: int, seed: int) -> frozenset[Any]:
    """Return the verbs, the kinds of event and the causes that the game has met."""
    game, replay, chance = deal(box, groups, seed), deal(box, groups, seed), Rng(seed)
    cards = {
        card.id: card
        for each in (load_box() if box == "bundled" else trial_box()).sets
        for card in each.cards
    }
    dealt, ledger = card_ids(game.position()), Ledger(game.state)
    for move in random_moves(game, seed):
        before, position, referee = game.copy(), game.position(), Referee(game)
        twin = with_hidden_cards_swapped(game, chance)
        check_offers(game, chance)
        check_secrecy(game, referee, twin)
        assert game.state == before.state  # so neither the refusal nor the questions changed anything

        events = game.play(move)

        assert before.position() == position == replay.position()
        assert replay.play(move) == events
        assert until_something_is_revealed(twin.play(move)) == until_something_is_revealed(events)
        assert card_ids(game.position()) == dealt
        check_tokens(game.state)
        ledger.follow(events, game.state)
        check_forecast(referee.preview(move), before, move, events, game)
        if game.state.phase is not before.state.phase:
            check_round_trip(game, cards)
    assert game.legal_moves() == [] and game.state == replay.state
    events = [event for played in game.history() for event in played.events]
    kinds = {
        *map(type, events),
        *((event.source.zone, event.cause) for event in events if hasattr(event, "cause")),
    }
    return frozenset({played.move.verb for played in game.history()} | kinds)


@pytest.mark.parametrize(("box", "groups", "seed"), GAMES)
def test_every_decision_of_a_random_game_is_sound(box, groups, seed):
    assert Verb.ACT in play_checked(box, groups, seed)


def test_the_trial_games_play_every_verb():
    assert set(Verb) <= set().union(*(play_checked(*game) for game in TRIAL_GAMES))


def test_the_trial_games_meet_every_rule_of_a_module():
    causes = [(Zone.WAITING_HUMANS, cause) for cause in (Cause.HEALED, Cause.JOINED, Cause.DIED)]
    causes += [(Zone.WAITING_FACE_DOWN, cause) for cause in (Cause.TURNED_UP, Cause.SHUFFLED_IN)]
    wanted = {*causes, (Zone.LANE, Cause.JOINED), *get_args(Event)}
    assert wanted - set().union(*(play_checked(*game) for game in OWN_RULES_GAMES)) == set()
