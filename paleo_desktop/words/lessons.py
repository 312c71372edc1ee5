"""What a lesson says, with the players' own names in it."""

from ..model.view import View
from .language import _
from .names import counted, group_name

_KINDS = {"skulls": "skull", "humans": "human"}


def spoken(text: str, view: View) -> str:
    """`{1}` to `{4}` stand for the groups' names."""
    return _(text).format("", *(group_name(view, group) for group in range(len(view.groups)))) if text else ""


def shortfall(name: str, wanted: int, reached: int) -> str:
    kind = _KINDS.get(name, name)
    if reached > wanted:
        return _("That ended with {things}.").format(things=counted(kind, reached))
    return _("The goal was {things}, and you have {count}.").format(
        things=counted(kind, wanted), count=reached or _("none")
    )
