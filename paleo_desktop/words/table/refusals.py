"""Why something cannot be done, and whose help would change that."""

from collections.abc import Sequence

from paleo_desktop.model.cards import RESOURCES, Abilities
from paleo_desktop.model.refusals import Refusal, Why
from paleo_desktop.model.spots import TEAM
from paleo_desktop.model.view import View
from paleo_desktop.words.card_text import tagged_cards
from paleo_desktop.words.i18n import _, later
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
    token_name,
)

# The whole sentence, then the terse form that fits under an action.
_NONE = Abilities()
_WORDS = {
    Why.GAME_OVER: (later("The game is over."), later("The game is over")),
    Why.NO_TOKEN_LEFT: (later("The supply has no {kinds} left."), later("No {kinds} left")),
    Why.TOOLS_STAY: (
        later("Tools stay with their group. To use them for another group, help it."),
        later("Tools stay with their group"),
    ),
    Why.CHOOSE_FIRST: (
        later("First, each group that is awake chooses a card to explore, or goes to sleep."),
        later("Choose and reveal a card first"),
    ),
    Why.TOO_DEEP: (
        later("Only the top {need} cards of a deck can be explored."),
        later("Only the top {need} cards"),
    ),
    Why.HAS_CHOSEN: (later("{group} has already chosen a card."), later("{group} has chosen")),
    Why.NOT_ALL_CHOSEN: (
        later("The cards are revealed when every group has chosen: {has} of {need} so far."),
        later("{has} of {need} groups have chosen"),
    ),
    Why.OPTION_FIRST: (
        later("Not now: each revealed card must be dealt with first."),
        later("Deal with the revealed cards first"),
    ),
    Why.OPTION_TAKEN: (
        later("{group} has already dealt with its card this turn."),
        later("{group} is done for this turn"),
    ),
    Why.TURN_SPENT: (
        later("Every card has been dealt with. End the turn to explore again."),
        later("End the turn first"),
    ),
    Why.ASLEEP: (later("{group} is asleep for the rest of the day."), later("{group} is asleep")),
    Why.NO_RAFT: (later("{group} has nothing to travel the river with."), later("No way onto the river")),
    Why.NOT_SOLO: (
        later("Only a lone group calls for help with dice. Here, groups help each other."),
        later("Only for a lone group"),
    ),
    Why.HAS_CALLED: (later("You can call for help only once a turn."), later("Already called this turn")),
    Why.HAS_ROLLED: (
        later("It is too late to call for help: dice have been rolled this turn."),
        later("Too late after a roll"),
    ),
    Why.MUST_PLACE: (
        later("This card must be placed. Take it to its spot."),
        later("Place this card first"),
    ),
    Why.DANGER: (
        later("A danger cannot be ignored. Take one of its actions."),
        later("A danger cannot be ignored"),
    ),
    Why.PAY_THE_MOST: (
        later("You must pay as much as you can, and another part of the cost needs that {kinds}."),
        later("Needed for another cost"),
    ),
    Why.NOT_A_DANGER: (
        later("This card is no danger, so there is nothing to ward off."),
        later("This is no danger"),
    ),
    Why.ABILITY: (
        later("This needs {things}, and you can muster {some}."),
        later("Needs {things}; {who} has {some}"),
    ),
    Why.TOKENS: (
        later("This costs {things}, and you have {some}."),
        later("Costs {things}; {who} has {some}"),
    ),
    Why.DOUBLE_DUTY: (
        later("There is not enough for all of it: a token that is paid cannot count for anything else."),
        later("One token cannot count twice"),
    ),
    Why.ROLLED: (
        later("The dice are rolled: go on with that action, or give it up."),
        later("Go on, or give up"),
    ),
    Why.MUST_SUFFER: (
        later("After giving up, you must take a setback on that card."),
        later("Only a setback is left"),
    ),
    Why.SPEND_FIRST: (
        later("First spend tools to make up the missing ability."),
        later("Spend a tool first"),
    ),
    Why.NO_SHORTFALL: (
        later("The {kinds} would add nothing that is missing."),
        later("That is not what is missing"),
    ),
    Why.CARDS: (
        later("This costs {cards} from your own deck, which has {some} left."),
        later("Costs {cards}; the deck has {some}"),
    ),
    Why.PAY_FIRST: (later("First pay {things}."), later("Pay the cost first")),
    Why.HUMANS: (
        later("This needs {humans} in one group, and you have {some}. Groups do not add up for it."),
        later("Needs {humans}; {who} has {some}"),
    ),
    Why.HOLDING: (
        later("This needs {things}, and you have {some}."),
        later("Needs {things}; {who} has {some}"),
    ),
    Why.NAMED_CARD: (
        later("This needs the card {title} in your group, or in a helper's."),
        later("Needs {title}"),
    ),
    Why.GRAVEYARD: (
        later("This needs {tagged} in the Graveyard, which has {some}."),
        later("Graveyard: {has} of {tagged}"),
    ),
    Why.NO_HELP_SHOWN: (
        later("{group} cannot leave its card to go and help."),
        later("{group}'s card gives no help"),
    ),
    Why.HELPER_HELPED: (
        later("{group} is helping another group, so it cannot be helped."),
        later("{group} is away helping"),
    ),
    Why.HELPED_HELPS: (
        later("{group} is being helped, so it cannot go and help."),
        later("{group} is being helped"),
    ),
    Why.IS_HELPING: (
        later("{group} is helping this turn, and has given up its own card for that."),
        later("{group} is helping"),
    ),
    Why.NOT_IN_PARTY: (later("{group} has no part in this."), later("{group} has no part in this")),
    Why.SHARE_FIRST: (later("First decide where the gain goes."), later("Share the gain first")),
    Why.ROOM_FIRST: (
        later("The Workbench is full. First put an older idea on the Graveyard."),
        later("Make room for the idea first"),
    ),
    Why.CRAFTING: (later("Craft a lit recipe, or finish crafting first."), later("Finish crafting first")),
    Why.NOT_CRAFTING: (
        later("To make something, first take an action that lets you craft. Camp cards often do."),
        later("Needs an action that crafts"),
    ),
    Why.SECRET_FIRST: (later("First deal with the secret that was found."), later("The secret comes first")),
    Why.DAMAGE_FIRST: (later("First put the {damage} on a lit human."), later("Place the damage first")),
    Why.DEATH_FIRST: (later("First choose which of the lit humans dies."), later("Choose who dies first")),
    Why.HEALING: (later("Heal a hurt human, or finish healing first."), later("Finish healing first")),
    Why.UNHURT: (later("That human is not hurt."), later("Not hurt")),
    Why.NOT_TOGETHER: (
        later("{group} can heal another group only in a turn when one helps the other."),
        later("Not together this turn"),
    ),
    Why.NOT_OWN_CARD: (later("That card is {group}'s to use."), later("Only for {group}")),
    Why.TRIED: (
        later("{group} has already rolled for this. Try again next turn."),
        later("Already tried this turn"),
    ),
    Why.ONLY_AGAINST_DAMAGE: (
        later("This can be used only when damage is about to land."),
        later("Only against damage"),
    ),
    Why.ONLY_AGAINST_DANGER: (
        later("This can be used only when facing a danger."),
        later("Only against a danger"),
    ),
    Why.NO_CARD_TO_HELP_WITH: (
        later("This takes a group's turn: reveal a card that can help, then do this instead."),
        later("Reveal a card that can help first"),
    ),
    Why.NOT_STORED: (
        later("This needs {things} stored on the card, which holds {some}."),
        later("Needs {things} stored; has {some}"),
    ),
    Why.NOT_WANTED: (later("That card has no room for the {kinds}."), later("No room for the {kinds}")),
    Why.NOT_JUST_GAINED: (
        later("A token can be stored on a card only just as it is gained."),
        later("Only a token just gained"),
    ),
    Why.FEED_FIRST: (
        later("The tribe must eat first. Press Feed the tribe."),
        later("Feed the tribe first"),
    ),
    Why.ONLY_AT_NIGHT: (later("This happens at night, after the tribe has eaten."), later("Only at night")),
    Why.NIGHT_FIRST: (
        later("It is night: take one action on each lit card."),
        later("Night actions come first"),
    ),
    Why.NO_CARDS_AT_NIGHT: (
        later("This costs cards, which cannot be paid at night."),
        later("No cards to pay at night"),
    ),
    Why.NOT_DUE: (later("That card asks nothing of you just now."), later("Not due now")),
}

# When others could make up the lack, the terse form names them instead.
_ASKING = {
    Why.ABILITY: later("Has {has} of {things}: ask {helpers}"),
    Why.TOKENS: later("Costs {things}: ask {helpers}"),
    Why.HOLDING: later("Needs {things}: ask {helpers}"),
    Why.HUMANS: later("Needs {humans}: ask {helpers}"),
    Why.NAMED_CARD: later("Needs {title}: ask {helpers}"),
}


def _figures(view: View, refusal: Refusal) -> dict[str, object]:
    need, kinds = refusal.need, refusal.kinds
    return {
        "need": need,
        "has": refusal.has,
        "some": refusal.has or _("none"),
        "group": group_name(view, refusal.group),
        "kinds": join_or(token_name(kind) for kind in kinds),
        "things": any_of(kinds, need),
        "cards": counted("cards", need),
        "humans": counted("human", need),
        "damage": counted("damage", need),
        "tagged": tagged_cards(kinds, need),
        "title": card_title(view, kinds[0]) if kinds else "",
    }


def refusal_sentence(view: View, refusal: Refusal) -> str:
    sentence = _(_WORDS[refusal.why][0]).format(**_figures(view, refusal))
    other = _("Choose a setback that you can pay in full.") if refusal.other_negative else ""
    return join_sentences([sentence, other])


def _helpers(view: View, helpers: Sequence[tuple[int, ...]]) -> str:
    """Any one of several groups; or, where it takes more than one, the first team that would do."""
    if len(helpers[0]) == 1:
        return join_or(group_name(view, each[0]) for each in helpers)
    return join_and(group_names(view, helpers[0]))


def missing_line(
    view: View, refusal: Refusal, group: int, helpers: Sequence[tuple[int, ...]], short: Abilities = _NONE
) -> str:
    """The terse form, for under a dimmed action of this group. It tells of every ability that is `short`."""
    if refusal.why is Why.ABILITY and sum(map(bool, short)) > 1:
        lacks = _("Lacks {abilities}: ask {helpers}") if helpers else _("Lacks {abilities}")
        return lacks.format(
            abilities=abilities_phrase(short), helpers=_helpers(view, helpers) if helpers else ""
        )
    figures = _figures(view, refusal)
    line = _(_WORDS[refusal.why][1])
    counts_a_group = refusal.why in (Why.ABILITY, Why.TOKENS, Why.HOLDING)
    helped = group != TEAM and any(each.helping == group for each in view.groups)
    if helpers and refusal.why in _ASKING:
        line, figures["helpers"] = _(_ASKING[refusal.why]), _helpers(view, helpers)
    elif refusal.why is Why.ABILITY and refusal.has > refusal.need - sum(short) >= 0:
        line = _("Needs {things}; {has} with tools")
    elif refusal.why is Why.TOKENS and set(refusal.kinds) <= {*RESOURCES, "any_resource"}:
        line = _("Costs {things}; storage has {some}")
    elif counts_a_group and helped and not refusal.has:
        line = _("Needs {things}; nobody has any")
    elif counts_a_group and helped:
        line = _("Needs {things}; together {has}")
    return line.format(who=group_name(view, group), **figures)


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
