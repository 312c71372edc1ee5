"""Keeps the player's settings in a JSON file. A bad file never stops the program from starting."""

import json
import os
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar, cast

from attrs import frozen

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import FileAccessError, FileError, NewerFormatError
from paleo_desktop.files.base.disk import atomic_write, decode_text, make_folder, read_bytes
from paleo_desktop.files.base.held_files import BackgroundWriter
from paleo_desktop.files.base.names import fold, shorten
from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.preferences import Guidance, Preferences, Speed, TextSize
from paleo_desktop.files.toml.fields import as_flag, whole_number
from paleo_desktop.words.catalogue import LANGUAGES
from paleo_desktop.words.i18n import _, in_language, language

SETTINGS_FORMAT = 1
_MOST_PIXELS = 1_000_000
T = TypeVar("T")
EnumT = TypeVar("EnumT", bound=StrEnum)
_Content = dict[str, Any]
_Edit = Callable[[_Content], _Content]


@frozen
class Setting(Generic[T]):
    """One setting's key, its default, and the function that reads it."""

    key: str
    default: T
    read: Callable[[object], T | None]  # This converts a JSON value, or gives None if it is not valid.
    # This gives the sound part of a value that is not valid, or None if there is none.
    salvage: Callable[[object], object] = lambda value: None


class Placement(NamedTuple):
    """The window's normal position and size, and whether it is maximised or on the full screen."""

    x: int
    y: int
    width: int
    height: int
    maximised: bool = False
    full_screen: bool = False


def _one_of(words: type[EnumT]) -> Callable[[object], EnumT | None]:
    return lambda value: next(
        (word for word in words if isinstance(value, str) and word == fold(value)), None
    )


def _language(value: object) -> str | None:
    return next((code for code in ("", *LANGUAGES) if isinstance(value, str) and code == fold(value)), None)


def _percent(value: object) -> int | None:
    number = whole_number(value)
    return number if number is not None and 0 <= number <= 100 else None


def _names(value: object) -> frozenset[str] | None:
    is_names = isinstance(value, list) and all(isinstance(name, str) for name in value)
    return frozenset(cast(list[str], value)) if is_names else None


def _names_in_order(value: object) -> tuple[str, ...] | None:
    return None if _names(value) is None else tuple(cast(list[str], value))


def _sound_names(value: object) -> list[str] | None:
    return [name for name in value if isinstance(name, str)] if isinstance(value, list) else None


def _sound_names_in_place(value: object) -> list[str] | None:
    return [name if isinstance(name, str) else "" for name in value] if isinstance(value, list) else None


def _placement(value: object) -> Placement | None:
    if not isinstance(value, list) or [type(part) for part in value] != [int] * 4 + [bool] * 2:
        return None
    return Placement(*value) if all(abs(part) < _MOST_PIXELS for part in value) else None


_DEFAULTS = Preferences()
GUIDANCE = Setting("guidance", _DEFAULTS.guidance, _one_of(Guidance))
SPEED = Setting("speed", _DEFAULTS.speed, _one_of(Speed))
TEXT_SIZE = Setting("text_size", _DEFAULTS.text_size, _one_of(TextSize))
SKULL_WARNING = Setting("skull_warning", _DEFAULTS.skull_warning, as_flag)
TEAMMATES_WAIT = Setting("teammates_wait", _DEFAULTS.teammates_wait, as_flag)
NOTES_SEEN = Setting("notes_seen", _DEFAULTS.notes_seen, _names, _sound_names)
LESSONS_DONE = Setting("lessons_done", _DEFAULTS.lessons_done, _names, _sound_names)
GUIDE_DECLINED = Setting("guide_declined", False, as_flag)
JOURNAL = Setting("journal", True, as_flag)
GROUP_NAMES: Setting[tuple[str, ...]] = Setting("group_names", (), _names_in_order, _sound_names_in_place)
BOX = Setting("box", "", lambda value: value if isinstance(value, str) else None)
WINDOW: Setting[Placement | None] = Setting("window", None, _placement)
EFFECTS_VOLUME = Setting("effects_volume", 70, _percent)
AMBIENCE_VOLUME = Setting("ambience_volume", 50, _percent)
MUTED = Setting("muted", False, as_flag)
LANGUAGE = Setting("language", "", _language)  # It is empty for the system's.
SOUND_SETTINGS: tuple[Setting[Any], ...] = (EFFECTS_VOLUME, AMBIENCE_VOLUME, MUTED)
_PREFERENCES: tuple[Setting[Any], ...] = (
    GUIDANCE,
    SPEED,
    TEXT_SIZE,
    SKULL_WARNING,
    TEAMMATES_WAIT,
    NOTES_SEEN,
    LESSONS_DONE,
)
# A new setting needs no new format: a version that does not know a key keeps it.
_KNOWN: dict[str, Setting[Any]] = {
    each.key: each
    for each in (*_PREFERENCES, *SOUND_SETTINGS, GUIDE_DECLINED, JOURNAL, GROUP_NAMES, BOX, WINDOW, LANGUAGE)
}


class Settings:
    """Reads the settings file once, and writes each change to it at once."""

    def __init__(self, dirs: UserDirs) -> None:
        self._dirs = dirs
        self._chosen: dict[str, object] = {}
        self.notice = ""  # This tells the player why the file, or a value in it, could not be used.
        # The writing thread calls this if it had to wait for a held file, and then failed.
        self.on_late_failure: Callable[[FileError], object] = lambda fault: None
        self._writer = BackgroundWriter("settings")
        self._unsaved: list[_Edit] = []  # Only the writing thread uses this.
        try:
            for name, value in self._read_or_set_aside().items():
                if setting := _KNOWN.get(fold(name)):
                    self._chosen[setting.key] = setting.read(value)
        except FileError as fault:
            self.notice = _("{fault}. The usual settings are in use.").format(fault=fault)

    def __getitem__(self, setting: Setting[T]) -> T:
        return cast(T, self._chosen.get(setting.key, setting.default))

    @property
    def preferences(self) -> Preferences:
        return Preferences(**{setting.key: self[setting] for setting in _PREFERENCES})

    def change(self, setting: Setting[T], value: T) -> None:
        """Set and store a value. It applies to this run even if storing it raises a `FileError`."""
        self._chosen[setting.key] = value
        self._store(partial(_with_value, setting.key, value))

    def add(self, setting: Setting[frozenset[str]], names: frozenset[str]) -> None:
        """Add names to a set, keeping any that another copy of the program has added meanwhile."""
        if not (new := names - self[setting]):
            return
        self._chosen[setting.key] = self[setting] | new
        stored: set[str] = set()

        def with_new_names(content: _Content) -> _Content:
            stored.update(new, *(value for name, value in content.items() if fold(name) == setting.key))
            return _with_value(setting.key, stored, content)

        if self._store(with_new_names):
            self._chosen[setting.key] = self[setting] | stored

    def _store(self, edit: _Edit) -> bool:
        """Make the edit, and return False if it is still waiting for a held file."""
        writing = self._writer.submit(partial(self._write_edits, edit))
        if self._writer.wait_unless_held():
            writing.result()
            return True
        writing.add_done_callback(self._report_late_failure)
        return False

    def _report_late_failure(self, writing: Future[None]) -> None:
        if isinstance(fault := writing.exception(), FileError):
            self.on_late_failure(fault)

    def _write_edits(self, edit: _Edit) -> None:
        """Write this edit, after any earlier ones that could not be written."""
        self._unsaved.append(edit)
        # Read afresh, to keep what another copy of the program, or a later version, has put there.
        content = self._read_or_set_aside() or dict(self._chosen)  # A file that has gone is made whole again.
        for each in self._unsaved:
            content = each(content)
        self._write(content)
        self._unsaved.clear()

    def _write(self, content: _Content) -> None:
        text = json.dumps({"format": SETTINGS_FORMAT, **content}, indent=2, default=sorted)
        make_folder(self._dirs.config)
        atomic_write(self._dirs.settings, f"{text}\n".encode("ascii"))

    def _read_or_set_aside(self) -> _Content:
        path = self._dirs.settings
        if not os.path.lexists(path):
            return {}
        try:
            data = read_bytes(path, limits.SETTINGS_BYTES)
            content = _parse(decode_text(data, path), path)
        except (FileAccessError, NewerFormatError):
            raise
        except FileError as fault:
            message = _("{fault}. It was moved to {path}, and the usual settings are in use.")
            self.notice = message.format(fault=fault, path=self._dirs.set_aside(path))
            return {}
        # The notice will be shown in the language that this very file chooses.
        with in_language(_language(content.get(LANGUAGE.key)) or language()):
            return self._mended(content, data)

    def _mended(self, content: _Content, data: bytes) -> _Content:
        path = self._dirs.settings
        sound, faults = _without_bad_values(content, path)
        if faults:
            self.notice = _("{fault}. All the other settings are in use.").format(fault=FileError(*faults))
            with suppress(FileError):  # The sound values serve even if the file cannot be mended.
                kept = self._dirs.copy_aside(path, data)
                self._write(sound)
                self.notice += " " + _("The file as it was is kept as {path}").format(path=kept)
        return sound


def _with_value(key: str, value: object, content: _Content) -> _Content:
    return {name: other for name, other in content.items() if fold(name) != key} | {key: value}


def _parse(text: str, path: Path) -> _Content:
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        message = _("{path}: the settings are not valid JSON at line {line}, column {column}")
        raise FileError(message.format(path=path, line=error.lineno, column=error.colno)) from None
    except (ValueError, RecursionError):
        content = None
    if not isinstance(content, dict):
        raise FileError(_("{path}: the settings are damaged").format(path=path))
    if (whole_number(content.get("format")) or 0) > SETTINGS_FORMAT:
        raise NewerFormatError(_("{path}: a newer Paleo Desktop wrote these settings").format(path=path))
    return content


def _without_bad_values(content: _Content, path: Path) -> tuple[_Content, list[str]]:
    """Return what can be used of the settings, and a fault for each value that cannot."""
    sound, faults = {}, []
    for name, value in content.items():
        if _is_too_deep(value, limits.NESTING - 1):
            faults.append(_("{path}: {key} is nested too deeply").format(path=path, key=shorten(name)))
        elif (setting := _KNOWN.get(fold(name))) and setting.read(value) is None:
            message = _("{path}: {key} cannot be {value}")
            faults.append(message.format(path=path, key=setting.key, value=shorten(json.dumps(value))))
            if rest := setting.salvage(value):
                sound[name] = rest
        else:
            sound[name] = value
    return sound, faults


def _is_too_deep(value: object, remaining: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return remaining == 0 or any(_is_too_deep(part, remaining - 1) for part in parts)
