"""The sentences that computer teammates say, in their own voice, and the words for asking them."""
