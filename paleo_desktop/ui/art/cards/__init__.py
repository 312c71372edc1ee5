"""Painting cards: faces, backs and their small forms."""
