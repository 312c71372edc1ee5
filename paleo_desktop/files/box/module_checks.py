"""Checks that a module can do what it asks without another module, since it may be played with any."""

from collections.abc import Iterable, Sequence

from paleo_desktop.files.base.diagnostics import SourceLocation
from paleo_desktop.files.base.names import quote, toml_quoted
from paleo_desktop.files.box.card_set import SetFile
from paleo_desktop.model.amounts import Amount
from paleo_desktop.model.cards import Action, Card, Start, Then, When
from paleo_desktop.model.effects import ON_HIDDEN_CARDS, ON_WAITING_HUMANS
from paleo_desktop.words.i18n import _, ngettext


def check_piles(file: SetFile, dealt: Sequence[Card]) -> None:
    """Note each verb that acts on a pile which the module does not lay out (M1, M4)."""
    lacking: dict[str, str] = {}
    if not file.card_set.waiting_humans:
        # Translators: Keep `keys` and key = "value" in English, with straight quotes.
        advice = _(
            "this module has no waiting humans to act on (M1); list some as `waiting_humans` under [set]"
        )
        lacking |= dict.fromkeys(ON_WAITING_HUMANS, advice)
    if not any(card.start is Start.FACE_DOWN for card in dealt):
        # Translators: Keep `keys` and key = "value" in English, with straight quotes.
        advice = _('this module has no hidden cards to act on (M4); give a card start = "face_down"')
        lacking |= dict.fromkeys(ON_HIDDEN_CARDS, advice)
    for card, location in file.entries:
        for index, action in enumerate(card.actions):
            for key, effects in (("gain", action.gains), ("suffer", action.harms)):
                for name in (effect.name for effect, _count in effects if effect.name in lacking):
                    location.at("action", index, key, name).note(lacking[name])


def note_too_few(
    demand: Amount, matching: Iterable[Card], location: SourceLocation, *, by_title: bool
) -> None:
    """Note a demand on the Graveyard that the cards of every game with the module cannot meet."""
    name, count = quote(demand.name), sum(card.copies for card in matching)
    if not count:
        location.note(
            _(
                "only cards of other modules have the word {name} in the title, and this one may be "
                "played without them"
            )
            if by_title
            else _(
                "only cards of other modules have the tag {name}, and this one may be played without them"
            ),
            name=name,
        )
    elif count < demand.count:
        location.note(
            ngettext(
                "this asks for {count} card with the word {name} in the title, and the module and the "
                "cards of every game have {most}; ask for fewer",
                "this asks for {count} cards with the word {name} in the title, and the module and "
                "the cards of every game have {most}; ask for fewer",
                demand.count,
            )
            if by_title
            else ngettext(
                "this asks for {count} card with the tag {name}, and the module and the cards of "
                "every game have {most}; ask for fewer",
                "this asks for {count} cards with the tag {name}, and the module and the cards of "
                "every game have {most}; ask for fewer",
                demand.count,
            ),
            count=demand.count,
            name=name,
            most=count,
        )


def _reachable_states(cards: Sequence[Card]) -> set[str]:
    reached = {"", *(card.states[0] for card in cards if card.states)}
    turns = [action for card in cards for action in card.actions if action.becomes]
    while more := {action.becomes for action in turns if action.state in reached} - reached:
        reached |= more
    return reached


def _ends_the_finale(card: Card, action: Action, mission: Card) -> bool:
    """M2: five victory tokens also win once the mission has left play."""
    return action.gain.win or (card.id == mission.id and action.then not in (None, Then.MISSION))


def check_states_and_finale(file: SetFile, dealt: Sequence[Card]) -> None:
    """Refuse a finale that nothing can win (M2), and note a state that nothing leads to (M3)."""
    reached = _reachable_states(dealt)
    for card, location in file.entries:
        if card.has_finale and card.start is Start.MISSION:
            wins = [way for each in dealt for way in each.actions if _ends_the_finale(each, way, card)]
            if not wins:
                location.at("action", card.rows[When.FINALE][0], "when").fault(
                    # Translators: {example} is a line to add to an action.
                    _("no action wins this finale (M2), so the game could never be won; give one {example}"),
                    example="gain = { win = true }",
                )
            elif not any(way.state in reached for way in wins):
                state = wins[0].state
                location.at("states").fault(
                    # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                    _(
                        "the finale is won only in the state {state}, and nothing in this module leads to it "
                        "(M2); give an action of another state becomes = {value}"
                    ),
                    state=quote(state),
                    value=toml_quoted(state),
                )
                continue
        for state in (state for state in card.states if state not in reached):
            location.at("states").note(
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _("nothing in this module leads to the state {state} (M3); give an action becomes = {value}"),
                state=quote(state),
                value=toml_quoted(state),
            )
