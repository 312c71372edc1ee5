"""Fitting in with Windows, macOS and Linux desktops."""
