"""Reads and writes saved games, and provides autosave, the list of games and the history."""
