"""How the players like their table, and what they have been taught."""

from enum import StrEnum

from attrs import frozen

from paleo_desktop.words.input_mode import InputMode


class Guidance(StrEnum):
    TEACHING = "teaching"  # lit moves, actions in words, and a note the first time a rule bites
    LEGAL_MOVES = "legal_moves"
    NONE = "none"


class Speed(StrEnum):
    OFF = "off"
    QUICK = "quick"
    NORMAL = "normal"
    SLOW = "slow"


class TextSize(StrEnum):
    NORMAL = "normal"
    LARGE = "large"
    LARGEST = "largest"

    @property
    def scale(self) -> float:
        return {TextSize.NORMAL: 1.0, TextSize.LARGE: 1.2, TextSize.LARGEST: 1.4}[self]


@frozen
class Preferences:
    guidance: Guidance = Guidance.TEACHING
    speed: Speed = Speed.NORMAL
    text_size: TextSize = TextSize.NORMAL
    skull_warning: bool = True
    notes_seen: frozenset[str] = frozenset()
    lessons_done: frozenset[str] = frozenset()
    manner: InputMode = InputMode.POINTER  # never stored: a table sees what was last used
