"""Each part of the table, laid out from the view."""
