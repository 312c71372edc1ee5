"""One folder, windowed, for every platform. `python run.py package` runs this."""

import os
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF

HERE = Path(CONF["specpath"])
sys.path[:0] = [str(HERE), str(HERE.parent)]

from paleo_desktop.words import catalogue  # noqa: E402
from shipping import icons, licences, linux, macos, trim, windows  # noqa: E402
from shipping.product import NAME, ROOT, VERSION  # noqa: E402

work = Path(CONF["workpath"])
pictures = icons.write_all(Path(CONF["distpath"]) / "pictures")
FONTS = ("font_source_sans_pro", "font_source_serif_pro")

analysis = Analysis(
    [str(HERE / "launch.py")],
    pathex=[str(ROOT)],
    binaries=[(str(file), ".") for file in linux.extra_libraries()] if sys.platform == "linux" else [],
    datas=[
        *((str(ROOT / folder), f"paleo_desktop/data/{folder}") for folder in ("assets", "cards")),
        *((str(file), "paleo_desktop/words/locale") for file in catalogue.FOLDER.glob("*.po")),
        *((__import__(package).font_directory, f"{package}/files") for package in FONTS),
    ],
    hookspath=[str(HERE / "hooks")],
    excludes=trim.MODULES,
)
binaries = [entry for entry in analysis.binaries if trim.wants_file(entry[0])]
datas = [entry for entry in analysis.datas if trim.wants_file(entry[0])]
notices = licences.gather(
    Path(CONF["distpath"]) / "licences",
    [name for name, _, _ in analysis.pure],
    [Path(source) for _, source, _ in binaries],
)
datas += [(f"licences/{file.name}", str(file), "DATA") for file in notices.iterdir()]
modules = PYZ(analysis.pure)


def program(name, console=False, **options):
    # UPX makes virus scanners suspicious, and damages Qt's plugins.
    return EXE(
        modules, analysis.scripts, exclude_binaries=True, name=name, console=console, upx=False, **options
    )


if sys.platform == "win32":
    (work / "version.txt").write_text(windows.version_resource(), encoding="utf-8")
    looks = {"icon": str(pictures / "paleo.ico"), "version": str(work / "version.txt")}
    # A windowed program cannot print to a terminal, so the subcommands get a twin that can.
    programs = [program(NAME, **looks), program("paleo", console=True, **looks)]
elif sys.platform == "darwin":
    # No argv_emulation: it would swallow the file-open event that Qt is to receive.
    signing = {"codesign_identity": os.environ.get(macos.IDENTITY) or None}
    programs = [program("paleo", target_arch=os.environ.get(macos.ARCH), **signing)]
else:
    programs = [program("paleo")]

folder = COLLECT(*programs, binaries, datas, name="game", upx=False)

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    BUNDLE(
        folder,
        name=macos.APP,
        icon=str(pictures / "paleo.icns"),
        bundle_identifier=macos.BUNDLE_ID,
        version=VERSION,
        info_plist=macos.info_plist(),
    )
