"""The controls that the screens, the editor and the rulebook share."""
