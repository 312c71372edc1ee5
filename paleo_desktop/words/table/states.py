"""This module finds the cards whose names stand for a state in the rule text at the table (M3)."""

from paleo_desktop.model.cards import Action, Card
from paleo_desktop.model.view import View
from paleo_desktop.words.card_text import action_sentence
from paleo_desktop.words.i18n import cached_by_language

_sentence = cached_by_language(1024)(action_sentence)  # The table asks for the same ones at every move.


def two_state_cards(view: View) -> tuple[Card, ...]:
    """Return the two-state cards that are in play."""
    if not view.states:
        return ()
    own = (each for group in view.groups for each in (*group.humans, *group.kept))
    staying = (*view.missions, *view.waiting, *view.workbench, *own)
    return tuple(each.card for each in staying if each.card.id in view.states)


def sentence_at_table(view: View, card: Card | None, action: Action, *, timed: bool = True) -> str:
    """Return the action's rule text, which names the card that has any state that it speaks of."""
    return _sentence(action, card, two_state_cards(view), timed=timed)
