"""This module has the editor's words for card sets and their faults."""

import re
from collections.abc import Sequence

from paleo_desktop.model.cards import CardSet, SetKind
from paleo_desktop.words.i18n import N_, _, ngettext
from paleo_desktop.words.nouns import join_commas
from paleo_desktop.words.printed import spelled
from paleo_desktop.words.sentences import capital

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
    "this is missing": N_("This is needed."),
    '"?" is not known': N_("Say what is counted, as in “2 food”."),
    'unknown key "?"': N_("Say what is counted, as in “2 damage”."),
    "a module needs exactly one mission": N_("A module needs one mission. Have a card start as Mission."),
    "a module has exactly one mission (S4), and": N_("A module has only one mission. Try Waiting."),
    "a danger needs a negative": N_("A danger needs an action that is marked Setback."),
    "night actions need a negative one in the state": N_(
        "Each state needs a night action that is marked Setback."
    ),
    "night actions need a negative": N_("One of the card’s night actions must be marked Setback."),
    "a finale needs a negative": N_(
        "A finale needs a Setback in each state, with When set to Finale or Night."
    ),
    "a card has two different states": N_("Give two different words, such as “calm, enraged”."),
    "a card with `states` may": N_("A card with states can have no copies."),
    "a negative action may show no dice": N_("A setback may show no dice."),
    "only a human can join": N_("Only a human can join. Give the card Health, under More."),
    "only a free action can give": N_("Only a free action can give this. Set When to Free."),
    "this free action could be taken": N_(
        "This free action gives something for nothing without end. Make it cost more, or set Then to Remove."
    ),
    "a card with `stored`": N_("A card that stores tokens can have no copies."),
    "a card with `place`": N_("A card that must be placed never offers this action. Change When."),
    "every card of a humans set": N_("Every card of a humans set needs Health."),
    "a secret is found by its number": N_("A secret is found by its number, so it needs one."),
    "no secret has the number": N_("There is no secret with this number yet."),
    "this rolls dice": N_("This rolls dice. Tick Dice, under About the set."),
    "this gains secret": N_("The module must bring this secret. List it under About the set."),
    "there is no [set] table": N_("The set needs a name, an id and a kind."),
}
# These take the place of the editor's messages where a spreadsheet is mended in another way.
_SHEET_MESSAGES = {
    "a module needs exactly one mission": N_("This module has no mission. Write mission under Starts as."),
    "only a human can join": N_("Only a human can join. Give the card Health."),
    "no secret has the number": N_(
        "There is no secret with this number. Add it to a set of the kind secrets."
    ),
    "this rolls dice": N_("This rolls dice. Write yes under Dice, in the set’s row."),
    "this gains secret": N_("The module must bring this secret. List it under Secrets, in the set’s row."),
    "no game can start without base": N_("A box needs a set of the kind base, with cards."),
    "no game can start without humans": N_("A box needs a set of the kind humans, with cards."),
}
_IN_A_FILE = re.compile(r", as in \w+ = \{.*")
# These fields have captions that differ from their keys.
_FIELDS = {
    "negative": N_("Setback"),
    "start": N_("Starts as"),
    "state": N_("Only while"),
    "hint": N_("Hint on the back"),
    "place": N_("Must be placed"),
    "help": N_("Can help"),
    "tools": N_("Brings"),
    "third": N_("Only as a third"),
    "stands_for": N_("Stands in for"),
    "art": N_("Picture"),
    "count": N_("Tokens"),
    "gives": N_("While it is held"),
    "spend": N_("When it is spent"),
    "die": N_("The faces of the die"),
}
_RULE_NUMBER = re.compile(r" \([A-Z]\d+\)")


def kind_name(kind: SetKind) -> str:
    return _(_KINDS[kind])


def part_name(part: CardSet) -> str:
    """Return what the printed game's part is called that a bundled set stands for."""
    return _("Module {id}").format(id=part.id) if part.kind is SetKind.MODULE else kind_name(part.kind)


def set_name(card_set: CardSet) -> str:
    if card_set.kind is SetKind.MODULE and card_set.name not in (card_set.id, part_name(card_set)):
        return _("{id} · {name}").format(id=card_set.id, name=card_set.name)
    return card_set.name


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
                return _("Flavour") if of_a_card else _("Description")
            return _(_FIELDS[key]) if key in _FIELDS else capital(spelled(key))
    return ""


def beside_a_field(cause: str) -> str:
    """Reword a file reader's message so that the editor can show it beside a field."""
    for start, sentence in _EDITOR_MESSAGES.items():
        if cause.startswith(start):
            return _(sentence)
    plain = _RULE_NUMBER.sub("", cause).replace("`", "")
    return capital(plain) + ("" if plain.endswith(("?", ".")) else ".")


def beside_a_cell(cause: str) -> str:
    """Reword a file reader's message so that it can follow the name of a spreadsheet's cell."""
    for start, sentence in _SHEET_MESSAGES.items():
        if cause.startswith(start):
            return _(sentence)
    return beside_a_field(_IN_A_FILE.sub("", cause))
