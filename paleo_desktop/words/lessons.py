"""This module gives a lesson's text in the players' language, with their groups' names."""

from paleo_desktop.model.view import View
from paleo_desktop.words.i18n import _, ngettext, pgettext
from paleo_desktop.words.nouns import counted, group_names

LESSON, PUZZLE = "lesson", "puzzle"  # These are the contexts of their text in the catalogues.
_KINDS = {"skulls": "skull", "humans": "human"}


def spoken(text: str, view: View, context: str = LESSON) -> str:
    """Translate a lesson's text, and put the groups' names in place of `{1}` to `{4}`."""
    return pgettext(context, text).format("", *group_names(view, range(len(view.groups)))) if text else ""


def shortfall(name: str, wanted: int, reached: int) -> str:
    """Return a sentence that says how the player missed a lesson's goal."""
    kind = _KINDS.get(name, name)
    if reached > wanted:
        # Translators: {things} is "a skull" or "2 damage", of which the lesson allowed fewer.
        return _("That ended with {things}.").format(things=counted(kind, reached))
    if not reached:
        # Translators: {things} is a count of any token, such as "5 food" or "a tent".
        return _("The goal was {things}, and you have none.").format(things=counted(kind, wanted))
    return ngettext(
        "The goal was {things}, and you have {count}.",
        "The goal was {things}, and you have {count}.",
        reached,
    ).format(things=counted(kind, wanted), count=reached)
