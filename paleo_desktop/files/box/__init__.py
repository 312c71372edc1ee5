"""Reads and checks boxes, card sets and positions."""
