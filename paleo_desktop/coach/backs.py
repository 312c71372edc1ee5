"""Reading the backs: which card to explore, what paying with one costs, and when to sleep."""

from collections import defaultdict
from itertools import accumulate

from ..model import means
from ..model.cards import RED, Card, When
from ..model.moves import Move, Verb
from ..model.piles import piece_at
from ..model.spots import TEAM
from ..model.state import Piece, Pile, State
from ..model.steps import Party
from .appraisal import Appraisal
from .prices import is_goal

CARD = 1.0
HELP = 2.0  # what the other groups give up to join in
TIME = 0.5  # the part of a card's worth that does not depend on its back
KEPT = 0.3  # how much of its promise a card is worth while it is still in the deck
RED_KEPT = 0.55

Option = tuple[float, int]  # an action's worth, and the cards that it costs


class Backs:
    """What each back promises this turn: the mean over the unseen cards that show it."""

    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal = appraisal
        self._state = state = appraisal.state
        self._awake = tuple(index for index, group in enumerate(state.groups) if not group.asleep)
        self._unseen: dict[tuple[str, str], list[Card]] = defaultdict(list)
        piles = (state.face_down, state.river_deck, *(group.deck for group in state.groups))
        for card in sorted((piece.card for pile in piles for piece in pile), key=lambda card: card.id):
            self._unseen[card.back, card.hint].append(card)
        self._options: dict[tuple[int, str, str], list[list[Option]]] = {}
        self._worths: dict[tuple[str, int], float] = {}
        self._kept: dict[tuple[int, str, str], float] = {}

    def _worth(self, card: Card, row: int) -> float:
        """Weighed once, for the waking groups as a whole."""
        if (key := (card.id, row)) not in self._worths:
            self._worths[key] = self._appraisal.action(Party(TEAM, self._awake), card, card.actions[row])
        return self._worths[key]

    def _options_on(self, group: int, card: Card) -> list[Option]:
        appraisal, alone = self._appraisal, Party.alone(group)
        parties = [(alone, 0.0)]
        if len(self._awake) > 1:
            parties.append((Party(group, self._awake), HELP * (len(self._awake) - 1) ** 0.5))
        options: list[Option] = [] if card.danger else [(0.0, 0)]
        for row, action in enumerate(card.actions):
            if action.when is not When.REVEAL:
                continue
            for party, cost in parties:
                if appraisal.within_reach(*appraisal.means_of(party), action):
                    if is_goal(action) and means.obstacle(self._state, party, card, action):
                        continue
                    options.append((self._worth(card, row) - cost, action.pay.cards))
                    break
        return options

    def _promise(self, group: int, piece: Piece, costs: list[float]) -> float:
        """`costs[n]` is the cost of paying n cards."""
        key = (group, piece.card.back, piece.card.hint)
        if key not in self._options:
            self._options[key] = [self._options_on(group, card) for card in self._unseen[key[1:]]]
        best = [
            max((worth - costs[cards] for worth, cards in options if cards < len(costs)), default=-CARD)
            for options in self._options[key]
        ]
        return sum(best) / len(best) if best else 3 * CARD

    def _worth_keeping(self, group: int, piece: Piece) -> float:
        key = (group, piece.card.back, piece.card.hint)
        if key not in self._kept:
            promise = self._promise(group, piece, [CARD * count for count in range(4)])
            if piece.card.back == RED:
                wound = self._appraisal.damage(Party.alone(group), 1)
                self._kept[key] = RED_KEPT * max(promise, -wound)
            else:
                self._kept[key] = TIME + KEPT * promise
        return self._kept[key]

    def cost(self, now: Appraisal, party: Party, paid: Pile) -> float:
        """Of paying these cards: what they promised, and the damage of the red ones."""
        reds = sum(piece.card.back == RED for piece in paid)
        return sum(self._worth_keeping(party.leader, piece) for piece in paid) + now.damage(party, reds)

    def choose(self, state: State, moves: list[Move]) -> Move:
        """One group's best move, among its ways to explore and sleeping early."""
        group = moves[0].group
        party, deck = Party.alone(group), state.groups[group].deck
        worth: dict[Move, float] = {}
        for move in moves:
            if move.verb is Verb.EXPLORE and (piece := piece_at(state, move.source)):
                rest = tuple(other for other in deck if other is not piece)
                costs = [self.cost(self._appraisal, party, rest[:n]) for n in range(min(len(rest), 3) + 1)]
                now = self._promise(group, piece, costs)
                # Facing a red back pays only if it clears the way to enough that is better.
                if piece.card.back != RED or now + self._rest_of_the_day(group, rest) > 0:
                    worth[move] = now - self._worth_keeping(group, piece)
        sleep = next(move for move in moves if move.verb is Verb.SLEEP)
        return max(worth, key=worth.__getitem__, default=sleep)

    def _rest_of_the_day(self, group: int, deck: Pile) -> float:
        """What a deck is worth to a group that sleeps at the best moment."""
        return max(accumulate((self._worth_keeping(group, piece) for piece in deck), initial=0.0))
