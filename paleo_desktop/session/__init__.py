"""Owns the open game. The window reads snapshots of it and sends it commands. Nothing here uses Qt."""
