"""Playing many games without a window, and reporting on them."""
