"""These modules handle the table's mouse and keys: hit tests, drag and drop, focus and highlights."""
