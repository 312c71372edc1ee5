"""This module decides whether a teammate says "you" or a group's name."""

from paleo_desktop.model.view import View


def is_you(view: View, *groups: int) -> bool:
    """Return whether these groups are just the one that a person runs. Several people are named."""
    computer = view.deal.computer
    return len(view.groups) - len(computer) == len(groups) == 1 and groups[0] not in computer
