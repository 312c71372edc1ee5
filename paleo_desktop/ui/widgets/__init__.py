"""This package holds the controls that the screens, the editor and the rulebook share."""
