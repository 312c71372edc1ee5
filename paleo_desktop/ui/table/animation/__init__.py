"""Showing a move's events as motion."""
