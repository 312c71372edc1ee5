"""This module words tonight's bill, as one line and as sentences."""

from paleo_desktop.model.view import Due, NightCard, View
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import amount_phrase, join_and, join_commas


def _owed(view: View) -> list[Due]:
    return [due for due in view.bill if due.amount.count]


def _phrase(due: Due) -> str:
    things = amount_phrase(due.amount)
    return _("{things} to hold").format(things=things) if due.held else things


def bill_line(view: View) -> str:
    if not (owed := _owed(view)):
        return _("Tonight: nothing more to pay")
    return _("Tonight: {things}").format(things=join_commas(map(_phrase, owed)))


def _due_sentence(due: Due) -> str:
    if due.held and due.has:
        sentence = _("The tribe must hold {things}, and has {has}. What is held is not used up.")
    elif due.held:
        sentence = _("The tribe must hold {things}, and has none. What is held is not used up.")
    elif not due.short:
        sentence = _("Tonight takes {things}, and the tribe has {has}: enough.")
    elif due.has:
        sentence = _("Tonight takes {things}, and the tribe has {has}: {missing} short.")
    else:
        sentence = _("Tonight takes {things}, and the tribe has none.")
    return sentence.format(things=amount_phrase(due.amount), has=due.has, missing=due.short)


def _ways_to_pay(card: NightCard) -> int:
    return sum(not option.action.negative for option in card.options)


def bill_sentences(view: View) -> list[str]:
    sentences = [_due_sentence(due) for due in _owed(view)]
    cards = [each for each in view.upkeep.cards if each.still_to_act]
    if others := dict.fromkeys(each.card.title for each in cards if _ways_to_pay(each) > 1):
        sentences.append(
            _("There is another way to answer {cards}: see the card.").format(cards=join_and(others))
        )
    return sentences
