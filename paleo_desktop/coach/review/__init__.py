"""Finds what decided a game, by playing moves out on fairly dealt copies. Start reading at `search`."""
