"""Deal numbers as players type them. The command line reads them too, so there is no Qt here."""

from random import randrange

from paleo_desktop.model.chance import SEEDS

LARGEST = SEEDS - 1


def random_deal() -> int:
    """Short enough to read out to a friend."""
    return randrange(1000, 100_000)


def read_deal(text: str) -> int | None:
    """None if it is no deal number."""
    digits = text.strip()
    if not digits.isdecimal() or len(digits) > len(str(LARGEST)):
        return None
    return int(digits) if int(digits) <= LARGEST else None
