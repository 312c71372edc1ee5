"""These modules lay dialogs, notes, card help and tooltips over the table."""
