"""Provides what every reader and writer needs: disk access, limits, folders and diagnostics."""
