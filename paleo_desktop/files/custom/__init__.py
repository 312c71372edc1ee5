"""Edits, exports and imports the user's own card sets, and merges them into the bundled box."""
