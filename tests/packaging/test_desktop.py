"""The game as a desktop starts it, and the self-test."""

import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel

from paleo_desktop import cli, load_box, self_test
from paleo_desktop.files.base.bundled import bundled
from paleo_desktop.ui.app import startup
from paleo_desktop.ui.app.main_window import MainWindow
from paleo_desktop.ui.art import svg
from paleo_desktop.ui.platform import system
from paleo_desktop.ui.platform.environment import restore_environment
from paleo_desktop.ui.screens.settings import SettingsScreen
from paleo_desktop.ui.sound import catalogue
from paleo_desktop.version import __version__
from paleo_desktop.words import i18n
from paleo_desktop.words.catalogue import LANGUAGES, load_catalogue
from paleo_desktop.words.glossary import explain
from shipping.product import PACKAGING

Role = QAction.MenuRole


@pytest.mark.skipif(os.name == "nt", reason="the Windows trial covers this")
def test_with_no_streams_an_error_goes_to_the_log(home):
    command = [sys.executable, PACKAGING / "launch.py", "check", "--石器"]
    assert subprocess.call(["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *command]) == 2
    assert "--石器" in (home.logs / "output.log").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux bundles set these")
@pytest.mark.parametrize("own", [None, "/opt/lib"])
def test_other_programs_get_the_library_path_that_the_user_had(monkeypatch, own):
    variables = {"LD_LIBRARY_PATH": "/bundle", "QT_PLUGIN_PATH": "/bundle"}
    monkeypatch.setattr(os, "environ", variables | ({"LD_LIBRARY_PATH_ORIG": own} if own else {}))
    restore_environment()
    assert os.environ.get("LD_LIBRARY_PATH") == own
    assert "/bundle" not in os.environ.values()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")
def test_from_source_a_missing_library_is_named_by_its_package(monkeypatch, capsys):
    monkeypatch.setattr(system, "_loads", lambda name: name != "libxcb-cursor.so.0")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    assert cli.main([]) == 1
    assert "apt-get install libxcb-cursor0" in capsys.readouterr().err


def test_a_mac_gets_about_settings_and_quit(qtbot):
    startup.application()
    window = MainWindow(load_box())
    qtbot.addWidget(window)
    window.show()
    items = {each.menuRole(): each for each in window.menus.findChildren(QAction)}
    items[Role.PreferencesRole].trigger()
    assert isinstance(window.showing, SettingsScreen)
    items[Role.AboutRole].trigger()
    assert any(__version__ in label.text() for label in window.showing.findChildren(QLabel))
    items[Role.QuitRole].trigger()
    assert not window.isVisible()


@pytest.fixture
def only(qapp, monkeypatch, tmp_path):
    def run(**checks):
        monkeypatch.setattr(self_test, "CHECKS", checks)
        status = cli.main(["self-test", "--report", str(tmp_path / "report.json")])
        return status, json.loads((tmp_path / "report.json").read_text())

    return run


def test_the_self_test_leaves_the_players_files_alone(only, home):
    status, report = only(**{name: self_test.CHECKS[name] for name in ("fonts", "teaching", "window")})
    assert (status, report["passed"]) == (0, True), report
    assert not home.data.exists()


def test_the_self_test_names_a_damaged_picture(only, monkeypatch, tmp_path):
    assets = Path(shutil.copytree(bundled("assets"), tmp_path / "assets"))
    (assets / "backs" / "aa.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    monkeypatch.setattr(svg, "bundled", lambda _folder: assets)
    monkeypatch.setattr(self_test, "svg_names", svg.svg_names.__wrapped__)
    status, report = only(pictures=self_test.CHECKS["pictures"])
    assert (status, report["checks"][0]["detail"]) == (1, "assets/backs/aa.svg draws nothing")


def test_the_self_test_counts_the_sounds_and_names_one_that_is_damaged(only, monkeypatch, tmp_path):
    folder = Path(shutil.copytree(bundled("assets") / "sounds", tmp_path / "sounds"))
    monkeypatch.setattr(catalogue, "bundled", lambda _folder: tmp_path)
    monkeypatch.setattr(self_test, "open_speaker", lambda: None)
    count, win = len(list(folder.iterdir())), folder / "win-1.wav"
    status, report = only(sounds=self_test.CHECKS["sounds"])
    assert (status, report["sounds"]) == (0, count)
    whole = win.read_bytes()
    for damaged in (whole[:5000], whole[:20], b"", b"not a sound at all", None):
        win.unlink() if damaged is None else win.write_bytes(damaged)
        status, report = only(sounds=self_test.CHECKS["sounds"])
        assert (status, report["sounds"]) == (1, count - 1)
        assert report["checks"][0]["detail"] == "assets/sounds/win-1.wav is missing or damaged"


def test_a_bundle_that_cannot_load_qtmultimedia_fails_its_self_test(only, monkeypatch):
    monkeypatch.setattr(self_test, "open_speaker", lambda: None)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    status, report = only(sounds=self_test.CHECKS["sounds"])
    assert status == 1 and "was not packed" in report["checks"][0]["detail"]


def test_the_self_test_prints_a_pdf_and_speaks_every_language(only):
    status, report = only(**{name: self_test.CHECKS[name] for name in ("printing", "languages")})
    assert (status, report["languages"]) == (0, list(LANGUAGES)), report


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        (None, "de.po cannot be read"),
        ("not a catalogue", "de.po cannot be read"),
        ("", "de.po does not translate"),
        (f'msgid "{explain("food")[1]}"\nmsgstr "Nahrung"', "de.po translates no card"),
    ],
)
def test_the_self_test_names_a_broken_catalogue(only, monkeypatch, tmp_path, entries, fault):
    if entries is not None:
        header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n != 1;"\n\n'
        (tmp_path / "de.po").write_text(header + entries, encoding="utf-8")
    monkeypatch.setattr("paleo_desktop.words.catalogue.FOLDER", tmp_path)
    uncached = cache(load_catalogue.__wrapped__)
    monkeypatch.setattr(self_test, "load_catalogue", uncached)
    monkeypatch.setattr(i18n, "load_catalogue", uncached)
    status, report = only(languages=self_test.CHECKS["languages"])
    assert (status, report["languages"]) == (1, ["en"])
    assert report["checks"][0]["detail"].startswith(fault)


def test_the_self_test_misses_qts_own_translations(only, monkeypatch, tmp_path):
    monkeypatch.setattr(self_test, "QLibraryInfo", Mock(path=lambda _kind: str(tmp_path)))
    status, report = only(languages=self_test.CHECKS["languages"])
    assert status == 1 and "qtbase_de.qm is missing" in report["checks"][0]["detail"]


def test_an_error_that_qt_swallows_fails_its_check_and_the_rest_still_run(only):
    def swallowed():
        sys.excepthook(ValueError, ValueError("in a paint event"), None)
        return "fine"

    status, report = only(first=swallowed, second=lambda: "fine")
    assert (status, [check["passed"] for check in report["checks"]]) == (1, [False, True])
    assert "in a paint event" in report["checks"][0]["detail"]
