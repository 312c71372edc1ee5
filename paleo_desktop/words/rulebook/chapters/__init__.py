"""The text of the numbered rules, chapter by chapter."""
