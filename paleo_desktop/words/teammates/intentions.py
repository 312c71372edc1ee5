"""This module words what a teammate means to do, and its reason. It names only cards that are face up."""

from collections.abc import Sequence

from paleo_desktop.model.cards import Action, Card
from paleo_desktop.model.events import Seen
from paleo_desktop.model.moves import Move, Verb
from paleo_desktop.model.queries.marks import Mark, MoveWarning
from paleo_desktop.model.queries.preview import Preview
from paleo_desktop.model.queries.whole_amounts import WholeAmount
from paleo_desktop.model.spots import TEAM, Zone
from paleo_desktop.model.view import Ask, View
from paleo_desktop.words.card_text import action_label
from paleo_desktop.words.effects import effect_clause
from paleo_desktop.words.i18n import N_, _, ngettext
from paleo_desktop.words.nouns import (
    amounts_phrase,
    back_name,
    counted,
    group_name,
    group_names,
    join_and,
    join_sentences,
)
from paleo_desktop.words.printed import title_of
from paleo_desktop.words.teammates.address import is_you

_OF_VERB = {
    Verb.SLEEP: N_("I'll go to sleep."),
    Verb.REVEAL: N_("I'll reveal the cards."),
    Verb.IGNORE: N_("I'll ignore {card}."),
    Verb.PLACE: N_("I'll place {card}, as I must."),
    # Translators: {token} is counted, as in "a torch" or "2 wood and 1 stone".
    Verb.WARD: N_("I'll spend {token} to ward off {card}."),
    Verb.CALL: N_("I'll call for help."),
    Verb.GO_ON: N_("The roll allows it, so I'll go on."),
    Verb.GIVE_UP: N_("I'll give this up."),
    Verb.SPEND: N_("I'll spend {token} on it."),
    Verb.PAY: N_("I'll pay {token}."),
    Verb.TAKE: N_("I'll take {token}."),
    Verb.MAKE_ROOM: N_("I'll forget {card} to make room."),
    Verb.HEAL: N_("I'll heal {card}."),
    Verb.FINISH: N_("I'll leave it at that."),
    Verb.HURT: N_("I'll put {damage} on {card}."),
    Verb.PREVENT: N_("I'll spend {token} against the damage."),
    Verb.DIE: N_("One of us must die, and it will be {card}."),
    Verb.END_TURN: N_("I'll end the turn."),
    Verb.FEED: N_("I'll feed the tribe."),
}
_OTHERWISE = {
    Verb.ACT: N_("If not, I'll choose “{action}”."),
    Verb.HELP: N_("If not, I'll help {group}."),
    Verb.IGNORE: N_("If not, I'll ignore my card."),
    Verb.PLACE: N_("If not, I'll place my card."),
    Verb.WARD: N_("If not, I'll ward off the danger."),
}


def _title(card: Card | None) -> str:
    return title_of(card) if card else _("the card")


def _back(card: Seen) -> str:
    return back_name(card.back, card.hint)


def _gains(action: Action) -> str:
    """Return what the action gives that can be counted, which is empty if it gives no such thing."""
    nouns = [counted(each.name, count) for each, count in action.gains if not effect_clause(each.name, count)]
    if action.gain.secret:
        nouns.append(counted("secret", 1))
    return amounts_phrase(action.gain.tokens, after=nouns)


def _sharing(view: View, move: Move, preview: Preview) -> str:
    now, own = view.decision, move.target.group == view.decision.leader
    card = now.drawn.face if now.drawn else now.card
    if now.ask is Ask.DREAM:
        line = _("I'll take the dream.") if own else _("I'll give the dream to {group}.")
    else:
        line = _("{card} will stay with me.") if own else _("{card} will go to {group}.")
    return line.format(card=_title(card or preview.card), group=group_name(view, move.target.group))


def _taking(view: View, move: Move, preview: Preview) -> str:
    if move.target.zone is Zone.GROUP and move.target.group != view.decision.leader:
        return _("I'll give {token} to {group}.")
    return _("I'll store {token} on {card}.") if preview.card else _(_OF_VERB[Verb.TAKE])


def intends(view: View, move: Move, preview: Preview) -> str:
    """Return the sentence in which a teammate announces one move."""
    action = preview.action
    if move.verb is Verb.EXPLORE:
        deck = view.river_deck if move.source.zone is Zone.RIVER_DECK else view.groups[move.group].deck
        # Translators: {back} is the name of a back, such as "Forest (deer)".
        return _("I'm taking the {back} card.").format(back=_back(deck[move.source.slot]))
    if move.verb is Verb.HELP:
        helped = view.decision.leader if move.target.zone is Zone.FOUND else move.target.group
        return will_help(view, helped, preview.card)
    if move.verb is Verb.SHARE:
        return _sharing(view, move, preview)
    if move.verb is Verb.CRAFT and action and action.gain.tokens:
        return _("I'll craft {things}.").format(things=amounts_phrase(action.gain.tokens))
    if action and move.verb in (Verb.ACT, Verb.CRAFT):
        lies_before_it = move.target.zone in (Zone.LANE, Zone.FOUND)
        return will_act(view, action, preview.card, lies_before_it)
    line = _taking(view, move, preview) if move.verb is Verb.TAKE else _(_OF_VERB[move.verb])
    return line.format(
        card=_title(preview.card),
        token=counted(move.source.token, 1),
        damage=counted("damage", move.source.slot),
        group=group_name(view, move.target.group),
    )


def intends_whole(view: View, whole: WholeAmount) -> str:
    """Return the sentence in which a teammate announces a whole amount."""
    verb = whole.moves[0].verb
    if verb is Verb.HEAL:
        humans = dict.fromkeys(title_of(moved.card) for moved in whole.tokens if moved.card)
        return _("I'll heal {card}.").format(card=join_and(humans))
    counts: dict[str, int] = {}
    for moved in whole.tokens:
        counts[moved.kind] = counts.get(moved.kind, 0) + moved.count
    elsewhere = any(
        moved.card or moved.target.group not in (TEAM, view.decision.leader) for moved in whole.tokens
    )
    line = _("I'll share out {token}.") if verb is Verb.TAKE and elsewhere else _(_OF_VERB[verb])
    return line.format(token=join_and(counted(kind, count) for kind, count in counts.items()))


def will_act(view: View, action: Action, card: Card | None, is_own: bool, helpers: Sequence[int] = ()) -> str:
    """Announce an action. Its card is named if it stays in play, and not if it is the teammate's own."""
    on = None if is_own else card
    if not helpers:
        line = _("I'll choose “{action}” on {card}.") if on else _("I'll choose “{action}”.")
    elif is_you(view, *helpers):
        line = (
            _("With your help, I'll choose “{action}” on {card}.")
            if on
            else _("With your help, I'll choose “{action}”.")
        )
    else:
        line = (
            _("With {groups}, I'll choose “{action}” on {card}.")
            if on
            else _("With {groups}, I'll choose “{action}”.")
        )
    return line.format(
        action=action_label(action, card), card=_title(on), groups=join_and(group_names(view, helpers))
    )


def will_help(view: View, helped: int, card: Card | None) -> str:
    line = _("I'll help you with {card}.") if is_you(view, helped) else _("I'll help {group} with {card}.")
    return line.format(group=group_name(view, helped), card=_title(card))


def will_help_too(view: View, helped: int, others: Sequence[int]) -> str:
    if is_you(view, *others):
        line = _("I'll help {group} if you do too.")
    else:
        line = ngettext(
            "I'll help {group} if {others} does too.", "I'll help {group} if {others} do too.", len(others)
        )
    return line.format(group=group_name(view, helped), others=join_and(group_names(view, others)))


def asks_for_help(view: View, wanted: Sequence[int], card: Card | None) -> str:
    if is_you(view, *wanted):
        return _("Will you help me with {card}?").format(card=_title(card))
    line = ngettext(
        "{groups}, will you help me with {card}?", "{groups}, will you help me with {card}?", len(wanted)
    )
    return line.format(groups=join_and(group_names(view, wanted)), card=_title(card))


def together(action: Action, card: Card | None) -> str:
    if gains := _gains(action):
        line = _("Together we can try “{action}”, for {things}.")
    else:
        line = _("Together we can try “{action}”.")
    return line.format(action=action_label(action, card), things=gains)


def otherwise(view: View, move: Move, action: Action | None, card: Card | None) -> str:
    """Say what a teammate will do if the help that it hopes for does not come."""
    helped = view.decision.leader if move.target.zone is Zone.FOUND else move.target.group
    line = _(_OTHERWISE[move.verb]) if move.verb in _OTHERWISE else ""
    return line.format(action=action_label(action, card) if action else "", group=group_name(view, helped))


def otherwise_the_same() -> str:
    return _("I can try it without that help, but it goes better with it.")


def otherwise_helped_by(view: View, helpers: Sequence[int]) -> str:
    line = ngettext("If not, {groups} will help me.", "If not, {groups} will help me.", len(helpers))
    return line.format(groups=join_and(group_names(view, helpers)))


def may_change(view: View, asker: int, steps_in: bool) -> str:
    """Say that a teammate's part depends on whether the people help another."""
    line = (
        _("But if nobody else helps {group}, I will.")
        if steps_in
        else _("That changes if {group} gets no help.")
    )
    return line.format(group=group_name(view, asker))


def with_a_change_of_plan(says: str) -> str:
    return join_sentences([_("Change of plan."), says])


def past_the_danger() -> str:
    return _("That gets me past the danger.")


def without_help(warning: MoveWarning) -> str:
    if warning.mark is Mark.LOSS:
        return _("If not, we lose the game.")
    return _("If not, we take a skull.")


def goes_after(view: View, first: int) -> str:
    if is_you(view, first):
        return _("I'll go after you, since what you gain may let me do more.")
    return _("I'll go after {group}, whose gain may let me do more.").format(group=group_name(view, first))


def _wanted_gains(view: View, action: Action) -> str:
    dues = (view.upkeep.shortage_of(kind) for amount in action.gain.tokens for kind in amount.names)
    if (due := next(filter(None, dues), None)) and len(due.amount.kinds) == 1:
        line = _("I'm after {things}: we are {short} short for tonight.")
        return line.format(things=_gains(action), short=counted(due.amount.names[0], due.short))
    return _("I'm after {things}.").format(things=gains) if (gains := _gains(action)) else ""


def purpose(view: View, action: Action, can_craft: bool) -> str:
    """Say what a teammate wants of an action, with tonight's bill if that is short of it."""
    crafts = _("I want to craft.") if action.gain.craft and can_craft else ""
    heals = _("I want to heal our wounds.") if action.gain.heal else ""
    hurt = any(human.damage for group in view.groups for human in group.humans)
    # A person should hear of it before the common stock is spent.
    paid = amounts_phrase(action.pay.tokens)
    pays = _("It costs {things}.").format(things=paid) if paid else ""
    return join_sentences([crafts, _wanted_gains(view, action), heals if hurt else "", pays])


def only_setbacks() -> str:
    return _("Only a setback is in my reach.")


def least_harm() -> str:
    return _("I think that it hurts us least.")


def nothing_in_reach() -> str:
    return _("None of its actions is in my reach.")


def nothing_worthwhile() -> str:
    return _("I see nothing on it that is worth taking now.")


def health_left(preview: Preview) -> str:
    if not preview.health:
        return _("{card} will die of it.").format(card=_title(preview.card))
    line = ngettext(
        "{card} will have {count} health left.", "{card} will have {count} health left.", preview.health
    )
    return line.format(card=_title(preview.card), count=preview.health)


def why_sleep(preview: Preview) -> str:
    if not preview.cards:
        return _("I have no cards left.")
    if preview.red == preview.cards:
        return ngettext("My last card is red.", "I have only red cards left.", preview.red)
    return _("I expect more harm than good from the rest of my deck.")


def beside_a_back(view: View, partner: int, back: Seen) -> str:
    if is_you(view, partner):
        line = _("With your {back} card, we may get to help each other.")
    else:
        line = _("With {group}'s {back} card, we may get to help each other.")
    return line.format(back=_back(back), group=group_name(view, partner))


def chooses_last(view: View, choosing: Sequence[int], teammates: int) -> str:
    if is_you(view, *choosing):
        # Translators: The plural is for several teammates who speak as one.
        return ngettext("I'll choose after you.", "We'll choose after you.", teammates)
    line = ngettext("I'll choose after {groups}.", "We'll choose after {groups}.", teammates)
    return line.format(groups=join_and(group_names(view, choosing)))


def thinking() -> str:
    return _("Let me think…")
