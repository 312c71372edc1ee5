"""Painting: cards, tokens, rock, and the palette."""
