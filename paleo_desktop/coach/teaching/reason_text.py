"""Puts one of the expert's reasons into words: a gain as sentences, and a loss as a noun phrase."""

from collections.abc import Iterable

from attrs import evolve

from paleo_desktop.coach.expert.reasons import TOKEN_KINDS, Goal, Reason, ReasonKind
from paleo_desktop.model.queries.known_cards import shown_cards
from paleo_desktop.model.view import View
from paleo_desktop.words.card_text import tool_sentence
from paleo_desktop.words.effects import effect_clause
from paleo_desktop.words.i18n import N_, _, ngettext
from paleo_desktop.words.nouns import (
    abilities_phrase,
    card_title,
    counted,
    group_names,
    join_and,
    join_sentences,
    token_name,
)
from paleo_desktop.words.printed import on_card, state_name

_GAINS = {
    ReasonKind.WINS: N_("It finishes the painting."),
    ReasonKind.VICTORY: N_("It wins a piece of the painting."),
    ReasonKind.SECRET: N_("It turns up a secret, and secrets often lead to the painting."),
    ReasonKind.STORED: N_("A card in play is waiting for {things}, which can go there only as you gain it."),
    ReasonKind.IDEA: N_("A new idea gives everyone more to craft."),
    ReasonKind.SKULL_RETURNED: N_("It rids the tribe of a skull."),
    ReasonKind.CARD_LEAVES: N_("It rids you of {card}."),
    ReasonKind.CARD_STAYS: N_("{card} stays in play, and will go on being useful."),
    # Translators: {groups} may list several groups.
    ReasonKind.ENABLES: N_("What it gives lets {groups} deal with {card} this turn."),
    ReasonKind.FINALE: N_(
        "It wins the last piece of the painting. "
        "The finale follows, and you would win it about {percent} times in 100."
    ),
    ReasonKind.FIGHT: N_(
        "It leads to the rest of the finale, which you would win about {percent} times in 100."
    ),
    ReasonKind.STATE: N_("The tribe is better off in the state “{state}”."),
    ReasonKind.RESCUE: N_("It brings {card} home from the waiting area."),
    ReasonKind.HEALS_WAITING: N_("It heals {card}, whose death in the waiting area would be a skull."),
    ReasonKind.TURN_UP: N_("A face-down card that is turned up comes into play, and not into the decks."),
}
_LOSSES = {
    # Translators: These losses are listed after "would cost" and "is worth", so they need those forms.
    ReasonKind.LOSES: N_("the game"),
    ReasonKind.DEATH: N_("a life"),
    ReasonKind.CARD_LEAVES: N_("the card {card}"),
    ReasonKind.CARD_STAYS: N_("the burden of {card}"),
    ReasonKind.HUMAN: N_("one more mouth to feed"),
    ReasonKind.IDEA: N_("an idea from the Workbench"),
    ReasonKind.ABILITIES: N_("the tools that make up its requirements"),
    ReasonKind.ODDS: N_("the risk of the dice"),
    ReasonKind.FALLBACK: N_("the card's negative action"),
    ReasonKind.WARDS: N_("the tool that wards it off"),
    ReasonKind.FINALE: N_("a finale that you would win about {percent} times in 100"),
    ReasonKind.FIGHT: N_("the risk of the rest of the finale"),
    ReasonKind.STATE: N_("the change to the state “{state}”"),
    ReasonKind.RESCUE: N_("one more mouth to feed"),
    ReasonKind.HURTS_WAITING: N_("{damage} to {card}"),
    ReasonKind.SHUFFLE_IN: N_("the risk of a face-down card in the decks"),
}


def fill(sentence: str, view: View, reason: Reason) -> str:
    return sentence.format(
        card=card_title(view, reason.name),
        things=counted(reason.name, abs(reason.count)),
        groups=join_and(group_names(view, reason.groups)),
        damage=counted("damage", abs(reason.count)),
        percent=round(100 * reason.chance),
        state=state_name(reason.name),
    )


def _for_the_night(view: View, kind: str) -> str:
    """Quote the bill that the table shows. The expert may be saving for another of the night's options."""
    if due := view.upkeep.shortage_of(kind):
        if kind in view.storage:
            # Translators: {things} is what is missing, and may be one or several.
            return _("Tonight you are {things} short.").format(things=counted(kind, due.short))
        return _("Tonight you need {things}.").format(things=counted(kind, due.short))
    if due := next((due for due in view.bill if due.amount.kinds == (kind,) and not due.held), None):
        return _("Tonight will use up {things}, and more nights will come.").format(
            things=counted(kind, due.amount.count)
        )
    return _("It is wanted for the nights to come.")


def _for_a_goal(kind: str, goal: Goal) -> str:
    ability, title = token_name(goal.ability), on_card(goal.card_id, goal.title)
    if goal.tool:
        return _("It goes into crafting {tool}.").format(tool=counted(goal.tool, 1))
    if goal.is_all:
        return _("One more {ability} wins {card}.").format(ability=ability, card=title)
    if goal.title and goal.ability:
        # Translators: {need} is counted, as in "6 strength", and {have} is a number.
        line = _("{card} needs {need}, and the tribe has {have}.")
        return line.format(card=title, need=counted(goal.ability, goal.need), have=goal.have)
    if goal.title and goal.need:
        return _("{card} will ask for {things}.").format(card=title, things=counted(kind, goal.need))
    if goal.ability:
        return _("The way to the painting will call for {ability}.").format(ability=ability)
    return _("It will be needed on the way to the painting.")


def purpose(view: View, reason: Reason) -> str:
    """Return what the reason's token is wanted for, or nothing if it has no particular use."""
    if reason.kind is ReasonKind.FOR_THE_NIGHT:
        return _for_the_night(view, reason.name)
    if reason.kind is ReasonKind.STORED:
        return _("A card in play is waiting for it.")
    if reason.kind in (ReasonKind.FOR_VICTORY, ReasonKind.FOR_CRAFTING):
        return _for_a_goal(reason.name, reason.goal or Goal())
    return ""


def _use_of(view: View, reason: Reason) -> str:
    tool = view.kit.tools.get(reason.name)
    if said := purpose(view, reason):
        return said
    if tool and any(tool.gives):
        return _("It gives its group {abilities} for good.").format(abilities=abilities_phrase(tool.gives))
    return tool_sentence(evolve(tool, recipe=())) if tool else ""


def _tokens(view: View, reason: Reason) -> str:
    due = view.upkeep.shortage_of(reason.name)
    if due and reason.kind is ReasonKind.FOR_THE_NIGHT and reason.name in view.storage:
        line = ngettext(
            "You get {things}, and tonight you are {short} short.",
            "You get {things}, and tonight you are {short} short.",
            due.short,
        )
        return line.format(things=counted(reason.name, reason.count), short=due.short)
    return join_sentences([fill(_("You get {things}."), view, reason), _use_of(view, reason)])


def _crafting(view: View, reason: Reason) -> str:
    if reason.name not in view.kit.tools and reason.name not in view.storage:
        return fill(_("You can then craft {card}."), view, reason)
    made = _("You can then craft {thing}.").format(thing=counted(reason.name, 1))
    return join_sentences([made, *(_use_of(view, part) for part in reason.parts)])


def _step(view: View, reason: Reason) -> str:
    card = next((each.card for each in shown_cards(view) if each.card.id == reason.name), None)
    if reason.count:
        return fill(_("In the Graveyard, {card} counts toward the painting."), view, reason)
    if card and any(action.gain.victory or action.gain.secret for action in card.actions):
        return fill(_("Once in play, {card} is a way toward the painting."), view, reason)
    return fill(_("Other cards ask for {card}, so it is worth having."), view, reason)


def gain(view: View, reason: Reason) -> str:
    """Return the sentences that tell of the reason's gain, or nothing if it is not one."""
    match reason.kind:
        case kind if kind in TOKEN_KINDS:
            return _tokens(view, reason) if reason.count > 0 else ""
        case ReasonKind.CRAFT:
            return _crafting(view, reason)
        case ReasonKind.STEP:
            return _step(view, reason)
        case ReasonKind.EFFECT:
            # Translators: {result} is a clause from effects.py. Ask for its infinitive form.
            return _("It lets you {result}.").format(result=effect_clause(reason.name, reason.count))
        case ReasonKind.WINS if reason.count:
            line = _("It wins the game.")
        case ReasonKind.HUMAN if reason.groups:
            line = _("{card} does most good with {groups}.")
        case ReasonKind.HUMAN:
            line = _("A new human brings health and abilities, which is worth one more mouth to feed.")
        case ReasonKind.HEAL if reason.name:
            line = _("Healing does most good on {card}.")
        case ReasonKind.HEAL:
            line = _("It heals up to {damage}, which keeps a death further off.")
        case ReasonKind.DREAM if reason.groups:
            line = _("It keeps {groups} awake for longer.")
        case ReasonKind.DREAM:
            line = _("It brings a dream, and dreams are the kindest cards.")
        case kind:
            line = _(_GAINS[kind]) if kind in _GAINS else ""
    return fill(line, view, reason)


def _loss(view: View, reason: Reason) -> str:
    if reason.kind in TOKEN_KINDS:
        return counted(reason.name, abs(reason.count))
    if reason.kind is ReasonKind.DAMAGE and reason.need:
        fatal = ngettext("a fatal {count} damage", "a fatal {count} damage", reason.count)
        return fatal.format(count=reason.count)
    if reason.kind is ReasonKind.HURTS_WAITING and reason.need:
        return fill(_("the life of {card}"), view, reason)
    if reason.kind in (ReasonKind.CARDS, ReasonKind.DAMAGE, ReasonKind.SKULL):
        return counted(reason.kind.value, reason.count)
    return fill(_(_LOSSES[reason.kind]), view, reason) if reason.kind in _LOSSES else ""


def losses(view: View, reasons: Iterable[Reason]) -> str:
    """Return the losses as one phrase, which is empty if none of them can be named."""
    named = list(reasons)
    fatal = [reason for reason in named if reason.kind is ReasonKind.LOSES]
    return join_and(dict.fromkeys(filter(None, (_loss(view, reason) for reason in fatal or named))))
