"""The thinking of the groups that the computer runs beside people: their plan, and their answers."""
