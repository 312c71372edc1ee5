"""Reads the rulebook's examples, and writes its page of the manual."""

import re
import sys
import tomllib
from functools import cache
from pathlib import Path

from attrs import Factory, frozen
from cattrs import structure

from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.files.base.diagnostics import Diagnostics, SourceFile
from paleo_desktop.files.box.amounts import TokenNames
from paleo_desktop.files.box.card import read_cards
from paleo_desktop.files.box.loader import load_box
from paleo_desktop.files.toml.document import top_table
from paleo_desktop.model.cards import Card
from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.i18n import in_language
from paleo_desktop.words.rulebook.book import rulebook
from paleo_desktop.words.rulebook.markdown import as_markdown

EXAMPLES = bundled("assets") / "rulebook" / "examples.toml"
COMMAND = "python -m paleo_desktop.files.rulebook docs/rules.md"


@frozen
class ExampleGroup:
    """One group in a rulebook example."""

    humans: tuple[str, ...]
    damage: tuple[int, ...] = ()
    tools: dict[str, int] = Factory(dict)
    deck: tuple[str, ...] = ()
    revealed: str = ""


@frozen
class Example:
    """The parts of a rulebook example that are drawn. Cards are named by their ids."""

    group: tuple[ExampleGroup, ...]
    play: tuple[str, ...]
    outcome: dict[str, int]
    storage: dict[str, int] = Factory(dict)
    missions: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()
    rolls: tuple[str, ...] = ()
    victory: int = 0
    skulls: int = 0
    ends: str = ""

    @property
    def row_taken(self) -> int | None:
        taken = re.search(r"take action (\d)", " ".join(self.play))
        return int(taken[1]) - 1 if taken else None


@frozen
class Examples:
    """The rulebook's examples, and the cards that they use."""

    by_name: dict[str, Example]
    cards: dict[str, Card]


@cache
def load_examples() -> Examples:
    """Load the examples. They define their own cards, so they are the same for every box."""
    content = tomllib.loads(EXAMPLES.read_text(encoding="utf-8"))
    diagnostics = Diagnostics()
    entries = read_cards(
        top_table({"card": content["card"]}, SourceFile(str(EXAMPLES), diagnostics)), TokenNames.of(())
    )
    diagnostics.raise_faults()
    return Examples(structure(content["example"], dict[str, Example]), {card.id: card for card, _ in entries})


def manual_page() -> str:
    with in_language(ENGLISH):
        return as_markdown(rulebook(load_box().kit), COMMAND)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(f"usage: {COMMAND}")
    Path(sys.argv[1]).write_text(manual_page(), encoding="utf-8", newline="\n")
