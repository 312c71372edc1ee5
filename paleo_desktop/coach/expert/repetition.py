"""Keeps a player from repeating a free action without end, whatever its prices say."""

from paleo_desktop.model.cards import Action
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move, Verb

_NEW_TURN = frozenset({Verb.EXPLORE, Verb.SLEEP, Verb.END_TURN, Verb.FEED})
_GROWTH = 1.5  # Prices are bounded, so a toll that grows by a factor ends every circle of actions.
_FIRST_TOLL = 0.3
_NEVER_AGAIN = 1000.0


def _times_this_turn(game: Game, move: Move) -> int:
    times = 0
    for played in game.latest_first():
        if played.move.verb in _NEW_TURN:
            break
        times += played.move.target == move.target and played.move.verb is move.verb
    return times


def _is_a_swap(action: Action) -> bool:
    """Return whether the action could give back a token that it takes, and gives nothing but tokens."""
    paid = {kind for amount in action.pay.tokens for kind in amount.kinds}
    choices = [amount.kinds for amount in action.gain.tokens if len(amount.kinds) > 1]
    return not action.gains and any(paid.intersection(kinds) for kinds in choices)


def toll(game: Game, move: Move, action: Action) -> float:
    """Return what is charged for taking this free action once more in this turn."""
    if not (times := _times_this_turn(game, move)):
        return 0.0
    return _NEVER_AGAIN if _is_a_swap(action) else _FIRST_TOLL * (_GROWTH ** min(times, 50) - 1)
