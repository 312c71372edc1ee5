"""These small widgets are used only by the editor."""
