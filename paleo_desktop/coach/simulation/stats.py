"""Counting what happens in a game: where its skulls come from, and which actions are taken."""

from collections import Counter
from collections.abc import Iterable, Iterator

from paleo_desktop.model.cards import RED, Card
from paleo_desktop.model.events import ActionBegun, CardMoved, Cause, DiceRolled, Event, TokensMoved
from paleo_desktop.model.state import State

HUNGER, RED_BACKS, DEATH, PRINTED = "hunger", "red_backs", "death", "printed"

SkullSource = tuple[str, str]  # one of the causes above, and the id of the card behind it, if any
ActionKey = tuple[
    str, int
]  # a card's id and the index of its action, or a tool and -1 for its printed recipe


class GameStats:
    def __init__(self) -> None:
        self.skulls: Counter[SkullSource] = Counter()
        self.actions: Counter[ActionKey] = Counter()
        self._card = ""  # whose action is under way
        self._red = 0  # the damage of red backs that is yet to be placed; it comes before any other
        self._by_red = False

    def watch(self, events: Iterable[Event]) -> None:
        for event in events:
            match event:
                case ActionBegun(card=card, spot=spot):
                    self.actions[(card.id, spot.row) if card else (spot.token, -1)] += 1
                    if not (card and card.actions[spot.row].gain.prevent):
                        self._card, self._red, self._by_red = card.id if card else "", 0, False
                case CardMoved(cause=Cause.PAID):
                    self._red += event.card.back == RED
                case DiceRolled():
                    self._red = 0
                case TokensMoved(kind="damage", cause=Cause.HURT | Cause.PREVENTED):
                    self._by_red, self._red = self._red > 0, max(self._red - event.count, 0)
                case TokensMoved(kind="skull", cause=Cause.STARVED):
                    self.skulls[HUNGER, ""] += event.count
                case TokensMoved(kind="skull", cause=Cause.SUFFERED):
                    self.skulls[PRINTED, self._card] += event.count
                case TokensMoved(kind="skull", cause=Cause.DIED):
                    self.skulls[(RED_BACKS, "") if self._by_red else (DEATH, self._card)] += event.count
                    self._by_red = False


def cards_of(state: State) -> Iterator[Card]:
    """Every card of a game that has just been set up, once for each copy."""
    piles = [state.missions, state.waiting, state.workbench, state.river_deck, state.secrets]
    piles += [state.human_deck, state.dream_deck, state.idea_deck]
    piles += [pile for group in state.groups for pile in (group.humans, group.deck)]
    return (piece.card for pile in piles for piece in pile)
