"""The large scenes behind the screens and the boards."""
