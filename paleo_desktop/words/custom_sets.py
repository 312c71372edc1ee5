"""This module has the editor's words for card sets and their faults."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from paleo_desktop.model.cards import CardSet, SetKind
from paleo_desktop.words.i18n import N_, Np_, _, ngettext, pgettext
from paleo_desktop.words.nouns import join_commas, token_name
from paleo_desktop.words.printed import on_set
from paleo_desktop.words.sentences import capital


class FaultCode(Enum):
    """The faults and notes that the editor or a spreadsheet words in its own way."""

    COPIES_WITH_STATES = auto()
    COPIES_WITH_STORED = auto()
    DANGER_WITHOUT_SETBACK = auto()
    ENDLESS_FREE_ACTION = auto()
    FINALE_WITHOUT_SETBACK = auto()
    GAIN_NOT_FREE = auto()
    JOINS_BUT_NO_HUMAN = auto()
    MISSING = auto()
    NAMELESS_AMOUNT = auto()
    NAMELESS_KEY = auto()
    NIGHT_WITHOUT_SETBACK = auto()
    NOT_TWO_STATES = auto()
    NO_BASE_CARDS = auto()
    NO_DICE = auto()
    NO_HEALTH = auto()
    NO_HUMANS = auto()
    NO_MISSION = auto()
    NO_SET_TABLE = auto()
    NO_SUCH_SECRET = auto()
    PLACED_WITH_ACTION = auto()
    SECOND_MISSION = auto()
    SECRET_NOT_LISTED = auto()
    SECRET_WITHOUT_NUMBER = auto()
    SETBACK_WITH_DICE = auto()
    STATE_WITHOUT_NIGHT_SETBACK = auto()
    UNKNOWN_NAME = auto()


_KINDS = {
    SetKind.MODULE: N_("Module"),
    SetKind.BASE: N_("Base cards"),
    SetKind.HUMANS: N_("Humans"),
    SetKind.DREAMS: N_("Dreams"),
    SetKind.IDEAS: N_("Ideas"),
    SetKind.SECRETS: N_("Secrets"),
}
# A file reader's message says how to mend a file. These say how to mend the same fault in the editor.
_EDITOR_MESSAGES = {
    FaultCode.MISSING: N_("This is needed."),
    FaultCode.NAMELESS_AMOUNT: N_("Say what is counted, as in “{example}”."),
    FaultCode.NAMELESS_KEY: N_("Say what is counted, as in “{example}”."),
    FaultCode.NO_MISSION: N_("A module needs one mission. Have a card start as Mission."),
    FaultCode.SECOND_MISSION: N_("A module has only one mission. Try Waiting."),
    FaultCode.DANGER_WITHOUT_SETBACK: N_("A danger needs an action that is marked Setback."),
    FaultCode.STATE_WITHOUT_NIGHT_SETBACK: N_("Each state needs a night action that is marked Setback."),
    FaultCode.NIGHT_WITHOUT_SETBACK: N_("One of the card’s night actions must be marked Setback."),
    FaultCode.FINALE_WITHOUT_SETBACK: N_(
        "A finale needs a Setback in each state, with When set to Finale or Night."
    ),
    FaultCode.NOT_TWO_STATES: N_("Give two different words, such as “calm, enraged”."),
    FaultCode.COPIES_WITH_STATES: N_("A card with states can have no copies."),
    FaultCode.SETBACK_WITH_DICE: N_("A setback may show no dice."),
    FaultCode.JOINS_BUT_NO_HUMAN: N_("Only a human can join. Give the card Health, under More."),
    FaultCode.GAIN_NOT_FREE: N_("Only a free action can give this. Set When to Free."),
    FaultCode.ENDLESS_FREE_ACTION: N_(
        "This free action gives something for nothing without end. Make it cost more, or set Then to Remove."
    ),
    FaultCode.COPIES_WITH_STORED: N_("A card that stores tokens can have no copies."),
    FaultCode.PLACED_WITH_ACTION: N_("A card that must be placed never offers this action. Change When."),
    FaultCode.NO_HEALTH: N_("Every card of a humans set needs Health."),
    FaultCode.SECRET_WITHOUT_NUMBER: N_("A secret is found by its number, so it needs one."),
    FaultCode.NO_SUCH_SECRET: N_("There is no secret with this number yet."),
    FaultCode.NO_DICE: N_("This rolls dice. Tick Dice, under About the set."),
    FaultCode.SECRET_NOT_LISTED: N_("The module must bring this secret. List it under About the set."),
    FaultCode.NO_SET_TABLE: N_("The set needs a name, an id and a kind."),
}
NAMED_COUNTS: dict[FaultCode | None, str] = {
    FaultCode.NAMELESS_AMOUNT: "2 food",
    FaultCode.NAMELESS_KEY: "2 damage",
}
# These take the place of the editor's messages where a spreadsheet is mended in another way.
_SHEET_MESSAGES = {
    # Translators: Columns (Starts as, Health, Dice, Secrets) and what is typed in them stay English.
    FaultCode.NO_MISSION: N_("This module has no mission. Write mission under Starts as."),
    # Translators: Columns (Starts as, Health, Dice, Secrets) and what is typed in them stay English.
    FaultCode.JOINS_BUT_NO_HUMAN: N_("Only a human can join. Give the card Health."),
    # Translators: Columns (Starts as, Health, Dice, Secrets) and what is typed in them stay English.
    FaultCode.NO_SUCH_SECRET: N_("There is no secret with this number. Add it to a set of the kind secrets."),
    # Translators: Columns (Starts as, Health, Dice, Secrets) and what is typed in them stay English.
    FaultCode.NO_DICE: N_("This rolls dice. Write yes under Dice, in the set’s row."),
    # Translators: Columns (Starts as, Health, Dice, Secrets) and what is typed in them stay English.
    FaultCode.SECRET_NOT_LISTED: N_(
        "The module must bring this secret. List it under Secrets, in the set’s row."
    ),
    # Translators: Columns (Starts as, Health, Dice, Secrets) and what is typed in them stay English.
    FaultCode.NO_BASE_CARDS: N_("A box needs a set of the kind base, with cards."),
    # Translators: Columns (Starts as, Health, Dice, Secrets) and what is typed in them stay English.
    FaultCode.NO_HUMANS: N_("A box needs a set of the kind humans, with cards."),
}
# These fields have captions that differ from their keys.
# Translators: The caption of a field in the card editor. Room is tight, so keep near the English length.
_FIELDS = {
    "negative": Np_("field in the editor", "Setback"),
    "start": N_("Starts as"),
    "state": N_("Only while"),
    "hint": N_("Hint on the back"),
    "place": N_("Must be placed"),
    "help": N_("Can help"),
    "tools": Np_("field in the editor", "Brings"),
    "third": N_("Only as a third"),
    "stands_for": N_("Stands in for"),
    "art": Np_("field in the editor", "Picture"),
    "count": Np_("field in the editor", "Tokens"),
    "gives": N_("While it is held"),
    "spend": N_("When it is spent"),
    "die": N_("The faces of the die"),
    "back": Np_("of a card", "Back"),
    "when": Np_("field in the editor", "When"),
    "title": Np_("field in the editor", "Title"),
    "danger": Np_("field in the editor", "Danger"),
    "copies": Np_("field in the editor", "Copies"),
    "number": Np_("field in the editor", "Number"),
    "tags": Np_("field in the editor", "Tags"),
    "id": Np_("field in the editor", "Id"),
    "states": Np_("field in the editor", "States"),
    "health": Np_("field in the editor", "Health"),
    "label": Np_("field in the editor", "Label"),
    "needs": Np_("field in the editor", "Needs"),
    "pay": Np_("field in the editor", "Pay"),
    "gain": Np_("field in the editor", "Gain"),
    "suffer": Np_("field in the editor", "Suffer"),
    "then": Np_("field in the editor", "Then"),
    "stored": Np_("field in the editor", "Stored"),
    "becomes": Np_("field in the editor", "Becomes"),
    "setting": Np_("field in the editor", "Setting"),
    "figures": Np_("field in the editor", "Figures"),
    "name": Np_("field in the editor", "Name"),
    "kind": Np_("field in the editor", "Kind"),
    "secrets": Np_("field in the editor", "Secrets"),
    "ideas": Np_("field in the editor", "Ideas"),
    "dice": Np_("field in the editor", "Dice"),
    "waiting_humans": N_("Waiting humans"),
    "valley": Np_("field in the editor", "Valley"),
    "story": Np_("field in the editor", "Story"),
    "nights": Np_("field in the editor", "Nights"),
    "advice": Np_("field in the editor", "Advice"),
    "idea_slots": N_("Idea slots"),
    "recipe": Np_("field in the editor", "Recipe"),
    "modules": Np_("field in the editor", "Modules"),
    "human": Np_("field in the editor", "Human"),
}
_RULE_NUMBER = re.compile(r"\s\([A-Z]\d+\)")


def kind_name(kind: SetKind) -> str:
    return _(_KINDS[kind])


def extra_name(kind: SetKind) -> str:
    """Return what a set is called that adds to the bundled cards of its kind."""
    return {
        SetKind.BASE: _("Extra base cards"),
        SetKind.HUMANS: _("Extra humans"),
        SetKind.DREAMS: _("Extra dreams"),
        SetKind.IDEAS: _("Extra ideas"),
        SetKind.SECRETS: _("Extra secrets"),
    }[kind]


def part_name(part: CardSet) -> str:
    """Return what the printed game's part is called that a bundled set stands for."""
    return _("Module {id}").format(id=part.id) if part.kind is SetKind.MODULE else kind_name(part.kind)


def set_caption(card_set: CardSet) -> str:
    name = on_set(card_set, card_set.name)
    plain = (card_set.id, part_name(card_set), f"Module {card_set.id}")
    if card_set.kind is SetKind.MODULE and name not in plain:
        return _("{id} · {name}").format(id=card_set.id, name=name)
    return name


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def fault_count(count: int) -> str:
    return ngettext("{count} fault", "{count} faults", count).format(count=count)


def field_name(path: Sequence[str | int], of_a_card: bool) -> str:
    """Return a name such as "action 2, Gain" for the field that a path of keys leads to."""
    match path:
        case ("action", int(row), *within):
            action = _("action {number}").format(number=row + 1)
            return join_commas(filter(None, (action, field_name(within, of_a_card))))
        case ("human", str(key), *_rest) | ("art", "setting" | "figures" as key, *_rest) | (str(key), *_rest):
            if key == "text":
                return (
                    pgettext("field in the editor", "Flavour")
                    if of_a_card
                    else pgettext("field in the editor", "Description")
                )
            return _(_FIELDS[key]) if key in _FIELDS else capital(token_name(key))
    return ""


def beside_a_field(cause: str, code: FaultCode | None, example: str = "") -> str:
    """Reword a file reader's message so that the editor can show it beside a field."""
    if code in _EDITOR_MESSAGES:
        return _(_EDITOR_MESSAGES[code]).format(example=example)
    plain = _RULE_NUMBER.sub("", cause).replace("`", "")
    return capital(plain) + ("" if plain.endswith(("?", ".")) else ".")


def beside_a_cell(cause: str, code: FaultCode | None) -> str:
    """Reword a file reader's message so that it can follow the name of a spreadsheet's cell."""
    if code in _SHEET_MESSAGES:
        return _(_SHEET_MESSAGES[code])
    return beside_a_field(cause, code, NAMED_COUNTS.get(code, ""))
