"""Plays one game to its end with a computer player."""

from collections import Counter
from typing import NamedTuple

from paleo_desktop.coach.players import PLAYERS, Player
from paleo_desktop.coach.simulation.stats import ActionKey, GameStats, SkullSource
from paleo_desktop.model.cards import Box
from paleo_desktop.model.game import Game

# A tribe that can feed itself but has no way left to win would play for ever.
MOST_DECISIONS = 20_000


class PlayoutResult(NamedTuple):
    """How one simulated game ended, and what happened in it."""

    outcome: str | None  # This is None if the game was broken off.
    days: int
    decisions: int
    skulls: Counter[SkullSource]
    actions: Counter[ActionKey]


def play_out(game: Game, player: Player) -> PlayoutResult:
    """Play the game to its end, or break it off after `MOST_DECISIONS` decisions."""
    decisions, stats = 0, GameStats()
    while game.outcome is None and decisions < MOST_DECISIONS:
        decisions += len(game.legal_moves()) > 1
        stats.watch(game.play(player.decide(game)))
    return PlayoutResult(game.outcome, game.state.day, decisions, stats.skulls, stats.actions)


class Playouts(NamedTuple):
    """The scenario and the player that all games of a simulation share."""

    box: Box
    modules: tuple[str, ...]
    groups: int
    player: str

    def deal(self, seed: int) -> Game:
        return Game.new(self.box, self.modules, self.groups, seed)

    def play(self, seed: int) -> PlayoutResult:
        return play_out(self.deal(seed), PLAYERS[self.player](seed))
