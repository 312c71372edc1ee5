"""Soft hyphens mark where a long translated word may be broken. Only painted text has a use for them."""

SOFT_HYPHEN = "\N{SOFT HYPHEN}"


def without_soft_hyphens(text: str) -> str:
    """Return the text as a screen reader, the clipboard or a search should have it."""
    return text.replace(SOFT_HYPHEN, "")
