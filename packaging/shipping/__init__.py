"""Turns the checkout into the files that players download."""
