"""Changes the settings on behalf of the window."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from paleo_desktop.files.base.diagnostics import FileError
from paleo_desktop.files.preferences import Preferences, TextSize
from paleo_desktop.files.settings import (
    BOX,
    GROUP_NAMES,
    LANGUAGE,
    LESSONS_DONE,
    MUTED,
    NOTES_SEEN,
    SKULL_WARNING,
    SOUND_SETTINGS,
    TEXT_SIZE,
    Setting,
    Settings,
)
from paleo_desktop.ui.app.language import apply_language
from paleo_desktop.ui.platform.system_language import system_language
from paleo_desktop.ui.widgets.frame import Frame
from paleo_desktop.words.i18n import _
from paleo_desktop.words.keys import MUTE_KEY

T = TypeVar("T")


class SettingsStore(QObject):
    """Stores the players' choices and progress, signals each change, and says once if saving fails."""

    chosen = Signal(Preferences)  # in the settings or a menu, so the tables have yet to hear of it
    changed = Signal()  # there, or at a table
    language_changed = Signal()  # Whatever holds words must be made again.
    _failed_on_writing_thread = Signal(str)

    def __init__(self, frame: Frame, settings: Settings) -> None:
        super().__init__(frame)
        self._frame, self._settings = frame, settings
        self._told = False
        self._failed_on_writing_thread.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        settings.on_late_failure = lambda fault: self._failed_on_writing_thread.emit(str(fault))
        frame.set_text_scale(settings[TEXT_SIZE].scale)

    def choose(self, setting: Setting[T], value: T) -> None:
        is_language = setting.key == LANGUAGE.key
        if is_language:
            apply_language(str(value) or system_language())
        with self._writing(interrupt=True):
            self._settings.change(setting, value)
        if is_language:
            self.language_changed.emit()
        self._frame.set_text_scale(self._settings[TEXT_SIZE].scale)
        if setting not in SOUND_SETTINGS:  # A table that hears of a choice drops what it is doing.
            self.chosen.emit(self._settings.preferences)
        self.changed.emit()

    def toggle_mute(self) -> None:
        self.choose(MUTED, not self._settings[MUTED])
        off = _("Sound is off. {key} turns it on again.").format(key=MUTE_KEY)
        self._frame.toast.say(off if self._settings[MUTED] else _("Sound is on."))

    def step_text_size(self, step: int) -> None:
        sizes = list(TextSize)
        if 0 <= (at := sizes.index(self._settings[TEXT_SIZE]) + step) < len(sizes):
            self.choose(TEXT_SIZE, sizes[at])

    def remember(self, at_a_table: Preferences) -> None:
        for setting, names in ((NOTES_SEEN, at_a_table.notes_seen), (LESSONS_DONE, at_a_table.lessons_done)):
            with self._writing(interrupt=False):
                self._settings.add(setting, names)
        if at_a_table.skull_warning != self._settings[SKULL_WARNING]:
            with self._writing(interrupt=False):
                self._settings.change(SKULL_WARNING, at_a_table.skull_warning)
        self.changed.emit()

    def remember_names(self, names: tuple[str, ...]) -> None:
        if names != self._settings[GROUP_NAMES]:
            with self._writing(interrupt=False):
                self._settings.change(GROUP_NAMES, names)

    def remember_box(self, box_id: str) -> None:
        if box_id != self._settings[BOX]:
            with self._writing(interrupt=False):
                self._settings.change(BOX, box_id)

    @contextmanager
    def _writing(self, *, interrupt: bool) -> Iterator[None]:
        try:
            yield
        except FileError as fault:
            self._tell(str(fault), interrupt=interrupt)

    def _tell(self, fault: str, *, interrupt: bool = False) -> None:
        if self._told:
            return
        self._told = True
        said = _("{fault}. Your choices and your progress hold until you quit.").format(fault=fault)
        if interrupt:
            self._frame.ask(_("The settings were not saved"), said)
        else:
            self._frame.toast.say(said)
