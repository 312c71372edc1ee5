"""Each module here builds the nodes of one part of the table from the view."""
