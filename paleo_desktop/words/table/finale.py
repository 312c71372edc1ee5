"""This module words the finale: what it will ask, when it comes, and how a game with one is won (M2)."""

from collections.abc import Iterator

from paleo_desktop.model.cards import Card, When
from paleo_desktop.model.config import GOAL
from paleo_desktop.model.view import FinaleStage, View
from paleo_desktop.words.card_text import action_label
from paleo_desktop.words.i18n import N_, _
from paleo_desktop.words.nouns import group_names, join_and, listed_titles
from paleo_desktop.words.table.states import sentence_at_table

_TAGS = {
    FinaleStage.AHEAD: N_("Then the finale"),
    FinaleStage.NOW: N_("The finale is on"),
    FinaleStage.AT_DAWN: N_("Finale at dawn"),
}
_STANDINGS = {
    # Translators: {cards} lists titles, each passed through "a card's title in a list".
    FinaleStage.AHEAD: N_("{goal} victory tokens do not win this game: they begin the finale on {cards}."),
    FinaleStage.NOW: N_("The painting is finished, but to win the tribe must get through {cards}."),
    FinaleStage.AT_DAWN: N_("The painting is finished. The finale on {cards} comes again at dawn."),
}


def finale_missions(view: View) -> list[Card]:
    return [mission.card for mission in view.missions if mission.card.has_finale]


def finale_tag(view: View) -> str:
    """Return the few words that lie on the painting, or nothing if five victory tokens win."""
    return "" if view.outcome or view.finale is FinaleStage.NONE else _(_TAGS[view.finale])


def finale_standing(view: View) -> str:
    """Return a sentence on when the finale comes, or nothing if five victory tokens win."""
    if not finale_tag(view):
        return ""
    cards = join_and(listed_titles(finale_missions(view)))
    return _(_STANDINGS[view.finale]).format(goal=GOAL, cards=cards)


def finale_demands(view: View) -> Iterator[str]:
    """Yield the rule text of each finale action, on both sides of its mission."""
    for card in finale_missions(view):
        for action in card.printed.actions:
            if action.when is When.FINALE:
                line = _("“{action}”: {rule}")
                yield line.format(
                    action=action_label(action, card), rule=sentence_at_table(view, card, action, timed=False)
                )


def who_faces_it(view: View) -> str:
    party = view.decision.party
    if len(party) == len(view.groups):
        return _("The whole tribe stands together.") if len(party) > 1 else ""
    return _("Only those who are awake stand: {groups}.").format(groups=join_and(group_names(view, party)))


def won_by_painting(view: View) -> bool:
    """Return whether a won game was won by five victory tokens, and not by an action that wins outright."""
    return view.victory >= GOAL and view.finale is FinaleStage.NONE


def won_sentence(view: View) -> str:
    if won_by_painting(view):
        return _("The cave painting is finished. The tribe has won!")
    return _("The last deed is done. The tribe has won!")
