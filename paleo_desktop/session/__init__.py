"""The open game, without Qt. The window gets snapshots from here and sends commands."""
