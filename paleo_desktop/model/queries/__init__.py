"""Questions that the table and the coach may ask about a game. No answer depends on a hidden card."""
