"""All that the window may ask of a game. No answer depends on a hidden card."""

from collections.abc import Iterable, Sequence

from . import explain, forecast, means, needless, odds, secrecy
from .cards import Abilities
from .events import ActionBegun
from .forecast import Forecast
from .game import Game
from .moves import Move, Offer, Verb
from .refusals import Refusal
from .spots import Spot
from .view import View


def _under_way(game: Game) -> ActionBegun | None:
    """The action whose costs, gains or harms are being dealt with."""
    if game.state.pending:
        for played in reversed(game.history()):
            if played.move.verb is Verb.CALL:
                break
            if played.move.verb is Verb.ACT:
                return next((event for event in played.events if isinstance(event, ActionBegun)), None)
    return None


class Referee:
    """Answers for one decision. After a move, make a new one."""

    def __init__(self, game: Game) -> None:
        self._state = game.state.copy()
        self.view: View = secrecy.view_of(self._state)
        self.offers: Sequence[Offer] = game.offers()
        self.legal: list[Move] = game.legal_moves()
        self.under_way: ActionBegun | None = _under_way(game)

    def why_not(self, source: Spot, target: Spot | None = None) -> Refusal:
        """What forbids moving this there, or with no target, anywhere."""
        return explain.why_not(self._state, self.offers, source, target)

    def forecast(self, move: Move) -> Forecast:
        return forecast.forecast(self._state, move)

    def whose_help_would_do(self, move: Move) -> list[tuple[int, ...]]:
        return forecast.whose_help_would_do(self._state, move)

    def odds_of_action(self, move: Move) -> dict[int | None, odds.Odds]:
        return odds.of_action(self._state, move)

    def odds_of_joining(self, move: Move) -> dict[int, odds.Odds]:
        return odds.of_joining(self._state, move)

    def kinder_move(self, move: Move) -> Move | None:
        """Another answer that would spare a skull which this move brings for nothing."""
        return needless.kinder_move(self._state, self.legal, move)

    def abilities(self, groups: Iterable[int]) -> Abilities:
        return means.abilities(self._state, groups)

    def formality(self) -> Move | None:
        """The move, if any, that the players need not be asked for."""
        if Move(Verb.END_TURN) in self.legal and forecast.waiting_loses_nothing(self._state):
            return Move(Verb.END_TURN)
        lone = sum(not group.asleep for group in self.view.groups) == 1
        return Move(Verb.REVEAL) if lone and Move(Verb.REVEAL) in self.legal else None
