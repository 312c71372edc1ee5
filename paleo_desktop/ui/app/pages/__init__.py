"""Each module builds a few screens when they are first shown, and registers their routes."""
