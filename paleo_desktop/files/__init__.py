"""What is on disk: boxes, positions, saves, history and settings."""
