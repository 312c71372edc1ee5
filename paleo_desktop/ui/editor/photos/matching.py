"""Decides which card each photo goes to, by its file's name or by its place in the order."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from unicodedata import combining, normalize

from paleo_desktop.files.custom.local_shorthand import word_for

_NUMBER_ALONE = re.compile(r"(?:secret )?(\d+)")


class Target(NamedTuple):
    """A target is what a photo's name may call a card by."""

    id: str
    title: str
    number: int = 0


Matches = dict[Path, int | None]  # A card is given by its index, and None leaves the photo out.


def _words(text: str) -> str:
    """Return the words and numbers without case, accents or leading zeros."""
    plain = "".join(
        letter for letter in normalize("NFKD", text) if not combining(letter) and letter not in "'’"
    )
    return " ".join(word.lstrip("0") or "0" for word in re.findall(r"\d+|[^\W\d_]+", plain.casefold()))


def in_natural_order(path: Path) -> list[str]:
    """Return a key that sorts IMG_9 before IMG_10, and one folder's photos before the next one's."""
    return [
        re.sub(r"\d+", lambda found: found[0].zfill(20), part.casefold())
        for part in path.with_suffix("").parts
    ]


def by_order(
    photos: Sequence[Path], cards: int, chosen: Mapping[Path, int | None], first: int = 0
) -> Matches:
    """Deal the photos to the cards from `first` on. After a chosen card, the deal goes on from that one."""
    matches: Matches = {}
    taken, card = set(chosen.values()), first
    for photo in photos:
        if photo in chosen:
            matches[photo] = chosen[photo]
        else:
            while card in taken:
                card += 1
            matches[photo] = card if card < cards else None
        if (given := matches[photo]) is not None:
            taken.add(given)
            card = given + 1
    return matches


def by_name(photos: Sequence[Path], targets: Sequence[Target], chosen: Mapping[Path, int | None]) -> Matches:
    """Give each photo the card that it names. An exact name comes before one with other words around it."""
    matches: Matches = {photo: chosen.get(photo) for photo in photos}
    taken = set(matches.values())
    names = [(_words(target.id), _words(target.title)) for target in targets]
    stems = {photo: _words(photo.stem) for photo in photos if photo not in chosen}
    exact = {photo: _named_exactly(stem, names, targets) for photo, stem in stems.items()}
    loose = {photo: _named_within(stem, names) for photo, stem in stems.items() if not exact[photo]}
    for photo, cards in (*exact.items(), *loose.items()):
        matches[photo] = next((card for card in cards if card not in taken), None)
        taken.add(matches[photo])
    return matches


def _named_exactly(stem: str, names: list[tuple[str, str]], targets: Sequence[Target]) -> list[int]:
    joined = stem.replace(" ", "")
    found = [
        at for by in (0, 1) for at, both in enumerate(names) if joined and both[by].replace(" ", "") == joined
    ]
    if number := _NUMBER_ALONE.fullmatch(stem.removeprefix(f"{_words(word_for('secret'))} ")):
        found += [
            at for at, target in enumerate(targets) if target.number and str(target.number) == number[1]
        ]
    return found


def _named_within(stem: str, names: list[tuple[str, str]]) -> list[int]:
    """Return the cards whose name is in the stem, or none if it names two that differ."""
    within = {
        name for both in names for name in both if not name.isdigit() and f" {name} " in f" {stem} "
    } - {""}
    longest = max(within, key=len, default=None)
    if longest is None or any(f" {name} " not in f" {longest} " for name in within):
        return []
    return [at for at, both in enumerate(names) if longest in both]
