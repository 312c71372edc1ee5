import errno
import json

import pytest

from paleo_desktop.files.faults import FileError
from paleo_desktop.files.settings import MOTION, SETTINGS_FORMAT, Settings
from tests.files.playing import SAMPLES


def holding(home, data):
    home.config.mkdir(parents=True, exist_ok=True)
    home.settings.write_bytes(data)
    return Settings(home)


def test_a_change_is_remembered_and_nothing_is_written_until_then(home):
    settings = Settings(home)
    assert (settings[MOTION], settings.notice, home.config.exists()) == (True, "", False)
    settings.change(MOTION, False)
    assert not Settings(home)[MOTION]


@pytest.mark.parametrize("version", range(1, SETTINGS_FORMAT + 1))
def test_real_settings_of_each_format(home, version):
    assert not holding(home, (SAMPLES / f"settings-{version}.json").read_bytes())[MOTION]


def test_unknown_keys_are_kept_even_those_written_since_the_start(home):
    settings = Settings(home)
    assert not holding(home, '{"Motion": "no", "sound": {"volume": 3}}'.encode("utf-16"))[MOTION]
    settings.change(MOTION, True)
    assert json.loads(home.settings.read_bytes()) == {"format": 1, "sound": {"volume": 3}, "motion": True}


@pytest.mark.parametrize(
    "data",
    [b"", b'{"motion": fa', b"[]", b'{"motion": "blue"}', b"\0" * 9, b'{"a":%b}' % (b"[" * 50 + b"]" * 50)],
)
def test_broken_settings_are_set_aside(home, data):
    settings = holding(home, data)
    (kept,) = home.aside.iterdir()
    assert (settings[MOTION], kept.read_bytes()) == (True, data)
    assert str(home.settings) in settings.notice
    assert str(kept) in settings.notice
    assert Settings(home).notice == ""


def test_newer_settings_are_left_alone(home):
    settings = holding(home, newer := b'{"format": 2, "motion": "gentle"}')
    with pytest.raises(FileError, match="newer"):
        settings.change(MOTION, False)
    assert (settings[MOTION], home.settings.read_bytes()) == (False, newer)


def test_broken_settings_in_a_read_only_folder_do_not_block_the_start(home, disk):
    holding(home, b"{}")
    home.settings.write_bytes(b"?")
    disk.fault = errno.EROFS
    assert Settings(home)[MOTION]
    assert home.settings.read_bytes() == b"?"
