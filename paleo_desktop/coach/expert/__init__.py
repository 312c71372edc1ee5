"""The strongest computer player. `player` is where to start reading."""

from paleo_desktop.coach.expert.player import Effort, Expert

__all__ = ["Effort", "Expert"]
