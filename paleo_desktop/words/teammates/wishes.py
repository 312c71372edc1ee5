"""This module words how a teammate's move stands to a request: that it serves it, or why it does not."""

from paleo_desktop.model.cards import Action, Card
from paleo_desktop.model.queries.marks import Mark, MoveWarning
from paleo_desktop.model.refusals import Refusal, RefusalCode
from paleo_desktop.words.card_text import action_label
from paleo_desktop.words.i18n import N_, _
from paleo_desktop.words.nouns import any_of, counted, number_or_none, token_name
from paleo_desktop.words.printed import title_of

_OUT_OF_REACH = {
    # Translators: {wanted} and {kind} are bare names of tokens, of any gender and number.
    RefusalCode.ABILITY: N_("The {wanted} is out of my reach: it needs {things}, and I have {has}."),
    RefusalCode.TOKENS: N_("The {wanted} is out of my reach: it costs {things}, and we have {has}."),
    RefusalCode.CARDS: N_("The {wanted} is out of my reach: it costs {cards}, and I have {has}."),
}
_OUT_OF_THE_PARTYS_REACH = N_("The {wanted} is out of our reach: it needs {things}, and we have {has}.")


def as_asked() -> str:
    return _("That's what you asked for.")


def opens_nothing() -> str:
    return _("You asked for it, though by itself it opens no new action.")


def gathers(token: str) -> str:
    return _("That's for the {kind} that you asked for.").format(kind=token_name(token))


def brings_nearer(card: Card) -> str:
    return _("That's toward {card}, as you asked.").format(card=title_of(card))


def keeps(token: str) -> str:
    return _("That keeps our {kind}, as you asked.").format(kind=token_name(token))


def may_serve() -> str:
    return _("It may serve what you asked for.")


def stays_to_help() -> str:
    return _("I would sleep, but you asked for my help.")


def none_on_the_card(token: str) -> str:
    return _("My card gives no {kind}.").format(kind=token_name(token))


def out_of_reach(token: str, refusal: Refusal, is_helped: bool) -> str:
    line = _OUT_OF_REACH.get(refusal.why, N_("The {wanted} is out of my reach."))
    return _(_OUT_OF_THE_PARTYS_REACH if is_helped and refusal.why is RefusalCode.ABILITY else line).format(
        wanted=token_name(token),
        things=any_of(refusal.kinds, refusal.need),
        cards=counted("cards", refusal.need),
        has=number_or_none(refusal.has),
    )


def too_dangerous(token: str, warning: MoveWarning) -> str:
    if warning.mark is Mark.LOSS:
        return _("Going for the {wanted} would lose us the game.").format(wanted=token_name(token))
    return _("Going for the {wanted} would bring a skull.").format(wanted=token_name(token))


def too_painful(token: str, damage: int) -> str:
    line = _("Going for the {wanted} would cost {damage}.")
    return line.format(wanted=token_name(token), damage=counted("damage", damage))


def matters_less(token: str) -> str:
    return _("I think this matters more than the {wanted} just now.").format(wanted=token_name(token))


def too_costly(token: str, action: Action, card: Card | None) -> str:
    line = _("I think “{action}” costs too much for the {wanted}.")
    return line.format(action=action_label(action, card), wanted=token_name(token))


def spends_anyway(token: str) -> str:
    return _("You asked me to keep the {kind}, but I think this is worth it.").format(kind=token_name(token))


def cannot_keep(token: str) -> str:
    return _("I can't keep the {kind}: nothing else will do.").format(kind=token_name(token))
