"""This package shows the rulebook inside the game."""

from paleo_desktop.ui.rulebook.screen import RulebookScreen

__all__ = ["RulebookScreen"]
