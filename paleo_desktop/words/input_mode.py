"""This module words an instruction for the mouse or for the keyboard."""

from collections.abc import Mapping
from enum import Enum, auto

from attrs import Factory, evolve, frozen

from paleo_desktop.words.i18n import _


class InputMode(Enum):
    """The input mode says whether the player uses a pointer or the keyboard."""

    POINTER = auto()
    KEYS = auto()  # Screen readers use this mode too, so its wordings never say "lit" or "marked".


@frozen
class Instruction:
    """An instruction is a sentence with a wording for each input mode, and the values to fill in."""

    pointer: str
    keys: str
    values: Mapping[str, object] = Factory(dict)

    def format(self, **values: object) -> "Instruction":
        return evolve(self, values=values)


def worded(sentence: str | Instruction, input_mode: InputMode) -> str:
    """Return the sentence for this input mode. A plain string suits both, and is translated already."""
    if isinstance(sentence, str):
        return sentence
    return _(sentence.keys if input_mode is InputMode.KEYS else sentence.pointer).format_map(sentence.values)
