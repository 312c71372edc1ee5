"""The ways of playing, and a sentence that has a wording for each."""

from collections.abc import Mapping
from enum import Enum, auto

from attrs import Factory, evolve, frozen

from paleo_desktop.words.i18n import _


class InputMode(Enum):
    POINTER = auto()
    KEYS = auto()  # or a screen reader, so these wordings never say "lit" or "marked"


@frozen
class Instruction:
    pointer: str
    keys: str
    values: Mapping[str, object] = Factory(dict)

    def format(self, **values: object) -> "Instruction":
        return evolve(self, values=values)


def worded(sentence: str | Instruction, manner: InputMode) -> str:
    """A plain sentence suits every manner, and has been through the catalogue already."""
    if isinstance(sentence, str):
        return sentence
    return _(sentence.keys if manner is InputMode.KEYS else sentence.pointer).format_map(sentence.values)
