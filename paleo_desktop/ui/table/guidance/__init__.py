"""Hints, lessons and computer teammates at the table."""
