"""My cards: the user's own sets, the editor, and the ways to try them. `studio.Studio` is the way in."""
