"""Tries a move on a fairly dealt copy of a game, and has `expert` play on from there."""

from typing import NamedTuple

from paleo_desktop.coach.expert.player import Expert
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move
from paleo_desktop.model.state import State
from paleo_desktop.model.visibility import fair_deal

MOST_DECISIONS = 2_000  # This is several times the length of a whole game.
SETTING_UP = 4  # A play-out's deal and first prices cost about this many decisions.


class FairPlayout(NamedTuple):
    """How one copy ended, and the work that it took, counted in decisions."""

    outcome: str | None  # This is None if the copy was broken off.
    decisions: int
    victory: int
    skulls: int
    day: int

    @property
    def work(self) -> int:
        return self.decisions + SETTING_UP


def fair_playout(
    state: State, move: Move, deal: int, most: int = MOST_DECISIONS, *, until_dawn: bool = False
) -> FairPlayout:
    """Play `move` on copy number `deal`. Moves that are tried on the same copy meet the same cards."""
    game, expert, decisions = Game(fair_deal(state, deal)), Expert(), 0
    game.play(move)
    while game.outcome is None and decisions < most and not (until_dawn and game.state.day > state.day):
        decisions += len(game.legal_moves()) > 1
        game.play(expert.decide(game))
    return FairPlayout(game.outcome, decisions, game.state.victory, game.state.skulls, game.state.day)
