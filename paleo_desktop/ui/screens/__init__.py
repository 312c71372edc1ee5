"""This package holds the screens around the table."""
