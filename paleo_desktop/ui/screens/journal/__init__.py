"""This package holds the journal, and the list of the known ways to a victory token."""
