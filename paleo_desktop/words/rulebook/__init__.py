"""The rulebook: the one source of the pages in the game and of docs/rules.md."""
