"""This package holds the new-game screen and its parts."""
