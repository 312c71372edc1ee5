"""Writes large numbers, fractions and shares as the players' language does."""

from paleo_desktop.words.i18n import _, pgettext


def grouped(number: int) -> str:
    first, *groups = f"{number:,}".split(",")
    for group in groups:
        # Translators: This sets off the last three digits, as in 1.000. A space must be a no-break space.
        first = pgettext("a large number", "{thousands},{rest}").format(thousands=first, rest=group)
    return first


def decimal(number: float) -> str:
    """Return the number with one decimal place."""
    # Translators: One and a half, as in 1,5.
    pattern = pgettext("a decimal number", "{whole}.{tenths}")
    whole, tenths = f"{number:.1f}".split(".")
    return pattern.format(whole=whole, tenths=tenths)


def percent(share: float) -> str:
    return _("{percent}%").format(percent=f"{100 * share:.0f}")
