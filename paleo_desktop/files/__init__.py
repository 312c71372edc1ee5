"""Reads and writes boxes, positions, saves, the history and the settings."""
