"""The new-game screen and its parts."""
