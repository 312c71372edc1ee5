"""This package paints the cards, tokens and scenery, and holds the palette."""
