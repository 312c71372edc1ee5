"""What is left out of the bundle."""

import re
from pathlib import PureWindowsPath

from paleo_desktop.words.catalogue import LANGUAGES

MODULES = [
    # QtNetwork stays, though the game never uses it, because QtMultimedia imports it.
    *("PySide6.QtDBus", "PySide6.QtOpenGL", "PySide6.QtMultimediaWidgets"),
    "numpy",  # which only makes the sounds, though PySide6 and openpyxl both look for it
    *("ssl", "_ssl", "tkinter", "unittest", "pydoc", "setuptools", "pkg_resources"),
    "readline",  # GPL
    "sqlite3",  # for a kind of file lock that the game does not use
]
# By folder. Libraries are found from these, so a plugin that is not named takes its libraries with it.
_PLUGINS = {
    "platforms": r"q(windows|cocoa|xcb|wayland(-generic)?|offscreen)",
    "imageformats": r"q(jpeg|webp)",  # for the pictures of a user's cards; PNG is built in
    "platforminputcontexts": r"(compose|ibus)platforminputcontextplugin",
    "platformthemes": r"qxdgdesktopportal",  # the desktop's own file dialog, without bundling GTK
    "wayland-shell-integration": r"xdg-shell",
    "wayland-decoration-client": r"bradient",
}
_FILES = re.compile(
    rf"""
    ^PySide6/(Qt/)?translations/(?!qtbase_({"|".join(LANGUAGES)})(_\w+)?\.qm$)
    | opengl32sw\.dll$
    | ^(api-ms-win-.*|ucrtbase|icu(uc|in|dt)\d*)\.dll$    # Windows 10 has its own
    | ^font_.*\.otf$                                      # the game loads the TrueType files
    | ^font_.*-(Black|(Extra)?Light|Semibold)(It)?\.ttf$
    """,
    re.VERBOSE | re.IGNORECASE,
)
# PyInstaller leaves these to the system for the sake of graphics drivers. Qt links to them, though the
# game never starts OpenGL, so with our own copies it needs nothing but glibc and an X server.
LINUX_LIBRARIES = ("libEGL.so.1", "libGL.so.1", "libGLX.so.0", "libGLdispatch.so.0", "libxcb.so.1")


def wants_plugin(path: str) -> bool:
    file = PureWindowsPath(path)  # which takes either slash
    names = _PLUGINS.get(file.parent.name)
    return names is not None and re.fullmatch(f"(lib)?({names})", file.stem) is not None


def wants_file(place_in_bundle: str) -> bool:
    return not _FILES.search(place_in_bundle.replace("\\", "/"))
