"""Implements `expert`, the strongest computer player. Start reading at `player`."""

from paleo_desktop.coach.expert.player import Effort, Expert

__all__ = ["Effort", "Expert"]
