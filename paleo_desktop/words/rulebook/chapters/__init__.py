"""This package has the text of the numbered rules, chapter by chapter."""
