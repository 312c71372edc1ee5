import pytest
from PySide6.QtCore import QObject, Signal

from paleo_desktop import load_box
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.sound import game_sound
from paleo_desktop.ui.sound.catalogue import LOOPS


class PaperSpeaker(QObject):
    """Writes down what it is asked to play. A sound lasts until it is faded out, or `sounding` is cleared."""

    device_changed = Signal()
    device_name = "paper"

    def __init__(self):
        super().__init__()
        self.played, self.sounding, self.loops, self.opened = [], [], {}, 0

    def playing(self):
        return [*self.sounding, *self.loops]

    def play(self, sound, gain):
        self.played.append((sound, gain))
        self.sounding.append(sound)

    def fade(self, sound, gain, ms):
        if gain and sound in LOOPS:
            self.loops[sound] = gain
        elif not gain:
            self.loops.pop(sound, None)
            self.sounding = [each for each in self.sounding if each is not sound]

    def close(self):
        self.sounding, self.loops = [], {}


@pytest.fixture
def speaker(qapp, monkeypatch):
    def open_speaker():
        paper.opened += 1
        return paper

    paper = PaperSpeaker()
    monkeypatch.setattr(game_sound, "open_speaker", open_speaker)
    monkeypatch.setattr(game_sound, "_is_on_a_screen", lambda: True)
    return paper


@pytest.fixture
def window(qtbot, speaker, home):
    home.config.mkdir(parents=True)
    home.settings.write_text('{"speed": "off", "guidance": "legal_moves", "skull_warning": false}')
    window = MainWindow(load_box(), home)
    qtbot.addWidget(window)
    window.resize(1280, 660)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    return window
