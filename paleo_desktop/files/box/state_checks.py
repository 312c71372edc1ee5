"""Checks the states that actions name against the two-state cards of a box (M3)."""

from collections.abc import Collection, Iterable

from paleo_desktop.files.base.diagnostics import SourceLocation
from paleo_desktop.files.base.names import quote, suggest
from paleo_desktop.files.box.card_checks import overflows_by_its_states
from paleo_desktop.files.box.card_set import SetFile
from paleo_desktop.model.cards import Card, SetKind, When
from paleo_desktop.words.custom_sets import FaultCode
from paleo_desktop.words.i18n import _


class KnownStates:
    """Holds the states that the cards of a box can be in."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._pairs = {state: card.states for card in cards for state in card.states}

    def check(self, file: SetFile, dealt: Iterable[Card]) -> None:
        """Check a set that is always played with the cards `dealt`."""
        own, near = KnownStates(file.card_set.cards)._pairs, KnownStates(dealt)._pairs
        for card, location in file.entries:
            if overflows_by_its_states(card):
                continue  # The card's own check has named the cause.
            self._check_names(card, location, file.card_set.kind, near)
            _check_negatives(card, location, self._pairs | own)

    def _check_names(
        self, card: Card, location: SourceLocation, kind: SetKind, near: Collection[str]
    ) -> None:
        for index, action in enumerate(card.actions):
            for key, state in (("state", action.state), ("becomes", action.becomes)):
                if not state or state in near:
                    continue
                choices = dict.fromkeys((*card.states, *near))
                fix = suggest(state, choices) if choices else _("give a card that stays its `states`")
                here = location.at("action", index, key)
                if state in self._pairs:
                    here.note(
                        # Translators: {advice} is a clause, such as: did you mean "wood"?
                        _("only a card of another module has the state {state}; {advice}"),
                        state=quote(state),
                        advice=fix,
                    )
                else:
                    # The secrets stay in the box when a set stands in for the module that they belong to.
                    report = here.note if kind is SetKind.SECRETS else here.fault
                    report(
                        # Translators: {advice} is a clause, such as: did you mean "wood"?
                        _("no card has the state {state}; {advice}"),
                        state=quote(state),
                        advice=fix,
                    )


def _check_negatives(card: Card, location: SourceLocation, pairs: dict[str, tuple[str, ...]]) -> None:
    """Report each state of another card in which a danger, a night or a finale has no negative action."""
    named = {action.state for action in card.actions} - {*card.states}
    for state in sorted({other for name in named for other in pairs.get(name, ())}):
        counting = [action for action in card.actions if action.state in ("", state, *card.states)]
        negative = {action.when for action in counting if action.negative}
        printed = {action.when for action in card.actions if action.negative}
        lacking = printed - negative
        at_night = any(action.when is When.NIGHT for action in counting)
        for message, code, is_faulty in (
            (
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _(
                    "a danger needs a negative action in each state (M3), and none counts in {state}; add "
                    "one, or take the `state` off another"
                ),
                FaultCode.DANGER_WITHOUT_SETBACK,
                card.danger and When.REVEAL in lacking,
            ),
            (
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _(
                    "night actions need a negative action in each state (M3), and none counts in {state}; "
                    "add one, or take the `state` off another"
                ),
                FaultCode.NIGHT_WITHOUT_SETBACK,
                at_night and When.NIGHT in lacking,
            ),
            (
                # Translators: Keep `keys` and key = "value" in English, with straight quotes.
                _(
                    "a finale needs a negative action in each state (M3), and none counts in {state}; add "
                    "one, or take the `state` off another"
                ),
                FaultCode.FINALE_WITHOUT_SETBACK,
                card.has_finale and negative.isdisjoint((When.FINALE, When.NIGHT)),
            ),
        ):
            if is_faulty:
                location.fault(message, code, state=quote(state))
