"""What the player has chosen, in a small JSON file that never stands in the way of a start."""

import json
import os
from typing import Any

from paleo_desktop.files import limits
from paleo_desktop.files.disk import make_folder, read_text, write_whole
from paleo_desktop.files.faults import FileError, OutOfReach, TooNew
from paleo_desktop.files.home import Home
from paleo_desktop.files.names import fold
from paleo_desktop.files.table import as_flag, whole_number
from paleo_desktop.words.language import _

SETTINGS_FORMAT = 1
_SWITCHES = {"motion": True}


class Settings:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._switches = dict(_SWITCHES)
        self.notice = ""  # for the player, if the file could not be used
        try:
            self._switches |= _switches_in(self._read_or_set_aside())
        except FileError as fault:
            self.notice = _("{fault}. The usual settings are in use.").format(fault=fault)

    @property
    def motion(self) -> bool:
        return self._switches["motion"]

    def change(self, key: str, on: bool) -> None:
        """It holds for this run even if a `FileError` says that it could not be written."""
        self._switches[key] = on
        # Read afresh, to keep what another copy of the program, or a later version, has put there.
        others = {name: value for name, value in self._read_or_set_aside().items() if fold(name) != key}
        text = json.dumps({"format": SETTINGS_FORMAT, **others, key: on}, indent=2)
        make_folder(self._home.config)
        write_whole(self._home.settings, f"{text}\n".encode("ascii"))

    def _read_or_set_aside(self) -> dict[str, Any]:
        if not os.path.lexists(self._home.settings):
            return {}
        try:
            return self._read()
        except (OutOfReach, TooNew):
            raise
        except FileError as fault:
            said = _("{fault}. It was moved to {path}, and the usual settings are in use.")
            self.notice = said.format(fault=fault, path=self._home.set_aside(self._home.settings))
            return {}

    def _read(self) -> dict[str, Any]:
        path = self._home.settings
        text = read_text(path, limits.SETTINGS_BYTES)
        try:
            content = json.loads(text)
        except (ValueError, RecursionError):
            content = None
        if not isinstance(content, dict) or _is_too_deep(content, limits.NESTING):
            raise FileError(_("{path}: the settings are damaged").format(path=path))
        if (whole_number(content.get("format")) or 0) > SETTINGS_FORMAT:
            raise TooNew(_("{path}: a newer Paleo Desktop wrote these settings").format(path=path))
        for key, value in content.items():
            if fold(key) in _SWITCHES and as_flag(value) is None:
                raise FileError(_("{path}: {key} is neither true nor false").format(path=path, key=fold(key)))
        return content


def _switches_in(content: dict[str, Any]) -> dict[str, bool]:
    return {fold(key): bool(as_flag(value)) for key, value in content.items() if fold(key) in _SWITCHES}


def _is_too_deep(value: object, room: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return room == 0 or any(_is_too_deep(part, room - 1) for part in parts)
