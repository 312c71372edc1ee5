"""This module words the briefing that opens a scenario, from its modules' own words or their cards."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from paleo_desktop.model.cards import Action, Card, CardSet, Start, When
from paleo_desktop.model.config import GOAL
from paleo_desktop.words.i18n import _
from paleo_desktop.words.nouns import back_name, join_and, join_or, join_sentences, listed_titles, token_name
from paleo_desktop.words.printed import flavour_of, on_set, set_name

_MOST_NAMED = 3
_MOST_OPTIONS = 3


class ModuleBriefing(NamedTuple):
    """What the players are told of one module before they begin."""

    module: CardSet
    story: str
    mission: Card | None
    options: tuple[Action, ...]  # These are the mission's night actions.
    nights: str
    advice: str


def briefing_of(module: CardSet, on_table: tuple[Card, ...] = ()) -> ModuleBriefing:
    """Return a module's briefing. Words that its file lacks are made from its mission and its backs.

    The cards `on_table` stand in for the module's own, since a save may be older than the box.
    """
    mission = next((card for card in module.cards if card.start is Start.MISSION), None)
    mission = next((card for card in on_table if mission and card.id == mission.id), mission)
    options = _night_actions(mission) if mission else ()
    story = on_set(module, module.story or module.text) or (flavour_of(mission) if mission else "")
    nights = on_set(module, module.nights) or _nights(options)
    advice = on_set(module, module.advice) or _advice(module)
    return ModuleBriefing(module, story, mission, options, nights, advice)


def why_humans_wait(modules: Sequence[CardSet]) -> list[str]:
    """Return the name and the story of each of these modules that has waiting humans (M1)."""
    return [
        join_sentences(
            [_("This is a rule of {module}.").format(module=set_name(module)), briefing_of(module).story]
        )
        for module in modules
        if module.waiting_humans
    ]


def _night_actions(mission: Card) -> tuple[Action, ...]:
    """Return the night actions of both sides if there is room for them, or else those of one side."""
    both, side = (
        tuple(action for action in card.actions if action.when is When.NIGHT)
        for card in (mission.printed, mission if mission.state else mission.sides[0])
    )
    return both if len(both) <= _MOST_OPTIONS else side


def goal_sentences(modules: Sequence[ModuleBriefing]) -> str:
    """Return what every night asks, and how the scenario is won."""
    nights = _("Each night, each human eats 1 food, and you take one row of each mission.")
    finales = join_and(
        listed_titles(each.mission for each in modules if each.mission and each.mission.has_finale)
    )
    if finales:
        # Translators: {cards} lists titles, each passed through "a card's title in a list".
        goal = _("Win {goal} victory tokens, and then the finale on {cards}, before you take {goal} skulls.")
    else:
        goal = _("Win {goal} victory tokens before you take {goal} skulls.")
    return join_sentences([nights, goal.format(goal=GOAL, cards=finales)])


def _nights(options: tuple[Action, ...]) -> str:
    if not options:
        return _("This module asks nothing of the night.")
    wanted = (
        amount
        for action in options
        if not action.negative
        for amount in (*action.needs.abilities, *action.needs.holding, *action.pay.tokens, *action.stored)
    )
    if things := list(dict.fromkeys(token_name(name) for amount in wanted for name in amount.names)):
        # Translators: {things} lists bare names of tokens, such as "wood and torch".
        return _("One of these must be taken every night, so look to your {things}.").format(
            things=join_and(things)
        )
    return _("One of these must be taken every night.")


def _advice(module: CardSet) -> str:
    """Return advice that names only what every player can see: backs, and cards that start face up."""
    sentences = []
    laid_out = listed_titles(card for card in module.cards if card.start in (Start.WAITING, Start.WORKBENCH))
    if 0 < len(laid_out) <= _MOST_NAMED:
        # Translators: {cards} lists titles, each passed through "a card's title in a list".
        sentences.append(_("Read {cards}, in play from the start.").format(cards=join_and(laid_out)))
    backs = Counter(back_name(card.back, card.hint) for card in module.copies if card.start is Start.DECK)
    if backs:
        commonest = join_or(name for name, _count in backs.most_common(_MOST_NAMED))
        # Translators: {backs} lists names of backs, such as "Forest or River".
        sentences.append(_("Look for its cards behind {backs} backs.").format(backs=commonest))
    if any(card.start is Start.RIVER for card in module.cards):
        sentences.append(_("Some of its cards lie in the river deck."))
    if any(card.start is Start.FACE_DOWN for card in module.cards):
        sentences.append(_("Some of its cards start hidden in the waiting area."))
    if module.waiting_humans:
        sentences.append(_("Mind the humans who lie in the waiting area: a death there is a skull."))
    return " ".join(sentences) or _("Everything that this module brings is in play from the start.")
