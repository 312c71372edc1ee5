"""The mouse and the keyboard at the table: hit tests, dragging, focus and highlights."""
