"""Defines the players' preferences for the table, and the record of what they have been taught."""

from enum import StrEnum

from attrs import frozen

from paleo_desktop.words.input_mode import InputMode


class Guidance(StrEnum):
    """How much help the table gives."""

    TEACHING = "teaching"  # This lights moves, puts actions in words and introduces each rule.
    LEGAL_MOVES = "legal_moves"
    NONE = "none"


class Speed(StrEnum):
    """How fast the table animates."""

    OFF = "off"
    QUICK = "quick"
    NORMAL = "normal"
    SLOW = "slow"


class TextSize(StrEnum):
    """How large the text is drawn."""

    NORMAL = "normal"
    LARGE = "large"
    LARGEST = "largest"

    @property
    def scale(self) -> float:
        return {TextSize.NORMAL: 1.0, TextSize.LARGE: 1.2, TextSize.LARGEST: 1.4}[self]


@frozen
class Preferences:
    """The settings that the table uses, as one immutable value."""

    guidance: Guidance = Guidance.TEACHING
    speed: Speed = Speed.NORMAL
    text_size: TextSize = TextSize.NORMAL
    skull_warning: bool = True
    teammates_wait: bool = True  # They play no revealed card until the people have read them all.
    notes_seen: frozenset[str] = frozenset()
    lessons_done: frozenset[str] = frozenset()
    input_mode: InputMode = InputMode.POINTER  # This follows the last input used, and is never stored.
