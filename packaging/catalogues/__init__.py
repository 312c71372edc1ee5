"""Keeps the translation catalogues in step with the code and the cards."""
