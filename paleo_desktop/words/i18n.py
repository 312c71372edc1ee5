"""Players' sentences go through gettext, whole and with plurals, so a translation is one catalogue."""

import gettext

_catalogue = gettext.translation("paleo_desktop", fallback=True)
_ = _catalogue.gettext
ngettext = _catalogue.ngettext


def N_(message: str) -> str:
    """Mark a message for translation, and return it unchanged. Pass it to `_` when it is used."""
    return message


def Nn_(one: str, many: str) -> tuple[str, str]:
    """Mark a singular and a plural for translation. Pass them to `ngettext` when they are used."""
    return one, many
