"""Joins the effects and the ambience to the window, its settings and one speaker."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from paleo_desktop.files.settings import AMBIENCE_VOLUME, EFFECTS_VOLUME, MUTED, Settings
from paleo_desktop.model.events import Event
from paleo_desktop.ui.sound.ambience import Ambience
from paleo_desktop.ui.sound.catalogue import Sound
from paleo_desktop.ui.sound.cues import sounds_of
from paleo_desktop.ui.sound.effects import Effects
from paleo_desktop.ui.sound.output import open_speaker
from paleo_desktop.ui.table.widget import TableWidget
from paleo_desktop.ui.widgets.frame import Frame

if TYPE_CHECKING:
    from paleo_desktop.ui.sound.speaker import Speaker

_AFTER_FIRST_FRAME_MS = 100


def gain_of(percent: int) -> float:
    """Return the square, since the ear takes a quarter of the amplitude for about half as loud."""
    return (percent / 100) ** 2


def _is_on_a_screen() -> bool:
    """Return False for a window that nobody sees, as in a screenshot or a test, which nobody should hear."""
    return QGuiApplication.platformName() != "offscreen"


class GameSound(QObject):
    """Loads nothing until a table or the settings are shown, and nothing at all while muted."""

    missing_changed = Signal(bool)

    def __init__(self, frame: Frame, settings: Settings) -> None:
        super().__init__(frame)
        self.speaker: Speaker | None = None
        self.is_missing = False  # A device was looked for, and there is none.
        self._frame, self._settings = frame, settings
        self._may_open = _is_on_a_screen()
        self._effects, self._ambience = Effects(self, self._opened), Ambience(frame, self._opened)
        self._volumes = (settings[EFFECTS_VOLUME], settings[AMBIENCE_VOLUME])
        self._preparing = QTimer(self, singleShot=True, interval=_AFTER_FIRST_FRAME_MS)
        self._preparing.timeout.connect(self._opened)
        frame.showing_changed.connect(self._prepare_for_table)
        self.follow_settings()

    def hear(self, event: Event) -> None:
        self._effects.add(sounds_of(event))
        self._ambience.hear(event)

    def follow_settings(self) -> None:
        """Take up the volumes, and play a sample of one that has changed."""
        before = self._volumes
        effects, ambience = self._volumes = (self._settings[EFFECTS_VOLUME], self._settings[AMBIENCE_VOLUME])
        is_on, was_heard = not self._settings[MUTED], self._effects.gain
        self._effects.gain = gain_of(effects) * is_on
        if was_heard and not self._effects.gain and self.speaker:
            self._effects.hush()
        if effects != before[0]:
            self._effects.add([Sound.WOOD])
        self._ambience.set_gain(gain_of(ambience) * is_on, sample=ambience != before[1])
        self._prepare_for_table()

    def close(self) -> None:
        speaker, self.speaker, self._may_open = self.speaker, None, False
        if speaker:
            speaker.close()

    def prepare(self) -> None:
        """Look for the device, once the page has been painted."""
        if self._may_open:
            self._preparing.start()

    def _prepare_for_table(self) -> None:
        if isinstance(self._frame.page, TableWidget):
            self.prepare()

    def _note_device(self) -> None:
        self.is_missing = not (self.speaker and self.speaker.device_name)
        self.missing_changed.emit(self.is_missing)

    def _opened(self) -> "Speaker | None":
        if self._may_open and any(self._volumes) and not self._settings[MUTED]:
            self._may_open, self.speaker = False, open_speaker()
            if self.speaker:
                self.speaker.device_changed.connect(self._ambience.restart)
                self.speaker.device_changed.connect(self._note_device)
            self._note_device()
        return self.speaker
