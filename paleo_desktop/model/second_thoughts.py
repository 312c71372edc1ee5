"""Going back: the game as it was some moves ago, or without a choice that is not yet revealed."""

from attrs import evolve

from . import piles
from .deal import Phase
from .events import CardMoved, reveals
from .game import Game, Played
from .moves import Move, Verb
from .spots import Spot


def _replay(game: Game, played: Played) -> bool:
    """False if the move no longer does what it did, as when a rule has been corrected since."""
    return played.move in game.legal_moves() and tuple(game.play(played.move)) == played.events


def as_it_was(game: Game, moves: int) -> Game | None:
    """After its first so many moves, played again from the dawn before. None if they no longer replay."""
    history = game.history()[:moves]
    dawn = max((index + 1 for index, played in enumerate(history) if played.checkpoint), default=0)
    state = (history[dawn - 1].checkpoint if dawn else None) or game.start
    past = Game(state.copy(), game.start, history[:dawn])
    return past if all(_replay(past, played) for played in history[dawn:]) else None


def _same_choice(game: Game, played: Played) -> Move:
    """A river card lies one deeper when another group's choice has been put back above it."""
    move, chosen = played.move, played.events[0] if played.events else None
    if move.verb is Verb.EXPLORE and isinstance(chosen, CardMoved):
        for spot, piece in piles.cards_in(game.state, move.source.zone, move.source.group):
            if piece.handle == chosen.card.handle:
                return evolve(move, source=Spot(spot.zone, spot.group, spot.slot))
    return move


def without_choice(game: Game, group: int) -> Game | None:
    """The game in which all else has happened, but this group has yet to choose its card.

    None if it has not chosen, or has acted since, or if anything has been revealed since.
    """
    if game.state.phase is not Phase.CHOOSE or game.state.groups[group].lane is None or game.state.pending:
        return None
    history = game.history()
    for index in reversed(range(len(history))):
        played = history[index]
        if played.move.group == group or any(map(reveals, played.events)):
            break
    else:
        return None
    if (played.move.verb, played.move.group) != (Verb.EXPLORE, group) or not (past := as_it_was(game, index)):
        return None
    for later in history[index + 1 :]:
        if (move := _same_choice(past, later)) not in past.legal_moves():
            return None
        if any(map(reveals, past.play(move))):
            return None
    return past
