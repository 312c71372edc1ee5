"""The Windows installer."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from paleo_desktop.ui.platform.installer_mutex import MUTEX
from shipping import product, sentences, steps
from shipping.product import DIST, NAME, PACKAGING, PUBLISHER, VERSION

MOST_BYTES = 45_000_000
_NSIS_ESCAPES = str.maketrans({"$": "$$", '"': '$\\"', "\n": "$\\n"})


def installer() -> Path:
    return product.download("windows-setup.exe")


def four_numbers(version: str) -> tuple[int, ...]:
    """Windows wants a version as exactly four numbers."""
    release = re.split(r"[^\d.]", version)[0].strip(".").split(".")
    return (*map(int, release), 0, 0, 0)[:4]


def version_resource() -> str:
    """In the notation that PyInstaller reads."""
    strings = {
        "CompanyName": PUBLISHER,
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "LegalCopyright": product.copyright_line(),
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    table = ", ".join(f"StringStruct({key!r}, {value!r})" for key, value in strings.items())
    numbers = four_numbers(VERSION)
    return (
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{table}])]), "
        "VarFileInfo([VarStruct('Translation', [1033, 1200])])])"
    )


def definitions(frozen: Path) -> dict[str, object]:
    """All that installer.nsi is told."""
    size = sum(file.stat().st_size for file in (frozen / "game").rglob("*") if file.is_file())
    return {
        "NAME": NAME,
        "VERSION": VERSION,
        "FOUR_NUMBERS": ".".join(map(str, four_numbers(VERSION))),
        "PUBLISHER": PUBLISHER,
        "COPYRIGHT": product.copyright_line(),
        "SAVE_SUFFIX": product.SAVES.suffix,
        "SET_SUFFIX": product.SETS.suffix,
        "MUTEX": MUTEX,
        "KILOBYTES": size // 1024,
        "FROZEN": frozen,
        "OUTPUT": installer(),
    }


def languages_script() -> str:
    """The part of installer.nsi that has its languages. NSIS falls back on the first."""
    lines = []
    for table in sentences.by_language().values():
        language = table["nsis"]
        lines.append(f"!insertmacro MUI_LANGUAGE {language}")
        for key, text in table.items():
            if key not in ("nsis", "summary"):
                said = text.translate(_NSIS_ESCAPES).format(name=NAME, version="$0", file="$0")
                lines.append(f'LangString {key} ${{LANG_{language.upper()}}} "{said}"')
    return "\n".join([*lines, ""])


def _makensis() -> str:
    # Its installer does not put it on the PATH.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise steps.Failed("NSIS 3.08 or later is needed. Install it with: winget install NSIS.NSIS")


def pack(frozen: Path) -> None:
    steps.say("packing the installer")
    DIST.mkdir(exist_ok=True)
    (frozen / "languages.nsh").write_text(languages_script(), encoding="utf-8")
    options = [f"-D{name}={value}" for name, value in definitions(frozen).items()]
    steps.run(_makensis(), "-V2", "-WX", *options, PACKAGING / "windows" / "installer.nsi")
    if (size := installer().stat().st_size) > MOST_BYTES:
        raise steps.Failed(f"the installer is {size:,} bytes; the limit is {MOST_BYTES:,}")


def try_installer() -> None:
    """Portably, so that a copy installed on this computer keeps its shortcut and its entry in Apps."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary, steps.AWKWARD_NAME)
        # One string, because NSIS takes the folder only without quotes.
        if status := subprocess.call(f'"{installer()}" /S /PORTABLE /D={folder}'):
            raise steps.Failed(f"the installer exited with {status}")
        steps.self_test(folder / f"{NAME}.exe", window=True)
        steps.run(folder / "paleo.exe", "check")


def build() -> None:
    _makensis()  # now, and not after minutes of work
    pack(steps.freeze())
    try_installer()
    steps.announce(installer())
