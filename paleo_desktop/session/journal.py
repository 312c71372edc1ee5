"""What this player has met, in this game and in earlier ones."""


class Journal:
    """Answers the table's questions about the cards that the player has met."""
