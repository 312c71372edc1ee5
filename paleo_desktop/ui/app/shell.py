"""The few services that the start screen needs, which are ready before all the others."""

from typing import NamedTuple

from paleo_desktop.files.base.user_dirs import UserDirs
from paleo_desktop.files.settings import Settings
from paleo_desktop.ui.app.navigator import Navigator
from paleo_desktop.ui.app.settings_store import SettingsStore
from paleo_desktop.ui.widgets.frame import Frame


class Shell(NamedTuple):
    """The window, its navigator and the settings."""

    frame: Frame
    navigator: Navigator
    home: UserDirs
    settings: Settings  # for reading; changes go through `settings_store`
    settings_store: SettingsStore
