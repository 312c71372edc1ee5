"""What goes in every bundle, and the checks that every build makes."""

import re
import struct
import sys
import tomllib
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from paleo_desktop.words import catalogue
from shipping import icons, licences, release, steps, trim, windows
from shipping.product import PACKAGING, ROOT, VERSION


def test_the_icns_holds_each_size_that_its_codes_promise(qapp):
    data, sides = icons.icns(), {}
    assert struct.unpack(">4sI", data[:8]) == (b"icns", len(data))
    at = 8
    while at < len(data):
        kind, length = struct.unpack(">4sI", data[at : at + 8])
        image = QImage.fromData(data[at + 8 : at + length])
        assert image.pixelColor(image.rect().center()).alpha() == 255
        sides[kind], at = image.width(), at + length
    assert sides.items() >= {b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024, b"ic11": 32}.items()


def test_qt_can_read_the_ico(qapp):
    from PySide6.QtCore import QBuffer
    from PySide6.QtGui import QImageReader

    file = QBuffer()
    file.setData(icons.ico())
    reader = QImageReader(file, b"ico")
    sides = {reader.read().width() for number in range(reader.imageCount()) if reader.jumpToImage(number)}
    assert sides >= {16, 32, 48, 256}


@pytest.mark.parametrize(
    ("path", "wanted"),
    [
        (r"C:\Qt\plugins\platforms\qwindows.dll", True),
        ("/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("/Qt/plugins/platforms/libqxcb.so", True),
        ("/Qt/plugins/platforms/libqoffscreen.so", True),
        (r"C:\Qt\plugins\imageformats\qjpeg.dll", True),
        ("/Qt/plugins/imageformats/libqjpeg.so", True),
        ("/Qt/plugins/imageformats/libqwebp.so", True),
        ("/Qt/plugins/imageformats/libqtiff.so", False),
        ("/Qt/plugins/imageformats/libqpdf.so", False),
        ("/Qt/plugins/multimedia/libffmpegmediaplugin.so", False),
        ("/Qt/plugins/tls/libqopensslbackend.so", False),
        ("/Qt/plugins/platforms/libqvnc.so", False),
        ("/Qt/plugins/platformthemes/libqgtk3.so", False),
    ],
)
def test_only_the_plugins_in_use_are_kept(path, wanted):
    assert trim.wants_plugin(path) == wanted


def test_the_game_imports_nothing_that_is_trimmed():
    names = "|".join(map(re.escape, [*trim.MODULES, "PySide6.QtNetwork"]))
    for file in (ROOT / "paleo_desktop").rglob("*.py"):
        assert not re.search(rf"^\s*(from|import) ({names})\b", file.read_text(encoding="utf-8"), re.M), file


def test_the_package_has_no_data_that_the_spec_would_leave_behind():
    files = set((ROOT / "paleo_desktop").rglob("*.*")) - set(catalogue.FOLDER.glob("*.po"))
    kinds = {file.suffix for file in files if file.name != ".DS_Store"}
    assert kinds <= {".py", ".pyc", ".typed"}


def test_each_bundled_package_brings_its_licence(tmp_path):
    modules = ["attrs.converters", "font_source_sans_pro", "json", "openpyxl.cell", "et_xmlfile", "tomlkit"]
    modules += ["lz4.block", "polib", "PySide6.QtMultimedia"]
    folder = licences.gather(tmp_path / "licences", modules, [])
    texts = {file.name: file.read_text(encoding="utf-8") for file in folder.iterdir()}
    assert "Permission is hereby granted" in texts["attrs.txt"]
    assert "Permission is hereby granted" in texts["tomlkit.txt"]
    assert "Permission is hereby granted" in texts["openpyxl.txt"]
    assert "Permission is hereby granted" in texts["polib.txt"]
    assert "Redistribution and use" in texts["lz4.txt"] and "Yann Collet" in texts["LZ4-library.txt"]
    assert "OPEN FONT LICENSE" in texts["font-source-sans-pro.txt"]
    assert "LESSER GENERAL PUBLIC LICENSE" in texts["LGPL-3.0.txt"]
    assert set(re.findall(r"[\w.-]+\.txt", texts["README.txt"])) == set(texts) - {"README.txt"}


@pytest.mark.skipif(not Path("/usr/share/doc/libglib2.0-0").exists(), reason="needs Debian 12")
def test_a_system_library_brings_the_licence_that_its_notice_cites(tmp_path):
    library = next(Path("/usr/lib").glob("*/libglib-2.0.so.0"))
    folder = licences.gather(tmp_path / "licences", [], [library])
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in (folder / "libglib2.0-0.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("report", "fault"), [(None, "wrote no report"), ({"passed": True, "version": "0.0.0"}, "version 0.0.0")]
)
def test_exit_code_0_is_not_enough_to_pass_a_self_test(recorder, report, fault):
    recorder.report = report
    with pytest.raises(steps.Failed, match=fault):
        steps.self_test("paleo", window=False)


def test_a_missing_program_is_named(tmp_path):
    with pytest.raises(steps.Failed, match="absent could not be run"):
        steps.run(tmp_path / "absent")


def test_a_tag_has_to_match_the_version():
    release.check_tag(f"v{VERSION}")
    with pytest.raises(steps.Failed, match=re.escape(VERSION)):
        release.check_tag("v0.0.0")


def test_every_package_is_pinned_and_no_pin_is_left_over():
    project, lock = (
        tomllib.loads((ROOT / name).read_text("utf-8")) for name in ("pyproject.toml", "uv.lock")
    )
    pins = {pin.split(";")[0] for pin in project["tool"]["uv"]["constraint-dependencies"]}
    packages = (each for each in lock["package"] if "registry" in each["source"])
    assert pins == {f"{each['name']}=={each['version']}" for each in packages}


@pytest.mark.parametrize(
    ("version", "numbers"), [("1.2.3", (1, 2, 3, 0)), ("2.0rc1", (2, 0, 0, 0)), ("1.1.dev4", (1, 1, 0, 0))]
)
def test_windows_gets_four_numbers(version, numbers):
    assert windows.four_numbers(version) == numbers


def test_the_installer_script_uses_all_that_it_is_told(tmp_path):
    script = (PACKAGING / "windows" / "installer.nsi").read_text(encoding="utf-8")
    used = set(re.findall(r"\$\{([A-Z_]+)\}", script)) - set(re.findall(r"!define (\w+)", script))
    used -= set(" ".join(re.findall(r"^!macro \w+ (.+)", script, re.MULTILINE)).split())
    assert used - {"NSISDIR"} == set(windows.definitions(tmp_path))


def test_an_installer_over_the_limit_fails_the_build(recorder, monkeypatch, tmp_path):
    monkeypatch.setattr(windows, "DIST", tmp_path / "dist")
    monkeypatch.setattr(windows, "_makensis", lambda: sys.executable)
    windows.DIST.mkdir()
    with windows.installer().open("wb") as file:
        file.truncate(45_000_001)
    with pytest.raises(steps.Failed, match="limit"):
        windows.pack(tmp_path)
