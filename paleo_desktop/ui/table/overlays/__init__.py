"""What is laid over the table: dialogs, notes and card help."""
