"""These modules compose a card's picture from a setting and figures."""
