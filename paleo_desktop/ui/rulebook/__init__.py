"""The rulebook in the game."""

from paleo_desktop.ui.rulebook.screen import RulebookScreen

__all__ = ["RulebookScreen"]
