"""This package holds the review screen and its parts."""
