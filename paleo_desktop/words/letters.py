"""Takes out of text what only painting needs, and what nobody should have to type in a search."""

from unicodedata import combining, normalize

SOFT_HYPHEN = "\N{SOFT HYPHEN}"  # It marks where a long translated word may be broken.


def without_soft_hyphens(text: str) -> str:
    """Return the text as a screen reader, the clipboard or a search should have it."""
    return text.replace(SOFT_HYPHEN, "")


def without_accents(text: str) -> str:
    """Return the bare letters, with no accent or soft hyphen."""
    return "".join(each for each in normalize("NFKD", without_soft_hyphens(text)) if not combining(each))
