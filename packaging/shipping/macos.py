"""The macOS disk image. PyInstaller signs the app; this checks it, wraps it, and has it notarised."""

import json
import os
import platform
import sysconfig
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from paleo_desktop.words.catalogue import ENGLISH, LANGUAGES
from shipping import product, sentences, steps
from shipping.product import NAME, VERSION
from shipping.steps import Failed
from shipping.windows import four_numbers

APP = f"{NAME}.app"
BUNDLE_ID = "org.paleodesktop.PaleoDesktop"
OLDEST_MACOS = "13.0"
# Environment variables.
ARCH = "PALEO_MAC_ARCH"
IDENTITY = "PALEO_MAC_IDENTITY"
NOTARY_PROFILE = "PALEO_MAC_NOTARY_PROFILE"
NOTARY_KEYCHAIN = "PALEO_MAC_NOTARY_KEYCHAIN"
_UNIVERSAL = "universal2"


def info_plist() -> dict[str, object]:
    numbers = ".".join(map(str, four_numbers(VERSION)[:3]))  # Apple allows digits and dots only
    english = sentences.by_language()[ENGLISH]
    return {
        "CFBundleName": NAME,
        "CFBundleDisplayName": NAME,
        "CFBundleShortVersionString": numbers,
        "CFBundleVersion": numbers,
        # Without these, macOS shows its own dialogs and menu items in English.
        "CFBundleDevelopmentRegion": ENGLISH,
        "CFBundleLocalizations": list(LANGUAGES),
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "LSApplicationCategoryType": "public.app-category.card-games",
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "NSHumanReadableCopyright": product.copyright_line(),
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": english[kind.name],
                "CFBundleTypeRole": "Editor",
                "CFBundleTypeIconFile": "paleo.icns",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [f"{BUNDLE_ID}.{kind.name}"],
            }
            for kind in product.FILE_KINDS
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": f"{BUNDLE_ID}.{kind.name}",
                "UTTypeDescription": english[kind.name],
                "UTTypeConformsTo": ["public.data", "public.content"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [kind.suffix.lstrip(".")],
                    "public.mime-type": [kind.mime_type],
                },
            }
            for kind in product.FILE_KINDS
        ],
    }


def build() -> None:
    identity, profile = os.environ.get(IDENTITY), os.environ.get(NOTARY_PROFILE)
    if profile and not identity:
        raise Failed(f"Apple notarises only what a Developer ID has signed, so set {IDENTITY} too")
    arch = _architecture()
    # Without the second, PyInstaller only warns of a bundle that it could not sign.
    frozen = steps.freeze({ARCH: arch, "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1"})
    app = frozen / APP
    _verify(app)
    if profile:
        # The app gets a ticket of its own, so that a copy dragged out of the image opens offline.
        steps.run("ditto", "-c", "-k", "--keepParent", app, frozen / "app.zip")
        _notarise(frozen / "app.zip", profile, staple=app)
    image = product.download(f"macos-{arch.removesuffix('2')}.dmg")
    _make_image(app, steps.fresh(frozen / "image"), image)
    if identity:
        steps.run("codesign", "--sign", identity, "--timestamp", "--identifier", f"{BUNDLE_ID}.image", image)
    if profile:
        _notarise(image, profile, staple=image)
    try_image(image, notarised=bool(profile))
    steps.announce(image)


def try_image(image: Path, *, notarised: bool = False) -> None:
    with _mounted(image) as volume:
        _verify(volume / APP)
        if notarised:
            steps.run("spctl", "--assess", "--type", "execute", "--verbose", volume / APP)
        steps.self_test(volume / APP / "Contents" / "MacOS" / "paleo", window=True)


def _architecture() -> str:
    arch = os.environ.get(ARCH) or _UNIVERSAL
    if arch == _UNIVERSAL and not sysconfig.get_platform().endswith(_UNIVERSAL):
        raise Failed(
            "an app for both Apple silicon and Intel needs the Python from python.org. Delete .venv and "
            f"run this with it, or set {ARCH}={platform.machine()} to build for this Mac alone"
        )
    return arch


def _verify(app: Path) -> None:
    steps.run("codesign", "--verify", "--deep", "--strict", "--all-architectures", app)


def _make_image(app: Path, contents: Path, image: Path) -> None:
    steps.say("making the disk image")
    steps.run("ditto", app, contents / APP)  # which keeps the links that the signature covers
    steps.run("ln", "-s", "/Applications", contents / "Applications")
    image.parent.mkdir(exist_ok=True)
    _hdiutil(
        "create", "-ov", "-volname", NAME, "-fs", "HFS+", "-format", "UDZO", "-srcfolder", contents, image
    )


def _notarise(upload: Path, profile: str, staple: Path) -> None:
    steps.say(f"waiting for Apple to notarise {upload.name}")
    notary, account = ("xcrun", "notarytool"), ["--keychain-profile", profile]
    if keychain := os.environ.get(NOTARY_KEYCHAIN):
        account += ["--keychain", keychain]
    said = steps.run(*notary, "submit", upload, *account, "--wait", "--output-format", "json", capture=True)
    answer = json.loads(said)
    # The exit code tells only that Apple answered.
    if answer.get("status") != "Accepted":
        log = steps.run(*notary, "log", answer["id"], *account, capture=True)
        raise Failed(f"Apple did not accept {upload.name}:\n{log}")
    steps.run("xcrun", "stapler", "staple", staple)


@contextmanager
def _mounted(image: Path) -> Iterator[Path]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        _hdiutil("attach", "-readonly", "-nobrowse", "-noautoopen", "-mountpoint", folder, image)
        try:
            yield Path(folder)
        finally:
            _hdiutil("detach", "-force", folder)


def _hdiutil(*arguments: str | Path) -> None:
    """It fails with "Resource busy" while the system's scanners have the files open."""
    for pause in (2, 5, 15):
        try:
            steps.run("hdiutil", *arguments)
            return
        except Failed:
            time.sleep(pause)
    steps.run("hdiutil", *arguments)
