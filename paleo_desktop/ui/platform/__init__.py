"""This package fits the program in with Windows, macOS and Linux desktops."""
