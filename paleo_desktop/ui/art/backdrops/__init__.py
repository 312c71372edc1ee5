"""These modules paint the large scenes behind the screens and the boards."""
