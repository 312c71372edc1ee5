"""Tonight's bill, with what need only be held told apart from what is paid."""

from itertools import chain

from attrs import evolve

from ..model.cards import Action, Card, When
from ..model.view import Due, View
from .language import _
from .names import amount_phrase
from .prompts import bill_line, bill_sentences


def _billed(card: Card) -> Action:
    return next((each for each in card.actions if each.when is When.NIGHT and not each.negative), Action())


def only_held(view: View) -> frozenset[str]:
    """The names of the bill's amounts that some card asks to see, and that nothing on the bill uses up."""
    cards = chain(view.missions, *(chain(group.kept, group.humans) for group in view.groups))
    actions = [_billed(each.card) for each in cards]
    held = {amount.name for action in actions for amount in action.needs.holding}
    paid = {amount.name for action in actions for amount in action.pay.tokens}
    return frozenset(held - paid - {"food"})


def _held_sentence(due: Due) -> str:
    if due.has:
        sentence = _("The tribe must hold {things}, and has {has}. What is held is not used up.")
    else:
        sentence = _("The tribe must hold {things}, and has none. What is held is not used up.")
    return sentence.format(things=amount_phrase(due.amount), has=due.has)


def bill_in_full(view: View) -> list[str]:
    """A title, and then a sentence for each line."""
    names = only_held(view)
    held = [due for due in view.bill if due.amount.name in names and due.amount.count]
    paid = evolve(view, bill=tuple(due for due in view.bill if due not in held))
    return [bill_line(view), *bill_sentences(paid), *map(_held_sentence, held)]
