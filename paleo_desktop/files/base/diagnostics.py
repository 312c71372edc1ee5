"""Collects the faults in a file, each with its location, so that they can be raised together."""

from collections.abc import Callable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.names import shorten
from paleo_desktop.words.bidi import END_ISOLATE, ISOLATE, isolate
from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.custom_sets import FaultCode
from paleo_desktop.words.i18n import _, language, ngettext

KeyPath = tuple[str | int, ...]  # These keys and list indexes lead to a value.


class FileError(ValueError):
    """A file cannot be read or written. `faults` holds one line for each thing that is wrong."""

    def __init__(self, *faults: str, line: int = 0) -> None:
        self.line = line  # It is 0 unless the whole file fails at one line.
        self.faults = [one_line(fault) for fault in faults]
        super().__init__(*self.faults)

    def __str__(self) -> str:
        return "\n".join(self.faults)


class FileAccessError(FileError):
    """The system refused access to the file, whose contents may be valid."""


class NewerFormatError(FileError):
    """A later version of the program wrote the file, so it must be left as it is."""


def one_line(text: str) -> str:
    """Escape the characters in a message that could break the line or control the terminal."""
    kept = ISOLATE + END_ISOLATE  # These keep a Hebrew or Arabic name in its place.
    if language() != ENGLISH:
        kept += "\u00a0\u202f\u00ad"  # Translations hold no-break spaces and soft hyphens.
    return "".join(each if each.isprintable() or each in kept else ascii(each)[1:-1] for each in text)


def place_name(file: object, line: int = 0, *within: str) -> str:
    """Return a place such as 'k.toml, line 3, card "elk"'."""
    parts = (str(file), _("line {line}").format(line=line) if line else "", *within)
    return ", ".join(filter(None, parts))


def located(where: object, cause: str) -> str:
    """Return a message that begins with its file, or with a place in that file."""
    # The place is not isolated as a whole, so that `without_file` finds the file's name at its start.
    return str.format(_("{where}: {fault}"), where=where, fault=cause)


def without_file(text: str, file: object) -> str:
    """Return a message without the file's name that it begins with."""
    for name in (one_line(isolate(str(file))), one_line(str(file))):
        if text.startswith(name):
            return text.removeprefix(name).lstrip(":, \u00a0\u202f")
    return text


class Place(NamedTuple):
    """Another file that a message names. The editor calls it by its set's name."""

    file: str
    line: int = 0


def _filled(message: str, arguments: Mapping[str, object]) -> str:
    shown = {key: place_name(*each) if isinstance(each, Place) else each for key, each in arguments.items()}
    return message.format(**shown) if arguments else message


class Diagnostic(NamedTuple):
    """One fault or note, with its file and line."""

    file: str
    line: int
    text: str
    path: KeyPath = ()  # The editor uses this to show `cause` beside the right field.
    cause: str = ""
    code: FaultCode | None = None
    message: str = ""  # This is `cause` before `arguments` are put into it.
    arguments: Mapping[str, object] = MappingProxyType({})

    def reworded(self, file_names: Mapping[str, str], **changes: object) -> str:
        """Return the cause with other arguments, and with other names for the files that it mentions."""
        if not self.arguments:
            return self.cause
        named = {
            key: file_names.get(each.file, each)
            for key, each in self.arguments.items()
            if isinstance(each, Place)
        }
        return one_line(_filled(self.message, {**self.arguments, **named, **changes}))


def in_reading_order(diagnostics: list[Diagnostic]) -> list[str]:
    return [text for _file, _line, text in sorted({diagnostic[:3] for diagnostic in diagnostics})]


class Diagnostics:
    """Collects faults, which stop a file from loading, and notes, which do not."""

    def __init__(self) -> None:
        self.faults: list[Diagnostic] = []
        self.notes: list[Diagnostic] = []

    def add_fault(self, fault: Diagnostic) -> None:
        self.faults.append(fault)
        if len(self.faults) >= limits.FAULTS:
            last = ngettext(
                "stopped after {count} fault; mend it and try again",
                "stopped after {count} faults; mend these and try again",
                limits.FAULTS,
            ).format(count=limits.FAULTS)
            raise FileError(*in_reading_order(self.faults), located(fault.file, last))

    def raise_faults(self) -> None:
        if self.faults:
            raise FileError(*in_reading_order(self.faults))


class SourceFile:
    """A document being read. Its keys' lines are found only when there is something to report."""

    def __init__(
        self, name: str, diagnostics: Diagnostics, key_lines: Callable[[], dict[KeyPath, int]] = dict
    ) -> None:
        self.name = name
        self.diagnostics = diagnostics
        self._key_lines = key_lines

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        return self._key_lines()

    def line_of(self, path: KeyPath) -> int:
        """Return the key's line, or for a missing key the line of the table that lacks it."""
        while path and path not in self._lines:
            path = path[:-1]
        return self._lines.get(path, 0)


class SourceLocation(NamedTuple):
    """A place in a document: the keys that lead to it, and the card that it is part of."""

    source: SourceFile
    path: KeyPath = ()
    owner: str = ""
    owner_depth: int = 0

    def at(self, *keys: str | int) -> "SourceLocation":
        return SourceLocation(self.source, self.path + keys, self.owner, self.owner_depth)

    def called(self, owner: str) -> "SourceLocation":
        """Return this location with a name for messages, such as 'card "seal"'."""
        return SourceLocation(self.source, self.path, owner, len(self.path))

    def fault(self, message: str, /, code: FaultCode | None = None, **arguments: object) -> None:
        """Report a fault. The message is translated already, and any arguments are put into it here."""
        self.source.diagnostics.add_fault(self.diagnostic(message, code, arguments))

    def note(self, message: str, /, code: FaultCode | None = None, **arguments: object) -> None:
        self.source.diagnostics.notes.append(self.diagnostic(message, code, arguments))

    def diagnostic(self, message: str, code: FaultCode | None, arguments: Mapping[str, object]) -> Diagnostic:
        name, line, cause = self.source.name, self.source.line_of(self.path), _filled(message, arguments)
        whole = one_line(located(place_name(name, line, self.owner, self._keys()), cause))
        return Diagnostic(name, line, whole, self.path, one_line(cause), code, message, arguments)

    def _keys(self) -> str:
        """Return the path below the owner as text, such as "action 2, gain.food"."""
        text, joint = "", ""
        for key in self.path[self.owner_depth :]:
            text += f" {key + 1}" if isinstance(key, int) else joint + shorten(key)
            joint = ", " if isinstance(key, int) else "."
        return text
