"""This module undoes moves, and withdraws a choice that is not yet revealed. Nothing is ever rerolled."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from attrs import evolve

from paleo_desktop.model.config import Phase
from paleo_desktop.model.events import CardMoved, reveals
from paleo_desktop.model.game import Game, Played
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.whole_amounts import PIECE_VERBS, pieces_after, repeats, whole_of
from paleo_desktop.model.referee import Referee
from paleo_desktop.model.rules import piles
from paleo_desktop.model.spots import Spot


def _replay(game: Game, played: Played) -> bool:
    """Play a recorded move again, and return whether it did the same. A corrected rule may change that."""
    return played.move in game.legal_moves() and tuple(game.play(played.move)) == played.events


def replay_to(game: Game, moves: int) -> Game | None:
    """Return the game as it was after its first `moves` moves, or None if they no longer replay.

    The moves are played again from the checkpoint of the last dawn before that point.
    """
    history = game.history()[:moves]
    dawn = max((index + 1 for index, played in enumerate(history) if played.checkpoint), default=0)
    state = (history[dawn - 1].checkpoint if dawn else None) or game.start
    past = Game(evolve(state.copy(), deal=game.state.deal), game.start, history[:dawn])
    return past if all(_replay(past, played) for played in history[dawn:]) else None


def _revealed_by(moves: Iterable[Played]) -> bool:
    return any(reveals(event) for played in moves for event in played.events)


def mark_assisted(past: Game, later: Iterable[Played]) -> Game:
    """Mark a game as assisted if its players have seen what these later moves revealed."""
    if _revealed_by(later):
        past.state.deal = evolve(past.state.deal, assisted=True)
    return past


class UndoResult(NamedTuple):
    """An undo's result is the earlier game, and whether reaching it took back something revealed."""

    game: Game
    rewinds: bool


def undo(game: Game) -> UndoResult | None:
    """Return the game as it was before the players' last decision, or None if that cannot be undone.

    Any automatic moves that followed the decision are undone with it.
    """
    history = game.history()
    for moves in reversed(range(len(history))):
        past = replay_to(game, moves)
        if past is None:
            return None
        if moves and Referee(past).auto_move() == history[moves].move:
            continue
        later, again = history[moves:], past.copy()
        if not all(_replay(again, played) for played in later) or again.state != game.state:
            return None
        past.undone = (*(played.move for played in later), *game.undone)
        return UndoResult(mark_assisted(past, later), _revealed_by(later))
    return None


def undo_gesture(game: Game) -> UndoResult | None:
    """Undo the last decision, and with it the earlier pieces of the amount that it settled.

    A save does not say how its moves were made, so the moves alone decide. While an amount is not yet
    settled, only the pieces go back that went the same way as the last.
    """
    if (result := undo(game)) is None:
        return None
    past, last = result.game, result.game.undone[0]
    settled = not pieces_after(past.state, last)
    while last.verb in PIECE_VERBS and (history := past.history()):
        before = history[-1].move
        if before.verb is not last.verb or not (settled or repeats(before, last)):
            break
        earlier = undo(past)
        if earlier is None or past.undone[0] not in pieces_after(earlier.game.state, before):
            break
        past = earlier.game
    return UndoResult(past, result.rewinds)


def moves_to_redo(game: Game) -> tuple[Move, ...]:
    """Return the moves that `undo_gesture` last took back, without the automatic ones."""
    if not game.undone or (first := game.undone[0]) not in game.legal_moves():
        return ()
    if first.verb not in PIECE_VERBS:
        return (first,)
    whole = whole_of(game.state, game.undone)
    return whole.moves if whole.settles else tuple(takewhile(lambda move: repeats(first, move), whole.moves))


def cancel_action(game: Game) -> Game | None:
    """Undo the half-made action, stopping at anything revealed. Return None if nothing can be undone."""
    past = game
    while past.state.pending and (step := undo(past)) and not step.rewinds:
        past = step.game
    return None if past is game else past


def _same_choice(game: Game, played: Played) -> Move:
    """Return the move that chooses the same card in `game` as the recorded move did.

    A river card lies one deeper when another group's choice has been put back above it.
    """
    move, chosen = played.move, played.events[0] if played.events else None
    if move.verb is Verb.EXPLORE and isinstance(chosen, CardMoved):
        for spot, piece in piles.cards_in(game.state, move.source.zone, move.source.group):
            if piece.handle == chosen.card.handle:
                return evolve(move, source=Spot(spot.zone, spot.group, spot.slot))
    return move


def withdraw_choice(game: Game, group: int) -> Game | None:
    """Return the game with this group's choice of card taken back, and all other moves kept.

    Return None if the group has not chosen, or has acted since, or if anything has been revealed since.
    """
    if game.state.phase is not Phase.CHOOSE or game.state.groups[group].lane is None or game.state.pending:
        return None
    history = game.history()
    for index in reversed(range(len(history))):
        played = history[index]
        if played.move.group == group or _revealed_by([played]):
            break
    else:
        return None
    if (played.move.verb, played.move.group) != (Verb.EXPLORE, group) or not (past := replay_to(game, index)):
        return None
    for later in history[index + 1 :]:
        if (move := _same_choice(past, later)) not in past.legal_moves():
            return None
        if any(map(reveals, past.play(move))):
            return None
    return past
