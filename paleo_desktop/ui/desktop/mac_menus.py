"""The menu bar that every Mac program has. Elsewhere it would take room from the table."""

import sys
from collections.abc import Callable

from PySide6.QtCore import qVersion
from PySide6.QtGui import QAction

from paleo_desktop.ui.frame import Frame
from paleo_desktop.version import __version__
from paleo_desktop.words.language import _

_Role = QAction.MenuRole
_Job = Callable[[], object]


def add_mac_menus(frame: Frame, open_game: _Job, save_as: _Job, show_settings: _Job) -> None:
    if sys.platform == "darwin":
        _add(frame, open_game, save_as, show_settings)


def _add(frame: Frame, open_game: _Job, save_as: _Job, show_settings: _Job) -> None:
    menu = frame.menuBar().addMenu(_("File"))
    # An item with a role moves to the application's menu, and gets its name and keys from the system.
    for text, role, job in (
        (_("Open…"), _Role.NoRole, open_game),
        (_("Save as…"), _Role.NoRole, save_as),
        (_("About Paleo Desktop"), _Role.AboutRole, lambda: _about(frame)),
        (_("Settings…"), _Role.PreferencesRole, lambda: frame.is_asking or show_settings()),
        (_("Quit"), _Role.QuitRole, frame.close),
    ):
        menu.addAction(text, job).setMenuRole(role)


def _about(frame: Frame) -> None:
    text = _(
        "An unofficial edition of the cooperative card game Paleo. "
        "It is free software, and uses Qt {qt} under the GNU LGPL, version 3."
    )
    frame.ask(_("Paleo Desktop {version}").format(version=__version__), text.format(qt=qVersion()))
