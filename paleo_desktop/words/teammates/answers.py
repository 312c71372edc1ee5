"""This module words a teammate's answer to a request: that it will, or why it will not."""

from paleo_desktop.model.amounts import RESOURCES
from paleo_desktop.model.cards import Card
from paleo_desktop.model.queries.marks import Mark, MoveWarning
from paleo_desktop.model.refusals import Refusal, RefusalCode
from paleo_desktop.model.view import View
from paleo_desktop.words.i18n import N_, _
from paleo_desktop.words.nouns import counted, group_name, join_sentences, token_name
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.table.consequences import harm_sentence
from paleo_desktop.words.table.refusals import refusal_sentence
from paleo_desktop.words.teammates.address import is_you

_OF_THE_HELPER = {
    RefusalCode.NO_HELP_SHOWN: N_("I can't help: my card has no Help on it."),
    RefusalCode.MUST_PLACE: N_("I can't help: I must place my card."),
    RefusalCode.OPTION_TAKEN: N_("I can't help: I have already dealt with my card."),
    RefusalCode.IS_HELPING: N_("I can't help: I have already joined another group."),
    RefusalCode.HELPED_HELPS: N_("I can't help: I am being helped myself."),
}
_OF_YOU = {
    RefusalCode.OPTION_TAKEN: N_("It's too late to help: you have already dealt with your card."),
    RefusalCode.HELPER_HELPED: N_("I can't help you while you are helping another group."),
}


def cannot_help(view: View, helper: int, helped: int, refusal: Refusal) -> str:
    is_own = refusal.group == helper or refusal.why is RefusalCode.MUST_PLACE
    if is_own and refusal.why in _OF_THE_HELPER:
        return _(_OF_THE_HELPER[refusal.why])
    if refusal.group == helped and is_you(view, helped) and refusal.why in _OF_YOU:
        return _(_OF_YOU[refusal.why])
    return join_sentences([_("I can't help just now."), refusal_sentence(view, refusal)])


def will_not_help(view: View, warning: MoveWarning) -> str:
    if warning.mark is Mark.LOSS:
        line = _("I won't help: it would lose us the game.")
    else:
        line = _("I won't help: it would bring a skull that we can avoid.")
    return join_sentences([line, harm_sentence(view, warning)])


def will_not_sleep(view: View, warning: MoveWarning) -> str:
    if warning.mark is Mark.LOSS:
        line = _("I won't sleep yet: it would lose us the game.")
    else:
        line = _("I won't sleep yet: it would bring a skull that we can avoid.")
    return join_sentences([line, harm_sentence(view, warning)])


def night_would_be_lost() -> str:
    return _("I won't sleep yet: I am the last one awake, and if night fell now the game would be lost.")


def not_at_night() -> str:
    return _("It is night. Ask me again in the morning.")


def asleep(view: View, helper: int, sleeper: int) -> str:
    if sleeper == helper:
        return _("I can't help: I am asleep for the rest of the day.")
    if is_you(view, sleeper):
        return _("You are asleep, so there is nothing to help with.")
    return _("{group} is asleep, so there is nothing to help with.").format(group=group_name(view, sleeper))


def asleep_already() -> str:
    return _("I am asleep already.")


def helping_already(view: View, helped: int) -> str:
    line = _("I am helping you already.") if is_you(view, helped) else _("I am helping {group} already.")
    return line.format(group=group_name(view, helped))


def helps(view: View, helped: int) -> str:
    line = _("I'm with you.") if is_you(view, helped) else _("I'm with {group}.")
    return line.format(group=group_name(view, helped))


def will_help_after_the_reveal(view: View, helped: int) -> str:
    if is_you(view, helped):
        return _("I'll help you this turn, if my card lets me.")
    return _("I'll help {group} this turn, if my card lets me.").format(group=group_name(view, helped))


def will_help_after_the_action() -> str:
    return _("I'll help when this action is over, if I can.")


def action_has_begun() -> str:
    return _("It's too late to help: the action has begun.")


def is_busy() -> str:
    return _("I can't help: I am in the middle of an action.")


def sleeps() -> str:
    return _("Good night, then.")


def will_sleep_after_the_turn() -> str:
    return _("I'll go to sleep when this turn is over.")


def will_gather(token: str, target: int) -> str:
    # Translators: {kind} is the bare name of a token, and {things} is counted.
    line = _("We'll look out for {kind} until the tribe has {things}.")
    return line.format(kind=token_name(token), things=counted(token, target))


def none_to_gather(token: str) -> str:
    if token in RESOURCES:
        return _("We can't: the storage takes no more {kind}.").format(kind=token_name(token))
    return _("We can't: the supply has no {kind} left.").format(kind=token_name(token))


def will_keep(token: str) -> str:
    return _("We'll keep the {kind} if we can, and say so if we can't.").format(kind=token_name(token))


def none_to_keep(token: str) -> str:
    return _("The tribe has no {kind} to keep.").format(kind=token_name(token))


def will_go_for(card: Card) -> str:
    return _("We'll work toward the victory token on {card}.").format(card=title_of(card))
