"""Provides the computer players, hints, lessons and simulation."""
