"""These modules paint the cards' faces, backs and small forms."""
