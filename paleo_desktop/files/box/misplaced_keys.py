"""Says where a key of a card file belongs, when it is written in another table."""

from paleo_desktop.files.toml.fields import Misplaced
from paleo_desktop.model.amounts import ABILITIES, RESOURCES
from paleo_desktop.model.effects import GAINS, HARMS, Argument
from paleo_desktop.words.i18n import N_

_OF_AN_ACTION = (
    *("label", "when", "negative", "needs", "pay", "stored"),
    *("gain", "suffer", "then", "state", "becomes"),
)
_OF_A_CARD = (
    *("id", "title", "back", "hint", "copies", "danger", "help"),
    *("place", "start", "number", "human", "tags", "states"),
)
_NEEDS = {
    **dict.fromkeys((*ABILITIES, "dice", "humans"), "2"),
    **dict.fromkeys(("graveyard", "graveyard_title"), "{ wolf = 2 }"),
    "holding": "{ torch = 1 }",
}


def _belongs_in(table: str, key: str, value: str) -> Misplaced:
    return Misplaced(N_("it belongs in `{table}`"), table, f"{table} = {{ {key} = {value} }}")


_IN_A_PART = {
    **{key: _belongs_in("needs", key, value) for key, value in _NEEDS.items()},
    **{
        effect.name: _belongs_in(table, effect.name, "true" if effect.argument is Argument.FLAG else "1")
        for table, effects in (("gain", GAINS), ("suffer", HARMS))
        for effect in effects
    },
    **{
        kind: Misplaced(N_("it belongs in `pay` or `gain`"), example=f"pay = {{ {kind} = 1 }}")
        for kind in RESOURCES
    },
    "cards": _belongs_in("pay", "cards", "1"),
}

# In TOML a key falls into whichever table was opened last, which is an easy thing to miss.
ON_A_CARD = {
    **dict.fromkeys(
        _OF_AN_ACTION, Misplaced(N_("it belongs to an action, so put a [[card.action]] line above it"))
    ),
    **dict.fromkeys(
        ("waiting_humans", "valley"),
        Misplaced(
            # Translators: Keep `keys` and key = "value" in English, with straight quotes.
            N_("it belongs to the module, so move it under [set]")
        ),
    ),
}
ON_AN_ACTION = _IN_A_PART | dict.fromkeys(
    _OF_A_CARD, Misplaced(N_("it belongs to the card, so move it above the card's first [[card.action]]"))
)
IN_A_PART = _IN_A_PART | dict.fromkeys(
    _OF_AN_ACTION, Misplaced(N_("it belongs to the action itself, so move it out of the braces"))
)
