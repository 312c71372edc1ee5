"""This module words tonight's bill, its options, and what would happen if night fell now."""

from collections.abc import Iterator

from paleo_desktop.model.cards import Card
from paleo_desktop.model.config import NIGHT_PHASES
from paleo_desktop.model.spots import Spot
from paleo_desktop.model.view import Due, FinaleStage, NightCard, NightOption, Outlook, View
from paleo_desktop.words.card_text import action_label
from paleo_desktop.words.i18n import _, ngettext, pgettext
from paleo_desktop.words.nouns import (
    amount_phrase,
    counted,
    group_name,
    join_and,
    join_commas,
    join_semicolons,
)
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.table.refusals import refusal_sentence

_MOST_NAMED = 3


def _owed(view: View) -> list[Due]:
    return [due for due in view.bill if due.amount.count]


def _phrase(due: Due) -> str:
    things = amount_phrase(due.amount)
    # Translators: This is listed in tonight's bill: the things must be owned, and are not paid.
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


def bill_sentences(view: View) -> list[str]:
    sentences = [_due_sentence(due) for due in _owed(view)]
    for card in view.upkeep.cards:
        ways = sum(not option.action.negative for option in card.options)
        if card.still_to_act and card.billed and (card.pinned or ways > 1):
            sentence = (
                _("For {card}, it counts “{option}”, which you have pinned.")
                if card.pinned
                else _("For {card}, it counts “{option}”. You can pin another option.")
            )
            sentences.append(
                sentence.format(card=title_of(card.card), option=action_label(card.billed.action, card.card))
            )
    return sentences


def _consequences(outlook: Outlook, brief: bool) -> Iterator[str]:
    if outlook.loses:
        yield _("the game would be lost")
    elif outlook.skulls:
        yield counted("skull", outlook.skulls)
    elif outlook.setbacks:
        yield ngettext("a setback", "{count} setbacks", outlook.setbacks).format(count=outlook.setbacks)
    elif not outlook.dying:
        # Translators: This follows "If night fell now:", and says that no harm would come.
        yield pgettext("tonight's outlook", "safe")
    if brief and outlook.loses:
        return
    if count := len(outlook.dying):
        if count > _MOST_NAMED or (brief and count > 1):
            yield ngettext("{count} human would die", "{count} humans would die", count).format(count=count)
        else:
            names = join_and([title_of(card) for card in outlook.dying])
            yield ngettext("{names} would die", "{names} would die", count).format(names=names)
    elif outlook.damage and not outlook.loses:
        yield counted("damage", outlook.damage)


def outlook_line(view: View, *, brief: bool = False) -> str:
    """Return what would happen if night fell now, such as "2 skulls; Tuvi would die"."""
    outlook = view.upkeep.outlook
    worst = outlook.on_the_worst_roll and not brief
    if view.phase in NIGHT_PHASES:
        line = (
            _("The rest of the night, on the worst roll: {results}")
            if worst
            else _("The rest of the night: {results}")
        )
    elif worst:
        line = _("If night fell now, on the worst roll: {results}")
    else:
        line = _("If night fell now: {results}")
    results = join_semicolons(_consequences(outlook, brief))
    if free := view.upkeep.without_pins:
        compared = _("{results} (as pinned)") if brief else _("{results}. Without the pin: {otherwise}")
        results = compared.format(results=results, otherwise=join_semicolons(_consequences(free, brief)))
    if outlook.fatal_finale:
        fatal = (
            _("the finale would be lost") if brief else _("{results}; then a finale that cannot be survived")
        )
        results = fatal.format(results=results)
    elif view.finale is FinaleStage.AT_DAWN and not outlook.loses:
        results = _("{results}; then the finale").format(results=results)
    return line.format(results=results)


def outlook_sentences(view: View) -> list[str]:
    """Return the steps by which the night would come to its outlook."""
    outlook, sentences = view.upkeep.outlook, []
    if outlook.unfed:
        hungry = ngettext(
            "{count} human would go without food.", "{count} humans would go without food.", outlook.unfed
        )
        sentences.append(hungry.format(count=outlook.unfed))
    for card in view.upkeep.cards:
        if card.taken:
            sentence = _("{card}: “{option}”.")
            sentences.append(
                sentence.format(card=title_of(card.card), option=action_label(card.taken.action, card.card))
            )
    if outlook.needs_protection:
        sentences.append(_("Some of the damage would have to be prevented."))
    for human in outlook.dying_waiting:
        sentence = _("{card} would die on top of the waiting humans, where nothing prevents damage.")
        sentences.append(sentence.format(card=title_of(human)))
    if outlook.chooses_who_dies:
        sentences.append(_("You would choose who dies in the groups."))
    if outlook.fatal_finale:
        sentences.append(
            _("At dawn, every action that you could take in the finale would bring the fifth skull.")
        )
    pinned = [card for card in view.upkeep.cards if card.pinned and card.taken]
    for card in pinned:
        if card.taken != card.billed:
            sentences.append(
                _("The option pinned on {card} could not be paid.").format(card=title_of(card.card))
            )
    if any(card.taken == card.billed for card in pinned):
        return [*sentences, _("This is the best that the tribe could do with the options that are pinned.")]
    return [*sentences, _("This is the best that the tribe could do with what it has now.")]


def meal_line(view: View) -> str:
    # Translators: {mouths} and {has} are amounts of food, as bare numbers.
    line = _("The meal takes {mouths}; the storage has {has}")
    return line.format(has=view.storage["food"], mouths=view.upkeep.mouths)


def option_sentences(view: View, card: NightCard, option: NightOption) -> list[str]:
    """Return whether a night option could be paid, and what pinning it would do."""
    if option.action.negative:
        standing = _("If night fell now, the tribe would take this.") * (option == card.taken)
    elif option.refusal:
        reason = refusal_sentence(view, option.refusal)
        standing = (_("After the meal: {reason}") if view.upkeep.mouths else "{reason}").format(reason=reason)
    elif card.taken and card.taken.action.negative:
        standing = _("It could be paid by itself, but the rest of the night would go worse for it.")
    else:
        standing = _("It could be paid now.")
    if len(card.options) == 1:
        return [standing]
    if option != card.billed:
        return [standing, _("Pin it, and tonight’s bill will count it.")]
    if card.pinned:
        return [standing, _("It is pinned. Unpin it, and the bill will follow the best option.")]
    return [standing, _("Tonight’s bill counts it. Pin it to keep it so.")]


def summary_name(view: View, spot: Spot, card: Card) -> str:
    if spot.group < 0:
        return _("In play: {card}").format(card=title_of(card))
    return _("In play, with {group}: {card}").format(group=group_name(view, spot.group), card=title_of(card))
