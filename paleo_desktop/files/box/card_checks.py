"""Finds cards that are well formed but could not be played as written."""

from collections import Counter

from paleo_desktop.files.base import limits
from paleo_desktop.files.base.diagnostics import SourceLocation
from paleo_desktop.files.base.names import quote, suggest, toml_quoted
from paleo_desktop.model.cards import Action, Card, Cost, Start, Then, When
from paleo_desktop.words.custom_sets import FaultCode
from paleo_desktop.words.i18n import _, ngettext

_HARMS_ON_A_PILE = ("damage_waiting", "shuffle_in")
_IN_A_PILE = (Start.DECK, Start.RIVER, Start.FACE_DOWN)
_IN_PLAY = (Then.MISSION, Then.WAITING, Then.GROUP, Start.FACE_DOWN)


def check_card(card: Card, location: SourceLocation) -> None:
    if card.states and not len(card.states) == len(set(card.states)) == limits.STATES:
        location.at("states").fault(
            _('a card has two different states (M3), such as ["calm", "enraged"]'), FaultCode.NOT_TWO_STATES
        )
    elif overflows_by_its_states(card):
        _report_stray_states(card, location)
    else:
        for side in card.sides:
            _check_side(side, location)
    if _reaches_a_deck(card):
        _check_revealable(card, location.at("danger"))
    if card.copies > 1 and card.states:
        location.at("copies").fault(
            # Translators: Keep `keys` and key = "value" in English, with straight quotes.
            _("a card with `states` may have no copies; give each its own id"),
            FaultCode.COPIES_WITH_STATES,
        )
    if card.copies > 1 and any(action.stored for action in card.actions):
        location.at("copies").fault(
            # Translators: Keep `keys` and key = "value" in English, with straight quotes.
            _("a card with `stored` may have no copies; give each its own id"),
            FaultCode.COPIES_WITH_STORED,
        )
    for index, action in enumerate(card.actions):
        _check_action(card, action, location.at("action", index))


def _stray_rows(card: Card) -> list[int]:
    return [row for row, action in enumerate(card.actions) if action.state not in ("", *card.states)]


def overflows_by_its_states(card: Card) -> bool:
    """Return whether too many actions show at once only because their states are not the card's own."""
    if all(len(side.actions) <= limits.ACTIONS for side in card.sides):
        return False
    marks = Counter(action.state for action in card.actions)
    if card.states:
        return marks[""] + max(marks[state] for state in card.states) <= limits.ACTIONS
    unmarked = marks.pop("", 0)
    return len(marks) == limits.STATES and unmarked + max(marks.values()) <= limits.ACTIONS


def _report_stray_states(card: Card, location: SourceLocation) -> None:
    if not card.states:
        named = ", ".join(dict.fromkeys(toml_quoted(card.actions[row].state) for row in _stray_rows(card)))
        location.at("states").fault(
            # Translators: Keep `keys` and key = "value" in English, with straight quotes.
            _("its actions are marked for two states that the card lacks (M3); give it states = [{states}]"),
            states=named,
        )
        return
    for row in _stray_rows(card):
        state = card.actions[row].state
        location.at("action", row, "state").fault(
            # Translators: {advice} is a clause, such as: did you mean "wood"?
            _(
                "{state} is not one of this card's states, and no more actions fit on both its sides; "
                "{advice}"
            ),
            state=quote(state),
            advice=suggest(state, card.states),
        )


def _check_side(side: Card, location: SourceLocation) -> None:
    """Check the actions that a card shows at one time, which are all of them unless it has states."""
    state, count = quote(side.state), len(side.actions)
    if len(side.actions) > limits.ACTIONS:
        location.at("action", side.printed_rows[limits.ACTIONS]).fault(
            ngettext(
                "the card has {count} action in the state {state}, and {limit} fit; move some to "
                "another card",
                "the card has {count} actions in the state {state}, and {limit} fit; move some to "
                "another card",
                count,
            )
            if side.state
            else ngettext(
                "the card has {count} action, and {limit} fit; move some to another card",
                "the card has {count} actions, and {limit} fit; move some to another card",
                count,
            ),
            count=count,
            state=state,
            limit=limits.ACTIONS,
        )
    if _has_negative(side, When.NIGHT):
        return
    if at_night := side.rows[When.NIGHT]:
        location.at("action", side.printed_rows[at_night[0]], "when").fault(
            # Translators: Keep `keys` and key = "value" in English, with straight quotes.
            _(
                "night actions need a negative one in the state {state} (N2); add one with when = "
                '"night" and negative = true'
            )
            if side.state
            # Translators: Keep `keys` and key = "value" in English, with straight quotes.
            else _('night actions need a negative one (N2); add one with when = "night" and negative = true'),
            FaultCode.STATE_WITHOUT_NIGHT_SETBACK if side.state else FaultCode.NIGHT_WITHOUT_SETBACK,
            state=state,
        )
    elif side.has_finale and not _has_negative(side, When.FINALE):
        location.at("action", side.printed.rows[When.FINALE][0], "when").fault(
            # Translators: Keep `keys` and key = "value" in English, with straight quotes.
            _(
                "a finale needs a negative action in the state {state} (M2); add one with negative = "
                'true, and when = "finale" or "night"'
            )
            if side.state
            # Translators: Keep `keys` and key = "value" in English, with straight quotes.
            else _(
                "a finale needs a negative action (M2); add one with negative = true, and when = "
                '"finale" or "night"'
            ),
            FaultCode.FINALE_WITHOUT_SETBACK,
            state=state,
        )


def check_for_play(card: Card, location: SourceLocation) -> None:
    """Add notes on what has no effect in a real game. A position's own cards skip this check."""
    ends_up = {card.start, card.place, *(action.then for action in card.actions)}
    if card.states and not card.human and ends_up.isdisjoint(_IN_PLAY):
        location.at("states").note(
            _("only a card that stays in play has a state (M3), and this one never does")
        )
    for index, action in enumerate(card.actions):
        here = location.at("action", index)
        if action.when is When.CRAFT and action.negative:
            here.at("negative").note(_("a recipe is never forced, so this has no effect"))
        if action.when is When.NIGHT and action.pay.cards:
            here.at("pay", "cards").note(_("cards cannot be paid at night (N2)"))
        if action.when is When.FINALE and action.pay.cards:
            here.at("pay", "cards").note(_("cards cannot be paid in the finale (M2)"))
        if action.when is When.FINALE and Then.MISSION not in ends_up:
            here.at("when").note(_("only a mission has a finale (M2), so this action is never offered"))
        if action.when is When.REVEAL and card.place is not None:
            here.note(
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _("a card with `place` is always placed (O1), so this action is never offered"),
                FaultCode.PLACED_WITH_ACTION,
            )


def _check_revealable(card: Card, location: SourceLocation) -> None:
    """Report a danger with no negative action, which could leave its group without a move."""
    if card.danger and card.place is None and not _has_negative(card.sides[0], When.REVEAL):
        location.fault(
            # Translators: Keep `keys` and key = "value" in English, with straight quotes.
            _("a danger needs a negative action (O3); give {name} one with negative = true"),
            FaultCode.DANGER_WITHOUT_SETBACK,
            name=quote(card.id),
        )


def check_if_revealed(card: Card, location: SourceLocation) -> None:
    """Check a card that `check_card` assumed is never revealed, because it starts in play."""
    if not _reaches_a_deck(card):
        _check_revealable(card, location)


def _reaches_a_deck(card: Card) -> bool:
    return card.start in _IN_A_PILE or any(a.then is Then.DISCARD for a in card.actions)


def _has_negative(card: Card, when: When) -> bool:
    return any(action.negative and action.when is when for action in card.actions)


def _check_action(card: Card, action: Action, location: SourceLocation) -> None:
    if action.needs.dice and (action.negative or action.when is When.CRAFT):
        here = location.at("needs", "dice")
        if action.negative:
            here.fault(
                _("a negative action may show no dice (A3); take them out"), FaultCode.SETBACK_WITH_DICE
            )
        else:
            here.fault(_("a recipe may show no dice (A3); take them out"))
    if len(action.needs.abilities) > limits.REQUIREMENTS:
        location.at("needs").fault(
            ngettext(
                "at most {count} requirement fits on an action; take some out",
                "at most {count} requirements fit on an action; take some out",
                limits.REQUIREMENTS,
            ),
            count=limits.REQUIREMENTS,
        )
    if action.then is Then.JOIN and card.human is None:
        location.at("then").fault(
            _("only a human can join; give the card a line such as {example}"),
            FaultCode.JOINS_BUT_NO_HUMAN,
            example="human = { health = 2 }",
        )
    for key, gained in (("prevent", action.gain.prevent), ("ignore_danger", action.gain.ignore_danger)):
        if gained and action.when is not When.FREE:
            location.at("gain", key).fault(
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _('only a free action can give {key} (K1); add when = "free"'),
                FaultCode.GAIN_NOT_FREE,
                key=key,
            )
    if action.when is When.CRAFT and action.gain.craft and _costs_nothing(card, action):
        location.at("gain", "craft").fault(_("this recipe could be crafted without end; give it a cost"))


def costly_harms(action: Action) -> dict[str, int]:
    """Return the harms that cost something every time. Those on a pile cost nothing once it is empty."""
    return {effect.name: count for effect, count in action.harms if effect.name not in _HARMS_ON_A_PILE}


def _costs_nothing(card: Card, action: Action) -> bool:
    stays = action.then is None or action.then in (card.place, card.start)
    free = action.pay == Cost() and not (costly_harms(action) or action.stored)
    return stays and free and not action.needs.dice
