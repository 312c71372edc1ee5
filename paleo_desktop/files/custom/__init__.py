"""The user's own card sets: drafts, archives, and merging them into the bundled box."""
