"""What is on disk: boxes, positions and saves."""
