"""This module words a lesson's text for the players' names and their way of playing."""

import re

from paleo_desktop.model.view import View
from paleo_desktop.words.i18n import N_, _
from paleo_desktop.words.input_mode import InputMode
from paleo_desktop.words.nouns import counted, group_name, group_names
from paleo_desktop.words.sentences import capital

_KINDS = {"skulls": "skull", "humans": "human"}
# Lessons are written once, for a mouse. A translation gives its own words for both sides.
_OTHER_WORDS = {
    InputMode.KEYS: (
        (N_("click"), N_("choose")),
        (N_("drag"), N_("move")),
        (N_("point at"), N_("go to")),
    ),
    InputMode.TOUCH: ((N_("click"), N_("tap")), (N_("point at"), N_("press and hold"))),
}


def spoken(text: str, view: View) -> str:
    """Translate a lesson's text, and put the groups' names in place of `{1}` to `{4}`."""
    return _(text).format("", *(group_name(view, group) for group in range(len(view.groups)))) if text else ""


def reworded(text: str, input_mode: InputMode, view: View) -> str:
    """Return the text with words for the keyboard or a finger in place of mouse words, if one is in use.

    A group whose name is one of the mouse words keeps it.
    """
    if input_mode is InputMode.POINTER:
        return text
    swaps = {case(_(old)): case(_(new)) for old, new in _OTHER_WORDS[input_mode] for case in (str, capital)}
    swaps |= {name: name for name in group_names(view, range(len(view.groups)))}
    words = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
    return re.sub(rf"\b(?:{words})\b", lambda found: swaps[found[0]], text)


def shortfall(name: str, wanted: int, reached: int) -> str:
    """Return a sentence that says how the player missed a lesson's goal."""
    kind = _KINDS.get(name, name)
    if reached > wanted:
        return _("That ended with {things}.").format(things=counted(kind, reached))
    return _("The goal was {things}, and you have {count}.").format(
        things=counted(kind, wanted), count=reached or _("none")
    )
