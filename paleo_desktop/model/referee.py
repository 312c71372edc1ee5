"""All that the window may ask of a game. No answer depends on a hidden card."""

from collections.abc import Iterable, Sequence

from . import explain, forecast, means, secrecy
from .cards import Abilities
from .forecast import Forecast
from .game import Game
from .moves import Move, Offer, Verb
from .refusals import Refusal
from .spots import Spot
from .view import View


class Referee:
    """Answers for one decision. After a move, make a new one."""

    def __init__(self, game: Game) -> None:
        self._state = game.state.copy()
        self.view: View = secrecy.view_of(self._state)
        self.offers: Sequence[Offer] = game.offers()
        self.legal: list[Move] = game.legal_moves()

    def why_not(self, source: Spot, target: Spot | None = None) -> Refusal:
        """What forbids moving this there, or with no target, anywhere."""
        return explain.why_not(self._state, self.offers, source, target)

    def forecast(self, move: Move) -> Forecast:
        return forecast.forecast(self._state, move)

    def whose_help_would_do(self, move: Move) -> list[tuple[int, ...]]:
        return forecast.whose_help_would_do(self._state, move)

    def abilities(self, groups: Iterable[int]) -> Abilities:
        return means.abilities(self._state, groups)

    def formality(self) -> Move | None:
        """The move, if any, that the players need not be asked for."""
        if Move(Verb.END_TURN) in self.legal and forecast.waiting_loses_nothing(self._state):
            return Move(Verb.END_TURN)
        lone = sum(not group.asleep for group in self.view.groups) == 1
        return Move(Verb.REVEAL) if lone and Move(Verb.REVEAL) in self.legal else None
