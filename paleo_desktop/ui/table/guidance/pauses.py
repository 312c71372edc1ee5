"""Says how long the computer pauses before a move, so that what it has said can be read."""

GLANCE, RETRY = 700, 200  # ms
_PER_LETTER, _LONGEST = 32, 4200  # ms


def pause_for(text: str, pace: float) -> int:
    """Return the milliseconds in which to read `text`. With none, that is a glance at the table."""
    return round(min(GLANCE + (_PER_LETTER * len(text) + GLANCE) * bool(text), _LONGEST) * pace)
