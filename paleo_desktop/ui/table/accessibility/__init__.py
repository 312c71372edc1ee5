"""These modules make the table usable with a screen reader."""
