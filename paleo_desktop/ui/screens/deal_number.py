"""Deal numbers as players type them. The command line reads them too, so there is no Qt here."""

import re
from random import randrange
from typing import NamedTuple

from paleo_desktop.model.chance import SEEDS
from paleo_desktop.model.deal import MAX_GROUPS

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


class SharedDeal(NamedTuple):
    """A number deals the same game only for the same scenario and groups, so they travel with it."""

    seed: int
    modules: tuple[str, ...]
    groups: int

    def __str__(self) -> str:
        return f"{self.seed % SEEDS}-{'+'.join(self.modules)}-{self.groups}"


def read_shared_deal(text: str) -> SharedDeal | None:
    """It forgives what a chat or a mail program does to a line: spaces, quotes and longer dashes."""
    plain = re.sub("[\u2010-\u2015\u2212]", "-", text).strip().strip("\"'`“”.")
    match = re.fullmatch(rf"(\d+)\s*-(.+)-\s*([1-{MAX_GROUPS}])", plain)
    if match is None or (seed := read_deal(match[1])) is None:
        return None
    return SharedDeal(seed, tuple(name.strip() for name in match[2].split("+")), int(match[3]))
