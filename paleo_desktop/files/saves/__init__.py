"""Saved games: their format, autosave, the list of games and the history."""
