"""This module words why something cannot be done, and whose help would change that."""

from collections.abc import Callable, Sequence

from attrs import evolve

from paleo_desktop.model.amounts import RESOURCES, Abilities
from paleo_desktop.model.cards import Action
from paleo_desktop.model.queries.graveyard import buried_for
from paleo_desktop.model.refusals import Refusal, RefusalCode
from paleo_desktop.model.spots import TEAM
from paleo_desktop.model.view import Ask, View
from paleo_desktop.words.card_text import state_holder, tagged_cards, titled_cards
from paleo_desktop.words.i18n import N_, _
from paleo_desktop.words.nouns import (
    abilities_phrase,
    any_of,
    card_title,
    counted,
    group_name,
    group_names,
    join_and,
    join_or,
    join_sentences,
    number_or_none,
    token_name,
)
from paleo_desktop.words.printed import spelled, state_name
from paleo_desktop.words.table.states import two_state_cards

_NONE = Abilities()
_GRAVEYARD = {False: RefusalCode.GRAVEYARD, True: RefusalCode.GRAVEYARD_TITLE}
# Each refusal has a whole sentence, and then a short form that fits under an action.
_WORDS = {
    RefusalCode.GAME_OVER: (N_("The game is over."), N_("The game is over")),
    # Translators: {kinds} lists bare names of tokens. Each second message must fit under an action.
    RefusalCode.NO_TOKEN_LEFT: (N_("The supply has no {kinds} left."), N_("No {kinds} left")),
    RefusalCode.TOOLS_STAY: (
        N_("Tools stay with their group. To use them for another group, help it."),
        N_("Tools stay with their group"),
    ),
    RefusalCode.CHOOSE_FIRST: (
        N_("First, each group that is awake chooses a card to explore, or goes to sleep."),
        N_("Choose and reveal a card first"),
    ),
    RefusalCode.TOO_DEEP: (
        N_("Only the top {need} cards of a deck can be explored."),
        N_("Only the top {need} cards"),
    ),
    RefusalCode.HAS_CHOSEN: (N_("{group} has already chosen a card."), N_("{group} has chosen")),
    RefusalCode.NOT_ALL_CHOSEN: (
        N_("The cards are revealed when every group has chosen: {has} of {need} so far."),
        N_("{has} of {need} groups have chosen"),
    ),
    RefusalCode.OPTION_FIRST: (
        N_("Not now: each revealed card must be dealt with first."),
        N_("Deal with the revealed cards first"),
    ),
    RefusalCode.OPTION_TAKEN: (
        N_("{group} has already dealt with its card this turn."),
        N_("{group} is done for this turn"),
    ),
    RefusalCode.TURN_SPENT: (
        N_("Every card has been dealt with. End the turn to explore again."),
        N_("End the turn first"),
    ),
    RefusalCode.ASLEEP: (N_("{group} is asleep for the rest of the day."), N_("{group} is asleep")),
    RefusalCode.NO_RAFT: (N_("{group} has nothing to travel the river with."), N_("No way onto the river")),
    RefusalCode.NOT_SOLO: (
        N_("Only a lone group calls for help with dice. Here, groups help each other."),
        N_("Only for a lone group"),
    ),
    RefusalCode.HAS_CALLED: (N_("You can call for help only once a turn."), N_("Already called this turn")),
    RefusalCode.HAS_ROLLED: (
        N_("It is too late to call for help: dice have been rolled this turn."),
        N_("Too late after a roll"),
    ),
    RefusalCode.MUST_PLACE: (
        N_("This card must be placed. Take it to its spot."),
        N_("Place this card first"),
    ),
    RefusalCode.DANGER: (
        N_("A danger cannot be ignored. Take one of its actions."),
        N_("A danger cannot be ignored"),
    ),
    RefusalCode.PAY_THE_MOST: (
        N_("You must pay as much as you can, and another part of the cost needs that {kinds}."),
        N_("Needed for another cost"),
    ),
    RefusalCode.NOT_A_DANGER: (
        N_("This card is no danger, so there is nothing to ward off."),
        N_("This is no danger"),
    ),
    RefusalCode.ABILITY: (
        # Translators: {things} is counted, as in "3 skill". {some} is a number or "none".
        N_("This needs {things}, and you can muster {some}."),
        N_("Needs {things}; {who} has {some}"),
    ),
    RefusalCode.TOKENS: (
        N_("This costs {things}, and you have {some}."),
        N_("Costs {things}; {who} has {some}"),
    ),
    RefusalCode.DOUBLE_DUTY: (
        N_("There is too little: a tool that is paid gives no ability, and no token pays two costs."),
        N_("A tool that is paid gives no ability"),
    ),
    RefusalCode.ROLLED: (
        N_("The dice are rolled: go on with that action, or give it up."),
        N_("Go on, or give up"),
    ),
    RefusalCode.MUST_SUFFER: (
        N_("After giving up, you must take a setback on that card."),
        N_("Only a setback is left"),
    ),
    RefusalCode.SPEND_FIRST: (
        N_("First spend tools to make up the missing ability."),
        N_("Spend a tool first"),
    ),
    RefusalCode.NO_SHORTFALL: (
        N_("The {kinds} would add nothing that is missing."),
        N_("That is not what is missing"),
    ),
    RefusalCode.CARDS: (
        N_("This costs {cards} from your own deck, which has {some} left."),
        N_("Costs {cards}; the deck has {some}"),
    ),
    RefusalCode.PAY_FIRST: (N_("First pay {things}."), N_("Pay the cost first")),
    RefusalCode.HUMANS: (
        N_("This needs {humans} in one group, and you have {some}. Groups do not add up for it."),
        N_("Needs {humans}; {who} has {some}"),
    ),
    RefusalCode.HOLDING: (
        N_("This needs {things}, and you have {some}."),
        N_("Needs {things}; {who} has {some}"),
    ),
    RefusalCode.NAMED_CARD: (
        N_("This needs the card {title} in your group, or in a helper's."),
        N_("Needs {title}"),
    ),
    RefusalCode.GRAVEYARD: (
        # Translators: {tagged} is a phrase such as "2 animal cards".
        N_("This needs {tagged} in the Graveyard, which has {some}."),
        N_("Graveyard: {has} of {tagged}"),
    ),
    RefusalCode.GRAVEYARD_TITLE: (
        N_("This needs {titled} in the Graveyard, which has {some}."),
        N_("Graveyard: {has} of {need} titled “{words}”"),
    ),
    RefusalCode.NO_HELP_SHOWN: (
        N_("{group} cannot leave its card to go and help."),
        N_("{group}'s card gives no help"),
    ),
    RefusalCode.HELPER_HELPED: (
        N_("{group} is helping another group, so it cannot be helped."),
        N_("{group} is away helping"),
    ),
    RefusalCode.HELPED_HELPS: (
        N_("{group} is being helped, so it cannot go and help."),
        N_("{group} is being helped"),
    ),
    RefusalCode.IS_HELPING: (
        N_("{group} is helping this turn, and has given up its own card for that."),
        N_("{group} is helping"),
    ),
    RefusalCode.NOT_IN_PARTY: (N_("{group} has no part in this."), N_("{group} has no part in this")),
    RefusalCode.SHARE_FIRST: (N_("First decide where the gain goes."), N_("Share the gain first")),
    RefusalCode.ROOM_FIRST: (
        N_("The Workbench is full. First put an older idea on the Graveyard."),
        N_("Make room for the idea first"),
    ),
    RefusalCode.CRAFTING: (N_("Craft a lit recipe, or finish crafting first."), N_("Finish crafting first")),
    RefusalCode.NOT_CRAFTING: (
        N_("To make something, first take an action that lets you craft. Camp cards often do."),
        N_("Needs an action that crafts"),
    ),
    RefusalCode.SECRET_FIRST: (
        N_("First deal with the secret that was found."),
        N_("The secret comes first"),
    ),
    RefusalCode.DAMAGE_FIRST: (N_("First put the {damage} on a lit human."), N_("Place the damage first")),
    RefusalCode.DEATH_FIRST: (N_("First choose which of the lit humans dies."), N_("Choose who dies first")),
    RefusalCode.HEALING: (N_("Heal a hurt human, or finish healing first."), N_("Finish healing first")),
    RefusalCode.UNHURT: (N_("That human is not hurt."), N_("Not hurt")),
    RefusalCode.NOT_TOGETHER: (
        N_("{group} can heal another group only in a turn when one helps the other."),
        N_("Not together this turn"),
    ),
    RefusalCode.NOT_OWN_CARD: (N_("That card is {group}'s to use."), N_("Only for {group}")),
    RefusalCode.TRIED: (
        N_("{group} has already rolled for this. Try again next turn."),
        N_("Already tried this turn"),
    ),
    RefusalCode.ONLY_AGAINST_DAMAGE: (
        N_("This can be used only when damage is about to land."),
        N_("Only against damage"),
    ),
    RefusalCode.ONLY_AGAINST_DANGER: (
        N_("This can be used only when facing a danger."),
        N_("Only against a danger"),
    ),
    RefusalCode.NO_CARD_TO_HELP_WITH: (
        N_("This takes a group's turn: reveal a card that can help, then do this instead."),
        N_("Reveal a card that can help first"),
    ),
    RefusalCode.NOT_STORED: (
        N_("This needs {things} stored on the card, which holds {some}."),
        N_("Needs {things} stored; has {some}"),
    ),
    RefusalCode.NOT_WANTED: (N_("That card has no room for the {kinds}."), N_("No room for the {kinds}")),
    RefusalCode.NOT_JUST_GAINED: (
        N_("A token can be stored on a card only just as it is gained."),
        N_("Only a token just gained"),
    ),
    RefusalCode.FEED_FIRST: (
        N_("The tribe must eat first. Press Feed the tribe."),
        N_("Feed the tribe first"),
    ),
    RefusalCode.ONLY_AT_NIGHT: (N_("This happens at night, after the tribe has eaten."), N_("Only at night")),
    RefusalCode.NIGHT_FIRST: (
        N_("It is night: take one action on each lit card."),
        N_("Night actions come first"),
    ),
    RefusalCode.NO_CARDS_AT_NIGHT: (
        N_("This costs cards, which cannot be paid at night."),
        N_("No cards to pay at night"),
    ),
    RefusalCode.NOT_DUE: (N_("That card asks nothing of you just now."), N_("Not due now")),
    RefusalCode.FINALE_FIRST: (
        N_("This is the finale: the tribe must take a lit action on the mission."),
        N_("Not in the finale"),
    ),
    RefusalCode.ONLY_IN_FINALE: (
        N_("This is taken in the finale, which comes with the fifth victory token."),
        N_("Only in the finale"),
    ),
    RefusalCode.TAKEN_IN_FINALE: (N_("The tribe has already done that in this finale."), N_("Already done")),
    RefusalCode.NO_CARDS_IN_FINALE: (
        N_("This costs cards, which cannot be paid in the finale."),
        N_("No cards to pay in the finale"),
    ),
    RefusalCode.WRONG_STATE: (
        N_("This counts only while a card in play is {state}."),
        N_("Only while a card in play is {state}"),
    ),
}

_ALL_HAVE_CHOSEN = (
    N_("Every group has chosen. Press Reveal, or choose another back instead."),
    N_("Reveal the cards first"),
)
# Translators: {holder} is a card's title.
_STATE_OF_A_CARD = (N_("This counts only while {holder} is {state}."), N_("Only while {holder} is {state}"))

# When others could make up the lack, the short form names them instead.
_WITH_HELPERS = {
    # Translators: {has} is a number, and {helpers} lists groups.
    RefusalCode.ABILITY: N_("Has {has} of {things}: ask {helpers}"),
    RefusalCode.TOKENS: N_("Costs {things}: ask {helpers}"),
    RefusalCode.HOLDING: N_("Needs {things}: ask {helpers}"),
    RefusalCode.HUMANS: N_("Needs {humans}: ask {helpers}"),
    RefusalCode.NAMED_CARD: N_("Needs {title}: ask {helpers}"),
}


def _holder(view: View, refusal: Refusal) -> str:
    named = refusal.why is RefusalCode.WRONG_STATE and refusal.kinds
    return state_holder(refusal.kinds[0], None, two_state_cards(view)) if named else ""


def _words(view: View, refusal: Refusal) -> tuple[str, str]:
    """Return the refusal's two forms, or closer ones if the table tells more."""
    all_have_chosen = view.decision.ask is Ask.CHOOSE and not view.decision.party
    if refusal.why is RefusalCode.CHOOSE_FIRST and all_have_chosen:
        return _ALL_HAVE_CHOSEN
    return _STATE_OF_A_CARD if _holder(view, refusal) else _WORDS[refusal.why]


_FIGURES: dict[str, Callable[[View, Refusal], object]] = {
    "need": lambda _view, refusal: refusal.need,
    "holder": _holder,
    "has": lambda _view, refusal: refusal.has,
    "some": lambda _view, refusal: number_or_none(refusal.has),
    "group": lambda view, refusal: group_name(view, refusal.group),
    "kinds": lambda _view, refusal: join_or(map(token_name, refusal.kinds)),
    "things": lambda _view, refusal: any_of(refusal.kinds, refusal.need),
    "cards": lambda _view, refusal: counted("cards", refusal.need),
    "humans": lambda _view, refusal: counted("human", refusal.need),
    "damage": lambda _view, refusal: counted("damage", refusal.need),
    "tagged": lambda _view, refusal: tagged_cards(refusal.kinds, refusal.need),
    "titled": lambda _view, refusal: titled_cards(refusal.kinds, refusal.need),
    "words": lambda _view, refusal: join_or(map(spelled, refusal.kinds)),
    "state": lambda _view, refusal: join_or(map(state_name, refusal.kinds)),
    "title": lambda view, refusal: card_title(view, refusal.kinds[0]) if refusal.kinds else "",
}


def _filled(message: str, view: View, refusal: Refusal, **more: object) -> str:
    """Fill in a translated message. Only the figures that it names are worked out."""
    figures = {name: figure(view, refusal) for name, figure in _FIGURES.items() if "{" + name in message}
    return message.format(**figures, **more)


def refusal_sentence(view: View, refusal: Refusal) -> str:
    if refusal.why is RefusalCode.NO_TOKEN_LEFT and refusal.kinds and set(refusal.kinds) <= RESOURCES.keys():
        return _filled(_("The storage is full, and takes no more {kinds}."), view, refusal)
    sentence = _filled(_(_words(view, refusal)[0]), view, refusal)
    other = _("Choose a setback that you can pay in full.") if refusal.other_negative else ""
    return join_sentences([sentence, other])


def _helpers(view: View, helpers: Sequence[tuple[int, ...]]) -> str:
    """Name the groups of which any one could help, or the first set that would do if it takes several."""
    if len(helpers[0]) == 1:
        return join_or(group_name(view, each[0]) for each in helpers)
    return join_and(group_names(view, helpers[0]))


def _pays_and_needs_tools(action: Action) -> bool:
    return bool(action.needs.abilities) and any(set(cost.kinds) - RESOURCES.keys() for cost in action.owed)


def _with_other_abilities(refusal: Refusal, action: Action | None) -> Refusal:
    """Name each ability that would do instead, because a helper may have only another one."""
    if action and refusal.why is RefusalCode.ABILITY:
        for amount in action.needs.abilities:
            if refusal.kinds[0] in amount.kinds and amount.count == refusal.need:
                return evolve(refusal, kinds=tuple(dict.fromkeys(refusal.kinds + amount.kinds)))
    return refusal


def graveyard_lines(view: View, action: Action) -> tuple[str, ...]:
    """Return how the Graveyard stands toward each of the action's demands, whether or not it is met."""
    if not (action.needs.graveyard or action.needs.graveyard_title):
        return ()
    return tuple(
        missing_line(
            view, Refusal(_GRAVEYARD[by_title], demand.count, min(has, demand.count), demand.kinds), TEAM, ()
        )
        for demand, has, by_title in buried_for(view, action)
    )


def missing_line(
    view: View,
    refusal: Refusal,
    group: int,
    helpers: Sequence[tuple[int, ...]],
    short: Abilities = _NONE,
    action: Action | None = None,
) -> str:
    """Return the short form of a refusal, to be shown under a dimmed action of this group.

    It names every ability that is `short`.
    """
    if refusal.why is RefusalCode.ABILITY and sum(map(bool, short)) > 1:
        lacks = _("Lacks {abilities}: ask {helpers}") if helpers else _("Lacks {abilities}")
        return lacks.format(
            abilities=abilities_phrase(short), helpers=_helpers(view, helpers) if helpers else ""
        )
    figures = {"who": group_name(view, group)}
    line = _(_words(view, refusal)[1])
    counts_a_group = refusal.why in (RefusalCode.ABILITY, RefusalCode.TOKENS, RefusalCode.HOLDING)
    helped = group != TEAM and len(view.groups[group].party) > 1
    if helpers and refusal.why in _WITH_HELPERS:
        line, figures["helpers"] = _(_WITH_HELPERS[refusal.why]), _helpers(view, helpers)
        refusal = _with_other_abilities(refusal, action)
    elif refusal.why is RefusalCode.ABILITY and refusal.has > refusal.need - sum(short) >= 0:
        line = (
            _("Needs {things}; together {has} even with tools")
            if helped
            else _("Needs {things}; {who} has {has} even with tools")
        )
    elif refusal.why is RefusalCode.DOUBLE_DUTY and action and not _pays_and_needs_tools(action):
        line = _("Too few tokens for all the costs")
    elif refusal.why is RefusalCode.TOKENS and set(refusal.kinds) <= {*RESOURCES, "any_resource"}:
        line = _("Costs {things}; storage has {some}")
    elif counts_a_group and helped and not refusal.has:
        line = _("Needs {things}; together none")
    elif counts_a_group and helped:
        line = _("Needs {things}; together {has}")
    return _filled(line, view, refusal, **figures)


def help_sentence(view: View, helpers: Sequence[tuple[int, ...]]) -> str:
    if not helpers:
        return ""
    if len(helpers[0]) > 1:
        sentence = _("With help from {helpers} together it could be done.")
    elif len(helpers) > 1:
        sentence = _("With help from {helpers} it could be done.")
    else:
        sentence = _("With {helpers}'s help it could be done.")
    return sentence.format(helpers=_helpers(view, helpers))
