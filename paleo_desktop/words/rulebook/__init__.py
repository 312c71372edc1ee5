"""The rulebook is the one source of both the pages in the game and docs/rules.md."""
