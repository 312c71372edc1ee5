"""Describes the fields of a form as plain values, apart from the widgets that show them."""

from enum import Enum, auto
from typing import NamedTuple

from paleo_desktop.files.base.diagnostics import KeyPath
from paleo_desktop.files.custom.shorthand import Term
from paleo_desktop.ui.editor.choices import PickerOption


class FieldKind(Enum):
    """A field's kind decides how it shows its value and reads what is entered."""

    HEADING = auto()
    TEXT = auto()
    NUMBER = auto()
    LIST = auto()
    FIGURES = auto()
    COUNTS = auto()  # The field reads shorthand such as "3 food, pelt".
    FLAG = auto()
    CHOICE = auto()
    OPEN_CHOICE = auto()  # This choice also accepts any other word.
    BUTTON = auto()


class FieldSpec(NamedTuple):
    """A spec describes one field of a form, and the key of the entry that it edits.

    A heading or a button edits no key. The last part of its path starts with "#" for a heading, and with
    "!" for a button, where it names the command.
    """

    path: KeyPath
    kind: FieldKind
    caption: str
    width: float  # This is the field's share of its row.
    help: str = ""
    example: str = ""  # An empty text field shows this.
    choices: tuple[PickerOption, ...] = ()  # For a text field, these are the tiles of the help bar.
    term: Term = Term.GAIN  # A COUNTS field reads the shorthand of this part of an action.
    default: object = None  # This value applies when the key is left out.
    icon: str = ""  # A button with an icon shows it in place of its caption.


FieldRow = tuple[FieldSpec, ...]
