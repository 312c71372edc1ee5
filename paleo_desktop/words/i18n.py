"""Players' sentences go through gettext, whole and with plurals, so a translation is one catalogue."""

import gettext

_catalogue = gettext.translation("paleo_desktop", fallback=True)
_ = _catalogue.gettext
ngettext = _catalogue.ngettext


def N_(message: str) -> str:
    """Marks a message in a table for the catalogue. It goes through `_` when it is used."""
    return message


def Nn_(one: str, many: str) -> tuple[str, str]:
    """The same for a pair that goes through `ngettext`."""
    return one, many
