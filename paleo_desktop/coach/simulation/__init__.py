"""Plays many games without a window, and reports on them."""
