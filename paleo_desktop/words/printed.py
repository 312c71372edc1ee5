"""Gives the words printed on cards, sets and levels in the players' language.

A game holds its cards as they were written, so a save opens in any language. A translation is found by the
card's id together with its English, so users' own text is left as it is. Tags, states and the pictures on
backs are keys that all cards share, so ours are translated on any card.
"""

from paleo_desktop.model.cards import Card, CardSet, Level
from paleo_desktop.words.i18n import pgettext

LEVEL, TAG, HINT, STATE = "level", "card tag", "picture on a card back", "card state"


def card_context(card_id: str) -> str:
    return f"card {card_id}"


def set_context(set_id: str) -> str:
    return f"set {set_id}"


def on_card(card_id: str, text: str) -> str:
    """Return a card's title, its flavour line or one of its actions' labels."""
    return pgettext(card_context(card_id), text)


def title_of(card: Card) -> str:
    return on_card(card.id, card.title)


def flavour_of(card: Card) -> str:
    return on_card(card.id, card.text)


def on_set(card_set: CardSet, text: str) -> str:
    """Return the set's name, or one of the lines that introduce it."""
    return text if card_set.own else pgettext(set_context(card_set.id), text)


def set_name(card_set: CardSet) -> str:
    return on_set(card_set, card_set.name)


def level_name(level: Level) -> str:
    return pgettext(LEVEL, level.name)


def spelled(key: str) -> str:
    """Return a key from a card file as words."""
    return key.replace("_", " ")


def tag_name(tag: str) -> str:
    return pgettext(TAG, spelled(tag))


def hint_name(hint: str) -> str:
    return pgettext(HINT, spelled(hint))


def state_name(state: str) -> str:
    return pgettext(STATE, spelled(state))
