"""Players' sentences go through gettext, whole and with plurals, so a translation is one catalogue."""

import gettext

_catalogue = gettext.translation("paleo_desktop", fallback=True)
_ = _catalogue.gettext
ngettext = _catalogue.ngettext
