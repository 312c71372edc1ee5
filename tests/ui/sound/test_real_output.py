"""The real QtMultimedia, each time in a process of its own, with a sound server of our own or with none."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.listening.server import sound_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it would play aloud")
_A_MOVE = """
import sys
from paleo_desktop.ui.app.startup import application
application()
from PySide6.QtTest import QTest
from paleo_desktop import Game, load_box
from paleo_desktop.self_test import CHECKS
from paleo_desktop.session.session import Session
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.sound import game_sound
from tests.support.mouse import Hands
game_sound._is_on_a_screen = lambda: True
window = MainWindow()
window.show()
QTest.qWait(150)
assert not sys.modules.get("PySide6.QtMultimedia"), "it was imported at the start"
window.play(Session(Game.new(load_box(), ["A", "B"], 1, 1)))
hands = Hands(window.table)
hands.make(hands.game.legal_moves()[0], dragging=True)
QTest.qWait(150)
assert not window.pages.app.sound._may_open, "no speaker was asked for"
print(CHECKS["sounds"]())
window.close()
"""
_TAKES = """
from paleo_desktop.ui.app.startup import application
application()
from PySide6.QtTest import QTest
from paleo_desktop.ui.sound.catalogue import Sound
from paleo_desktop.ui.sound.output import open_speaker
speaker, order = open_speaker(), []
assert speaker.unplayable() == []
assert "ffmpeg" not in open("/proc/self/maps").read()
for _ in range(40):
    speaker.play(Sound.WOOD, 0.5)
    (take,) = (take for take in speaker._takes[Sound.WOOD] if take.isPlaying())
    order.append(take.source().fileName())
    take.stop()
assert len(set(order)) == 4 and all(one != other for one, other in zip(order, order[1:])), order
speaker.fade(Sound.FIRE, 0.5, 1)
QTest.qWait(60)
print(*speaker.playing())
speaker.fade(Sound.FIRE, 0, 1)
for _ in range(500):
    QTest.qWait(10 * bool(speaker.playing()))
print(speaker.playing())
"""

# Without the speaker's care, Qt destroys one of the first few dozen on the wrong thread, and never recovers.
_MANY_ENDINGS = """
import os, wave
from pathlib import Path
from PySide6.QtCore import QTimer, qInstallMessageHandler
from paleo_desktop.ui.sound import speaker as module
tiny = Path(os.environ["PULSE_SERVER"].removeprefix("unix:")).with_name("tiny.wav")
with wave.open(str(tiny), "wb") as file:
    file.setparams((1, 2, 32000, 0, "NONE", ""))
    file.writeframes(bytes(400))
module.takes_of, ended = lambda sound: [tiny], []
qInstallMessageHandler(lambda kind, where, text: (os.write(2, text.encode()), os._exit(1)))
speaker = module.Speaker()
speaker.fade(Sound.WIND, 0.5, 1)
def play():
    if speaker.playing() == [Sound.WIND]:
        ended.append(speaker.play(Sound.WOOD, 0.5))
    if len(ended) == 120:
        application().exit()
timer = QTimer(interval=3, timeout=play)
timer.start()
application().exec()
speaker.close()
"""


def run(code):
    root = Path(__file__).parents[3]
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=root, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.fixture(autouse=True)
def no_real_device(monkeypatch, tmp_path):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'absent'}")
    monkeypatch.setenv("QT_AUDIO_BACKEND", "pulseaudio")


def test_with_no_device_the_game_is_silent_and_unharmed():
    assert "no device" in run(_A_MOVE)


@pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs pulseaudio")
def test_every_file_loads_and_takes_vary_and_sounds_end_safely(tmp_path):
    with sound_server(tmp_path / "s"):
        assert run(_TAKES + _MANY_ENDINGS).splitlines() == ["fire", "[]"]
