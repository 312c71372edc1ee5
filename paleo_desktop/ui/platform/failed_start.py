"""Tells a player who started the game from the desktop that it failed, since nothing else would."""

import sys
from pathlib import Path

from paleo_desktop.ui.platform import streams
from paleo_desktop.ui.platform.native_message import show_native_message
from paleo_desktop.words.catalogue import ENGLISH
from paleo_desktop.words.i18n import _, in_language, language


def tell_of_failed_start() -> None:
    # A desktop passes nothing but whole paths. Any other word comes from a script, which must not wait.
    if streams.log_in_use is None or not all(Path(word).is_absolute() for word in sys.argv[1:]):
        return
    try:
        with in_language(_players_language()):
            title, text = _message(streams.log_in_use)
    except Exception:  # Qt or the catalogue may be the very thing that failed.
        with in_language(ENGLISH):
            title, text = _message(streams.log_in_use)
    show_native_message(title, text)


def _players_language() -> str:
    from paleo_desktop.ui.platform.system_language import system_language  # noqa: PLC0415

    return system_language() if language() == ENGLISH else language()


def _message(log: Path) -> tuple[str, str]:
    if log.is_file():
        text = _("Your saved games are unchanged. The cause is at the end of this file:\n{path}")
    else:
        text = _("Your saved games are unchanged. The cause is lost, as this file cannot be written:\n{path}")
    return _("Paleo Desktop could not start"), text.format(path=log)
