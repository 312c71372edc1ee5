"""These modules animate the events of a move."""
