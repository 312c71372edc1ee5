"""Provides hints, lessons, rule tips and the review after a game."""
