"""This module puts the odds of the dice into words."""

from collections.abc import Mapping

from paleo_desktop.model.cards import Card
from paleo_desktop.model.config import CARDS_FOR_A_DIE
from paleo_desktop.model.queries.odds import CallOdds, Odds
from paleo_desktop.model.view import View
from paleo_desktop.words.card_text import action_label
from paleo_desktop.words.i18n import _, ngettext, pgettext
from paleo_desktop.words.nouns import group_name, red_backs


def _percent(count: int, rolls: int) -> str:
    return _("{percent}%").format(percent=round(100 * count / rolls))


def _exactly(count: int, rolls: int) -> str:
    if count in (0, rolls):
        return pgettext("odds", "certain") if count else pgettext("odds", "no chance")
    return _("{count} in {rolls} ({percent})").format(
        count=count, rolls=rolls, percent=_percent(count, rolls)
    )


def _chances(odds: Odds) -> str:
    outright, with_tools = _exactly(odds.outright, odds.rolls), _exactly(odds.with_tools, odds.rolls)
    if odds.with_tools == odds.outright:
        return outright
    return _("{outright}; with tools, {with_tools}").format(outright=outright, with_tools=with_tools)


def odds_note(odds: Odds) -> str:
    """Return the odds in a form that is short enough for a row of a card."""
    if odds.outright == odds.with_tools:
        # Translators: {outright} and {tools} are percentages. Room is tight.
        line = _("{outright} chance")
    else:
        line = _("{outright}, or {tools} with tools") if odds.outright else _("{tools} chance, with tools")
    return line.format(
        outright=_percent(odds.outright, odds.rolls), tools=_percent(odds.with_tools, odds.rolls)
    )


def call_cost(dice: int, red: int) -> str:
    cards = dice * CARDS_FOR_A_DIE
    if red:
        # Translators: {red} is a phrase such as "2 red".
        line = ngettext("{count} card, {red}", "{count} cards, {red}", cards)
    else:
        line = ngettext("for {count} card", "for {count} cards", cards)
    return line.format(count=cards, red=red_backs(red))


def _call_line(dice: int, chance: str, red: int) -> str:
    if red:
        line = ngettext(
            "Call {count} die: {chance}, {red} in all",
            "Call {count} dice: {chance}, {red} in all",
            dice,
        )
    else:
        line = ngettext("Call {count} die: {chance}", "Call {count} dice: {chance}", dice)
    return line.format(count=dice, chance=chance, red=red_backs(red))


def call_note(calls: Mapping[int, CallOdds]) -> str:
    """Return a row's odds after each call, with tools, and the red backs that would be paid in all."""
    chances = {dice: _percent(call.odds.with_tools, call.odds.rolls) for dice, call in calls.items()}
    if len(calls) == 2 and not any(call.red for call in calls.values()):
        return _("Call 1 die: {one}; 2 dice: {two}").format(one=chances[1], two=chances[2])
    return "\n".join(_call_line(dice, chances[dice], call.red) for dice, call in calls.items())


def odds_lines(view: View, odds: Mapping[int | None, Odds]) -> list[str]:
    """Return a line of odds for the party as it is, and one with each possible helper."""
    return [
        (_("Your odds: {chances}.") if helper is None else _("If {group} helps: {chances}.")).format(
            group="" if helper is None else group_name(view, helper), chances=_chances(each)
        )
        for helper, each in odds.items()
    ]


def acting_line(view: View, group: int, odds: Odds) -> str:
    """Return the odds of one among several groups that could take the same action."""
    return _("If {group} takes this action: {chances}.").format(
        group=group_name(view, group), chances=_chances(odds)
    )


def joining_lines(card: Card, odds: Mapping[int, Odds]) -> list[str]:
    return [
        _("“{action}”: {chances}.").format(
            action=action_label(card.actions[row], card), chances=_chances(each)
        )
        for row, each in odds.items()
    ]
