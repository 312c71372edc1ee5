"""This module words the requests that stand, and the prompts for when teammates are waiting."""

from collections.abc import Sequence

from paleo_desktop.model.cards import Card
from paleo_desktop.model.view import View
from paleo_desktop.words.i18n import _, ngettext
from paleo_desktop.words.nouns import counted, group_name, group_names, join_and, token_name
from paleo_desktop.words.printed import title_of


def to_help(view: View, helper: int, helped: int) -> str:
    line = _("{helper} is to help {group} this turn.")
    return line.format(helper=group_name(view, helper), group=group_name(view, helped))


def to_sleep(view: View, group: int) -> str:
    return _("{group} is to sleep after this turn.").format(group=group_name(view, group))


def to_gather(token: str, has: int, target: int) -> str:
    return _("We are gathering {kind}: {has} of {target}.").format(
        kind=token_name(token), has=has, target=target
    )


def to_keep(token: str) -> str:
    return _("We are keeping the {kind}.").format(kind=token_name(token))


def to_go_for(card: Card) -> str:
    return _("We are going for {card}.").format(card=title_of(card))


def gathered(token: str, target: int) -> str:
    return _("We reached {things}, as you asked.").format(things=counted(token, target))


def won(card: Card) -> str:
    return _("We won the victory token on {card}, as you asked.").format(card=title_of(card))


def help_is_wanted(view: View, groups: Sequence[int]) -> str:
    return ngettext(
        "{groups} asks for help. Press Help on your card, or Go ahead to say no.",
        "{groups} ask for help. Press Help on your card, or Go ahead to say no.",
        len(groups),
    ).format(groups=join_and(group_names(view, groups)))


def help_is_offered(view: View, groups: Sequence[int]) -> str:
    return ngettext(
        "{groups} offers to help. Press Go ahead to accept, or act alone.",
        "{groups} offer to help. Press Go ahead to accept, or act alone.",
        len(groups),
    ).format(groups=join_and(group_names(view, groups)))


def are_waiting(view: View, group: int) -> str:
    return _("{group} is waiting for you. Press Go ahead when you are ready.").format(
        group=group_name(view, group)
    )
