"""The Mac build, with the commands that it would run recorded instead."""

import os
import plistlib
import runpy
import subprocess
import sys
import tomllib
from pathlib import Path
from unittest.mock import MagicMock

import pytest

from paleo_desktop.words.catalogue import LANGUAGES
from shipping import macos
from shipping.product import PACKAGING, ROOT, VERSION
from shipping.steps import Failed

ACCEPTED = (0, '{"id": "7", "status": "Accepted"}')
SUBMIT = "xcrun notarytool submit"


@pytest.fixture
def mac(recorder, monkeypatch):
    for name in (macos.ARCH, macos.IDENTITY, macos.NOTARY_PROFILE, macos.NOTARY_KEYCHAIN):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(macos.sysconfig, "get_platform", lambda: "macosx-10.9-universal2")
    monkeypatch.setattr(macos.time, "sleep", lambda _seconds: None)
    return recorder


@pytest.fixture
def credentials(monkeypatch):
    monkeypatch.setenv(macos.IDENTITY, "Developer ID Application: Zoë")
    monkeypatch.setenv(macos.NOTARY_PROFILE, "profile")


def outline(recorder):
    def name(words):
        if "PyInstaller" in words or "self-test" in words:
            return "freeze" if "PyInstaller" in words else "self-test"
        return " ".join(words[1:3] if words[0] == "xcrun" else words[: 1 if "/" in words[1] else 2])

    return [name([word.replace("\\", "/") for word in words]) for words in recorder.commands]


def test_without_credentials_the_image_is_made_mounted_and_self_tested(mac):
    macos.build()
    assert outline(mac) == [
        *("freeze", "codesign --verify", "ditto", "ln -s", "hdiutil create"),
        *("hdiutil attach", "codesign --verify", "self-test", "hdiutil detach"),
    ]
    assert mac.variables[0][macos.ARCH] == "universal2"
    create, attach, _verify, self_test, detach = mac.commands[-5:]
    assert Path(create[-1]).name == f"paleo-desktop-{VERSION}-macos-universal.dmg"
    assert attach[-1] == create[-1]
    volume = attach[attach.index("-mountpoint") + 1]
    assert Path(self_test[0]) == Path(volume, "Paleo Desktop.app/Contents/MacOS/paleo")
    assert detach[-1] == volume


def test_with_credentials_the_app_is_stapled_before_it_goes_in_the_image(mac, credentials):
    mac.answers[SUBMIT] = [ACCEPTED, ACCEPTED]
    macos.build()
    assert outline(mac) == [
        *("freeze", "codesign --verify", "ditto -c", "notarytool submit", "stapler staple"),
        *("ditto", "ln -s", "hdiutil create", "codesign --sign", "notarytool submit", "stapler staple"),
        *("hdiutil attach", "codesign --verify", "spctl --assess", "self-test", "hdiutil detach"),
    ]
    stapled = [Path(words[-1]).suffix for words in mac.commands if "staple" in words]
    assert stapled == [".app", ".dmg"]


def test_a_refusal_by_apple_stops_the_build_and_shows_the_log(mac, credentials):
    mac.answers[SUBMIT] = [(0, '{"id": "7", "status": "Invalid"}')]
    mac.answers["xcrun notarytool log 7"] = [(0, "The binary is not signed.")]
    with pytest.raises(Failed, match="The binary is not signed"):
        macos.build()
    assert "stapler staple" not in outline(mac)


def test_notarising_needs_an_identity(mac, monkeypatch):
    monkeypatch.setenv(macos.NOTARY_PROFILE, "profile")
    with pytest.raises(Failed, match=macos.IDENTITY):
        macos.build()
    assert not mac.commands


def test_a_python_for_one_processor_builds_only_when_asked_to(mac, monkeypatch):
    monkeypatch.setattr(macos.sysconfig, "get_platform", lambda: "macosx-15.0-arm64")
    with pytest.raises(Failed, match=r"python\.org"):
        macos.build()
    monkeypatch.setenv(macos.ARCH, "arm64")
    macos.build()
    assert any(words[-1].endswith("macos-arm64.dmg") for words in mac.commands)


def test_a_busy_disk_image_is_tried_again(mac):
    mac.answers["hdiutil create"] = [(1, "Resource busy")] * 2
    macos.build()
    assert outline(mac).count("hdiutil create") == 3


def test_a_failed_self_test_names_the_fault_and_unmounts(mac):
    mac.report |= {"passed": False, "checks": [{"name": "fonts", "passed": False, "detail": "none"}]}
    with pytest.raises(Failed, match="fonts: none"):
        macos.build()
    assert outline(mac)[-1] == "hdiutil detach"


def test_the_plist_claims_saves_sets_and_retina():
    plist = plistlib.loads(plistlib.dumps(macos.info_plist()))
    documents, kinds = plist["CFBundleDocumentTypes"], plist["UTExportedTypeDeclarations"]
    assert [each["LSItemContentTypes"] for each in documents] == [
        [each["UTTypeIdentifier"]] for each in kinds
    ]
    suffixes = [each["UTTypeTagSpecification"]["public.filename-extension"] for each in kinds]
    assert suffixes == [["paleo"], ["paleoset"]]
    assert plist["NSHighResolutionCapable"] is True
    assert plist["CFBundleLocalizations"] == list(LANGUAGES)
    assert len(plist["CFBundleName"]) <= 15


def test_the_locked_qt_is_for_both_processors_and_the_oldest_macos():
    lock = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
    (qt,) = (package for package in lock["package"] if package["name"] == "pyside6-essentials")
    ending = f"macosx_{macos.OLDEST_MACOS.replace('.', '_')}_universal2.whl"
    assert any(wheel["url"].endswith(ending) for wheel in qt["wheels"])


def test_the_spec_makes_a_windowed_signed_bundle(qapp, credentials, monkeypatch, tmp_path):
    maker = MagicMock()
    maker.CONF = {"specpath": PACKAGING, "workpath": tmp_path, "distpath": tmp_path}
    for module in ("building.api", "building.build_main", "building.osx", "config"):
        monkeypatch.setitem(sys.modules, f"PyInstaller.{module}", maker)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv(macos.ARCH, "universal2")
    with monkeypatch.context() as on_a_mac:
        on_a_mac.setattr(sys, "platform", "darwin")
        runpy.run_path(str(PACKAGING / "paleo.spec"))
    packed = {(Path(file).name, folder) for file, folder in maker.Analysis.call_args.kwargs["datas"]}
    assert packed >= {(f"{code}.po", "paleo_desktop/words/locale") for code in LANGUAGES if code != "en"}
    program, bundle = maker.EXE.call_args.kwargs, maker.BUNDLE.call_args.kwargs
    assert (program["name"], program["console"], program["target_arch"]) == ("paleo", False, "universal2")
    assert program["codesign_identity"] == os.environ[macos.IDENTITY]
    assert not program.get("argv_emulation")
    icon = Path(bundle["icon"])
    assert icon.read_bytes().startswith(b"icns")
    assert bundle["info_plist"]["CFBundleDocumentTypes"][0]["CFBundleTypeIconFile"] == icon.name


@pytest.mark.skipif(os.name == "nt", reason="a shell script")
@pytest.mark.parametrize(
    ("kind", "works"), [("Developer ID Application", True), ("Apple Development", False)]
)
def test_the_runner_takes_only_a_developer_id(tmp_path, kind, works):
    tools = {"security": f"echo '  1) ABC123 \"{kind}: Zoë\"'", "xcrun": "true", "uuidgen": "echo 1"}
    for name, body in tools.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n", encoding="utf-8")
        (tmp_path / name).chmod(0o755)
    told = tmp_path / "told"
    told.touch()
    names = "MAC_CERTIFICATE MAC_CERTIFICATE_PASSWORD APPLE_ID APPLE_TEAM_ID APPLE_APP_PASSWORD"
    variables = dict.fromkeys(names.split(), "AAAA")
    variables |= {"PATH": f"{tmp_path}:{os.defpath}", "RUNNER_TEMP": tmp_path, "GITHUB_ENV": told}
    done = subprocess.run(["bash", PACKAGING / "macos/ci-keychain.sh"], env=variables, capture_output=True)
    assert (done.returncode == 0) == works
    wanted = [f"{macos.IDENTITY}=ABC123", f"{macos.NOTARY_PROFILE}=paleo"]
    wanted.append(f"{macos.NOTARY_KEYCHAIN}={tmp_path}/signing.keychain-db")
    assert told.read_text().splitlines() == (wanted if works else [])
    assert not list(tmp_path.glob("*.p12"))
