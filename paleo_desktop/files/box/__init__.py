"""Reading and checking boxes, card sets and positions."""
