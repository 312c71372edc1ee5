"""The small widgets that only the editor uses."""
