"""Finds out which of our languages the system prefers."""

from PySide6.QtCore import QLocale

from paleo_desktop.words.catalogue import ENGLISH, LANGUAGES


def system_language() -> str:
    """Return the first of the system's languages that we have, or English if we have none of them."""
    codes = (tag.partition("-")[0].lower() for tag in QLocale.system().uiLanguages())
    return next((code for code in codes if code in LANGUAGES), ENGLISH)
