"""The queries answer what the table and the coach may ask about a game, and never use a hidden card."""
