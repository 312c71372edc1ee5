"""The referee answers all that the window may ask of a game. No answer depends on a hidden card."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from attrs import evolve

from paleo_desktop.model import visibility
from paleo_desktop.model.amounts import Abilities
from paleo_desktop.model.cards import Card, CardOption
from paleo_desktop.model.events import Seen
from paleo_desktop.model.game import Game
from paleo_desktop.model.moves import Move, Offer, Verb
from paleo_desktop.model.queries import odds, preview, warnings
from paleo_desktop.model.queries.marks import Mark, MoveWarning
from paleo_desktop.model.queries.preview import Preview
from paleo_desktop.model.refusals import Refusal, RefusalCode
from paleo_desktop.model.rules import card_options, requirements
from paleo_desktop.model.rules.why_not import what_comes_first, why_not
from paleo_desktop.model.spots import Spot, Zone
from paleo_desktop.model.view import NO_PINS, Pins, View


class Referee:
    """A referee answers questions about one decision. After a move, make a new one."""

    def __init__(self, game: Game, pins: Pins = NO_PINS) -> None:
        self._state = game.state.copy()
        self.offers: Sequence[Offer] = game.offers()
        self.legal: list[Move] = game.legal_moves()
        self._pins = pins
        self._previews: dict[Move, Preview] = {}
        self._consequences = warnings.Consequences(self._state, self.legal, visibility.determinize)

    @cached_property
    def view(self) -> View:
        return visibility.view_of(self._state, self._pins)

    def backs(self, deck: Spot) -> tuple[Seen, ...]:
        """Return the backs of a group's deck or of the river deck, without the work of a whole view."""
        pile = self._state.river_deck if deck.zone is Zone.RIVER_DECK else self._state.groups[deck.group].deck
        return tuple(piece.back() for piece in pile)

    def why_not(self, source: Spot, target: Spot | None = None) -> Refusal:
        """Return what forbids moving `source` to `target`, or anywhere if there is no target."""
        return why_not(self._state, self.offers, source, target)

    def what_comes_first(self) -> Refusal:
        """Return the refusal that only names the present decision, which is given when no other applies."""
        return what_comes_first(self._state)

    def preview(self, move: Move) -> Preview:
        """Return what the move would do. A legal move's preview also holds what the search has found."""
        if move not in self._previews:
            self._previews[move] = self._preview(move)
        return self._previews[move]

    def _preview(self, move: Move) -> Preview:
        plain = self._consequences.plain_preview(move)
        if plain.action and move in self.legal:
            plain = preview.with_hidden_costs(self._state, move, plain, self.view.bill, self._pins)
        warning, fate = self.warnings.get(move), self._consequences.fate_of_action(move)
        return evolve(plain, warning=warning, fate=fate) if warning or fate else plain

    @property
    def warnings(self) -> Mapping[Move, MoveWarning]:
        """The warning of each legal move that is certain to lose the game or to bring a needless skull."""
        return self._consequences.warnings

    def whose_help_would_do(self, move: Move) -> list[tuple[int, ...]]:
        return preview.whose_help_would_do(self._state, move)

    def lack_meanwhile(self, row: Spot) -> tuple[Move, Refusal, Preview] | None:
        return preview.lack_meanwhile(self._state, row)

    def odds_of_action(self, move: Move) -> dict[int | None, odds.Odds]:
        action = self._consequences.plain_preview(move).action if move.verb is Verb.ACT else None
        return odds.of_action(self._state, move, action) if action else {}

    def odds_of_joining(self, move: Move) -> dict[int, odds.Odds]:
        return odds.of_joining(self._state, move)

    def odds_after_calls(self, move: Move) -> dict[int, odds.CallOdds]:
        """Return the odds that each call for help would give to an action that lacks abilities."""
        refusal = dict(self.offers).get(move)
        lacks = refusal is not None and refusal.why in (RefusalCode.ABILITY, RefusalCode.DOUBLE_DUTY)
        return odds.after_calls(self._state, move, self.legal) if lacks else {}

    def safer_move(self, move: Move) -> Move | None:
        """Return another legal move that would avoid a skull which this one brings for nothing."""
        warning = self.warnings.get(move)
        if warning is None:
            return None
        action = preview.preview_move(self._state, move).action
        buys_victory = warning.mark is Mark.SKULL and action and action.gain.victory
        return None if buys_victory else warning.safer

    def options_shown(self, zone: Zone, card: Card) -> tuple[CardOption, ...]:
        """Return the options that a card shows in this zone, whether or not they can be taken now."""
        return card_options.options_shown(self._state, zone, card)

    def abilities(self, groups: Iterable[int]) -> Abilities:
        return requirements.abilities(self._state, groups)

    def auto_move(self) -> Move | None:
        """Return the move that can be made without asking the players, if there is one."""
        if Move(Verb.END_TURN) in self.legal and preview.waiting_loses_nothing(self._state):
            return Move(Verb.END_TURN)
        lone = sum(not group.asleep for group in self.view.groups) == 1
        return Move(Verb.REVEAL) if lone and Move(Verb.REVEAL) in self.legal else None
